"""Whom a card is talking about."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Final

from cardtable.cards.language.trees import Amount, Condition


class Pick(Enum):
    YOU = auto()
    TARGET = auto()
    EACH = auto()
    RANDOM = auto()
    BOUND = auto()  # already in its slot: the one whose turn it is in a loop, or a party to a trigger
    # The rest stand in until the text is linked.
    THAT = auto()
    UNSAID = auto()
    DOER = auto()
    DOER_YOUR = auto()
    DOER_THEIR = auto()


@dataclass(frozen=True, slots=True)
class Group:
    """A class of units or of cards. The game gives each bit of `kinds` its meaning."""

    noun: str
    kinds: int


ANYONE: Final = Group("one", -1)


@dataclass(frozen=True, slots=True)
class Rank:
    """Whoever has the most, or the least, of an amount. All who are tied have it."""

    amount: Amount
    most: bool


NO_SLOT: Final = -1
CANDIDATE_SLOT: Final = 0
SUBJECT_SLOT: Final = 1
SOURCE_SLOT: Final = 2
FIRST_FREE_SLOT: Final = 3
ANY_NUMBER: Final = 99


@dataclass(frozen=True, slots=True)
class Who:
    """A selector. While a card resolves, the units that it picked are kept under `slot`.

    Equal selectors in one card are one target: `nth` tells apart those that are not, and `other` also bars the units
    picked earlier. `shares` is an amount to divide among the targets. `again` marks a later mention.
    """

    pick: Pick
    group: Group = ANYONE
    test: Condition | None = None
    rank: Rank | None = None
    count: int = 1
    up_to: bool = False
    other: bool = False
    nth: int = 0
    shares: Amount | None = None
    slot: int = NO_SLOT
    again: bool = False

    def name(self) -> str:
        if self.pick is Pick.YOU:
            return "you"
        if self.pick is Pick.BOUND:
            return self.group.noun
        if self.again:
            which = f" (choice {self.nth + 1})" if self.nth else ""
            return f"those same targets{which}" if self.count > 1 else f"that same {self.group.noun}{which}"
        if self.group.noun.startswith("the "):
            return self.group.noun
        noun = f"other {self.group.noun}" if self.other else self.group.noun
        limits = [] if self.test is None else [self.test.claim()]
        if self.rank is not None:
            extreme = "highest" if self.rank.most else "lowest"
            limits.append(f"{self.rank.amount.quantity()} is the {extreme}, or tied for it")
        where = f" (only where {' and '.join(limits)})" if limits else ""
        if self.pick is Pick.EACH:
            return f"each {noun}{where}"
        if self.pick is Pick.RANDOM:
            return f"one random {noun}{where}"
        if self.count == 1:
            return f"{'up to ' * self.up_to}one {noun} of your choice{where}"
        many = "any number of" if self.count == ANY_NUMBER else f"each of {'up to ' * self.up_to}{self.count} different"
        return f"{many} targets of your choice (any {noun}){where}"

    def does(self, verb: str) -> str:
        """The name with a verb that agrees: "you draw", "each opponent draws"."""
        first, space, rest = verb.partition(" ")
        if self.pick is not Pick.YOU and first not in ("may", "can't", "would"):
            irregular = {"are": "is", "have": "has", "do": "does", "go": "goes"}
            first = irregular.get(first, first + ("es" if first.endswith(("s", "ch", "sh")) else "s"))
        return f"{self.name()} {first}{space}{rest}"

    def owns(self, thing: str) -> str:
        if self.pick is Pick.YOU or self == CANDIDATE:
            return f"{self.their} {thing}"
        return f"the {thing} of {self.name()}"

    @property
    def their(self) -> str:
        return "your" if self.pick is Pick.YOU else "their"


YOU: Final = Who(Pick.YOU)
THAT: Final = Who(Pick.THAT)
UNSAID: Final = Who(Pick.UNSAID)
DOER: Final = Who(Pick.DOER)
CANDIDATE: Final = Who(Pick.BOUND, Group("that one", -1), slot=CANDIDATE_SLOT)
SUBJECT: Final = Who(Pick.BOUND, Group("the one it happened to", -1), slot=SUBJECT_SLOT)
SOURCE: Final = Who(Pick.BOUND, Group("the one who did it", -1), slot=SOURCE_SLOT)
