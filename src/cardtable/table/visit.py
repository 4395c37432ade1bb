"""One browser's stay at a table: what it asks for, and the frames that it is sent."""

import time
from itertools import accumulate

from markupsafe import escape

from cardtable.kernel.data import Json, JsonObject
from cardtable.kernel.event import Line
from cardtable.kernel.match import Match
from cardtable.table.ask import Ask
from cardtable.table.desk import Desk
from cardtable.table.draft import Draft, try_out
from cardtable.table.hall import Hall
from cardtable.table.orders import Arm, Command, Delegate, Message, Move, Point, SetSpeed
from cardtable.table.pace import moments
from cardtable.table.refusals import BadToken, NotYours
from cardtable.table.render import render
from cardtable.table.room import STOPPED, Room

RECENT_LINES = 40
SECONDS_BETWEEN_PINGS = 0.6


class Visit:
    def __init__(self, hall: Hall, room: Room, seat: str | None) -> None:
        self.room = room
        self.seat = seat
        self.desk = Desk(room, seat)
        self._hall = hall
        self._chair = None if seat is None else room.chairs[seat]
        self._shown = ""
        self._draft: Draft | None = None
        self._hinted_step: int | None = None
        self._told: int | None = None
        self._following = False

    async def obey(self, message: Message) -> None:
        room = self.room
        self._check_seat()
        if isinstance(message, Move):
            await self._move(message)
        elif isinstance(message, Arm):
            room.arm(self._seated(), message.armed)
        elif isinstance(message, SetSpeed):
            self._check_hosting()
            room.set_speed(message.speed)
        elif isinstance(message, Delegate):
            room.delegate(self.seat, message.to_bot)
        elif isinstance(message, Point):
            self._point(message.thing)
        elif not isinstance(message, Command):
            self.desk.obey(message)
        elif message.type == "hint":
            self._hinted_step = room.asked_at
        elif message.type == "concede":
            room.concede(self._seated())
        else:
            self._check_hosting()
            self._hall.rematch(room)
            self._following = True

    def frame(self) -> JsonObject:
        """All that the page needs now. It is made from this seat's view, log and choices, and from nothing else."""
        room, seat, match = self.room, self.seat, self.room.match
        self._check_seat()
        desk = self.desk.frame()
        asked = match.pending if room.asks(seat) else None
        if self._draft and (asked is None or self._draft.step != room.asked_at):
            self._draft = None
        draft = self._draft
        shown = draft.preview if draft and draft.preview else match
        joining = self._told is None
        lines = match.log(seat, self._told or 0)
        told = self._told = (self._told or 0) + len(lines)
        self._shown = render(
            match.game,
            "frame.html",
            view=shown.view(seat),
            ask=Ask(asked, draft, self._hint(shown)) if asked else None,
            recent=match.log(seat, max(0, told - RECENT_LINES)),
            face=match.pack.face,
            bots=room.seating.bots,
            for_bot=match.pending is not None
            and seat in match.pending.seats
            and not room.seating.people_for(match.pending),
            rules=seat is not None and seat == room.seating.ruler,
            ruling=desk["ruling"],
            points_at=desk["points_at"],
            held_by=room.seating.ruler if room.holds else None,
            delegates=self._chair is not None and self._chair.delegates,
            armed=self._chair is not None and self._chair.armed,
            playing=seat is not None and match.result is None and match.in_play(seat),
            hosting=self._hosting,
            rematch=room.rematch is not None,
            stopped=STOPPED if room.stopped else None,
        )
        return {
            "type": "frame",
            "step": room.asked_at,
            "seat": seat,
            "draft": draft.keys if draft else [],
            "speed": room.speed if self._hosting else None,
            "joining": joining,
            "table": self._shown,
            "desk": desk,
            "armed": self._chair.armed if self._chair else None,
            "log": render(match.game, "lines.html", lines=lines),
            "cues": [] if joining else self._cues(lines),
            "follow": room.rematch if self._following else None,
        }

    def shows(self, thing: str) -> bool:
        """Whether this page has been sent the thing. A ping goes only from and to such pages, so it tells nothing."""
        return f'data-thing="{escape(thing)}"' in self._shown

    def _point(self, thing: str) -> None:
        seat, now = self._seated(), time.monotonic()
        chair = self.room.chairs[seat]
        if self.shows(thing) and now - chair.pointed_at >= SECONDS_BETWEEN_PINGS:
            chair.pointed_at = now
            for onlooker in self.room.onlookers:
                onlooker(seat, thing)

    async def _move(self, move: Move) -> None:
        if not move.keys:
            self._draft = None
            return
        seat, _ = self.room.check_turn(self.seat, move.step)
        draft = try_out(self.room.match, self.room.asked_at, seat, move.keys)
        if draft.preview is not None or (draft.needs_confirming and not move.sure):
            self._draft = draft
        else:
            await self.room.move(seat, move.step, draft.keys)
            self.desk.close()

    def _hint(self, shown: Match) -> str | None:
        if self._hinted_step != self.room.asked_at or shown.pending is None:
            return None
        worths = shown.advice(self.seat)
        return shown.pending.choices[worths.index(max(worths))].key

    def _cues(self, lines: list[Line]) -> list[Json]:
        lengths = moments(lines, self.room.speed)
        return [
            {
                "kind": line.kind,
                "facts": line.facts,
                "text": line.text,
                "at": round(start, 3),
                "lasts": round(length, 3),
            }
            for line, length, start in zip(lines, lengths, accumulate(lengths, initial=0.0), strict=False)
        ]

    @property
    def _hosting(self) -> bool:
        """Where only bots play, whoever watches has the controls. A latecomer has no seat in a rematch."""
        return self.seat in self.room.terms.plan.seats or not self.room.chairs

    def _check_seat(self) -> None:
        if self.seat is not None and self.room.chairs.get(self.seat) is not self._chair:
            raise BadToken("The GM has taken this seat back.")

    def _check_hosting(self) -> None:
        if not self._hosting:
            raise NotYours("Only the people who began this match can do that.")

    def _seated(self) -> str:
        if self.seat is None:
            raise NotYours("A spectator cannot do that.")
        return self.seat
