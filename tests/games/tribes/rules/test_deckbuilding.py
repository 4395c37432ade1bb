"""Built decks, judged against a pool of plain cards that is added to the starter pack."""

from functools import cache

import pytest

from cardtable.games.tribes.game import TRIBES
from cardtable.kernel.errors import InputError
from tests.games.tribes.scene import starter_files

TEXTS = {"Attack": "Deal 1 damage to target player.", "Utility": "Heal 1.", "Reaction": "Prevent 1 damage."}
SOURCES = {
    "Home": "Vampires,Core,Common",
    "Neutral": "Neutral,Core,Common",
    "Foreign": "Dwarves,Core,Common",
    "New": "Vampires,Expansion,Common",
    "Imported": "Dwarves,Expansion,Common",
    "Prized": "Vampires,Core,Ultra-Rare",
}


def pool_files():
    rows = ["name,type,text,tribe,set,rarity,health,damage"]
    for number in range(31):
        for card_type, text in TEXTS.items():
            rows += [
                f"{source} {card_type} No{number},{card_type},{text},{cells},," for source, cells in SOURCES.items()
            ]
        rows += [f"{kind} Chaos No{number},Chaos,Heal 1.,,{kind},Common,," for kind in ("Core", "Expansion")]
        rows += [f"{kind} Monster No{number},Monster,Heal 1.,,{kind},Common,3,1" for kind in ("Core", "Expansion")]
    return starter_files() | {"pool.csv": "\n".join(rows)}


@cache
def pool():
    return TRIBES.load_pack(pool_files())


def deck(*lines, **counts):
    """`home_attack=8` is one copy each of 8 different Attacks of the home tribe."""
    singles = [f"1 {kind.replace('_', ' ').title()} No{number}" for kind, n in counts.items() for number in range(n)]
    return "\n".join([*singles, *lines])


def broken(*lines, **counts):
    return [problem.rule for problem in pool().check_deck(deck(*lines, **counts), "deck.txt").problems]


def broken_by(*lines):
    """The rules that these lines break, in a deck of 25 that is otherwise legal."""
    copies = sum(int(line.split()[0]) for line in lines)
    return broken(*lines, home_attack=17 - copies, home_utility=4, home_reaction=4)


@pytest.mark.rule("TR-30")
@pytest.mark.parametrize(("size", "rules"), [(24, ["TR-30"]), (25, []), (26, ["TR-30"])])
def test_a_deck_has_exactly_25_cards(size, rules):
    assert broken(home_attack=size - 8, home_utility=4, home_reaction=4) == rules


@pytest.mark.rule("TR-30")
@pytest.mark.parametrize(("home", "rules"), [(0, ["TR-30"]), (11, ["TR-30"]), (12, [])])
def test_at_least_12_cards_are_from_the_home_tribe(home, rules):
    assert broken(home_attack=home, neutral_attack=17 - home, neutral_utility=4, neutral_reaction=4) == rules


@pytest.mark.rule("TR-30", "TR-31")
def test_every_copy_counts_toward_the_minimums():
    pairs = {"Home Attack": 4, "Home Utility": 2, "Neutral Reaction": 2}
    lines = [f"2 {kind} No{number}" for kind, count in pairs.items() for number in range(count)]
    assert broken(*lines, neutral_utility=9) == []


@pytest.mark.rule("TR-31")
@pytest.mark.parametrize(
    ("attacks", "utilities", "reactions", "rules"),
    [
        (8, 4, 13, []),
        (8, 13, 4, []),
        (7, 9, 9, ["TR-31"]),
        (11, 3, 11, ["TR-31"]),
        (11, 11, 3, ["TR-31"]),
        (19, 3, 3, ["TR-31", "TR-31"]),
    ],
)
def test_a_deck_has_at_least_8_attacks_4_utilities_and_4_reactions(attacks, utilities, reactions, rules):
    assert broken(home_attack=attacks, home_utility=utilities, home_reaction=reactions) == rules


@pytest.mark.rule("TR-32")
@pytest.mark.parametrize("card", ["Home Utility No9", "Neutral Attack No0", "New Attack No0"])
def test_the_other_cards_may_be_the_tribes_own_its_expansions_or_neutral(card):
    assert broken_by(f"1 {card}") == []


@pytest.mark.rule("TR-32", "TR-R11")
@pytest.mark.parametrize("card", ["Foreign Attack No0", "Imported Attack No0"])
def test_another_tribes_card_is_illegal(card):
    assert broken_by(f"1 {card}") == ["TR-32"]


@pytest.mark.rule("TR-32")
@pytest.mark.parametrize("card", ["Core Chaos No0", "Core Monster No0", "Immortal Night", "Zzyzx"])
def test_a_chaos_card_a_power_or_an_unknown_card_is_illegal_in_a_tribes_deck(card):
    assert broken_by(f"1 {card}") == ["TR-32"]


@pytest.mark.rule("TR-33")
@pytest.mark.parametrize(
    ("lines", "rules"),
    [
        (["2 Neutral Attack No0"], []),
        (["3 Neutral Attack No0"], ["TR-33"]),
        (["2 Neutral Attack No0", "1 Neutral Attack No0"], ["TR-33"]),
        (["1 Prized Attack No0", "1 Prized Attack No1"], []),
        (["2 Prized Attack No0"], ["TR-33"]),
    ],
)
def test_a_deck_has_at_most_2_copies_of_a_card_and_1_of_an_ultra_rare(lines, rules):
    assert broken_by(*lines) == rules


@pytest.mark.rule("TR-34")
@pytest.mark.parametrize(("swapped", "rules"), [(0, []), (10, []), (11, ["TR-34", "TR-34"])])
def test_a_chaos_deck_keeps_20_core_cards_and_swaps_in_at_most_10(swapped, rules):
    assert broken(core_chaos=25 - swapped, core_monster=5, expansion_monster=swapped) == rules


@pytest.mark.rule("TR-34")
def test_the_core_minimum_and_the_expansion_maximum_are_each_checked():
    assert sorted(broken(core_chaos=19, expansion_chaos=10)) == ["TR-34", "TR-R11"]
    assert sorted(broken(core_chaos=20, expansion_chaos=11)) == ["TR-34", "TR-R11"]


@pytest.mark.rule("TR-34")
@pytest.mark.parametrize("lines", [["2 Core Monster No0"], ["1 Core Monster No0", "1 Home Attack No0"]])
def test_a_chaos_deck_has_no_card_twice_and_no_tribes_card(lines):
    assert broken(*lines, core_chaos=28) == ["TR-34"]


@pytest.mark.rule("TR-R11")
@pytest.mark.parametrize(("size", "rules"), [(29, ["TR-R11"]), (30, []), (31, ["TR-R11"])])
def test_a_chaos_deck_has_exactly_30_cards(size, rules):
    assert broken(core_chaos=size) == rules


@pytest.mark.rule("TR-30")
def test_a_pack_with_an_illegal_deck_cannot_be_played():
    short = deck(home_attack=16, home_utility=4, home_reaction=4)
    with pytest.raises(InputError, match=r"short\.txt.*TR-30"):
        TRIBES.load_pack(pool_files() | {"decks/short.txt": short})
