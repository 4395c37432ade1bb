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
    picked earlier. `shares` is an amount to divide among the targets. `ordinal` numbers the
    targets of a card, and `again` marks a later mention of a random pick.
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
    ordinal: int = 0
    again: bool = False

    def name(self) -> str:
        if self.pick is Pick.YOU:
            return "you"
        if self.pick is Pick.BOUND or self.group.noun.startswith("the "):
            return self.group.noun
        if self.pick is Pick.TARGET:
            which = "target" if self.ordinal <= 1 else f"target of choice {self.ordinal}"
            return f"each {which}" if self.count > 1 else f"the {which}"
        if self.pick is Pick.RANDOM:
            return f"that same {self.group.noun}" if self.again else f"a random {self.kind()}"
        return f"each {self.kind()}"

    def kind(self) -> str:
        limits = [] if self.test is None else [self.test.claim()]
        if self.rank is not None:
            limits.append(
                f"{self.rank.amount.quantity()} is the {'highest' if self.rank.most else 'lowest'}, ties included"
            )
        return f"{'other ' * self.other}{self.group.noun}" + (f" (where {' and '.join(limits)})" if limits else "")

    def selection(self) -> str:
        """How a target is chosen."""
        which = "" if self.ordinal <= 1 else f", as choice {self.ordinal},"
        count = "any number of" if self.count == ANY_NUMBER else f"{'up to ' * self.up_to}{self.count}"
        return f"you choose{which} {count} target{'s' * (self.count > 1)}: any {self.kind()}"

    def does(self, verb: str) -> str:
        """The name with a verb that agrees: "you draw", "each opponent draws"."""
        first, space, rest = verb.partition(" ")
        if self.pick is not Pick.YOU and first not in ("may", "can't", "would"):
            irregular = {"are": "is", "have": "has", "do": "does", "go": "goes", "try": "tries"}
            first = irregular.get(first, first + ("es" if first.endswith(("s", "ch", "sh")) else "s"))
        return f"{self.name()} {first}{space}{rest}"

    def as_object(self) -> str:
        """The name, after "you deal damage to"."""
        return "yourself" if self.pick is Pick.YOU else self.name()

    def owns(self, thing: str) -> str:
        if self.pick is Pick.YOU or self == CANDIDATE:
            return f"{self.their} {thing}"
        name = self.name()
        return f"{name}'s {thing}" if name.count(" ") <= 1 else f"the {thing} of {name}"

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
