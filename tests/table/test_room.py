import asyncio
import threading
import time

import pytest

from cardtable import new_match
from cardtable.bots.roster import GreedyBot
from cardtable.kernel.event import Line
from cardtable.table import room as rooms
from cardtable.table.hall import Hall
from cardtable.table.pace import BEAT, LONGEST_REST, Pace, Speed, beat, moments
from cardtable.table.refusals import Stopped
from tests.table.kit import (
    aimed_card,
    aimed_move,
    asked,
    keys_of,
    match_where,
    power_window,
    reaction_window,
    seat_match,
    visit_to,
)

PATIENCE = 60


def forced_window(match):
    return asked(match, "react") and keys_of(match) == ["pass"]


def bots_turn(match):
    return match.pending.seat == "p2" and match.pending.kind == "turn" and len(keys_of(match)) > 1


async def is_passed_for(room):
    step = room.match.step
    await room.settle(PATIENCE)
    return room.match.step > step


async def test_bots_alone_play_to_the_end():
    room = seat_match(Hall(), new_match("tribes", seed=1, ask_all=True), bots=["p1", "p2"])
    await room.settle(PATIENCE)
    assert room.match.result is not None


async def test_a_window_with_only_a_power_is_passed_in_the_browser():
    assert await is_passed_for(visit_to(match_where(power_window)).room)


async def test_a_window_with_only_a_power_waits_once_it_is_armed_and_goes_on_when_it_is_not():
    room = visit_to(match_where(power_window)).room
    room.arm("p1", True)
    assert not await is_passed_for(room)
    room.arm("p1", False)
    assert await is_passed_for(room)


async def test_a_window_waits_for_someone_who_holds_a_reaction():
    assert not await is_passed_for(visit_to(match_where(reaction_window)).room)


async def test_a_turn_with_nothing_to_play_waits_in_the_browser_but_not_for_a_script():
    match = match_where(lambda match: asked(match, "turn") and keys_of(match) == ["end"])
    assert not await is_passed_for(visit_to(match.fork()).room)
    assert await is_passed_for(seat_match(Hall(), match))


async def test_at_the_steady_pace_a_pass_takes_its_beat_whether_forced_or_chosen(monkeypatch):
    monkeypatch.setattr(rooms, "beat", lambda seats: 0.2)
    for match in (match_where(forced_window), match_where(reaction_window)):
        step, start = match.step, time.monotonic()
        room = seat_match(Hall(), match, pace=Pace.STEADY)
        if room.asks("p1"):
            await room.move("p1", step, ["pass"])
        while match.step == step:
            await asyncio.sleep(0.005)
        assert time.monotonic() - start >= 0.19


async def test_at_the_steady_pace_an_answer_cannot_cut_short_the_rest_that_a_forced_pass_would_wait_for(monkeypatch):
    def a_play_opens_a_window_for_p2(match):
        if not aimed_card(match):
            return False
        fork = match.fork()
        for key in aimed_move(match):
            fork.choose(key)
        return fork.pending.kind == "react" and fork.pending.seat == "p2" and len(keys_of(fork)) > 1

    monkeypatch.setattr(rooms, "beat", lambda seats: 0.001)
    monkeypatch.setattr(rooms, "moments", lambda lines, speed: [0.2])
    match = match_where(a_play_opens_a_window_for_p2)
    room = seat_match(Hall(), match, pace=Pace.STEADY)
    start = time.monotonic()
    await room.move("p1", match.step, aimed_move(match))
    await room.move("p2", match.step, ["pass"])
    assert time.monotonic() - start >= 0.19


def test_a_beat_is_short_and_varied_and_shared_among_the_seats():
    windows = [sum(beat(4) for _ in range(4)) for _ in range(50)]
    assert BEAT[0] <= min(windows) < max(windows) <= BEAT[1]


def test_a_rest_follows_the_speed_and_is_never_long():
    play = Line("", (), "play", {"played": "A Card"})
    rests = [sum(moments([play], speed)) for speed in Speed]
    assert rests == sorted(rests, reverse=True)
    assert rests[-1] == 0
    assert sum(moments([play] * 40, Speed.NORMAL)) == pytest.approx(LONGEST_REST)


async def test_a_bot_thinks_off_the_loop_and_its_move_is_dropped_if_the_table_has_moved_on(monkeypatch):
    thinking, finish = threading.Event(), threading.Event()

    def ponder(bot, seat):
        thinking.set()
        finish.wait(PATIENCE)
        return seat.decision.choices[0].key

    monkeypatch.setattr(GreedyBot, "choose", ponder)
    room = seat_match(Hall(), match_where(bots_turn), bots=["p2"])
    await asyncio.to_thread(thinking.wait, PATIENCE)
    room.concede("p1")
    step = room.match.step
    finish.set()
    await room.settle(PATIENCE)
    assert (room.match.step, room.match.result.winners, room.stopped) == (step, ("p2",), False)


async def test_a_fault_stops_its_own_table_and_says_so(monkeypatch, caplog):
    monkeypatch.setattr(GreedyBot, "choose", lambda bot, seat: "no such key")
    visit = visit_to(match_where(bots_turn), bots=["p2"])
    await visit.room.settle(PATIENCE)
    assert "This table has stopped" in visit.frame()["table"]
    assert "no such key" in caplog.text
    with pytest.raises(Stopped):
        await visit.room.move("p1", visit.room.match.step, ["end"])


async def test_everyone_who_asks_for_a_rematch_gets_the_same_new_table():
    hall = Hall()
    room = seat_match(hall, new_match("tribes", seed=1, ask_all=True))
    room.concede("p2")
    following = hall.find(hall.rematch(room))
    assert hall.rematch(room) == following.id != room.id
    assert following.terms is room.terms
    assert following.match.result is None
