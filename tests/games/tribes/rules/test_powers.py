"""The four Tribal Powers."""

import pytest

from tests.games.tribes.scene import (
    BLANK,
    MIRROR,
    attack,
    dwarf,
    hit,
    monster,
    mystic,
    scene,
    shaman,
    utility,
    vampire,
)

GUARD = "Prevent 1 damage."
CANCEL = "Cancel target card."


def wounded_dwarf(p1_holds=(), **table):
    """p1 has dealt the Dwarf 5 damage, and is playing a second card."""
    duel = scene(p1=mystic(hand=[hit(5), BLANK, *p1_holds]), p2=dwarf(), **table)
    duel.p1.plays(hit(5), at=duel.p2)
    duel.p1.plays(BLANK)
    return duel


def hunting(*hand, life=10, **table):
    """p1, a Shaman, has marked p2 during their own first play, and may play three more cards."""
    duel = scene(p1=shaman(life=life, hand=[BLANK, *hand]), options={"plays_per_turn": 4}, **table)
    duel.p1.plays(BLANK)
    duel.p1.uses_power(at=duel.p2)
    return duel


@pytest.mark.rule("TR-09")
def test_a_power_is_used_once_a_game():
    duel = scene(p1=mystic(hand=[BLANK] * 3), p2=vampire(hand=[hit(1), hit(2)]))
    duel.p1.plays()
    duel.p2.uses_power()
    duel.p2.chooses(hit(1))
    assert not duel.p2.can_use_power()
    duel.skip_to(duel.p1)
    duel.p1.plays()
    assert not duel.p2.can_use_power()


@pytest.mark.rule("TR-09")
def test_a_power_can_answer_a_monsters_strike_or_a_chaos_card():
    assert scene(p2=vampire(hand=[hit(1)]), monsters=[monster(damage=1)]).p2.can_use_power()
    assert scene(p1=mystic(life=5), p2=vampire(hand=[hit(1)])).p2.can_use_power()


@pytest.mark.rule("TR-09")
def test_a_power_is_not_offered_when_no_reaction_could_be_played():
    assert scene(p1=vampire(hand=[hit(1)])).p1.offered == [hit(1), "end"]


@pytest.mark.rule("TR-09")
def test_a_card_can_give_a_power_back():
    refresh = "Refresh your Tribal Power."
    duel = scene(p1=vampire(hand=[refresh, hit(1)]))
    duel.p1.plays(refresh)
    duel.p1.uses_power()
    duel.p1.chooses(hit(1))
    assert (duel.p2.life, duel.p1.power_used) == (19, False)


@pytest.mark.rule("TR-10", "TR-R4")
def test_a_power_cannot_be_cancelled():
    duel = wounded_dwarf([CANCEL])
    duel.p2.uses_power(at={duel.p1: 5})
    assert not duel.p1.can_react(to="Hold the Line")
    assert duel.p1.life == 15


@pytest.mark.rule("TR-10")
def test_a_power_is_not_a_card_being_played():
    duel = wounded_dwarf(["When an opponent plays a card, draw a card."])
    duel.p2.uses_power(at={duel.p1: 5})
    assert not duel.p1.can_react()
    assert duel.p2.discards == []


@pytest.mark.rule("TR-10")
def test_a_ban_on_playing_cards_does_not_stop_a_power():
    duel = scene(p1=mystic(hand=["Each opponent can't play cards this turn.", BLANK]), p2=shaman(life=10))
    duel.p1.plays()
    duel.p1.plays()
    assert duel.p2.can_use_power()


@pytest.mark.rule("TR-10")
def test_a_power_uses_none_of_the_turns_plays():
    duel = scene(p1=shaman(life=10, hand=[BLANK, hit(1)]))
    duel.p1.plays(BLANK)
    duel.p1.uses_power()
    assert duel.p1.can_play(hit(1))


@pytest.mark.rule("TR-11")
def test_immortal_night_plays_one_attack_or_utility_from_hand():
    duel = scene(p1=mystic(hand=[BLANK]), p2=vampire(hand=[hit(3), "Heal 2.", GUARD], discards=[hit(9)]))
    duel.p1.plays()
    duel.p2.uses_power()
    assert duel.p2.offered == [hit(3), "Heal 2."]
    duel.p2.chooses(hit(3))
    assert (duel.p1.life, duel.p2.hand, duel.p2.discards[-1]) == (17, ["Heal 2.", GUARD], hit(3))


@pytest.mark.rule("TR-11")
def test_immortal_nights_card_resolves_before_the_card_that_it_answers():
    duel = scene(p1=mystic(hand=[hit(7)]), p2=vampire(life=7, hand=["Heal 2."]))
    duel.p1.plays()
    duel.p2.uses_power()
    duel.p2.chooses("Heal 2.")
    assert duel.p2.life == 2


@pytest.mark.rule("TR-11", "TR-27")
def test_immortal_night_can_win_before_a_lethal_attack_lands():
    duel = scene(p1=mystic(life=6, hand=[hit(20)]), p2=vampire(hand=[hit(6)]))
    duel.p1.plays()
    duel.p2.uses_power()
    duel.p2.chooses(hit(6))
    assert (duel.winners, duel.p2.life) == (("p2",), 20)


@pytest.mark.rule("TR-11")
@pytest.mark.parametrize("hand", [[], [GUARD], ["Deal 3 damage to target Monster."]])
def test_immortal_night_is_not_offered_with_nothing_to_play(hand):
    duel = scene(p1=mystic(hand=[BLANK]), p2=vampire(hand=hand))
    duel.p1.plays()
    assert not duel.p2.can_use_power()


@pytest.mark.rule("TR-R14")
@pytest.mark.parametrize(("answer", "lives"), [("Cancel target Attack.", (20, 20)), (MIRROR, (20, 17))])
def test_immortal_nights_card_can_be_answered_and_the_power_stays_spent(answer, lives):
    duel = scene(p1=mystic(hand=[BLANK, answer]), p2=vampire(hand=[hit(3)]))
    duel.p1.plays()
    duel.p2.uses_power()
    duel.p2.chooses(hit(3))
    duel.p1.reacts()
    assert (duel.lives, duel.p2.power_used, duel.p2.discards) == (lives, True, [hit(3)])


@pytest.mark.rule("TR-R14")
@pytest.mark.parametrize("during", [1, 2])
def test_immortal_nights_card_is_not_one_of_the_turns_plays(during):
    duel = scene(p1=vampire(hand=[hit(1)] * 4))
    for play in (1, 2):
        duel.p1.plays()
        if play == during:
            duel.p1.uses_power()
            duel.p1.chooses(hit(1))
    assert (duel.p2.life, duel.p1.can_play(hit(1))) == (17, False)


@pytest.mark.rule("TR-11", "TR-R4")
def test_immortal_night_can_answer_another_immortal_nights_card():
    duel = scene(p1=vampire(hand=[BLANK, hit(2)]), p2=vampire(hand=[hit(3)]))
    duel.p1.plays(BLANK)
    duel.p2.uses_power()
    duel.p2.chooses(hit(3))
    duel.p1.uses_power(to=hit(3))
    duel.p1.chooses(hit(2))
    assert duel.story("damage") == [("damage", "p2"), ("damage", "p1")]


@pytest.mark.rule("TR-12")
def test_hold_the_line_deals_all_the_damage_taken_from_every_source():
    duel = scene(p1=mystic(hand=[hit(2), hit(3)]), p2=dwarf(hand=[BLANK]), monsters=[monster(damage=1)])
    duel.p1.plays(at=duel.p2)
    duel.p1.plays(at=duel.p2)
    duel.p1.ends_turn()
    duel.p2.plays()
    duel.p2.uses_power(at={duel.p1: 6})
    assert duel.lives == (13, 14)


@pytest.mark.rule("TR-12", "TR-R8")
def test_hold_the_line_is_split_as_its_owner_chooses_among_opponents_and_monsters():
    duel = wounded_dwarf(p3=mystic(), p4=mystic(), monsters=[monster()])
    duel.p2.uses_power(at={duel.p3: 1, "Ogre": 2, duel.p1: 1, duel.p4: 1})
    assert (duel.lives, duel.monsters) == ((19, 15, 19, 19), {"Ogre": 3})


@pytest.mark.rule("TR-12")
def test_hold_the_line_is_not_offered_before_any_damage_has_landed():
    duel = scene(p1=mystic(hand=[hit(5)]), p2=dwarf())
    duel.p1.plays()
    assert not duel.p2.can_use_power()


@pytest.mark.rule("TR-R8")
def test_hold_the_line_leaves_out_prevented_damage_and_lost_life_and_ignores_healing():
    mixed = attack("Deal 5 damage to target player. They lose 3 Life. They heal 2.")
    duel = scene(p1=mystic(hand=[mixed, BLANK]), p2=dwarf(hand=[GUARD]))
    duel.p1.plays()
    duel.p2.reacts()
    duel.p1.plays()
    duel.p2.uses_power()
    assert duel.lives == (16, 15)


@pytest.mark.rule("TR-12", "TR-R8")
def test_hold_the_line_forgets_all_damage_up_to_the_end_of_its_owners_last_turn():
    duel = scene(p1=mystic(hand=[hit(4), hit(1), BLANK]), p2=dwarf(hand=["You take 2 damage."]))
    duel.p1.plays(hit(4))
    duel.p1.ends_turn()
    duel.p2.plays()
    duel.p2.ends_turn()
    duel.p1.plays(hit(1))
    duel.p1.plays(BLANK)
    duel.p2.uses_power()
    assert duel.lives == (19, 13)


@pytest.mark.rule("TR-12")
def test_hold_the_line_adds_up_the_turns_of_several_opponents():
    duel = scene(p1=mystic(hand=[hit(2)]), p2=mystic(hand=[hit(3), BLANK]), p3=dwarf())
    duel.p1.plays(at=duel.p3)
    duel.p1.ends_turn()
    duel.p2.plays(at=duel.p3)
    duel.p2.plays()
    duel.p3.uses_power(at={duel.p1: 5})
    assert duel.lives == (15, 20, 15)


@pytest.mark.rule("TR-R4")
@pytest.mark.parametrize(("answer", "lives"), [(GUARD, (16, 15)), (MIRROR, (20, 10))])
def test_a_powers_damage_can_be_prevented_or_reflected(answer, lives):
    duel = wounded_dwarf([answer])
    duel.p2.uses_power()
    duel.p1.reacts()
    assert duel.lives == lives


@pytest.mark.rule("TR-13")
def test_hunt_the_weak_picks_only_a_player_with_more_life():
    duel = scene(
        shaman(life=10, hand=[BLANK]), mystic(life=10), mystic(life=11), mystic(life=9), monsters=[monster(health=15)]
    )
    duel.p1.plays()
    duel.p1.uses_power(at=[])
    assert duel.p1.offered == ["p3"]


@pytest.mark.rule("TR-13")
def test_hunt_the_weak_is_not_offered_when_nobody_has_more_life():
    duel = scene(p1=shaman(hand=[BLANK]))
    duel.p1.plays()
    assert not duel.p1.can_use_power()


@pytest.mark.rule("TR-13")
def test_hunt_the_weak_adds_1_to_every_card_against_that_player_alone():
    duel = hunting("Deal 2 damage to each opponent.", utility(hit(3)), p3=mystic())
    duel.p1.plays()
    duel.p1.plays(at=duel.p2)
    assert duel.lives == (10, 13, 18)


@pytest.mark.rule("TR-13")
def test_hunt_the_weak_holds_after_its_prey_no_longer_has_more_life():
    duel = hunting(hit(5), hit(1), life=19)
    duel.p1.plays()
    duel.p1.plays()
    assert duel.p2.life == 12


@pytest.mark.rule("TR-13")
def test_hunt_the_weak_adds_to_the_attack_that_it_answers():
    duel = scene(p1=shaman(life=10, hand=[hit(3)]))
    duel.p1.plays()
    duel.p1.uses_power()
    assert duel.p2.life == 16


@pytest.mark.rule("TR-13")
def test_hunt_the_weak_adds_to_damage_that_a_card_deals_later():
    duel = hunting(
        attack("Deal 2 damage to target player. At the start of their next turn, deal 1 damage to them.", "Dart")
    )
    duel.p1.plays()
    duel.p1.ends_turn()
    assert duel.p2.life == 15


@pytest.mark.rule("TR-13")
def test_hunt_the_weak_adds_nothing_to_other_players_cards_or_to_monsters():
    duel = hunting(p3=mystic(hand=[hit(2)]), monsters=[monster(damage=1)])
    duel.skip_to(duel.p3)
    duel.p3.plays(at=duel.p2)
    assert duel.p2.life == 17


@pytest.mark.rule("TR-13")
def test_hunt_the_weak_lasts_through_other_turns_and_ends_as_your_next_starts():
    duel = hunting("When an opponent attacks you, deal 1 damage to them.", hit(3), p2=mystic(hand=[hit(1)]))
    duel.p1.ends_turn()
    duel.p2.plays()
    duel.p1.reacts()
    assert duel.p2.life == 18
    duel.p2.ends_turn()
    duel.p1.plays()
    assert duel.p2.life == 15


@pytest.mark.rule("TR-14")
@pytest.mark.parametrize(("own", "theirs", "kept"), [(2, 5, 2), (2, 3, 2), (1, 3, 1), (0, 3, 1)])
def test_collapse_probability_cuts_a_hand_to_your_size_but_leaves_1_card(own, theirs, kept):
    duel = scene(p1=dwarf(hand=[BLANK] * (theirs + 1)), p2=mystic(hand=[BLANK] * own))
    duel.p1.plays()
    duel.p2.uses_power()
    duel.p1.chooses(*[BLANK] * (theirs - kept))
    assert (len(duel.p1.hand), len(duel.p2.hand), duel.match.pending.kind) == (kept, own, "turn")


@pytest.mark.rule("TR-14")
def test_collapse_probability_never_takes_a_last_card():
    duel = scene(p1=dwarf(hand=[BLANK] * 2))
    duel.p1.plays()
    if duel.p2.can_use_power():
        duel.p2.uses_power()
    assert duel.p1.hand == [BLANK]


@pytest.mark.rule("TR-14")
def test_collapse_probability_needs_an_opponent_with_more_cards():
    duel = scene(p1=dwarf(hand=[BLANK] * 3), p2=mystic(hand=[BLANK] * 2))
    duel.p1.plays()
    assert not duel.p2.can_use_power()


@pytest.mark.rule("TR-R8", "TR-R2")
def test_collapse_probability_hits_one_chosen_opponent_who_picks_the_discards():
    duel = scene(p1=mystic(hand=[BLANK] * 2), p2=dwarf(hand=[BLANK] * 3), p3=dwarf(hand=[hit(1), hit(2), hit(3)]))
    duel.p1.plays()
    duel.p1.uses_power(at=duel.p3)
    duel.p3.chooses(hit(3), hit(1))
    assert (duel.p2.hand, duel.p3.hand, duel.p1.chaos_cards_drawn) == ([BLANK] * 3, [hit(2)], 1)
