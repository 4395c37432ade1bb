"""The effects of perils, beyond Damage, Heal, Draw, Discard, Recover, Prevent, Cancel, Shifted, Ward and Ban."""

from dataclasses import dataclass

from cardtable.cards.language.amounts import ONE, so_many
from cardtable.cards.language.trees import Amount
from cardtable.cards.language.who import Who


@dataclass(frozen=True, slots=True)
class Move:
    """Each of `who` picks where to go. A `leap` passes over anything, and enters only its last tile."""

    who: Who
    tiles: Amount
    leap: bool = False

    def instruction(self) -> str:
        return f"{self.who.does('leap' if self.leap else 'move')} up to {so_many(self.tiles, 'tile', 'tiles')}"


@dataclass(frozen=True, slots=True)
class Shove:
    who: Who
    tiles: Amount
    toward: bool = False

    def instruction(self) -> str:
        tiles = so_many(self.tiles, "tile", "tiles")
        return f"{self.who.does('are')} {f'pulled {tiles} toward' if self.toward else f'pushed {tiles} away from'} you"


@dataclass(frozen=True, slots=True)
class TradePlaces:
    who: Who

    def instruction(self) -> str:
        return f"you trade places with {self.who.name()}"


@dataclass(frozen=True, slots=True)
class Attack:
    who: Who

    def instruction(self) -> str:
        return f"you attack {self.who.name()}, if adjacent, for no action"


@dataclass(frozen=True, slots=True)
class Unequip:
    """The most recently equipped go first."""

    who: Who
    count: Amount = ONE

    def instruction(self) -> str:
        return f"{self.who.does('discard')} {so_many(self.count, 'equipped card', 'equipped cards')}, newest first"


@dataclass(frozen=True, slots=True)
class Disarm:
    """With `look`, the cards are only shown to your side."""

    who: Who
    look: bool = False

    def instruction(self) -> str:
        cards = self.who.owns("cards on tiles")
        return f"your side sees {cards}" if self.look else f"{cards} are discarded"


@dataclass(frozen=True, slots=True)
class Burn:
    who: Who
    amount: Amount

    @property
    def is_a_price(self) -> bool:
        return True

    def instruction(self) -> str:
        return f"{self.who.does('burn')} {so_many(self.amount, 'card', 'cards')} from hand"


@dataclass(frozen=True, slots=True)
class Unburn:
    who: Who
    amount: Amount

    def instruction(self) -> str:
        return f"{self.who.does('return')} {so_many(self.amount, 'burned card', 'burned cards')} to hand"


@dataclass(frozen=True, slots=True)
class UnequipThis:
    who: Who

    @property
    def is_a_price(self) -> bool:
        return True

    def instruction(self) -> str:
        return f"{self.who.does('discard')} this card, if it is equipped"


@dataclass(frozen=True, slots=True)
class Halve:
    def instruction(self) -> str:
        return "that damage is halved, rounded down"


@dataclass(frozen=True, slots=True)
class Intercept:
    def instruction(self) -> str:
        return "you take that damage instead"


@dataclass(frozen=True, slots=True)
class Checked:
    """A condition, on their check against this card. `outcomes` are named as in `dice.OUTCOMES`."""

    who: Who
    outcomes: tuple[str, ...]

    def claim(self) -> str:
        return f"{self.who.owns('check')} was a {' or '.join(self.outcomes).replace('_', ' ')}"


@dataclass(frozen=True, slots=True)
class Within:
    """A condition. Nothing is adjacent to itself, so `apart` leaves out the tile of `of`."""

    who: Who
    tiles: Amount
    of: Who
    apart: bool = False

    def claim(self) -> str:
        if self.tiles == ONE and self.apart:
            return self.who.does(f"are adjacent to {self.of.name()}")
        return self.who.does(f"are within {so_many(self.tiles, 'tile', 'tiles')} of {self.of.name()}")


@dataclass(frozen=True, slots=True)
class InTerrain:
    """A condition."""

    who: Who
    terrains: tuple[str, ...]

    def claim(self) -> str:
        return self.who.does(f"are on a {' or '.join(self.terrains)} tile")
