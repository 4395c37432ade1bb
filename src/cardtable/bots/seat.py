"""What a bot is given, and what it must do."""

from collections.abc import Mapping
from typing import Protocol

from cardtable.kernel.data import JsonObject
from cardtable.kernel.decision import Decision
from cardtable.kernel.errors import IllegalChoice, UsageError, quoted, unknown
from cardtable.kernel.event import Line
from cardtable.kernel.match import Match


class Seat:
    """One seat's window on a match. Nothing that it offers depends on what the seat does not know."""

    __slots__ = ("_match", "id")

    def __init__(self, match: Match, seat: str) -> None:
        self._match = match
        self.id = seat

    @property
    def decision(self) -> Decision:
        decision = self._match.pending
        if decision is None or self.id not in decision.seats:
            raise IllegalChoice(f"{self.id} has nothing to decide now.")
        return decision

    def view(self) -> JsonObject:
        return self._match.view(self.id)

    def log(self) -> list[Line]:
        return self._match.log(self.id)

    def advice(self) -> list[float]:
        """What the game thinks each of the decision's choices is worth. More is better."""
        return self._match.advice(self.id)

    def fork(self, seed: int | None = None) -> Match:
        """A match that is the same to this seat, with all that it does not know dealt anew."""
        return self._match.fork(as_seen_by=self.id, seed=seed)


class Bot(Protocol):
    def choose(self, seat: Seat) -> str:
        """The key of one of `seat.decision.choices`."""


def play_out(match: Match, bots: Mapping[str, Bot]) -> None:
    """Let the bots play until the match ends, or until it waits for a seat that has none."""
    for seat, bot in bots.items():
        if seat not in match.seats:
            raise unknown("seat", seat, match.seats)
        if not hasattr(bot, "choose"):
            raise UsageError(f"{quoted(bot)} is not a bot: it has no choose method. make_bot(name) gives one.")
    seats = {seat: Seat(match, seat) for seat in bots}
    while (decision := match.pending) is not None:
        asked = decision.seats
        if asked[0] not in seats or (len(asked) > 1 and not seats.keys() >= set(asked)):
            return  # a bot never takes a shared decision away from a person
        match.choose(bots[asked[0]].choose(seats[asked[0]]))
