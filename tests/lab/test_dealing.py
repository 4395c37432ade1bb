from itertools import permutations

import pytest

from cardtable.lab.dealing import deal

SEATS = ("p1", "p2", "p3", "p4")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_full_cycle_has_every_arrangement_once(players):
    every = list(permutations("abcde", players))
    dealt = [tuple(deal("abcde", SEATS[:players], {}, number).values()) for number in range(len(every))]
    assert sorted(dealt) == every


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_seat_ever_has_one_deck_two_games_more_than_another(players):
    deals = [deal("abcd", SEATS[:players], {}, number) for number in range(30)]
    for games in range(1, 31):
        for seat in SEATS[:players]:
            counts = [sum(each[seat] == deck for each in deals[:games]) for deck in "abcd"]
            assert max(counts) - min(counts) <= 1


def test_a_named_deck_keeps_its_seat_and_meets_each_of_the_others():
    assert [deal("abc", SEATS[:2], {"p2": "b"}, number) for number in range(2)] == [
        {"p1": "a", "p2": "b"},
        {"p1": "c", "p2": "b"},
    ]


def test_too_few_decks_are_shared():
    assert list(deal("ab", SEATS, {}, 1).values()) == ["b", "a", "b", "a"]
    assert deal("a", SEATS[:2], {"p1": "a"}, 0) == {"p1": "a", "p2": "a"}
    assert deal("", SEATS, {}, 0) == {}
