import pytest

import cardtable
from tests.games.starters import bot_matches, edited, faces_wanting, pack_of, printed_rules_not_cited, refusal_of, told

GAME = "activations"


@pytest.fixture(scope="module")
def matches():
    return bot_matches(GAME, 44, ("greedy", "random"))


def test_the_starter_pack_is_whole():
    pack = pack_of(GAME)
    assert (pack.warnings, faces_wanting(pack)) == ([], [])
    assert [sum(pack.deck_list(each.id).values()) for each in pack.decks] == [15] * 5
    assert all({card.type for card in build.gear} == {"Equipment", "Level"} for build in pack.box.characters.values())
    kinds = [build.card.type for build in pack.box.npcs.values()]
    assert (kinds.count("Enemy") >= 8, kinds.count("Friendly"), kinds.count("Neutral")) == (True, 1, 2)
    assert sorted(each.surprise for each in pack.encounters.values()) == [False, False, True]


def test_bots_meet_every_printed_rule(matches):
    assert printed_rules_not_cited(GAME, matches) == set()


def test_the_greedy_bot_plays_burns_spends_and_keeps_cards_and_meets_fatigue(matches):
    greedy = matches[::2]
    assert all(told(greedy, kind) for kind in ("declare", "burn", "pay", "react", "fatigue", "safely"))
    assert any(facts["count"] for facts in told(greedy, "rest") if facts["unit"] == "p1")
    assert {match.result.ending for match in greedy} >= {"party won", "party fell"}


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("gear.csv", "2,Might,melee", "2,Mite,melee", 'gear.csv, row 2, "attribute": "Mite" is not one of Might'),
        ("skills.csv", "Skill,1,melee", "Skill,1,close", 'skills.csv, row 2, "reach": "close" is not melee'),
        ("units.csv", "Boar Spear;", "Boar Spare;", 'Did you mean "Boar Spear"?'),
        ("decks/maud.txt", "Dig In", "Boar Spear", "decks/maud.txt: Boar Spear is not a Skill or a Reaction"),
        ("scenarios/the-ford.toml", '"Salt Jackal"', '"Salt Jackel"', "the-ford.toml, units.2.name: there is no enemy"),
        ("scenarios/the-ford.toml", '"Engaged"', '"Behind"', 'units.1.at: "Behind" is not Engaged, Near or Far'),
        ("pack.toml", '"the-ford"', '"the-fjord"', 'Did you mean "the-ford"?'),
    ],
)
def test_a_slip_in_a_pack_is_told_by_file_place_and_cause(tmp_path, file, old, new, said):
    assert said in refusal_of(GAME, edited(GAME, tmp_path, file, old, new))


def test_a_weapon_whose_text_is_not_understood_still_hits(tmp_path):
    pack = edited(GAME, tmp_path, "gear.csv", "2,Might,melee,,", "2,Might,melee,The victim thinks of home.,")
    match = cardtable.new_match(GAME, pack=pack)
    assert ["Boar Spear is not automated" in warning for warning in match.pack.warnings] == [True]
    assert match.pack.box.cards["Boar Spear"].attacks


def test_a_players_own_deck_goes_to_the_character_that_it_is_most_like(tmp_path):
    (tmp_path / "mine.txt").write_text("9 Snap Shot\nvolley x3\n")
    match = cardtable.new_match(GAME, players=1, decks={"p1": tmp_path / "mine.txt"})
    (own,) = [unit for unit in match.view("p1")["board"]["units"] if unit["unit"] == "p1"]
    assert (own["card"], own["hand_size"] + own["deck_size"]) == ("Corvin", 12)
