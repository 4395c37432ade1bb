"""Who sits where."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardtable.bots import Bot, make_bot, seat_bots
from cardtable.kernel.errors import UsageError
from cardtable.kernel.eyes import GM


@dataclass(frozen=True)
class Company:
    people: tuple[str, ...]
    bots: dict[str, Bot]
    bot_names: dict[str, str]

    @property
    def shares_keyboard(self) -> bool:
        return len(self.people) > 1


def gather(seats: Sequence[str], people: int, bots: Sequence[str], seed: int | None) -> Company:
    """People take the players' seats first, and the GM's last."""
    if people > len(seats):
        raise UsageError(f"There are {len(seats)} seats, which is too few for {people} people.")
    in_order = sorted(seats, key=lambda seat: seat == GM)
    names = seat_bots(bots, in_order[people:])
    return Company(tuple(in_order[:people]), {seat: make_bot(name, seed) for seat, name in names.items()}, names)
