"""The effects of activations, beyond Damage, Heal, Draw, Discard, Recover, Prevent, Cancel, Shifted, Ward and Ban."""

from dataclasses import dataclass
from typing import Final

from cardtable.cards.language.amounts import ONE, Measure, Number, Stat, so_many
from cardtable.cards.language.trees import Amount
from cardtable.cards.language.who import Who
from cardtable.games.activations.language.terms import PLACES

TO_HAND: Final = "Hand"
TO_DECK: Final = "deck"


@dataclass(frozen=True, slots=True)
class Strike:
    """A Hit with the Equipment in use, or else with your weapon that deals most and reaches."""

    who: Who
    bonus: Amount = Number(0)  # noqa: RUF009 (it is frozen)
    piercing: bool = False

    def instruction(self) -> str:
        bonus = "" if self.bonus == Number(0) else f", plus {self.bonus.quantity()}"
        bonus += ", ignoring mitigation" * self.piercing
        return f"you Hit {self.who.name()} for your weapon's damage plus its Attribute{bonus}"


@dataclass(frozen=True, slots=True)
class Step:
    """A change of position, `outward` being toward Far. With `to`, it is as many steps as that takes, either way.

    With neither, whoever chooses picks the way: the mover, or for a `forced` move the card's user.
    """

    who: Who
    steps: Amount = ONE
    outward: bool | None = None
    to: int | None = None
    forced: bool = False
    safely: bool = False

    def instruction(self) -> str:
        way = "either way" if self.outward is None else "toward Far" if self.outward else "toward Engaged"
        where = f"{so_many(self.steps, 'step', 'steps')} {way}" if self.to is None else f"to {PLACES[self.to]}"
        verb = self.who.does("are forced to move" if self.forced else "move")
        return f"{verb} {where}{', with no Parting Blows' * self.safely}"


@dataclass(frozen=True, slots=True)
class Test:
    """Whether it passed is what `Done` then asks."""

    who: Who
    attribute: Measure
    target: Amount

    @property
    def is_a_price(self) -> bool:
        """What follows its colon hangs on it."""
        return True

    def instruction(self) -> str:
        return f"{Stat(self.attribute, self.who).quantity()} is Tested, and passes at {self.target.quantity()} or more"


@dataclass(frozen=True, slots=True)
class ExhaustThis:
    def instruction(self) -> str:
        return "this card goes to Exhaust instead of Discard, unless it is the GM's"


@dataclass(frozen=True, slots=True)
class Restore:
    who: Who
    amount: Amount
    to: str = "Discard pile"  # or TO_HAND, or TO_DECK, which is then shuffled

    def instruction(self) -> str:
        cards = so_many(self.amount, "Exhausted card", "Exhausted cards")
        return f"{self.who.does('return')} {cards} to {self.who.their} {self.to}"


@dataclass(frozen=True, slots=True)
class Spend:
    """Cards from the Hand, of the holder's choice, which are Burned or else Exhausted."""

    who: Who
    amount: Amount
    burned: bool = False

    @property
    def is_a_price(self) -> bool:
        return True

    def instruction(self) -> str:
        return (
            f"{self.who.does('Burn' if self.burned else 'Exhaust')} {so_many(self.amount, 'card', 'cards')} from Hand"
        )


@dataclass(frozen=True, slots=True)
class TradePlaces:
    who: Who
    safely: bool = False

    def instruction(self) -> str:
        return f"you trade positions with {self.who.name()}{', with no Parting Blows' * self.safely}"


@dataclass(frozen=True, slots=True)
class Intercept:
    """For a Reaction to TARGETED or THREATENED."""

    def instruction(self) -> str:
        return "it is aimed at you instead"


@dataclass(frozen=True, slots=True)
class At:
    """A condition."""

    who: Who
    places: tuple[int, ...]

    def claim(self) -> str:
        return self.who.does(f"are {' or '.join(PLACES[place] for place in self.places)}")


@dataclass(frozen=True, slots=True)
class Beside:
    """A condition."""

    who: Who
    of: Who

    def claim(self) -> str:
        return self.who.does(f"are in the same position as {self.of.name()}")
