"""The names that outside scripts rely on, and what each does with bad input."""

import json

import pytest

import cardtable
from cardtable import CardtableError, IllegalChoice


def everything(match):
    return match.step, match.pending, match.dump(), [match.log(seat) for seat in match.seats]


def played_out(match):
    while decision := match.pending:
        match.choose(decision.choices[0].key)
    return match


def test_every_exported_name_loads_and_no_other():
    assert [getattr(cardtable, name).__name__ for name in cardtable.__all__] == cardtable.__all__
    assert not hasattr(cardtable, "new_game")
    assert issubclass(IllegalChoice, CardtableError)


def test_a_match_is_played_by_keys_from_its_start_to_its_result():
    match = cardtable.new_match("tribes", seed=7, players=3, options={"hand_limit": 6}, decks={"p1": "Dwarves"})
    assert (match.seats, match.result, match.decks["p1"]) == (("p1", "p2", "p3"), None, "dwarves")
    assert match.pending.seats == (match.pending.seat,)
    assert json.loads(json.dumps(match.view("p1")))["options"]["hand_limit"] == 6
    result = played_out(match).result
    assert (match.pending, result.finished, len(result.winners)) == (None, True, 1)
    assert match.names[result.winners[0]] in result.reason
    assert "TR-01" in match.log("p1")[0].rules


@pytest.mark.parametrize("game", cardtable.list_games())
def test_only_the_game_is_required_and_two_such_matches_differ(game):
    first, second = cardtable.new_match(game), cardtable.new_match(game)
    assert first.pending.choices
    assert first.dump() != second.dump()


def test_the_seed_is_in_no_view_or_log():
    seed = 918273645546372819
    match = cardtable.new_match("tribes", seed=seed)
    assert str(seed) in str(match.dump())
    assert str(seed) not in str([(match.view(seat), match.log(seat)) for seat in (*match.seats, None)])


def test_a_log_can_be_read_from_a_line_on():
    match = played_out(cardtable.new_match("tribes", seed=7))
    assert match.log("p1", since=5) == match.log("p1")[5:]
    assert len(match.log("p1")) == len(match.log("p2")) == len(match.log(None))


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"game": "tribs"}, 'no game "tribs". Did you mean "tribes"'),
        ({"game": None}, "no game"),
        ({"players": 1}, "2 to 4 players"),
        ({"players": 5}, "2 to 4 players"),
        ({"players": "2"}, "2 to 4 players"),
        ({"seed": "seven"}, "A seed is a whole number"),
        ({"seed": 1.5}, "A seed is a whole number"),
        ({"seed": True}, "A seed is a whole number"),
        ({"seed": 2**256}, "at most 256 bits"),
        ({"options": {"hand_limt": 6}}, 'Did you mean "hand_limit"'),
        ({"options": {"hand_limit": -1}}, "hand_limit takes a whole number"),
        ({"options": ["hand_limit"]}, "options must be a dictionary"),
        ({"decks": {"p3": "dwarves"}}, 'no seat "p3"'),
        ({"decks": {"p1": "dwarfs"}}, 'Did you mean "dwarves"'),
        ({"decks": {"p1": "chaos"}}, 'no deck "chaos"'),
        ({"decks": {"p1": 3}}, 'no deck "3"'),
        ({"scenario": "picnic"}, 'no scenario "picnic"'),
        ({"party": 3}, "A party is a list"),
        ({"party": "party.json"}, "tribes has no party"),
        ({"party": ["Ann"]}, "tribes has no party"),
        ({"names": {"p1": " "}}, "A name is 1 to 30"),
        ({"names": {"p1": "\x1b[2J"}}, "A name is 1 to 30"),
        ({"pack": "no-such-folder"}, "no pack folder"),
        ({"pack": "x" * 5000}, "no pack folder"),
        ({"pack": 3}, "not the path"),
    ],
)
def test_a_bad_setting_is_refused_with_its_cause(settings, message):
    with pytest.raises(CardtableError, match=message):
        cardtable.new_match(**{"game": "tribes"} | settings)


@pytest.mark.parametrize("key", ["cheat", "", "END", None, 0, ["end"]], ids=repr)
def test_a_bad_key_lists_the_legal_ones_and_changes_nothing(key):
    match = cardtable.new_match("tribes", seed=7)
    before = everything(match)
    with pytest.raises(IllegalChoice, match=match.pending.choices[0].key):
        match.choose(key)
    assert everything(match) == before


def test_a_choice_in_place_of_its_key_is_explained():
    match = cardtable.new_match("tribes", seed=7)
    with pytest.raises(IllegalChoice, match=r"pass its \.key"):
        match.choose(match.pending.choices[0])


def test_a_seat_that_is_not_asked_gets_no_say_no_advice_and_no_sight_of_the_choices():
    match = cardtable.new_match("tribes", seed=7)
    before, key = everything(match), match.pending.choices[0].key
    (other,) = set(match.seats) - {match.pending.seat}
    for attempt in (lambda: match.choose(key, other), lambda: match.choose("x", other), lambda: match.advice(other)):
        with pytest.raises(IllegalChoice, match=f'not for "{other}"') as refusal:
            attempt()
        assert key not in str(refusal.value)
    assert "choices" not in match.view(other)["pending"]
    assert everything(match) == before


@pytest.mark.parametrize("method", ["view", "log", "concede", "in_play", "undo", "fork"])
@pytest.mark.parametrize("seat", ["p3", 0])
def test_an_unknown_seat_is_refused_and_changes_nothing(method, seat):
    match = cardtable.new_match("tribes", seed=7)
    before = everything(match)
    with pytest.raises(CardtableError, match=f'no seat "{seat}"'):
        getattr(match, method)(seat)
    assert everything(match) == before


def test_nothing_can_be_chosen_conceded_or_advised_after_the_end():
    match = played_out(cardtable.new_match("tribes", seed=7))
    for attempt in (lambda: match.choose("end"), lambda: match.concede("p1"), match.advice):
        with pytest.raises(IllegalChoice, match="The match is over"):
            attempt()


def test_a_seat_concedes_only_once():
    match = cardtable.new_match("tribes", seed=7, players=3)
    match.concede("p2")
    assert [match.in_play(seat) for seat in match.seats] == [True, False, True]
    with pytest.raises(IllegalChoice, match="already out"):
        match.concede("p2")


def test_changing_what_a_match_hands_out_does_not_change_the_match():
    match, untouched = cardtable.new_match("tribes", seed=7), cardtable.new_match("tribes", seed=7)
    match.names.clear()
    match.decks.clear()
    view = match.view("p1")
    for part in (view["options"], view["names"], *view["board"]["cards"].values(), match.log("p1")[0].facts):
        part.clear()
    assert all(match.view("p1")["board"]["cards"].values())
    assert (match.view("p1"), match.log("p1")) == (untouched.view("p1"), untouched.log("p1"))
