"""What a card can ask about where things are, and about conditions. `of` and `toward` may be a creature or a hex."""

from dataclasses import dataclass

from cardtable.cards.language.amounts import ONE, so_many
from cardtable.cards.language.trees import Amount
from cardtable.cards.language.who import Who
from cardtable.games.knells.language.terms import LEVELLED, Status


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
