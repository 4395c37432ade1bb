"""The built-in bots, by name."""

from collections.abc import Callable, Sequence
from typing import Final

from cardtable.bots.seat import Bot, Seat
from cardtable.kernel.chance import Chance
from cardtable.kernel.errors import UsageError, unknown
from cardtable.kernel.match import read_seed


class RandomBot:
    """Takes any legal choice, each as likely."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._luck: list[int] = []

    def choose(self, seat: Seat) -> str:
        choices = seat.decision.choices
        if not self._luck:
            self._luck = self._chance.numbers(seat.id)
        return choices[self._luck.pop() % len(choices)].key


class GreedyBot:
    """Takes the choice that the game's advice rates best. Chance breaks ties, so that no seat is picked on."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def choose(self, seat: Seat) -> str:
        worths = seat.advice()
        most = max(worths)
        best = [choice for choice, worth in zip(seat.decision.choices, worths, strict=True) if worth == most]
        return best[self._chance.below(len(best), seat.id) if len(best) > 1 else 0].key


BOTS: Final[dict[str, Callable[[Chance], Bot]]] = {"greedy": GreedyBot, "random": RandomBot}
DEFAULT_BOT: Final = "greedy"


def make_bot(name: str = DEFAULT_BOT, seed: int | None = None) -> Bot:
    """A built-in bot. Its luck is its own, apart from the match's and from that of other seats."""
    if not isinstance(name, str) or name not in BOTS:
        raise unknown("bot", name, BOTS)
    return BOTS[name](Chance(f"bot {read_seed(seed)}"))


def seat_bots(names: Sequence[str], seats: Sequence[str]) -> dict[str, str]:
    """A bot's name for each seat, in seat order. The last name fills the rest."""
    for name in names:
        if name not in BOTS:
            raise unknown("bot", name, BOTS)
    if len(names) > len(seats):
        raise UsageError(f"{len(names)} bots are named, for {len(seats)} seat{'s' * (len(seats) != 1)}.")
    filled = list(names) or [DEFAULT_BOT]
    return {seat: filled[min(index, len(filled) - 1)] for index, seat in enumerate(seats)}
