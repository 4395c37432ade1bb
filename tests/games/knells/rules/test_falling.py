"""Unconsciousness, revival, the wound deck and the Knells of Fate."""

import pytest

from tests.games.knells.scene import BLANK, MARK, camp, enemy, hero, hit, knell, scene, weapon, wound

LIMP = wound("You gain 1 FREEZE.", "Limp")
GASH = wound("You lose 2 Health.", "Gash")
KNELLS = [knell(name) for name in ("Bell", "Chime", "Gong", "Peal")]
QUICK = [weapon("Knife", speed=1)]
DRAWN = {"knells_count": "when_drawn_in_play"}


def beaten(victim, *hits, **how):
    """The Orc goes first, and hits p1 for each of these amounts."""
    fight = scene(victim, hero(), enemy(gear=QUICK, sp=9, hand=[hit(amount) for amount in hits]), **how)
    for amount in hits:
        fight.orc.plays(hit(amount), at=fight.p1)
    return fight


@pytest.mark.rule("KN-35")
@pytest.mark.parametrize(("amount", "state", "conditions"), [(2, "standing", {}), (3, "unconscious", {"PRONE": 1})])
def test_at_no_health_a_creature_is_unconscious_and_prone(amount, state, conditions):
    fight = beaten(hero(left=3), amount)
    assert (fight.p1.state, fight.p1.conditions) == (state, conditions)


@pytest.mark.rule("KN-35", "KN-R14")
def test_the_unconscious_take_no_turns_and_neither_bleed_nor_burn():
    fight = beaten(hero(left=3, conditions={"BLEED": 1, "BURN": 1}), 3)
    assert fight.turns(4) == ["Orc", "p2", "Orc", "p2"]
    assert len(fight.lines("damage")) == 1


@pytest.mark.rule("KN-35")
def test_no_card_gets_the_unconscious_to_their_feet():
    card = "Remove PRONE from each ally."
    fight = scene(hero(hand=[card]), hero(left=0), hero(conditions={"PRONE": 1}))
    fight.p1.plays(card)
    assert (fight.p2.conditions, fight.p3.conditions) == ({"PRONE": 1}, {})


@pytest.mark.rule("KN-09", "KN-R14")
def test_the_cards_of_the_unconscious_still_run_out():
    card = "Target ally has 2 SLICE armor."
    fight = scene(hero(left=1, hand=[card]), hero(), enemy(hand=[hit(1)]))
    fight.p1.plays(card)
    fight.skip_to(fight.orc)
    fight.orc.plays(hit(1), at=fight.p1)
    fight.skip_to(fight.p2)
    assert (fight.p1.discards, fight.p2.effects) == ([card], [])


@pytest.mark.rule("KN-36", "KN-R6")
def test_an_adjacent_ally_revives_for_the_fallen_ones_stamina():
    fight = scene(hero(sp=6), hero(sp=4, left=0))
    fight.p1.does("revive:p2")
    assert fight.p1.offered == ["amount:4", "amount:3", "amount:2", "amount:1"]
    fight.p1.does("amount:4")
    assert (fight.p1.sp, fight.p2.health, fight.p2.conditions) == (2, 1, {"PRONE": 1})
    assert fight.turns(2) == ["p1", "p2"]


@pytest.mark.rule("KN-36")
def test_only_a_fallen_ally_in_the_next_hex_can_be_revived():
    fight = scene(hero(), hero(left=0), hero(), enemy(left=0), enemy(), ground="O 1 3 2 R .").settle()
    assert [key for key in fight.p1.offered if key.startswith("revive")] == []


@pytest.mark.rule("KN-36")
def test_allies_share_the_cost_within_a_round():
    fight = scene(hero(sp=3), hero(sp=5, left=0), hero(sp=3))
    fight.p1.revives(fight.p2, 3)
    fight.p1.ends_turn()
    fight.p3.revives(fight.p2, 1)
    assert fight.p2.health == 0
    fight.p3.revives(fight.p2, 1)
    assert (fight.p2.health, fight.p3.sp) == (1, 1)


@pytest.mark.rule("KN-36", "KN-R6")
def test_what_was_paid_lapses_with_the_round():
    fight = scene(hero(sp=3), hero(sp=4, left=0))
    fight.p1.revives(fight.p2, 3)
    fight.skip_to(fight.p1)
    fight.p1.revives(fight.p2, 3)
    assert (fight.p2.health, fight.p2.mat["revival"]) == (0, {"paid": 3, "cost": 4})


@pytest.mark.rule("KN-R6", "KN-22")
@pytest.mark.parametrize(
    ("fallen", "options", "cost"),
    [
        ({"conditions": {"FREEZE": 1}}, {}, 3),
        ({"conditions": {"FREEZE": 9}}, {}, 1),
        ({"conditions": {"FREEZE": 1}}, {"revive_cost": "max_health"}, 7),
    ],
)
def test_what_a_revival_costs(fallen, options, cost):
    fight = scene(hero(sp=9), hero(sp=4, health=7, left=0, **fallen), options=options)
    for _ in range(cost):
        assert fight.p2.health == 0
        fight.p1.revives(fight.p2, 1)
    assert fight.p2.health == 1


@pytest.mark.rule("KN-36", "KN-R8", "KN-R11")
def test_enemies_revive_each_other_and_wound_does_not_prevent_it():
    fight = scene(enemy(), enemy(health=3, left=0, conditions={"WOUND": 5}))
    fight.p1.ends_turn()
    fight.orc.revives(fight.rat, 5)
    assert fight.rat.health == 1


@pytest.mark.rule("KN-37", "KN-R4")
@pytest.mark.parametrize(
    ("most", "hits", "wounds"), [(8, [4], 1), (8, [3], 0), (7, [4], 1), (7, [3], 0), (7, [3, 3], 0), (8, [8], 1)]
)
def test_one_hit_of_half_the_maximum_brings_a_wound_card(most, hits, wounds):
    fight = beaten(hero(health=most), *hits, wounds=[LIMP, GASH])
    assert fight.p1.wounds == [LIMP] * wounds
    assert (fight.p1.deck_size, fight.board["wound_deck"], fight.p1.conditions.get("FREEZE")) == (
        20 + wounds,
        2 - wounds,
        None,
    )


@pytest.mark.rule("KN-37", "KN-R4", "KN-R14")
@pytest.mark.parametrize(
    ("victim", "amount", "wounded"),
    [
        ({"left": 4}, 3, False),
        ({"text": "You have 1 SLICE armor."}, 10, False),
        ({"conditions": {"PRONE": 1}}, 5, True),
        ({"left": 1}, 10, True),
        ({"left": 0}, 5, True),
        ({"left": 0}, 4, False),
    ],
    ids=["half of what is left", "after armor", "after prone", "overkill", "unconscious", "unconscious, lightly"],
)
def test_the_hit_counts_as_it_lands_whatever_health_is_left(victim, amount, wounded):
    assert beaten(hero(**victim), amount, wounds=[LIMP]).p1.wounds == [LIMP] * wounded


@pytest.mark.rule("KN-R14")
@pytest.mark.parametrize("condition", ["BLEED", "BURN"])
def test_all_levels_of_bleed_or_burn_are_one_hit(condition):
    fight = scene(hero(health=6, hand=[BLANK] * 5, conditions={condition: 3}), wounds=[LIMP])
    fight.p1.ends_turn()
    assert fight.p1.wounds == [LIMP]


@pytest.mark.rule("KN-R4")
def test_enemies_take_no_wound_cards():
    fight = scene(hero(hand=[hit(15)]), wounds=[LIMP])
    fight.p1.plays()
    assert (fight.orc.wounds, fight.board["wound_deck"]) == ([], 1)


@pytest.mark.rule("KN-R4")
def test_a_wound_card_is_shuffled_in():
    drawn = set()
    for seed in range(8):
        fight = beaten(hero(deck=[BLANK] * 10), 10, wounds=[LIMP], seed=seed)
        fight.orc.ends_turn()
        drawn.add(LIMP in fight.p1.active)
    assert drawn == {True, False}


@pytest.mark.rule("KN-37")
def test_an_empty_wound_deck_gives_nothing():
    fight = beaten(hero(), 10)
    assert (fight.p1.wounds, fight.story("no_wound")) == ([], [("no_wound", "p1")])


@pytest.mark.rule("KN-38", "KN-R5")
def test_a_drawn_wound_card_is_played_for_nothing_and_drawing_goes_on():
    fight = scene(hero(deck=[MARK, GASH, *[BLANK] * 9]))
    assert (fight.p1.health, fight.p1.sp, fight.p1.active, fight.p1.hand) == (18, 5, [GASH], [MARK, *[BLANK] * 4])


@pytest.mark.rule("KN-38")
def test_a_wound_card_comes_round_again_and_spares_not_even_the_restrained():
    fight = scene(hero(deck=[GASH], conditions={"RESTRAIN": 1}))
    fight.skip_to(fight.p1)
    assert fight.p1.health == 16


@pytest.mark.rule("KN-38", "KN-R5")
@pytest.mark.parametrize("way", ["redraw", "Draw a card.", "Make a pull."])
def test_a_wound_card_is_played_however_it_is_drawn(way):
    fight = scene(hero(hand=["Draw a card.", "Make a pull."], hand_limit=2, deck=[GASH, *[BLANK] * 9]))
    fight.p1.does(way)
    assert (fight.p1.health, GASH in fight.p1.hand) == (18, False)


@pytest.mark.rule("KN-R5")
def test_a_wound_card_takes_no_place_in_a_pull():
    fight = scene(hero(hand_limit=0, deck=[MARK, GASH, MARK, MARK, BLANK])).settle().rule("check", "p1")
    assert (fight.lines("pull")[0].facts["marks"], fight.p1.health) == (3, 18)


@pytest.mark.rule("KN-R5")
def test_a_wound_card_is_played_from_an_opening_hand_too():
    fight = camp(hero(deck=[GASH, MARK]), enemy(gear=QUICK)).begin()
    assert (fight.asked, fight.p1.health, fight.p1.hand) == (("turn", "Orc"), 18, [MARK])


@pytest.mark.rule("KN-39", "KN-R5")
def test_the_third_knell_off_the_wound_deck_kills():
    fight = beaten(hero(), 10, 10, 10, wounds=[KNELLS[0], LIMP, *KNELLS[1:]])
    assert (fight.p1.knells, fight.p1.state) == (2, "unconscious")
    fight.rule("damage", fight.p1, amount=5)
    assert (fight.p1.knells, fight.p1.state, fight.p1.at, fight.match.in_play("p1")) == (3, "dead", None, False)


@pytest.mark.rule("KN-39")
def test_copies_of_one_knell_each_count():
    assert beaten(hero(), 10, 10, 10, wounds=[KNELLS[0]] * 3).p1.state == "dead"


@pytest.mark.rule("KN-39")
def test_knells_are_counted_for_each_hero_apart_and_kill_even_the_healthy():
    fight = scene(hero(), hero(), wounds=KNELLS, options={"knells_to_die": 2}).settle()
    for unit in ("p1", "p2", "p1"):
        fight.rule("wound", unit)
    assert (fight.p1.state, fight.p2.state, fight.asked) == ("dead", "standing", ("turn", "p2"))


@pytest.mark.rule("KN-R5")
@pytest.mark.parametrize(("options", "when_gained"), [({}, 1), (DRAWN, 0)])
def test_a_knell_counts_once_however_often_it_is_drawn(options, when_gained):
    fight = beaten(hero(deck=[]), 10, wounds=KNELLS, options=options)
    assert fight.p1.knells == when_gained
    for _ in range(3):
        fight.skip_to(fight.p1)
    assert (fight.p1.knells, len(fight.lines("wound_drawn"))) == (1, 3)


@pytest.mark.rule("KN-39", "KN-R5")
def test_counted_in_play_the_third_knell_kills_as_it_is_drawn():
    fight = scene(hero(deck=[*KNELLS[:2], BLANK, KNELLS[2], *[MARK] * 9], hand_limit=1), hero(), options=DRAWN)
    assert (fight.p1.knells, fight.p1.state) == (2, "standing")
    fight.p1.does("redraw")
    assert (fight.p1.state, fight.p1.hand, fight.asked) == ("dead", [], ("turn", "p2"))


@pytest.mark.rule("KN-R6")
def test_nothing_lapses_of_a_revival_that_was_paid_in_full():
    fight = scene(hero(), hero(left=0))
    fight.p1.revives(fight.p2, 5)
    fight.skip_to(fight.p1)
    assert fight.story("revive", "help_lapsed") == [("revive", "p2")]


@pytest.mark.rule("KN-R8", "KN-R14")
def test_the_conditions_of_one_who_burns_out_do_not_fade():
    fight = scene(hero(left=2, conditions={"BURN": 2}), hero())
    fight.p1.ends_turn()
    assert fight.p1.conditions == {"BURN": 2, "PRONE": 1}


@pytest.mark.rule("KN-R14", "KN-R22")
@pytest.mark.parametrize("card", ["Target ally heals 2.", "Deal 2 TOX damage to a random enemy."])
def test_neither_help_nor_a_random_pick_is_wasted_on_the_unconscious(card):
    fight = scene(hero(hand=[card] * 4), hero(left=0), hero(left=1), enemy(left=0), enemy())
    for _ in range(4):
        fight.p1.plays(card)
    assert fight.story("heal", "damage") in ([("heal", "p3")] * 4, [("damage", "Rat")] * 4)
