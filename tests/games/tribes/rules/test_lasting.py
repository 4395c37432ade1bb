"""Lasting effects: how long they hold, and what they may forbid or set off."""

import pytest

from tests.games.tribes.scene import BLANK, MIRROR, hit, mystic, scene, utility

NEXT_ATTACK = "Your next Attack deals +2 damage."
SHIELD = "Prevent the next 3 damage to you."


@pytest.mark.rule("TR-R16")
@pytest.mark.parametrize(
    ("card", "turns"),
    [
        ("Your Attacks deal +1 damage this turn.", 1),
        ("Until your next turn, your Attacks deal +1 damage.", 3),
        ("Until the end of your next turn, your Attacks deal +1 damage.", 4),
    ],
)
def test_a_lasting_card_stays_in_front_of_its_player_until_it_ends_and_is_then_discarded(card, turns):
    duel = scene(p1=mystic(hand=[card]), p3=mystic())
    duel.p1.plays()
    for player in [duel.p1, duel.p2, duel.p3, duel.p1][:turns]:
        assert (duel.p1.effects, duel.p1.discards) == ([card], [])
        player.ends_turn()
    assert (duel.p1.effects, duel.p1.discards) == ([], [card])


@pytest.mark.rule("TR-R16")
def test_a_shield_is_worn_down_across_attacks_and_then_discarded():
    duel = scene(p1=mystic(hand=[SHIELD]), p2=mystic(hand=[hit(2), hit(2)]))
    duel.p1.plays()
    duel.p1.ends_turn()
    duel.p2.plays()
    assert (duel.p1.life, duel.p1.discards) == (20, [])
    duel.p2.plays()
    assert (duel.p1.life, duel.p1.discards) == (19, [SHIELD])


@pytest.mark.rule("TR-R16")
def test_a_card_with_two_lasting_effects_stays_until_both_have_ended():
    card = utility(f"{NEXT_ATTACK} {SHIELD}", "Stance")
    duel = scene(p1=mystic(hand=[card, hit(1)]), p2=mystic(hand=[hit(3)]))
    duel.p1.plays()
    duel.p1.plays()
    assert duel.p1.discards == [hit(1)]
    duel.p1.ends_turn()
    duel.p2.plays()
    assert duel.p1.discards == [hit(1), card]


@pytest.mark.rule("TR-R16")
def test_a_lasting_chaos_card_goes_to_the_chaos_discards_when_it_ends():
    duel = scene(p1=mystic(life=5, hand=[hit(1)]), chaos=[NEXT_ATTACK])
    assert (duel.p1.effects, duel.board["chaos"]["discards"]) == ([NEXT_ATTACK], [])
    duel.p1.plays()
    assert (duel.p2.life, duel.p1.discards, duel.board["chaos"]["discards"]) == (17, [hit(1)], [NEXT_ATTACK])


@pytest.mark.rule("TR-R16")
def test_your_next_attack_waits_for_an_attack_of_yours_and_boosts_only_that_one():
    duel = scene(p1=mystic(hand=[NEXT_ATTACK, utility(hit(1)), hit(3), hit(3)]), p2=mystic(hand=[hit(4)]))
    duel.p1.plays()
    duel.p1.plays(hit(1))
    duel.p1.ends_turn()
    duel.p2.plays()
    duel.p2.ends_turn()
    duel.p1.plays(hit(3))
    assert duel.lives == (16, 14)
    duel.p1.plays(hit(3))
    assert duel.p2.life == 11


@pytest.mark.rule("TR-R16")
def test_your_next_attack_is_used_up_by_one_that_is_cancelled():
    duel = scene(
        p1=mystic(hand=[NEXT_ATTACK, hit(3), hit(3)]),
        p2=mystic(hand=["Cancel target Attack."]),
        options={"plays_per_turn": 3},
    )
    duel.p1.plays()
    duel.p1.plays()
    duel.p2.reacts()
    duel.p1.plays()
    assert duel.p2.life == 17


@pytest.mark.rule("TR-R16")
def test_a_cancelled_card_starts_no_lasting_effect():
    duel = scene(p1=mystic(hand=[SHIELD]), p2=mystic(hand=["Cancel target Utility."]))
    duel.p1.plays()
    duel.p2.reacts()
    assert (duel.p1.effects, duel.p1.discards) == ([], [SHIELD])


@pytest.mark.rule("TR-R16")
@pytest.mark.parametrize(
    ("ban", "card"),
    [("No one can heal until your next turn.", "Heal 3."), ("You can't draw cards this turn.", "Draw 2 cards.")],
)
def test_a_card_that_forbids_wins_over_one_that_orders(ban, card):
    duel = scene(p1=mystic(hand=[ban, card]))
    duel.p1.plays()
    duel.p1.plays()
    assert (duel.p1.life, duel.p1.hand) == (20, [])


@pytest.mark.rule("TR-R16")
def test_a_ban_on_attacks_wins_over_an_extra_play():
    duel = scene(
        p1=mystic(
            hand=["You can't play Attacks this turn.", "You may play an additional card this turn.", hit(1), BLANK]
        )
    )
    duel.p1.plays()
    duel.p1.plays()
    assert (duel.p1.can_play(hit(1)), duel.p1.can_play(BLANK)) == (False, True)


@pytest.mark.rule("TR-R24")
def test_nobody_can_react_to_a_triggered_effect():
    card = utility("At the start of each of your next 2 turns, deal 2 damage to each opponent.", "Blight")
    duel = scene(p1=mystic(hand=[card]), p2=mystic(hand=[MIRROR]))
    duel.p1.plays()
    for life in (18, 16, 16):
        duel.p1.ends_turn()
        duel.p2.ends_turn()
        assert (duel.who_is_asked(), duel.p2.life) == ([], life)


@pytest.mark.rule("TR-R24")
def test_nobody_can_react_to_a_copy():
    duel = scene(p1=mystic(hand=[hit(3), MIRROR]), p2=mystic(hand=["Copy the last Attack an opponent played."]))
    duel.p1.plays()
    duel.p1.ends_turn()
    duel.p2.plays()
    assert duel.who_is_asked() == ["p1", "p2"]
    duel.p2.aims(duel.p1)
    assert (duel.who_is_asked(), duel.lives) == ([], (17, 17))
