"""Setting up. These start real matches from the starter pack."""

from collections import Counter

import pytest

import cardtable
from tests.games.tribes.scene import starter_pack

TRIBES = ["vampires", "dwarves", "shamans", "mystics"]


def board(seat=None, seed=1, **plan):
    return cardtable.new_match("tribes", seed=seed, ask_all=True, **plan).view(seat)["board"]


@pytest.mark.rule("TR-01")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_player_starts_with_20_life_and_5_of_their_25_cards_in_hand(players):
    seated = board(players=players)["players"]
    assert [(each["life"], each["hand_size"], each["deck_size"]) for each in seated] == [(20, 5, 20)] * players


@pytest.mark.rule("TR-01")
def test_each_tribal_power_starts_face_up_and_unused():
    seated = board(players=4, decks=dict(zip(["p1", "p2", "p3", "p4"], TRIBES, strict=True)))["players"]
    assert [(each["power"]["card"], each["power"]["used"]) for each in seated] == [
        ("Immortal Night", False),
        ("Hold the Line", False),
        ("Hunt the Weak", False),
        ("Collapse Probability", False),
    ]


@pytest.mark.rule("TR-01")
def test_the_chaos_deck_starts_with_30_cards_face_down_and_no_monster_out():
    table = board("p1")
    assert (table["chaos"]["deck_size"], table["chaos"]["deck_top"], table["chaos"]["discards"]) == (30, [], [])
    assert table["monsters"] == []


@pytest.mark.rule("TR-01")
@pytest.mark.parametrize("seat", [0, 1])
def test_every_hand_is_dealt_from_that_players_own_shuffled_deck(seat):
    decks = {"p1": "dwarves", "p2": "mystics"}
    dealt = [board(f"p{seat + 1}", seed, decks=decks)["players"][seat]["hand"] for seed in range(5)]
    hands = [[each["card"] for each in hand] for hand in dealt]
    assert all(Counter(hand) <= Counter(starter_pack().deck_list(decks[f"p{seat + 1}"])) for hand in hands)
    assert len({tuple(sorted(hand)) for hand in hands}) > 2


@pytest.mark.rule("TR-01")
def test_the_chaos_deck_is_shuffled():
    def top_card(seed):
        match = cardtable.new_match("tribes", seed=seed, ask_all=True, options={"starting_life": 5})
        return next(line.facts["played"] for line in match.log(None) if line.kind == "chaos")

    assert len({top_card(seed) for seed in range(12)}) > 4


@pytest.mark.rule("TR-01")
def test_a_table_can_change_the_starting_life_and_the_opening_hand():
    seated = board(options={"starting_life": 30, "opening_hand": 3})["players"]
    assert [(each["life"], each["hand_size"], each["deck_size"]) for each in seated] == [(30, 3, 22)] * 2


@pytest.mark.rule("TR-02")
@pytest.mark.parametrize("players", [2, 3, 4])
def test_any_seat_may_be_the_first_player(players):
    assert len({board(seed=seed, players=players)["active"] for seed in range(30)}) == players


@pytest.mark.rule("TR-35")
@pytest.mark.parametrize("deck", [*TRIBES, "chaos"])
def test_the_core_decks_are_legal_as_they_come(deck):
    pack = starter_pack()
    assert pack.check_deck(pack.files[f"decks/{deck}.txt"], deck).problems == ()


@pytest.mark.rule("TR-35")
def test_a_duel_is_played_to_a_win_without_anyone_building_a_deck():
    match = cardtable.new_match("tribes", seed=1, players=4)
    while match.pending is not None:
        match.choose(match.pending.choices[0].key)
    assert sorted(match.decks.values()) == sorted(TRIBES)
    assert len(match.result.winners) == 1
