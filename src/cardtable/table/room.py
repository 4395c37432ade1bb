"""One table: its match, who sits where, and the driver that makes every step that no person has to."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Final

from cardtable.api import Plan
from cardtable.bots import Seat, make_bot
from cardtable.kernel.decision import WINDOW, Decision
from cardtable.kernel.errors import CardtableError, IllegalChoice, quoted
from cardtable.kernel.match import Match
from cardtable.table.pace import STRETCH, Pace, Speed, answer_for, beat, moments
from cardtable.table.refusals import BadToken, NotYours, StaleStep, Stopped
from cardtable.table.tokens import digest

LOG: Final = logging.getLogger(__name__)

OPENING_REST: Final = 2.0
OWN_MOVE_REST: Final = 0.55
"""People need less time to take in a move that they made themselves."""

STOPPED: Final = "This table has stopped, because of a fault in the game's rules. The server's output has the details."


@dataclass(frozen=True)
class Terms:
    """What a table was set up with. A rematch has the same, so everyone's token still works there."""

    plan: Plan
    bots: Mapping[str, str]
    seat_by_digest: Mapping[bytes, str]
    pace: Pace


@dataclass
class Chair:
    """How one person likes to be asked."""

    in_browser: bool = False
    armed: bool = False


class Room:
    """Lives on the event loop. Every change to the match goes through `_store`, once its step has been checked."""

    def __init__(self, table_id: str, terms: Terms, match: Match, speed: Speed) -> None:
        self.id = table_id
        self.terms = terms
        self.match = match
        self.speed = speed
        self.chairs = {seat: Chair() for seat in match.seats if seat not in terms.bots}
        self.watchers: set[Callable[[], None]] = set()
        self.rematch: str | None = None
        self.stopped = False
        self.touched = time.monotonic()
        self._bots = {seat: make_bot(name) for seat, name in terms.bots.items()}
        self._driver: asyncio.Task[None] | None = None
        self._told = len(match.log(None))
        self._rest_until = self.touched + OPENING_REST * STRETCH[speed]
        self._beat_until = self.touched + self._beat()

    def seat_of(self, token: str | None) -> str | None:
        """With no token, one is a spectator."""
        seat = None if token is None else self.terms.seat_by_digest.get(digest(token))
        if token is not None and seat is None:
            raise BadToken("That token is not for a seat at this table.")
        self.touched = time.monotonic()
        return seat

    def asks(self, seat: str | None) -> bool:
        """Whether play is waiting for this person, rather than about to answer for them."""
        decision = self.match.pending
        if self.stopped or decision is None or seat not in decision.seats or seat not in self.chairs:
            return False
        return self._answer_for(seat, decision) is None

    def check_turn(self, seat: str | None, step: int) -> tuple[str, Decision]:
        decision = self.match.pending
        if seat is None:
            raise NotYours("A spectator cannot make a move. Send your seat's token.")
        if self.stopped:
            raise Stopped(STOPPED)
        if step != self.match.step:
            raise StaleStep(f"That move was for step {quoted(step)}, but the table is at step {self.match.step}.")
        if decision is None:
            raise StaleStep("The match is over, so there is nothing to choose.")
        if seat not in decision.seats:
            raise NotYours(f"This decision is for {' or '.join(decision.seats)}, not for {seat}.")
        return seat, decision

    async def move(self, seat: str | None, step: int, keys: Sequence[str]) -> None:
        """Make a person's move. Any keys after the first must already have been tried on a fork."""
        mover, decision = self.check_turn(seat, step)
        legal = [choice.key for choice in decision.choices]
        if keys[0] not in legal:
            raise IllegalChoice(f"{quoted(keys[0])} is not a legal choice now. Choose from: {', '.join(legal)}.")
        # An answer that came sooner than a forced pass ever does would show that there had been a choice.
        await _sleep_until(self._beat_until)
        self.check_turn(mover, step)
        self._rest_until = 0.0  # whoever has answered has seen what there was to see
        self._store(mover, keys)
        self.announce()
        self.drive()

    def concede(self, seat: str) -> None:
        if self.stopped:
            raise Stopped(STOPPED)
        self._store(seat, None)
        self.announce()
        self.drive()

    def arm(self, seat: str, armed: bool) -> None:
        self.chairs[seat].armed = armed
        self.drive()

    def open_in_browser(self, seat: str) -> None:
        self.chairs[seat].in_browser = True
        self.drive()

    def set_speed(self, speed: Speed) -> None:
        self.speed = speed
        self.announce()

    def announce(self) -> None:
        for watcher in self.watchers:
            watcher()

    def drive(self) -> None:
        if self._driver is None or self._driver.done():
            self._driver = asyncio.create_task(self._play_on())

    async def settle(self, seconds: float) -> None:
        """Wait until a person is asked or the match ends, but no longer than this."""
        if self._driver is not None:
            await asyncio.wait([self._driver], timeout=seconds)

    def close(self) -> None:
        if self._driver is not None:
            self._driver.cancel()

    async def _play_on(self) -> None:
        try:
            with self._stopping_on_faults():
                while (decision := self.match.pending) is not None and not self.stopped and not self._awaits_person():
                    await self._step_in(decision)
        except Stopped:
            return

    async def _step_in(self, decision: Decision) -> None:
        step = self.match.step
        seat = next((seat for seat in decision.seats if seat in self.chairs), decision.seat)
        thought = await self._think(seat, decision) if seat in self._bots else None
        await _sleep_until(max(self._rest_until, self._beat_until))
        if self.match.step != step:
            return
        # Looked at only now, as they may have armed a Power during the rest.
        key = thought if seat in self._bots else self._answer_for(seat, decision)
        if key is not None:
            self._store(seat, [key])

    async def _think(self, seat: str, decision: Decision) -> str:
        if len(decision.choices) == 1:
            return decision.choices[0].key
        # The thread gets a fork, so that a concession meanwhile cannot change the match under it.
        return await asyncio.to_thread(self._bots[seat].choose, Seat(self.match.fork(), seat))

    def _store(self, seat: str, keys: Sequence[str] | None) -> None:
        """Make the steps of one move, or a concession if there are no keys."""
        with self._stopping_on_faults(unless=IllegalChoice):
            if keys is None:
                self.match.concede(seat)
            for key in keys or ():
                self.match.choose(key, seat)
            lines = self.match.log(None, self._told)
        self._told += len(lines)
        now = self.touched = time.monotonic()
        if lines:
            alone = list(self.chairs) == [seat] and lines[0].facts.get("unit") == seat and len(lines) == 1
            self._rest_until = now + sum(moments(lines, self.speed)) * (OWN_MOVE_REST if alone else 1)
        pause = self._beat()
        self._beat_until = max(now + pause, self._rest_until) if pause else now
        # Silent steps are not shown: a flicker while a bot weighs a Reaction would give its hand away.
        if lines or pause or self.match.pending is None or self._awaits_person():
            self.announce()

    def _beat(self) -> float:
        decision = self.match.pending
        if self.terms.pace is Pace.QUICK or decision is None or decision.question.part_of_move:
            return 0.0
        forced_on_person = len(decision.choices) == 1 and decision.seat in self.chairs
        return beat(len(self.match.seats)) if decision.kind == WINDOW or forced_on_person else 0.0

    def _awaits_person(self) -> bool:
        return any(self.asks(seat) for seat in self.chairs)

    def _answer_for(self, seat: str, decision: Decision) -> str | None:
        chair = self.chairs[seat]
        return answer_for(decision, chair.in_browser, chair.armed)

    @contextmanager
    def _stopping_on_faults(self, unless: type[CardtableError] = Stopped) -> Iterator[None]:
        """A bug in one table's rules or bots stops that table only."""
        try:
            yield
        except unless:
            raise
        except Exception as error:
            LOG.exception("A table of %s stopped at step %d.", self.match.game.about.id, self.match.step)
            self.stopped = True
            self.announce()
            raise Stopped(STOPPED) from error


async def _sleep_until(moment: float) -> None:
    await asyncio.sleep(max(0.0, moment - time.monotonic()))
