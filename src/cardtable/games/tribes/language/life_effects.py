"""Effects on Life and damage, and the answers to them."""

from dataclasses import dataclass, field

from cardtable.cards.language.amounts import Number, so_many
from cardtable.cards.language.effects import UNSAID_SPAN, Span
from cardtable.cards.language.trees import Amount
from cardtable.cards.language.who import DOER, YOU, Group, Who
from cardtable.games.tribes.language.terms import ALL_OF_IT, sureness


@dataclass(frozen=True, slots=True)
class Damage:
    who: Who
    amount: Amount
    drain: bool = False
    sure: int = 0
    just_a_number: bool = field(default=False, compare=False)  # "take 1", which may be of cards

    @property
    def is_a_price(self) -> bool:
        return self.who == DOER

    def instruction(self) -> str:
        text = f"you deal {so_many(self.amount, 'damage')} to {self.who.as_object()}"
        if self.who.shares is not None:
            text = f"you divide {so_many(self.amount, 'damage')} as you like among the targets"
        notes = ["Drain: you heal as much as is really dealt"] if self.drain else []
        notes += [f"it {sureness(self.sure)}"] if self.sure else []
        return f"{text} ({'; '.join(notes)})" if notes else text


@dataclass(frozen=True, slots=True)
class Heal:
    who: Who
    amount: Amount

    def instruction(self) -> str:
        return self.who.does(f"heal {so_many(self.amount, 'Life')}")


@dataclass(frozen=True, slots=True)
class LoseLife:
    """With `up_to`, they choose how much. A payment can never take their last point."""

    who: Who
    amount: Amount
    paid: bool = False
    up_to: bool = False

    @property
    def is_a_price(self) -> bool:
        return not self.up_to

    def instruction(self) -> str:
        how_much = f"{'up to ' * self.up_to}{so_many(self.amount, 'Life')}"
        if self.paid:
            return self.who.does(f"pay {how_much} (not damage, and never the last point)")
        return self.who.does(f"lose {how_much} (not damage)")


@dataclass(frozen=True, slots=True)
class SetLife:
    who: Who
    amount: Amount

    def instruction(self) -> str:
        return f"{self.who.owns('Life')} becomes {self.amount.quantity()} (neither damage nor healing)"


@dataclass(frozen=True, slots=True)
class SwapLife:
    who: Who
    other: Who

    def instruction(self) -> str:
        return f"{self.who.owns('Life')} is swapped with {self.other.owns('Life')} (neither damage nor healing)"


@dataclass(frozen=True, slots=True)
class Slay:
    who: Who

    def instruction(self) -> str:
        return f"you defeat {self.who.name()} outright, and take its Treasure"


def _of_that_damage(amount: Amount) -> str:
    if amount == ALL_OF_IT:
        return "all of that damage"
    return f"up to {amount.value} of that damage" if isinstance(amount, Number) else so_many(amount, "damage")


@dataclass(frozen=True, slots=True)
class Prevent:
    """`span`, `sources` and `pooled` say what the text said, until it is known whether this answers a hit or lasts.

    Damage that is `replaced` simply does not happen, even if it cannot be prevented.
    """

    amount: Amount
    who: Who = YOU
    replaced: bool = False
    span: Span = UNSAID_SPAN
    sources: Group | None = None
    pooled: bool = False

    def instruction(self) -> str:
        if self.replaced:
            return "that damage does not happen"
        return f"you prevent {_of_that_damage(self.amount)}" + ("" if self.who == YOU else f" to {self.who.name()}")


@dataclass(frozen=True, slots=True)
class Reflect:
    amount: Amount
    to: Who
    span: Span = UNSAID_SPAN
    sources: Group | None = None

    def instruction(self) -> str:
        return f"you reflect {_of_that_damage(self.amount)} onto {self.to.name()}"


@dataclass(frozen=True, slots=True)
class Cancel:
    cards: Group
    to_hand: bool = False

    def instruction(self) -> str:
        fate = "goes back to its player's hand" if self.to_hand else "is discarded"
        return f"you cancel that card: it does nothing, and {fate}"


@dataclass(frozen=True, slots=True)
class Deny:
    """The healing, draw or discard that this answers does not happen."""

    def instruction(self) -> str:
        return "that does not happen"


@dataclass(frozen=True, slots=True)
class Retarget:
    who: Who
    cards: Group

    def instruction(self) -> str:
        return f"that card's first target becomes {self.who.name()}"
