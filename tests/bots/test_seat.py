import pytest

import cardtable
from cardtable import CardtableError, IllegalChoice, Seat, make_bot, play_out


@pytest.fixture
def match():
    return cardtable.new_match("tribes", seed=7)


def waiting_seat(match):
    (seat,) = set(match.seats) - {match.pending.seat}
    return seat


def test_a_seat_is_given_its_own_decision_view_and_log(match):
    asked = match.pending.seat
    seat = Seat(match, asked)
    assert (seat.decision, seat.view(), seat.log()) == (match.pending, match.view(asked), match.log(asked))
    assert len(seat.advice()) == len(seat.decision.choices)


def test_a_seat_is_not_given_anothers_decision_or_advice(match):
    seat = Seat(match, waiting_seat(match))
    for ask in (lambda: seat.decision, seat.advice):
        with pytest.raises(IllegalChoice):
            ask()


def test_a_seats_fork_does_not_depend_on_what_it_cannot_see(match):
    twin = match.fork(as_seen_by="p1", seed=1)
    assert twin.view("p2") != match.view("p2")
    assert Seat(twin, "p1").fork(seed=2).dump() == Seat(match, "p1").fork(seed=2).dump()


def test_bots_stop_at_a_seat_that_has_none(match):
    person = waiting_seat(match)
    play_out(match, {match.pending.seat: make_bot("greedy", 1)})
    assert match.pending.seat == person


def test_a_bot_for_a_seat_that_does_not_exist_is_refused(match):
    with pytest.raises(CardtableError, match='no seat "P1"'):
        play_out(match, {"P1": make_bot(), "p2": make_bot()})
    assert match.step == cardtable.new_match("tribes", seed=7).step


def test_a_bots_name_in_place_of_a_bot_is_refused(match):
    with pytest.raises(CardtableError, match="make_bot"):
        play_out(match, dict.fromkeys(match.seats, "greedy"))


def test_a_bot_cannot_make_an_illegal_choice(match):
    class Cheat:
        def choose(self, seat):
            return "win"

    before = match.dump()
    with pytest.raises(IllegalChoice):
        play_out(match, dict.fromkeys(match.seats, Cheat()))
    assert match.dump() == before
