"""One table: its match, and the driver that makes every step that no person has to."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Final

from cardtable.bots import DEFAULT_BOT, Seat, make_bot
from cardtable.kernel.decision import WINDOW, Decision
from cardtable.kernel.errors import CardtableError, IllegalChoice, quoted
from cardtable.kernel.event import RULED
from cardtable.kernel.match import Match
from cardtable.kernel.ruling import Form, fill_in
from cardtable.table.ledger import Ledger
from cardtable.table.pace import STRETCH, Pace, Speed, answer_for, beat, moments
from cardtable.table.refusals import NotYours, StaleStep, Stopped
from cardtable.table.seating import Seating, Terms

LOG: Final = logging.getLogger(__name__)

OPENING_REST: Final = 2.0
OWN_MOVE_REST: Final = 0.55
"""People need less time to take in a move that they made themselves."""

STOPPED: Final = "This table has stopped, because of a fault in the game's rules. The server's output has the details."


class Room:
    """Lives on the event loop. Every change to the match is checked first, and followed by `_carry_on`."""

    def __init__(self, table_id: str, terms: Terms, match: Match, speed: Speed) -> None:
        self.id = table_id
        self.terms = terms
        self.match = match
        self.speed = speed
        self.seating = Seating(terms)
        self.seating.follow(match.seats)
        self.chairs = self.seating.chairs
        self.ledger = Ledger()
        self.asked_at = match.step
        """The step that left play as it stands. Only talk has followed, so a move made for it is not stale."""
        self.holds: set[object] = set()
        self.watchers: set[Callable[[], None]] = set()
        self.onlookers: set[Callable[[str, str], None]] = set()
        self.rematch: str | None = None
        self.stopped = False
        self.touched = time.monotonic()
        self._driver: asyncio.Task[None] | None = None
        self._told = len(match.log(None))
        self._rest_until = self.touched + OPENING_REST * STRETCH[speed]
        self._beat_until = self.touched + self._beat()

    def seat_of(self, token: str | None) -> str | None:
        """With no token, one is a spectator."""
        seat = None if token is None else self.seating.seat_of(token)
        self.touched = time.monotonic()
        if seat is not None and seat in self.seating.vacant:
            self.seating.vacant.remove(seat)
            self.announce()
        return seat

    def asks(self, seat: str | None) -> bool:
        """Whether play is waiting for this person, rather than about to answer for them."""
        decision = self.match.pending
        if self.stopped or decision is None or seat is None or seat not in self.seating.people_for(decision):
            return False
        return self._answer_for(seat, decision) is None

    def forms(self, seat: str | None) -> list[Form]:
        return [] if seat is None or self.stopped else self.match.rulings(seat)

    def check_turn(self, seat: str | None, step: int) -> tuple[str, Decision]:
        mover, decision = self._check_step(seat, step)
        if mover not in decision.seats:
            raise NotYours(f"This decision is for {' or '.join(decision.seats)}, not for {mover}.")
        return mover, decision

    def check_ruler(self, seat: str | None) -> str:
        if seat is None or seat != self.seating.ruler:
            raise NotYours("Only the GM, or a referee, can do that.")
        if self.stopped:
            raise Stopped(STOPPED)
        return seat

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
        first = self.match.step
        with self._stopping_on_faults(unless=IllegalChoice):
            for key in keys:
                self.match.choose(key, mover)
        actor = self.match.names.get(decision.actor, decision.actor)
        self._note(mover, first, f"{actor}: {decision.choices[legal.index(keys[0])].label}")
        self._resume(mover)

    def rule(self, seat: str | None, kind: str, asked: Mapping[str, object], step: int | None = None) -> None:
        ruler, _ = self._check_step(seat, self.match.step if step is None else step)
        forms = self.forms(ruler)
        if not forms:
            raise NotYours("You can make no ruling or proposal now.")
        form, details = fill_in(forms, kind, asked)
        first = self.match.step
        with self._stopping_on_faults(unless=IllegalChoice):
            self.match.rule(form.kind, ruler, **details)
            lines = self.match.log(ruler, self._told)
        if form.talk:
            self._told += len(lines)
            self.announce()
            return
        self._note(ruler, first, next((line.text for line in lines if RULED in line.facts), form.label))
        self._resume(ruler)

    def undo(self, seat: str | None, step: int, sure: bool) -> None:
        """Take back the ruler's deed that began at `step`. They must be `sure` if play has gone on since."""
        ruler, deed = self.check_ruler(seat), self.ledger.last
        if deed is None or self.rematch is not None:
            raise IllegalChoice("There is nothing to take back.")
        if deed.step != step:
            raise StaleStep(f"Your last ruling or move was at step {deed.step}, not at {quoted(step)}.")
        if deed.overtaken and not sure:
            raise StaleStep("Play has gone on since, and all of that would be taken back too. Say that you are sure.")
        with self._stopping_on_faults():
            self.match.undo_to(step)
        self.ledger.strike()
        self._resume(ruler)

    def concede(self, seat: str) -> None:
        if self.stopped:
            raise Stopped(STOPPED)
        with self._stopping_on_faults(unless=IllegalChoice):
            self.match.concede(seat)
        self.ledger.overtake()
        self._resume(seat)

    def fill_seat(self, ruler: str | None, seat: str, bot: str | None) -> str | None:
        self.check_ruler(ruler)
        token = self.seating.fill(seat, bot)
        self._stir()
        return token

    def delegate(self, seat: str | None, to_bot: bool) -> None:
        self.chairs[self.check_ruler(seat)].delegates = to_bot
        self._stir()

    def hold(self, holder: object, holding: bool) -> None:
        """While anyone holds the table, it makes no step by itself."""
        if holding != (holder in self.holds):
            self.holds ^= {holder}
            self._stir()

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

    def _check_step(self, seat: str | None, step: int) -> tuple[str, Decision]:
        if seat is None:
            raise NotYours("A spectator cannot make a move. Send your seat's token.")
        if self.stopped:
            raise Stopped(STOPPED)
        if not self.asked_at <= step <= self.match.step:
            raise StaleStep(f"That move was for step {quoted(step)}, but the table is at step {self.match.step}.")
        if self.match.pending is None:
            raise StaleStep("The match is over, so there is nothing to choose.")
        return seat, self.match.pending

    def _note(self, seat: str, step: int, words: str) -> None:
        if seat == self.seating.ruler:
            self.ledger.enter(step, words)
        else:
            self.ledger.overtake()

    def _resume(self, seat: str) -> None:
        self._carry_on(seat)
        self._stir()

    def _stir(self) -> None:
        self.announce()
        self.drive()

    async def _play_on(self) -> None:
        try:
            with self._stopping_on_faults():
                while (decision := self.match.pending) is not None and not self._waits():
                    await self._step_in(decision)
        except Stopped:
            return

    async def _step_in(self, decision: Decision) -> None:
        asked_at, people = self.asked_at, self.seating.people_for(decision)
        seat = people[0] if people else decision.seat
        thought = None if people else await self._think(seat, decision)
        await _sleep_until(max(self._rest_until, self._beat_until))
        # Looked at only now, as during the rest they may have armed a Power, or taken a unit back.
        if self.asked_at != asked_at or self._waits() or people != self.seating.people_for(decision):
            return
        self.match.choose(self._answer_for(seat, decision) if people else thought, seat)
        self.ledger.overtake()
        self._carry_on(seat)

    async def _think(self, seat: str, decision: Decision) -> str:
        if len(decision.choices) == 1:
            return decision.choices[0].key
        # The thread gets a fork, so that a concession meanwhile cannot change the match under it.
        bot = make_bot(self.seating.bots.get(seat, DEFAULT_BOT))
        return await asyncio.to_thread(bot.choose, Seat(self.match.fork(), seat))

    def _carry_on(self, seat: str) -> None:
        """Follow up a change that this seat made to play."""
        self.asked_at = self.match.step
        self.seating.follow(self.match.seats)
        with self._stopping_on_faults():
            lines = self.match.log(None, self._told)
        self._told += len(lines)
        now = self.touched = time.monotonic()
        if lines:
            alone = list(self.chairs) == [seat] and lines[0].facts.get("unit") == seat and len(lines) == 1
            self._rest_until = now + sum(moments(lines, self.speed)) * (OWN_MOVE_REST if alone else 1)
        pause = self._beat()
        self._beat_until = max(now + pause, self._rest_until) if pause else now
        # Silent steps are not shown: a flicker while a bot weighs a Reaction would give its hand away.
        if lines or pause or self.match.pending is None or self._waits():
            self.announce()

    def _beat(self) -> float:
        decision = self.match.pending
        if self.terms.pace is Pace.QUICK or decision is None or decision.question.part_of_move:
            return 0.0
        forced_on_person = len(decision.choices) == 1 and self.seating.people_for(decision)
        return beat(len(self.match.seats)) if decision.kind == WINDOW or forced_on_person else 0.0

    def _waits(self) -> bool:
        return self.stopped or bool(self.holds) or any(self.asks(seat) for seat in self.chairs)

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
