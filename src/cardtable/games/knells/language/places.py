"""What a card can ask about places, conditions, weapons and cards. `of` and `toward` may be a creature or a hex."""

from dataclasses import dataclass

from cardtable.cards.language.amounts import ONE, so_many
from cardtable.cards.language.trees import Amount
from cardtable.cards.language.who import Who
from cardtable.games.knells.language.terms import LEVELLED, WEAPON_NAMES, Status


@dataclass(frozen=True, slots=True)
class Within:
    """No wall may be in between. Nothing is adjacent to itself, so `apart` leaves out the hex of `of`."""

    who: Who
    hexes: Amount
    of: Who
    apart: bool = False

    def claim(self) -> str:
        if self.hexes == ONE and self.apart:
            return self.who.does(f"are adjacent to {self.of.name()}")
        return self.who.does(f"are within {so_many(self.hexes, 'hex', 'hexes')} of {self.of.name()}")


@dataclass(frozen=True, slots=True)
class InBlast:
    """A line or a cone that starts beside you, and stops at walls."""

    who: Who
    hexes: Amount
    toward: Who
    cone: bool = False

    def claim(self) -> str:
        shape = f"{'cone' if self.cone else 'line'} of {so_many(self.hexes, 'hex', 'hexes')}"
        return self.who.does(f"are in a {shape} from you toward {self.toward.name()}")


@dataclass(frozen=True, slots=True)
class InSight:
    who: Who

    def claim(self) -> str:
        return self.who.does("are in your line of sight")


@dataclass(frozen=True, slots=True)
class Levels:
    """An amount. For an attacker, HIDDEN counts as it was when the card was played."""

    who: Who
    status: Status

    def quantity(self) -> str:
        return self.who.owns(f"level of {self.status.value}")


@dataclass(frozen=True, slots=True)
class Has:
    who: Who
    status: Status

    def claim(self) -> str:
        return self.who.does(f"have {'some ' * (self.status in LEVELLED)}{self.status.value}")


@dataclass(frozen=True, slots=True)
class InRow:
    """A straight row of hexes that begins at `start`."""

    who: Who
    start: Who
    toward: Who
    hexes: int

    def claim(self) -> str:
        return self.who.does(f"are in a row of {self.hexes} hexes from {self.start.name()} toward {self.toward.name()}")


@dataclass(frozen=True, slots=True)
class OnTrail:
    """In a hex that you left, in this card's last move."""

    who: Who

    def claim(self) -> str:
        return self.who.does("are on the path that you just left behind")


@dataclass(frozen=True, slots=True)
class InZone:
    who: Who

    def claim(self) -> str:
        return self.who.does("are in this card's zone")


@dataclass(frozen=True, slots=True)
class Wields:
    """An amount: the usable weapons in hand that are of a kind. See `WEAPON_NAMES`."""

    who: Who
    kind: str

    def quantity(self) -> str:
        names = WEAPON_NAMES.get(self.kind)
        kind = f"{self.kind} weapons" if names is None else f"weapons named as a {' or '.join(names)}"
        return f"the number of {kind} that {self.who.does('hold')}"


@dataclass(frozen=True, slots=True)
class Played:
    """An amount: the cards that you played earlier this turn, or only the `last` of them."""

    card_type: str = ""
    last: bool = False

    def quantity(self) -> str:
        cards = f"{self.card_type} cards".strip()
        return f"the number of {cards} {'among the last 1 ' * self.last}that you played earlier this turn"


@dataclass(frozen=True, slots=True)
class FaceUp:
    """An amount: the cards of some types in a discard pile, or in an active row."""

    who: Who
    card_types: tuple[str, ...]
    active: bool

    def quantity(self) -> str:
        pile = self.who.owns("active row" if self.active else "discard pile")
        return f"the number of {' or '.join(self.card_types)} cards in {pile}"
