"""Reaction windows: who is asked, when, and what an answer can answer."""

import pytest

from tests.games.tribes.scene import (
    BLANK,
    MIRROR,
    dwarf,
    hit,
    monster,
    mystic,
    reaction,
    scene,
    shaman,
    utility,
    vampire,
)

GUARD = "Prevent 1 damage."
CANCEL = "Cancel target Attack."
COUNTER = "Cancel target Reaction."
WATCH = "When an opponent plays an Attack, draw a card."
LAST_GASP = "If you would be reduced to 0 Life, go to 1 Life instead."
FRENZY = utility("All Attacks deal +2 damage this turn.", "Frenzy")


@pytest.mark.rule("TR-R4", "TR-29")
@pytest.mark.parametrize(("first", "asked"), [("p1", ["p2", "p3", "p4", "p1"]), ("p3", ["p4", "p1", "p2", "p3"])])
def test_each_player_is_asked_once_from_the_active_players_left_whatever_they_hold(first, asked):
    duel = scene(*[dwarf(hand=[BLANK])] * 4, first=first)
    getattr(duel, first).plays()
    assert duel.who_is_asked() == asked


@pytest.mark.rule("TR-R4")
def test_an_eliminated_player_is_not_asked():
    duel = scene(mystic(hand=[hit(20), BLANK]), mystic(), mystic())
    duel.p1.plays(at=duel.p2)
    duel.p1.plays()
    assert duel.who_is_asked() == ["p3", "p1"]


@pytest.mark.rule("TR-R4")
def test_a_window_opens_before_a_monsters_damage():
    duel = scene(p1=mystic(hand=[GUARD]), monsters=[monster(damage=3)])
    duel.p2.passes()
    duel.p1.reacts()
    assert duel.p1.life == 18


@pytest.mark.rule("TR-R4")
def test_a_reactions_own_window_is_finished_before_the_next_player_is_asked():
    duel = scene(mystic(hand=[hit(3)]), mystic(), mystic(hand=[GUARD]), mystic())
    duel.p1.plays(at=duel.p3)
    duel.p3.reacts()
    assert duel.who_is_asked() == ["p2", "p3", "p4", "p1", "p3", "p4", "p1"]


@pytest.mark.rule("TR-29")
def test_several_players_react_and_their_reactions_resolve_clockwise_from_the_active_players_left():
    duel = scene(mystic(hand=[WATCH]), mystic(hand=[WATCH]), mystic(hand=[hit(1)]), mystic(hand=[WATCH]), first="p3")
    duel.p3.plays(at=duel.p1)
    for player in (duel.p4, duel.p1, duel.p2):
        player.reacts()
    assert duel.story("draw", "damage") == [("draw", "p4"), ("draw", "p1"), ("draw", "p2"), ("damage", "p1")]


@pytest.mark.rule("TR-R4")
def test_a_player_who_has_passed_is_not_asked_again():
    duel = scene(mystic(hand=[hit(3)]), mystic(hand=[CANCEL]), mystic(hand=[GUARD]))
    duel.p1.plays(at=duel.p3)
    duel.p2.passes()
    duel.p3.reacts()
    assert not duel.p2.can_react()


@pytest.mark.rule("TR-R4")
def test_a_player_plays_one_reaction_in_a_window():
    duel = scene(p1=mystic(hand=[hit(3)]), p2=mystic(hand=[GUARD, GUARD]))
    duel.p1.plays()
    duel.p2.reacts()
    assert not duel.p2.can_react()


@pytest.mark.rule("TR-R4")
@pytest.mark.parametrize("verbs", [("reacts", "uses_power"), ("uses_power", "reacts")])
def test_a_player_may_both_react_and_use_their_power_in_either_order(verbs):
    duel = scene(p1=mystic(hand=[hit(3)]), p2=shaman(life=10, hand=[GUARD]))
    duel.p1.plays()
    for verb in verbs:
        getattr(duel.p2, verb)(to=hit(3))
    assert (duel.p2.life, duel.p2.power_used) == (8, True)


@pytest.mark.rule("TR-R4")
def test_a_reaction_is_offered_only_against_what_it_answers():
    duel = scene(mystic(hand=[hit(3)]), mystic(hand=[GUARD, "Cancel target Utility.", CANCEL, hit(1)]), mystic())
    duel.p1.plays(at=duel.p3)
    assert duel.p2.offered == [CANCEL, "pass"]


@pytest.mark.rule("TR-R4")
def test_a_cancelled_card_does_nothing_is_discarded_and_has_used_its_play():
    duel = scene(p1=mystic(hand=[hit(3), BLANK]), p2=mystic(hand=[CANCEL]), options={"plays_per_turn": 1})
    duel.p1.plays()
    duel.p2.reacts()
    assert (duel.p2.life, duel.p1.discards, duel.p2.discards) == (20, [hit(3)], [CANCEL])
    assert not duel.p1.can_play(BLANK)


@pytest.mark.rule("TR-R4")
@pytest.mark.parametrize("answer", [GUARD, MIRROR, CANCEL])
def test_a_reaction_can_be_cancelled(answer):
    duel = scene(p1=mystic(hand=[hit(3), COUNTER]), p2=dwarf(hand=[answer]))
    duel.p1.plays()
    duel.p2.reacts()
    duel.p1.reacts()
    assert (duel.lives, duel.p2.discards, duel.p2.chaos_cards_drawn) == ((20, 17), [answer], 0)


@pytest.mark.rule("TR-R4")
def test_cancelling_a_cancellation_lets_the_first_reaction_stand():
    duel = scene(p1=mystic(hand=[hit(3), COUNTER]), p2=mystic(hand=[MIRROR, COUNTER]))
    duel.p1.plays()
    duel.p2.reacts(MIRROR)
    duel.p1.reacts()
    duel.p2.reacts(to=COUNTER)
    assert duel.lives == (17, 20)


@pytest.mark.rule("TR-R4", "TR-16", "TR-17")
def test_reflected_damage_can_be_reflected_again():
    duel = scene(p1=dwarf(hand=[hit(5), "Reflect 2 damage."]), p2=dwarf(hand=["Reflect 3 damage."]))
    duel.p1.plays()
    duel.p2.reacts()
    duel.p1.reacts()
    assert duel.lives == (19, 16)
    assert duel.story("chaos") == [("chaos", "p1"), ("chaos", "p2")]


@pytest.mark.rule("TR-R4")
def test_a_long_rally_of_reflections_lands_once_and_every_card_is_discarded():
    duel = scene(p1=mystic(hand=[hit(4), MIRROR, MIRROR]), p2=mystic(hand=[MIRROR] * 3))
    duel.p1.plays()
    for player in (duel.p2, duel.p1, duel.p2, duel.p1, duel.p2):
        player.reacts()
    assert (duel.lives, len(duel.p1.discards), len(duel.p2.discards)) == ((16, 20), 3, 3)


@pytest.mark.rule("TR-R4")
def test_reflected_damage_can_be_prevented_by_its_new_target():
    duel = scene(mystic(hand=[hit(4)]), mystic(hand=[MIRROR]), mystic(hand=[GUARD]))
    duel.p1.plays(at=duel.p2)
    duel.p2.reacts(at=duel.p3)
    duel.p3.reacts()
    assert duel.lives == (20, 20, 17)


@pytest.mark.rule("TR-R4", "TR-16")
def test_nothing_is_reflected_from_an_attack_that_a_later_player_cancels():
    duel = scene(mystic(hand=[hit(4)]), dwarf(hand=[MIRROR]), mystic(hand=[CANCEL]))
    duel.p1.plays(at=duel.p2)
    duel.p2.reacts(at=duel.p1)
    duel.p3.reacts()
    assert (duel.lives, duel.p2.discards, duel.p2.chaos_cards_drawn) == ((20, 20, 20), [MIRROR], 0)


@pytest.mark.rule("TR-R4")
def test_a_cancelled_attack_leaves_later_players_nothing_to_stop():
    duel = scene(mystic(hand=[hit(4)]), mystic(hand=[CANCEL]), mystic(hand=[GUARD, CANCEL]))
    duel.p1.plays(at=duel.p3)
    duel.p2.reacts()
    assert not duel.p3.can_react()


@pytest.mark.rule("TR-R4")
@pytest.mark.parametrize("watched", [False, True])
def test_a_reaction_is_offered_against_damage_that_an_earlier_answer_made_lethal(watched):
    duel = scene(mystic(hand=[hit(5)]), vampire(hand=[FRENZY]), mystic(life=7, hand=[LAST_GASP]))
    duel.p1.plays(at=duel.p3)
    if watched:
        duel.match.view(None)
    duel.p2.uses_power()
    duel.p2.chooses(FRENZY)
    duel.p3.reacts()
    assert duel.p3.life == 1


@pytest.mark.rule("TR-R4", "TR-13")
def test_the_table_sees_the_damage_that_is_coming_after_an_answer_has_changed_it():
    duel = scene(p1=shaman(life=10, hand=[hit(3)]), p2=mystic(hand=[GUARD]))
    duel.p1.plays()
    duel.p1.uses_power()
    assert duel.p2.view["board"]["stack"][-1]["threats"] == [{"unit": "p2", "damage": 4, "certain": True}]


@pytest.mark.rule("TR-R4")
def test_a_reaction_to_taking_damage_waits_for_it_and_does_nothing_if_none_is_taken():
    snare = reaction("When you take damage, deal 2 damage to the attacker.")
    duel = scene(mystic(hand=[hit(3), hit(3)]), mystic(hand=[snare, snare]), mystic(hand=[CANCEL]))
    duel.p1.plays(at=duel.p2)
    duel.p2.reacts()
    assert duel.story("damage") == [("damage", "p2"), ("damage", "p1")]
    duel.p1.plays(at=duel.p2)
    duel.p2.reacts()
    duel.p3.reacts()
    assert duel.lives == (18, 17, 20)
