"""Rounds, turns, Equippables, decks, and how an encounter ends."""

import pytest

from cardtable.games.perils.card import Card, Printing
from cardtable.games.perils.deckbuilding import judge_deck
from cardtable.parts.catalogue import Listed
from tests.games.perils.scene import BLANK, enemy, equippable, hero, hit, instant, scene

RING = equippable("You have +2 Fight.", "Ring")
MEND = instant("Heal 1.", "Mend")


@pytest.mark.rule("PE-R7")
def test_the_heroes_go_first_in_any_order_and_then_the_enemies():
    fight = scene(hero(), hero(), enemy(), enemy()).says("next:p2")
    assert fight.turns(8) == ["p2", "p1", "Orc", "Rat", "p1", "p2", "Orc", "Rat"]


@pytest.mark.rule("PE-R7")
@pytest.mark.parametrize(("held", "after"), [(0, 4), (3, 4), (6, 6)])
def test_a_hand_is_refilled_to_its_wits_as_its_own_turn_starts(held, after):
    fight = scene(enemy(wits=4, hand=[BLANK] * held, deck=[BLANK] * 9))
    assert (fight.orc.hand_size, fight.orc.takes_turn().hand_size) == (held, after)


@pytest.mark.rule("PE-R14")
def test_everyone_starts_with_a_full_hand():
    fight = scene(enemy(wits=4, deck=[BLANK] * 9), staged=False)
    assert (fight.orc.hand_size, fight.orc.deck_size) == (4, 5)


@pytest.mark.rule("PE-R7", "PE-03", "PE-07")
@pytest.mark.parametrize(("options", "actions"), [({}, 3), ({"actions_per_turn": 5}, 5)])
def test_a_move_a_peril_and_an_equippable_each_take_one_of_the_turns_actions(options, actions):
    fight = scene(hero(hand=[RING, "Heal 2."]), options=options)
    left = [fight.actions_left]
    for deed in ("equip:ring", "play:heal-2", "move:a2"):
        left.append(fight.says(deed).actions_left)
    assert left == [actions - spent for spent in range(4)]


@pytest.mark.rule("PE-R7", "PE-07")
def test_with_no_action_left_only_instants_remain_until_the_next_turn():
    fight = scene(hero(hand=[RING, hit(1), MEND], fight=0), enemy(fight=0))
    fight.p1.attacks(fight.orc).attacks(fight.orc).attacks(fight.orc)
    assert (fight.settle().keys, fight.next_round().actions_left) == (["play:mend", "end"], 3)


@pytest.mark.rule("PE-R7")
def test_played_cards_reach_the_discards_as_the_turn_ends():
    fight = scene(hero(hand=[MEND]), enemy(hand=[MEND]))
    fight.p1.plays()
    assert (fight.orc.reacts().discards, fight.p1.discards) == ([], [])
    assert (fight.p1.ends_turn().discards, fight.orc.discards) == ([MEND], [MEND])


@pytest.mark.rule("PE-R7")
@pytest.mark.parametrize(("recycle", "held"), [("on_rest", 1), ("when_empty", 3)])
def test_an_empty_deck_stays_empty_until_a_rest_unless_it_is_recycled(recycle, held):
    fight = scene(hero(deck=[BLANK], discards=[BLANK] * 5), options={"recycle": recycle})
    assert (fight.p1.hand_size, fight.rule("rest").next_round().p1.hand_size) == (held, 3)


@pytest.mark.rule("PE-07")
def test_an_equippable_does_nothing_in_hand_and_lasts_once_equipped():
    fight = scene(hero(hand=[RING]))
    assert (fight.p1.stat("Fight"), fight.p1.equips().stat("Fight")) == (3, 5)
    assert (fight.next_round().p1.stat("Fight"), fight.p1.equipped, fight.p1.discards) == (5, [RING], [])


@pytest.mark.rule("PE-R9", "PE-07")
def test_copies_of_an_equippable_do_not_stack_and_different_ones_do():
    fight = scene(hero(hand=[RING, RING, equippable("You have +1 Fight.", "Charm")]))
    assert (fight.p1.equips(RING).why_not(RING), fight.p1.equips("Charm").stat("Fight")) == ("PE-R9", 6)


@pytest.mark.rule("PE-07")
def test_an_equippable_can_hold_on_one_terrain_or_act_each_turn():
    cloak, charm = equippable("While you are in a Forest, you have +2 Wits."), "At the start of your turn, heal 1."
    fight = scene(hero(left=5, hand=[cloak, equippable(charm)]), ground="1 ^ O")
    assert (fight.p1.equips().equips().stat("Wits"), fight.p1.moves("b1").stat("Wits")) == (3, 5)
    assert fight.next_round().p1.health == 6


@pytest.mark.rule("PE-R14")
@pytest.mark.parametrize(("spare", "why_not"), [(0, "PE-R14"), (1, None)])
def test_a_card_cannot_pay_its_own_cost(spare, why_not):
    card = "As an additional cost, discard a card. Heal 5."
    assert scene(hero(hand=[card, *[BLANK] * spare])).p1.why_not(card) == why_not


@pytest.mark.rule("PE-R14")
def test_a_card_does_what_it_says_in_order_and_stops_if_its_user_falls():
    fight = scene(hero(left=2, hand=["Deal 2 damage to each creature. Heal 5."]), hero())
    fight.p1.plays()
    assert (fight.p2.declines().health, fight.orc.declines().health, fight.p1.health) == (18, 18, 0)


@pytest.mark.rule("PE-R14", "PE-R10")
def test_a_fallen_enemy_leaves_the_map_and_a_fallen_hero_stays_bars_no_way_and_takes_no_turn():
    fight = scene(hero(hand=[hit(20)]), hero(left=0), enemy(), enemy())
    fight.p1.plays(at=fight.orc)
    fight.orc.declines()
    assert (fight.p1.moves("a2").at, fight.p2.at) == ("a2", "a1")
    assert [unit["unit"] for unit in fight.board["units"]] == ["p1", "p2", "Rat"]
    assert fight.turns(4) == ["p1", "Rat", "p1", "Rat"]


@pytest.mark.rule("PE-R14")
def test_what_lasts_until_the_next_turn_of_one_who_falls_ends_with_the_round():
    fight = scene(hero(hand=["Target enemy gets -1 Body until the start of your next turn."]), hero())
    fight.p1.plays()
    assert fight.orc.declines().stat("Body") == 2
    assert fight.rule("damage", "p1", amount=20).next_round().orc.stat("Body") == 3


@pytest.mark.rule("PE-R10")
def test_a_side_loses_when_the_last_of_it_is_at_0_health():
    fight = scene(hero(), hero(), enemy(), enemy()).rule("damage", "Orc", amount=20).rule("damage", "p1", amount=20)
    assert fight.rule("damage", "Rat", amount=19).result is None
    assert fight.fork().rule("damage", "Rat", amount=1).winners == ("p1", "p2")
    assert fight.rule("damage", "p2", amount=20).winners == ("gm",)


@pytest.mark.rule("PE-R11")
@pytest.mark.parametrize(("options", "rounds"), [({}, 100), ({"round_limit": 2}, 2)])
def test_play_stops_unfinished_at_the_round_limit(options, rounds):
    fight = scene(options=options)
    assert (len(fight.turns(999)), fight.result.finished, fight.winners) == (2 * rounds, False, ())


def broken_rules(cards, fillers):
    singles = [Card(Printing(f"Filler {number}", "Peril", rarity="Unique")) for number in range(fillers)]
    return [problem.rule for problem in judge_deck(Listed(None, (*cards, *singles), (), ())).problems]


@pytest.mark.rule("PE-16")
@pytest.mark.parametrize(("rarity", "most"), [("Common", 4), ("Uncommon", 3), ("Rare", 2), ("Unique", 1)])
def test_rarity_limits_the_copies_in_a_deck(rarity, most):
    card = Card(Printing("Spark", "Instant", rarity=rarity))
    assert (broken_rules([card] * most, 20), broken_rules([card] * (most + 1), 20)) == ([], ["PE-16"])


@pytest.mark.rule("PE-R10")
@pytest.mark.parametrize(("size", "broken"), [(19, ["PE-R10"]), (20, []), (40, []), (41, ["PE-R10"])])
def test_a_deck_has_20_to_40_cards(size, broken):
    assert broken_rules([], size) == broken
