import json

import pytest

from cardtable.cli.app import run
from cardtable.games.perils.language import terms as t
from tests.games.starters import bot_matches, edited, faces_wanting, pack_of, printed_rules_not_cited, refusal_of, told

GAME = "perils"


@pytest.fixture(scope="module")
def matches():
    return bot_matches(GAME, 24)


def test_the_starter_pack_is_whole():
    pack = pack_of(GAME)
    assert (pack.warnings, faces_wanting(pack)) == ([], [])
    cards = [face for face in pack.faces.values() if face["type"] in t.DECK_TYPES]
    assert len(cards) >= 48
    assert [len({face[column] for face in cards}) for column in ("type", "symbol", "rarity")] == [3, 6, 4]
    assert (len(pack.decks), len(pack.box.enemies) >= 8, len(pack.scenarios)) == (4, True, 3)


def test_bots_meet_every_printed_rule_and_finish(matches):
    assert printed_rules_not_cited(GAME, matches) == set()
    assert {match.result.ending for match in matches} == {"party won", "party fell"}


def test_checking_declining_and_burning_are_each_the_greedy_bots_choice_some_of_the_time(matches):
    checks = told(matches, "check")
    ways = [len(told(matches, "declined")), *[sum(bool(each["fixed"]) == fixed for each in checks) for fixed in (0, 1)]]
    assert min(ways) > sum(ways) / 10


def test_bots_lay_and_trigger_traps_on_terrain_that_matters(matches):
    assert len(told(matches, "place")) > len(told(matches, "spring")) > len(matches) / 2
    assert any(word == "terrain" for hit in told(matches, "damage") for word, _ in hit["steps"])


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("cards.csv", "Peril,Sword", "Peril,Sord", 'cards.csv, row 2, "symbol": "Sord" is not one of Sword'),
        ("cards.csv", "Plains +2, Forest", "Planes +2, Forest", 'Did you mean "Plains"?'),
        ("cards.csv", "Uncommon,trick,0,,", "Uncommon,trick,0,yes,", "only a Peril can be played to a tile"),
        ("decks/dame-hob.txt", "1 The Last Word", "2 The Last Word", "is Unique, so a deck may have 1"),
        ("scenarios/gallows-copse.toml", '"g4"', '"e2"', "enemies.1.at: e2 is Mountain, which nobody can enter"),
        ("scenarios/gallows-copse.toml", '"a3"', '"z9"', 'starts.1: "z9" is not a tile of this map'),
        ("pack.toml", '"Wyld"]', '"Wylde"]', 'die: "Wylde" is not a symbol'),
    ],
)
def test_a_slip_in_a_pack_is_told_by_file_place_and_cause(tmp_path, file, old, new, said):
    assert said in refusal_of(GAME, edited(GAME, tmp_path, file, old, new))


def test_the_odds_command_gives_exact_fractions(capsys):
    """Two dice against one symbol: both match in 1 of 36, one does in 10, and no match is fewer than half."""
    assert run(["odds", GAME, "--dice", "2", "--difficulty=0", "--json"]) == 0
    odds = json.loads(capsys.readouterr().out)
    expected = {"critical_pass": "1/36", "pass": "5/18", "failure": "0", "critical_failure": "25/36"}
    assert {name: odds[name] for name in expected} == expected


def test_with_no_flags_the_odds_command_sets_dice_against_difficulty(capsys):
    assert run(["odds", GAME]) == 0
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert ["2", "0", "2.8%", "27.8%", "0.0%", "69.4%"] in rows
    assert ["12", "3"] in [row[:2] for row in rows]


@pytest.mark.parametrize("flags", [["--dice", "many"], ["--dice", "31"], ["--dyce", "2"], ["--dice"]])
def test_the_odds_command_refuses_a_wrong_flag(flags, capsys):
    assert run(["odds", GAME, *flags]) == 2
    assert "--dice" in capsys.readouterr().err
