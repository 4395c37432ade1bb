"""One browser's stay at a table: what it asks for, and the frames that it is sent."""

from itertools import accumulate

from cardtable.kernel.data import Json, JsonObject
from cardtable.kernel.event import Line
from cardtable.kernel.match import Match
from cardtable.table.ask import Ask
from cardtable.table.draft import Draft, try_out
from cardtable.table.hall import Hall
from cardtable.table.orders import Arm, Message, Move, SetSpeed
from cardtable.table.pace import moments
from cardtable.table.refusals import NotYours
from cardtable.table.render import render
from cardtable.table.room import STOPPED, Room

RECENT_LINES = 40


class Visit:
    def __init__(self, hall: Hall, room: Room, seat: str | None) -> None:
        self.room = room
        self.seat = seat
        self._hall = hall
        self._draft: Draft | None = None
        self._hinted_step: int | None = None
        self._told: int | None = None
        self._following = False

    async def obey(self, message: Message) -> None:
        room = self.room
        if isinstance(message, Move):
            await self._move(message)
        elif isinstance(message, Arm):
            room.arm(self._seated(), message.armed)
        elif isinstance(message, SetSpeed):
            self._check_hosting()
            room.set_speed(message.speed)
        elif message.type == "hint":
            self._hinted_step = room.match.step
        elif message.type == "concede":
            room.concede(self._seated())
        else:
            self._check_hosting()
            self._hall.rematch(room)
            self._following = True

    def frame(self) -> JsonObject:
        """All that the page needs now. It is made from this seat's view, log and choices, and from nothing else."""
        room, seat, match = self.room, self.seat, self.room.match
        asked = match.pending if room.asks(seat) else None
        if self._draft and (asked is None or self._draft.step != match.step):
            self._draft = None
        draft = self._draft
        shown = draft.preview if draft and draft.preview else match
        joining = self._told is None
        lines = match.log(seat, self._told or 0)
        told = self._told = (self._told or 0) + len(lines)
        table = render(
            match.game,
            "frame.html",
            view=shown.view(seat),
            ask=Ask(asked, draft, self._hint(shown)) if asked else None,
            recent=match.log(seat, max(0, told - RECENT_LINES)),
            face=match.pack.face,
            bots=room.terms.bots,
            armed=seat is not None and room.chairs[seat].armed,
            playing=seat is not None and match.result is None and match.in_play(seat),
            hosting=self._hosting,
            rematch=room.rematch is not None,
            stopped=STOPPED if room.stopped else None,
        )
        return {
            "type": "frame",
            "step": match.step,
            "seat": seat,
            "draft": draft.keys if draft else [],
            "speed": room.speed if self._hosting else None,
            "joining": joining,
            "table": table,
            "log": render(match.game, "lines.html", lines=lines),
            "cues": [] if joining else self._cues(lines),
            "follow": room.rematch if self._following else None,
        }

    async def _move(self, move: Move) -> None:
        if not move.keys:
            self._draft = None
            return
        seat, _ = self.room.check_turn(self.seat, move.step)
        draft = try_out(self.room.match, seat, move.keys)
        if draft.preview is not None or (draft.needs_confirming and not move.sure):
            self._draft = draft
        else:
            await self.room.move(seat, move.step, draft.keys)

    def _hint(self, shown: Match) -> str | None:
        if self._hinted_step != self.room.match.step or shown.pending is None:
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
        """Where only bots play, whoever watches has the controls."""
        return self.seat is not None or not self.room.chairs

    def _check_hosting(self) -> None:
        if not self._hosting:
            raise NotYours("Only the people who are playing can do that.")

    def _seated(self) -> str:
        if self.seat is None:
            raise NotYours("A spectator cannot do that.")
        return self.seat
