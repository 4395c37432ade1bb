"""The log shows its working and cites its rules, and so does "why can't I?"."""

import pytest

import cardtable
from cardtable.games.tribes.game import TRIBES
from tests.games.tribes.scene import (
    BLANK,
    MIRROR,
    attack,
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

SWORD = attack(hit(3), "Sword")
BITE = attack("Drain 3 from target player.", "Bite")
GUARD = reaction("Prevent 2 damage.", "Guard")
CANCEL = reaction("Cancel target card.", "Nope")


def says(line, *parts):
    """Whether the line has these parts, in this order."""
    rest = line.text
    for part in parts:
        _, found, rest = rest.partition(part)
        if not found:
            return False
    return True


def cited(duel, kind):
    return {rule for line in duel.lines(kind) for rule in line.rules}


@pytest.mark.rule("TR-R19", "TR-15")
def test_damage_shows_each_step_from_the_printed_number_to_the_life_left():
    boosts = [
        utility("Your Attacks deal double damage this turn.", "Fury"),
        utility("Your Attacks deal +1 damage this turn.", "Whetstone"),
    ]
    duel = scene(p1=mystic(hand=[*boosts, SWORD]), p2=mystic(hand=[GUARD]), options={"plays_per_turn": 3})
    for _ in range(3):
        duel.p1.plays()
    duel.p2.reacts()
    [line] = duel.lines("damage")
    assert says(line, "Bob", "6 damage", "Sword", "3", "plus 1", "Whetstone", "times 2", "Fury", "2 prevented", "14")
    assert set(line.rules) == {"TR-R19", "TR-15"}


def test_a_reflection_is_told_from_both_ends():
    duel = scene(p1=mystic(hand=[SWORD]), p2=dwarf(hand=[MIRROR]))
    duel.p1.plays()
    duel.p2.reacts()
    missed, landed = duel.lines("damage")
    assert says(missed, "Bob", "no damage", "Sword", "3 reflected")
    assert says(landed, "Ann", "3 damage", "Mirror", "17")
    assert "TR-16" in set(missed.rules) & set(landed.rules)
    assert cited(duel, "reflect") >= {"TR-16", "TR-17"}


def test_drain_cites_its_rule_as_damage_and_as_healing_and_shows_the_life_cap():
    duel = scene(p1=mystic(hand=[BITE]), options={"life_cap": 21})
    duel.p1.plays()
    damage, healing = duel.lines("damage", "heal")
    assert "TR-18" in set(damage.rules) & set(healing.rules)
    assert says(healing, "Ann", "1", "Bite", "3", "cap", "21")


def test_each_chaos_draw_cites_what_caused_it():
    duel = scene(p1=vampire(life=5, hand=["Heal 1."]))
    duel.p1.plays()
    chaotic, triggered = duel.lines("chaos")
    assert ("TR-03" in chaotic.rules, "TR-05" in chaotic.rules) == (True, False)
    assert ("TR-03" in triggered.rules, "TR-05" in triggered.rules) == (False, True)
    assert (cited(duel, "chaotic"), cited(duel, "calm")) == ({"TR-03"}, {"TR-04"})
    assert "TR-07" in cited(duel, "trigger")


@pytest.mark.parametrize(("p2", "together"), [(vampire(), True), (mystic(), False)])
def test_the_order_of_triggers_is_cited_only_when_there_are_several(p2, together):
    duel = scene(p1=vampire(hand=["Each player heals 1."]), p2=p2)
    duel.p1.plays()
    assert ("TR-08" in cited(duel, "trigger")) is together


def test_a_monsters_life_is_cited_from_its_arrival_to_the_win():
    duel = scene(p1=mystic(life=5, defeated=2, hand=[SWORD]), chaos=[monster(health=3, damage=1)])
    duel.p1.plays(at="Ogre")
    strike, blow = duel.lines("damage")
    assert ("TR-20" in strike.rules, "TR-21" in blow.rules) == (True, True)
    assert says(blow, "Ogre", "3 damage", "Sword", "0 Health")
    for kind, rule in {
        "summon": "TR-19",
        "strike": "TR-20",
        "play": "TR-23",
        "defeat": "TR-24",
        "win": "TR-25",
    }.items():
        assert rule in cited(duel, kind)


def test_an_elimination_and_the_win_cite_their_rules():
    duel = scene(p1=mystic(hand=[hit(20)]))
    duel.p1.plays()
    assert (cited(duel, "eliminate"), cited(duel, "win")) == ({"TR-26"}, {"TR-27"})


def test_a_power_cites_its_own_rule_and_the_rule_of_powers():
    duel = scene(p1=shaman(life=10, hand=[SWORD]))
    duel.p1.plays()
    duel.p1.uses_power()
    assert cited(duel, "power") >= {"TR-13", "TR-09"}
    assert says(duel.lines("damage")[0], "4 damage", "3", "plus 1", "Hunt the Weak")


def test_the_log_speaks_to_its_reader_and_names_a_drawn_card_only_to_them():
    duel = scene(p2=mystic(deck=[SWORD]))
    duel.p1.ends_turn()
    assert [duel.lines("draw", seat=seat)[0].text for seat in ("p2", "p1")] == ["You drew Sword.", "Bob drew a card."]


@pytest.mark.parametrize("players", [2, 4])
def test_whole_games_cite_only_rules_that_exist(players):
    rules = set()
    for seed in range(10):
        match = cardtable.new_match("tribes", seed=seed, players=players)
        while match.pending is not None:
            match.choose(match.pending.choices[0].key)
        rules.update(rule for line in match.log("p1") for rule in line.rules)
    assert rules <= {rule.id for rule in TRIBES.rules}
    assert len(rules) > 30


def test_why_not_on_your_own_turn():
    duel = scene(p1=vampire(hand=[BLANK, SWORD, GUARD]), options={"plays_per_turn": 1})
    assert [duel.p1.why_not(card) for card in (SWORD, GUARD, "Immortal Night")] == [None, "TR-R4", "TR-09"]
    duel.p1.plays(BLANK)
    assert duel.settle().p1.why_not(SWORD) == "TR-R1"


def test_why_not_on_anothers_turn():
    duel = scene(p1=mystic(hand=[BLANK]), p2=mystic(hand=[SWORD, GUARD, CANCEL]))
    assert [duel.p2.why_not(card) for card in (SWORD, GUARD, CANCEL)] == ["TR-R1", "TR-R4", "TR-R4"]
    duel.p1.plays()
    assert [duel.p2.why_not(card) for card in (SWORD, GUARD, CANCEL)] == ["TR-R1", "TR-R4", None]


@pytest.mark.parametrize(
    "card",
    [
        "Deal 3 damage to target Monster.",
        "Play only if you have 10 or less Life. Heal 1.",
        "To play this, discard a card. Heal 1.",
    ],
)
def test_why_not_without_a_target_a_condition_or_a_cost(card):
    assert scene(p1=mystic(hand=[card])).p1.why_not(card) == "TR-R23"


def test_why_not_names_the_card_that_forbids_it():
    duel = scene(p1=mystic(hand=[utility("You can't play Attacks this turn.", "Truce"), SWORD]))
    duel.p1.plays()
    why = duel.settle().p1.view["board"]["players"][0]["hand"][0]["why_not"]
    assert (why["rule"], "Truce" in why["text"]) == ("TR-R16", True)


def test_why_not_against_a_chaos_cards_damage():
    duel = scene(p1=mystic(life=5), p2=mystic(hand=[GUARD]), chaos=["Deal 3 damage to each opponent."])
    assert duel.p2.why_not(GUARD) == "TR-R5"


def test_why_not_against_damage_that_cannot_be_prevented():
    duel = scene(p1=mystic(hand=[f"{hit(3)} This damage can't be prevented."]), p2=mystic(hand=[GUARD]))
    duel.p1.plays()
    assert duel.p2.why_not(GUARD) in ("TR-15", "TR-R19")


def test_why_not_cancel_a_power_or_use_one_twice():
    duel = scene(p1=mystic(hand=[SWORD, BLANK, CANCEL]), p2=dwarf())
    duel.p1.plays()
    duel.p1.plays()
    duel.p2.uses_power()
    assert duel.p2.why_not("Hold the Line") == "TR-09"
    duel.p2.passes()
    assert duel.p1.why_not(CANCEL) == "TR-10"


def test_why_not_a_second_reaction():
    duel = scene(p1=mystic(hand=[SWORD]), p2=mystic(hand=[GUARD, GUARD]))
    duel.p1.plays()
    duel.p2.reacts()
    duel.p2.passes()
    duel.p1.passes()
    why = duel.p2.view["board"]["players"][1]["hand"][0]["why_not"]
    assert (why["rule"], "already" in why["text"]) == ("TR-R4", True)


def test_why_not_is_told_only_to_the_cards_holder():
    duel = scene(p1=mystic(hand=["Look at target opponent's hand."]), p2=mystic(hand=[GUARD]))
    duel.p1.plays()
    assert duel.settle().p1.view["board"]["players"][1]["hand"] == [{"card": GUARD, "why_not": None}]
