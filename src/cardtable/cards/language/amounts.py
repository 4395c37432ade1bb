"""How much: numbers, and things that are counted when the card resolves."""

from dataclasses import dataclass
from enum import Enum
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
    """Something that a game can count. `noun` may hold {cards}, {who}, and {life}-like things owned, as {own:life}."""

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
        return self.measure.noun.format(who=self.who.name(), own=_Owner(self.who), cards=cards)


@dataclass(frozen=True, slots=True)
class Headcount:
    who: Who

    def quantity(self) -> str:
        return f"a count of {self.who.name()}"


@dataclass(frozen=True, slots=True)
class Outcome:
    """What an earlier part of the card came to. Linking keeps the latest of `tallies`; with none, any will do."""

    tallies: tuple[Measure, ...] = ()
    cards: Group | None = None

    def quantity(self) -> str:
        return self.tallies[0].noun.format(cards="cards" if self.cards is None else f"{self.cards.noun}s")


class Operation(Enum):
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
        sides = [f"({side.quantity()})" if isinstance(side, Sum) else side.quantity() for side in (self.left, self.right)]
        return self.operation.value.format(*sides)


ONE: Final = Number(1)
TWO: Final = Number(2)
BLANK: Final = Blank()


def work_out(operation: Operation, left: int, right: int) -> int:
    if operation is Operation.PLUS:
        return left + right
    if operation is Operation.MINUS:
        return max(0, left - right)
    if operation is Operation.TIMES:
        return left * right
    if operation is Operation.AT_MOST:
        return min(left, right)
    if operation is Operation.AT_LEAST:
        return max(left, right)
    if operation is Operation.APART:
        return abs(left - right)
    return (left + (right - 1 if operation is Operation.OVER_UP else 0)) // right if right else 0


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
