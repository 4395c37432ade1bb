"""What a card can ask about."""

from dataclasses import dataclass
from enum import Enum

from cardtable.cards.language.trees import Amount, Condition
from cardtable.cards.language.who import Group, Who


class Relation(Enum):
    BELOW = "is less than"
    AT_MOST = "is at most"
    EXACTLY = "is exactly"
    AT_LEAST = "is at least"
    ABOVE = "is more than"


@dataclass(frozen=True, slots=True)
class Compare:
    left: Amount
    relation: Relation
    right: Amount

    def claim(self) -> str:
        return f"{self.left.quantity()} {self.relation.value} {self.right.quantity()}"


@dataclass(frozen=True, slots=True)
class Flag:
    """A measure that is only ever 0 or 1, and whose noun is a whole claim."""

    amount: Amount

    def claim(self) -> str:
        return self.amount.quantity()


@dataclass(frozen=True, slots=True)
class Among:
    """One of `who` is also one of `others`."""

    who: Who
    others: Who

    def claim(self) -> str:
        return self.who.does(f"are among these: {self.others.name()}")


@dataclass(frozen=True, slots=True)
class IsA:
    who: Who
    group: Group

    def claim(self) -> str:
        return self.who.does(f"are a {self.group.noun}")


@dataclass(frozen=True, slots=True)
class Done:
    """The last optional or costly thing was carried out in full."""

    def claim(self) -> str:
        return "that was done"


@dataclass(frozen=True, slots=True)
class Not:
    condition: Condition

    def claim(self) -> str:
        return "that was not done" if isinstance(self.condition, Done) else f"it is not so that {self.condition.claim()}"


@dataclass(frozen=True, slots=True)
class Both:
    left: Condition
    right: Condition
    either_will_do: bool = False

    def claim(self) -> str:
        return f"{self.left.claim()} {'or' if self.either_will_do else 'and'} {self.right.claim()}"


def relates(relation: Relation, left: int, right: int) -> bool:
    if left == right:
        return relation is not Relation.BELOW and relation is not Relation.ABOVE
    if left < right:
        return relation is Relation.BELOW or relation is Relation.AT_MOST
    return relation is Relation.ABOVE or relation is Relation.AT_LEAST
