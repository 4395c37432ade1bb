"""Who sits where at a table: people, bots and latecomers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from cardtable.api import Plan
from cardtable.bots import BOTS
from cardtable.kernel.decision import Decision
from cardtable.kernel.errors import IllegalChoice, quoted, unknown
from cardtable.kernel.eyes import GM
from cardtable.table.pace import Pace
from cardtable.table.refusals import BadToken
from cardtable.table.tokens import digest, new_token

REFEREE: Final = "referee"
"""The option by which a game with no GM names the seat that may make rulings."""


@dataclass(frozen=True)
class Terms:
    """What a table was set up with. A rematch has the same, so everyone's token still works there."""

    plan: Plan
    bots: Mapping[str, str]
    seat_by_digest: Mapping[bytes, str]
    pace: Pace
    in_browser: bool = False


@dataclass(eq=False)
class Chair:
    """How one person likes to be asked. One who `delegates` has handed all their units to a bot."""

    in_browser: bool = False
    armed: bool = False
    delegates: bool = False
    pointed_at: float = float("-inf")


class Seating:
    def __init__(self, terms: Terms) -> None:
        plan = terms.plan
        self.bots = dict(terms.bots)
        self.chairs = {seat: Chair(terms.in_browser) for seat in plan.seats if seat not in self.bots}
        self.vacant: list[str] = []
        """Latecomers' seats that nobody has sat in yet."""
        self.ruler = GM if GM in plan.seats else plan.options.get(REFEREE)
        self._in_browser = terms.in_browser
        self._seat_by_digest = dict(terms.seat_by_digest)

    def seat_of(self, token: str) -> str:
        seat = self._seat_by_digest.get(digest(token))
        if seat is None:
            raise BadToken("That token is not for a seat at this table.")
        return seat

    def follow(self, seats: Sequence[str]) -> None:
        """A ruling can add a seat, and an undo can take it away again."""
        for seat in [*self.chairs, *self.bots]:
            if seat not in seats:
                self._clear(seat)
        for seat in seats:
            if seat not in self.chairs and seat not in self.bots:
                self.chairs[seat] = Chair(self._in_browser)
                self.vacant.append(seat)

    def fill(self, seat: str, bot: str | None) -> str | None:
        """Give a vacant seat to a bot, or make its token. Once it is taken, the GM has no way to its secrets."""
        if seat not in self.vacant:
            raise IllegalChoice(f"{quoted(seat)} is not the empty seat of a latecomer.")
        if bot is None:
            token = new_token()
            self._revoke(seat)
            self._seat_by_digest[digest(token)] = seat
            return token
        if bot not in BOTS:
            raise unknown("bot", bot, BOTS)
        self._clear(seat)
        self.bots[seat] = bot
        return None

    def people_for(self, decision: Decision) -> list[str]:
        """The people whose decision this is. With none, it is a bot's. A shared one is never taken from them."""
        people = [seat for seat in decision.seats if seat in self.chairs]
        if people and len(decision.seats) == 1:
            for_a_unit = decision.actor != decision.seat
            if decision.for_bot or (for_a_unit and self.chairs[decision.seat].delegates):
                return []
        return people

    def _clear(self, seat: str) -> None:
        self._revoke(seat)
        self.chairs.pop(seat, None)
        self.bots.pop(seat, None)
        if seat in self.vacant:
            self.vacant.remove(seat)

    def _revoke(self, seat: str) -> None:
        self._seat_by_digest = {known: owner for known, owner in self._seat_by_digest.items() if owner != seat}
