"""The refill, Fatigue and the fatal draw, and the GM's cards."""

import pytest

from tests.games.activations.scene import BLANK, character, enemy, friendly, level, prelude, scene, skill

KEPT = skill("", "Kept")


@pytest.mark.rule("AC-01", "AC-02", "AC-19")
@pytest.mark.parametrize(("held", "drawn"), [(0, 5), (4, 1), (5, 0), (7, 0)])
def test_a_hand_is_refilled_to_five_and_what_was_held_stays(held, drawn):
    fight = prelude(character(hand=[KEPT] * held)).begin()
    assert (fight.p1.hand, fight.p1.discards) == ([KEPT] * held + [BLANK] * drawn, [])


@pytest.mark.rule("AC-01")
def test_everyone_refills_before_anyone_activates_in_every_round():
    fight = scene(character(), character()).next_round()
    fight.p1.takes_turn()
    assert fight.story("round", "draw", "turn")[-5:] == [
        ("round", None), ("draw", "p1"), ("draw", "p2"), ("draw", "gm"), ("turn", "p1"),
    ]  # fmt: skip


@pytest.mark.rule("AC-02")
def test_a_level_card_changes_the_hand_size_of_its_owner_alone():
    fight = prelude(character(gear=[level("Your Hand size is increased by 1.")]), character()).begin()
    assert (fight.p1.hand_size, fight.p2.hand_size) == (6, 5)


@pytest.mark.rule("AC-02")
def test_the_hand_size_is_an_option():
    assert prelude(options={"hand_size": 7}).begin().p1.hand_size == 7


@pytest.mark.rule("AC-19")
def test_ending_an_activation_neither_discards_nor_refills():
    fight = scene(character(hand=[KEPT] * 7), character(hand=[KEPT]), enemy(), enemy())
    fight.rat.takes_turn()
    fight.p2.takes_turn().ends_turn()
    assert (fight.board["round"], fight.p1.hand, fight.p2.hand) == (1, [KEPT] * 7, [KEPT])


@pytest.mark.rule("AC-03", "AC-R6")
def test_drawing_the_last_card_of_a_deck_brings_no_fatigue():
    fight = prelude(character(deck=[BLANK] * 5, discards=[KEPT] * 9)).begin()
    assert (fight.p1.deck_size, fight.p1.exhausted, fight.story("fatigue")) == (0, [], [])


@pytest.mark.rule("AC-03", "AC-R6")
@pytest.mark.parametrize(("options", "lost"), [({}, 3), ({"fatigue_cost": 0}, 0), ({"fatigue_cost": 6}, 6)])
def test_fatigue_recycles_the_discards_and_exhausts_some(options, lost):
    fight = prelude(character(deck=[BLANK] * 2, discards=[KEPT] * 9), options=options).begin()
    assert (fight.p1.hand, fight.p1.exhausted) == ([BLANK] * 2 + [KEPT] * 3, [KEPT] * lost)
    assert (fight.p1.discards, fight.p1.deck_size, fight.p1.state) == ([], 6 - lost, "able")


@pytest.mark.rule("AC-R6")
def test_which_cards_fatigue_exhausts_is_random():
    discards = [skill("", f"Card {number}") for number in range(9)]
    lost = [prelude(character(deck=[], discards=discards), seed=seed).begin().p1.exhausted for seed in (1, 2)]
    assert lost[0] != lost[1]


@pytest.mark.rule("AC-03", "AC-R6")
@pytest.mark.parametrize(("discards", "state"), [(4, "able"), (3, "dead"), (0, "dead")])
def test_a_draw_is_fatal_if_fatigue_leaves_no_card(discards, state):
    fight = prelude(character(hand=[KEPT] * 4, deck=[], discards=[BLANK] * discards), character()).begin()
    assert (fight.p1.state, fight.result) == (state, None)


@pytest.mark.rule("AC-03", "AC-R6")
def test_spending_a_deck_of_fifteen_flat_out_is_fatal_in_the_eighth_round():
    fight = prelude(character(deck=[BLANK] * 15)).begin()
    while fight.result is None:
        for _ in range(5):
            fight.p1.lets_go()
        fight.next_round()
    assert (fight.board["round"], len(fight.lines("fatigue")), len(fight.p1.exhausted)) == (8, 4, 12)


@pytest.mark.rule("AC-03", "AC-R9")
def test_a_draw_that_a_card_calls_for_can_be_fatal_too():
    fight = scene(character(hand=["Draw 2 cards."], deck=[BLANK]))
    fight.p1.plays()
    assert (fight.p1.state, fight.winners, fight.result.ending) == ("dead", ("gm",), "Fatigue")


@pytest.mark.rule("AC-R6")
def test_the_dead_cannot_be_healed():
    rouse = "Restore 4 Health to an incapacitated ally."
    fight = prelude(character(hand=[rouse]), character(deck=[]), character(left=0)).begin()
    assert fight.p1.does(rouse).offered == ["p3"]


@pytest.mark.rule("AC-R7", "AC-03")
def test_one_who_is_incapacitated_does_not_draw_and_so_does_not_die():
    assert prelude(character(left=0, deck=[]), character()).begin().p1.state == "incapacitated"


@pytest.mark.rule("AC-04", "AC-R4")
@pytest.mark.parametrize(("recycle", "held"), [("at_refill", 3), ("never", 1)])
def test_the_gm_runs_short_with_no_fatigue_and_no_death(recycle, held):
    fight = prelude(enemy(deck=[BLANK], discards=[KEPT] * 2), options={"gm_recycle": recycle}).begin()
    assert (fight.orc.hand_size, fight.orc.exhausted, fight.orc.state) == (held, [], "able")


@pytest.mark.rule("AC-R4", "AC-04")
def test_the_gms_discards_are_not_reshuffled_in_the_middle_of_a_round():
    fight = scene(enemy(hand=["Draw 2 cards."], deck=[BLANK], discards=[KEPT] * 5))
    assert (fight.orc.takes_turn().plays().hand, fight.orc.state) == ([BLANK], "able")


@pytest.mark.rule("AC-04")
def test_nothing_exhausts_a_card_of_the_gms():
    once, hot = "Draw a card. Exhaust this card.", skill("", "Hot", burn=1, burn_attribute="Might", burn_exhausts=True)
    fight = scene(character(hand=[once]), enemy(hand=[once, hot]))
    fight.p1.plays()
    fight.orc.takes_turn().plays(once).burn().ends_turn()
    assert (fight.p1.exhausted, fight.orc.exhausted, fight.orc.discards) == ([once], [], [once, hot])


@pytest.mark.rule("AC-R4")
def test_an_npc_has_a_deck_of_its_own_and_suffers_no_fatigue():
    fight = prelude(friendly(deck=[], discards=[KEPT] * 2)).begin()
    assert (fight.guide.hand_size, fight.guide.state, fight.orc.deck_size) == (2, "able", 16)


@pytest.mark.rule("AC-R4", "AC-01")
@pytest.mark.parametrize(("options", "held"), [({}, 4), ({"gm_hand_size": 7}, 7)])
def test_the_encounter_gives_the_gms_hand_size_unless_an_option_does(options, held):
    fight = prelude(enemy(), enemy(), gm_hand=4, options=options).begin()
    assert (fight.orc.hand_size, fight.orc.deck_size) == (held, 20 - held)


@pytest.mark.rule("AC-R4")
@pytest.mark.parametrize(("gm_hand", "left"), [("shared", (4, 4)), ("per_unit", (2, 3))])
def test_enemies_share_one_hand_or_each_has_its_part_rounded_up(gm_hand, left):
    fight = prelude(enemy(), enemy(), gm_hand=5, options={"gm_hand": gm_hand}).begin()
    fight.orc.takes_turn().lets_go()
    assert (fight.orc.hand_size, fight.rat.hand_size) == left


@pytest.mark.rule("AC-R4")
def test_the_hand_of_a_fallen_enemy_goes_back_to_the_gms_discards():
    fight = prelude(enemy(left=0, hand=[KEPT]), enemy(), options={"gm_hand": "per_unit"}).begin()
    assert (fight.orc.hand, fight.rat.discards) == ([], [KEPT])
