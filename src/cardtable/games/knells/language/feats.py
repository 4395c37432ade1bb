"""The rarer effects that happen at once: on decks and cards, and on blows that others strike."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from cardtable.cards.language.amounts import so_many
from cardtable.cards.language.trees import Amount
from cardtable.cards.language.who import ANY_NUMBER, Who


class Place(StrEnum):
    """Where a card can be put."""

    HAND = "into your hand"
    TOP = "on top of your deck"
    BOTTOM = "on the bottom of your deck"
    DISCARDS = "into your discard pile"
    DECK = "into your deck, which is shuffled"
    ASIDE = "aside for the rest of the fight"


@dataclass(frozen=True, slots=True)
class Sift:
    """You look at the top of your deck, pick some cards, and the `rest` go elsewhere. A wound card is never held."""

    amount: Amount
    picks: int = 0
    to: Place = Place.HAND
    any_fewer: bool = False
    card_type: str = ""
    rest: Place = Place.TOP
    reorder: bool = False

    def instruction(self) -> str:
        count = "any number" if self.picks >= ANY_NUMBER else f"{'up to ' * self.any_fewer}{self.picks}"
        only = f" (only {self.card_type} cards)" if self.card_type else ""
        picked = f"put {count} of them{only} {self.to.value}, and the rest" if self.picks else "and put them"
        cards = so_many(self.amount, "card", "cards")
        return (
            f"you look at {cards} from the top of your deck, {picked} {self.rest.value}{' in any order' * self.reorder}"
        )


@dataclass(frozen=True, slots=True)
class Search:
    count: int = 1
    card_type: str = ""

    def instruction(self) -> str:
        cards = f"{self.count} {self.card_type or 'non-wound'} card{'s' * (self.count > 1)}"
        return f"you search your deck for up to {cards} to put into your hand, and shuffle it"


@dataclass(frozen=True, slots=True)
class PutAway:
    """The card leaves the active row early. What it has begun goes on."""

    to: Place

    def instruction(self) -> str:
        return f"this card is put {self.to.value}"


@dataclass(frozen=True, slots=True)
class StepIn:
    """In a trigger on a hit to come. With `wholly`, the rest of that card is aimed at you too."""

    wholly: bool = False

    def instruction(self) -> str:
        return "you become that card's target in their place" if self.wholly else "you take that hit in their place"


@dataclass(frozen=True, slots=True)
class Evade:
    """As `StepIn`, but the Attack does nothing at all to the one that it was about to hit."""

    def instruction(self) -> str:
        return "that Attack misses them"


@dataclass(frozen=True, slots=True)
class Urge:
    who: Who

    def instruction(self) -> str:
        return f"{self.who.does('deal')} {self.who.their} weapon's damage to an enemy in its range, as an attack"


@dataclass(frozen=True, slots=True)
class Peek:
    who: Who

    def instruction(self) -> str:
        return f"you look at {self.who.owns('hand')}"


@dataclass(frozen=True, slots=True)
class Restock:
    who: Who

    def instruction(self) -> str:
        return f"{self.who.does('shuffle')} {self.who.their} discard pile into {self.who.their} deck"


@dataclass(frozen=True, slots=True)
class TakeWound:
    who: Who

    def instruction(self) -> str:
        return f"{self.who.does('shuffle')} in a card from the wound deck, if a hero"


@dataclass(frozen=True, slots=True)
class Discount:
    """It is read as the card is paid for, and does nothing afterwards."""

    amount: Amount

    def instruction(self) -> str:
        return f"this card costs less, by {so_many(self.amount, 'SP')}"


Feat: TypeAlias = Sift | Search | PutAway | StepIn | Evade | Peek | Restock | TakeWound | Discount
