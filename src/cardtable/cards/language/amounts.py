"""How much: numbers, and things that are counted when the card resolves."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from operator import add, mul
from typing import Final

from cardtable.cards.language.trees import Amount
from cardtable.cards.language.who import Group, Who

LARGEST_NUMBER: Final = 999


@dataclass(frozen=True, slots=True)
class Number:
    value: int

    def quantity(self) -> str:
        return str(self.value)


@dataclass(frozen=True, slots=True)
class Dice:
    count: int
    sides: int

    def quantity(self) -> str:
        return f"a roll of {self.count}d{self.sides}"


@dataclass(frozen=True, slots=True)
class Blank:
    """An amount that a later phrase must fill in, with "equal to" or "where X is"."""

    letter: str = ""

    def quantity(self) -> str:
        return self.letter


@dataclass(frozen=True, slots=True)
class Measure:
    """Something that a game can count. `noun` may hold {cards}, {who}, {who_is}, and a thing owned: {own:hand}."""

    id: str
    noun: str


class _Owner:
    def __init__(self, who: Who) -> None:
        self.who = who

    def __format__(self, thing: str) -> str:
        return self.who.owns(thing)


@dataclass(frozen=True, slots=True)
class Stat:
    """A measure of some units, added up. `cards` narrows a count of cards to some types."""

    measure: Measure
    who: Who
    cards: Group | None = None

    def quantity(self) -> str:
        cards = "cards" if self.cards is None else f"{self.cards.noun}s"
        return self.measure.noun.format(
            who=self.who.name(), own=_Owner(self.who), who_is=self.who.does("are"), cards=cards
        )


@dataclass(frozen=True, slots=True)
class Headcount:
    who: Who

    def quantity(self) -> str:
        return f"the number in play, counting {self.who.name()}"


@dataclass(frozen=True, slots=True)
class Outcome:
    """What an earlier part of the card came to. Linking keeps the latest of `tallies`; with none, any will do."""

    tallies: tuple[Measure, ...] = ()
    cards: Group | None = None

    def quantity(self) -> str:
        return self.tallies[0].noun.format(cards="cards" if self.cards is None else f"{self.cards.noun}s")


class Operation(StrEnum):
    PLUS = "{} plus {}"
    MINUS = "{} less {}"  # never below 0
    TIMES = "{} times {}"
    OVER_DOWN = "{} divided by {}, rounded down"
    OVER_UP = "{} divided by {}, rounded up"
    AT_MOST = "{}, but at most {}"
    AT_LEAST = "{}, but at least {}"
    APART = "the difference between {} and {}"


@dataclass(frozen=True, slots=True)
class Sum:
    left: Amount
    operation: Operation
    right: Amount

    def quantity(self) -> str:
        sides = [
            f"({side.quantity()})" if isinstance(side, Sum) else side.quantity() for side in (self.left, self.right)
        ]
        return self.operation.value.format(*sides)


ONE: Final = Number(1)
TWO: Final = Number(2)
BLANK: Final = Blank()
DIFFERENCE: Final = Blank("the difference")
IT: Final = Blank("it")  # "reflect it": the amount of whatever this replaces, or else as the game sees fit


_WORKINGS: Final[dict[Operation, Callable[[int, int], int]]] = {
    Operation.PLUS: add,
    Operation.MINUS: lambda left, right: max(0, left - right),
    Operation.TIMES: mul,
    Operation.OVER_DOWN: lambda left, right: left // right if right else 0,
    Operation.OVER_UP: lambda left, right: -(-left // right) if right else 0,
    Operation.AT_MOST: min,
    Operation.AT_LEAST: max,
    Operation.APART: lambda left, right: abs(left - right),
}


def work_out(operation: Operation, left: int, right: int) -> int:
    return _WORKINGS[operation](left, right)


def combine(left: Amount, operation: Operation, right: Amount) -> Amount:
    """A sum, worked out now if it can be."""
    if isinstance(left, Number) and isinstance(right, Number):
        return Number(work_out(operation, left.value, right.value))
    return right if operation is Operation.TIMES and left == ONE else Sum(left, operation, right)


def so_many(amount: Amount, noun: str, plural: str = "") -> str:
    """ "1 card", "2 cards", or "cards equal to (your Life)"."""
    if isinstance(amount, Number):
        return f"{amount.value} {noun if amount.value == 1 else plural or noun}"
    return f"{plural or noun} equal to ({amount.quantity()})"
