"""All the rooms of one server. They live in memory, and end with it."""

import secrets
import time
from typing import Final

from cardtable.api import plan_match
from cardtable.bots import BOTS
from cardtable.kernel.errors import IllegalChoice, unknown
from cardtable.kernel.match import Match
from cardtable.kernel.parties import parse_party
from cardtable.table.orders import NewTable
from cardtable.table.pace import Pace, Speed
from cardtable.table.refusals import Full, NotFound
from cardtable.table.room import Room
from cardtable.table.seating import Terms
from cardtable.table.tokens import digest, new_token

MOST_TABLES: Final = 1000
ABANDONED_AFTER: Final = 6 * 3600


class Hall:
    def __init__(self, most_tables: int = MOST_TABLES) -> None:
        self._most_tables = most_tables
        self._rooms: dict[str, Room] = {}

    def find(self, table_id: str) -> Room:
        room = self._rooms.get(table_id)
        if room is None:
            raise NotFound("There is no such table. Tables last only as long as the server that made them.")
        return room

    def open(self, order: NewTable) -> tuple[Room, dict[str, str]]:
        """A new table, already in play, and the token of each person's seat."""
        plan = plan_match(
            order.game,
            players=order.players,
            options=order.options,
            scenario=order.scenario,
            party=None if order.party is None else parse_party(order.party, "The party file"),
            decks=order.decks,
            names=order.names,
        )
        bots = order.bots or {}
        for seat, bot in bots.items():
            if seat not in plan.seats:
                raise unknown("seat", seat, plan.seats)
            if bot not in BOTS:
                raise unknown("bot", bot, BOTS)
        tokens = {seat: new_token() for seat in plan.seats if seat not in bots}
        digests = {digest(token): seat for seat, token in tokens.items()}
        terms = Terms(plan, bots, digests, order.pace or Pace.STEADY, order.browser)
        return self.admit(terms, plan.start(None, ask_all=True), order.speed or Speed.INSTANT), tokens

    def rematch(self, room: Room) -> str:
        """The id of the one table that follows a finished one, whoever asks and however often."""
        if room.match.result is None and not room.stopped:
            raise IllegalChoice("A rematch has to wait until this match is over.")
        if room.rematch is None or room.rematch not in self._rooms:
            room.rematch = self.admit(room.terms, room.terms.plan.start(None, ask_all=True), room.speed).id
            room.announce()
        return room.rematch

    def close(self) -> None:
        for room in self._rooms.values():
            room.close()

    def admit(self, terms: Terms, match: Match, speed: Speed) -> Room:
        """Give a room to a match, new or under way. It must ask even its one-choice decisions."""
        if len(self._rooms) >= self._most_tables:
            self._clear_one()
        room = Room(secrets.token_urlsafe(12), terms, match, speed)
        self._rooms[room.id] = room
        room.drive()
        return room

    def _clear_one(self) -> None:
        long_ago = time.monotonic() - ABANDONED_AFTER
        unwanted = [
            room
            for room in self._rooms.values()
            if not room.watchers and (room.match.result is not None or room.stopped or room.touched < long_ago)
        ]
        if not unwanted:
            raise Full(f"This server already has {self._most_tables} tables in play. Try again when one has ended.")
        self._rooms.pop(min(unwanted, key=lambda room: room.touched).id).close()
