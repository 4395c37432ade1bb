"""The effects, statics and cues that deckmaster adds to those of `parts/scripting/nodes.py`, all of which it runs.

What the rulebook lays out as an entry is a column, and not text: Range, Area Attack, Hit, Miss and their like, Damage
and its type, Piercing, Defense, Incant, Lockpick, a Karma cost, and a shift of the Debate Counter. The text is the
Special entry, and an empty one is never compiled. What the `Script` of each type must be:

- **Strategy**: no cue.
- **Action**: no cue. It runs once, if the Action took effect on any target. The first `Pick.TARGET` whose group is of
  foes only ("target", "the target", "target enemy") is the Action's own target, and its test narrows who that may be.
  `SUBJECT` means the same, for "they" with nobody named. Other picks ("target ally") are made within the card's Range.
- **Reaction**: no cue. It runs if the Reaction takes effect, before the Action's damage. `SOURCE` is the attacker.
  `Prevent` is of that damage, and `Cancel` stops the Action against this target.
- **Assist**: an `On` cue about an ally. **Interrupt**: an `On` cue about an enemy, as its `who` or its `by`. The text
  may be the cue alone ("Trigger: an enemy enters your region."), since the card's columns then attack that enemy, and
  the effects run only if that attack takes effect. `SUBJECT` and `SOURCE` are the parties to the cue.
- **Standing types**: only `Lasting` effects with the span FOREVER. Each is a `Whenever`, or a static about YOU whose
  amount is a `Number`. Nothing else would be run. A `GM:` line is printed, for the Deck Master to keep in mind.

Any played type may have `only_if`, and a `cost` of `Discard`, `Damage` to YOU or `Spend`. A `Lasting` with no span
lasts for the scenario. "Their next roll" is `uses=1`, and "against it" is that with the span THIS_TURN.

A cue's `only` holds damage types for THREATENED and DAMAGED, and card types for PLAYS and TARGETED. `Prevent` needs
THREATENED or TARGETED, `HoldAt` needs WOULD_FALL, `Redirect` needs TARGETED, and `Cancel` needs TARGETED, PLAYS or
LEAVES. They work in a `Whenever` too.
"""

from dataclasses import dataclass
from typing import Final

from cardtable.cards.language.amounts import so_many
from cardtable.cards.language.trees import Amount, Effects, in_order
from cardtable.cards.language.who import Who
from cardtable.parts.scripting.nodes import Occasion

# Besides these, TURN_STARTS, TURN_ENDS, TARGETED, THREATENED, DAMAGED, MENDED, MOVES, FALLS and PLAYS all happen.
# MOVES comes after the move, so "an enemy enters your region" is MOVES, for an enemy at DISTANCE 0.
LEAVES: Final = Occasion("try to move")
WOULD_FALL: Final = Occasion("would be brought to 0", True)
HITS: Final = Occasion("succeed with an attack", True)  # its source is the one attacked
MISSES: Final = Occasion("fail with an attack", True)  # likewise
EVADES: Final = Occasion("evade an attack", True)
# The rolls of an attack are on the table, and can still be changed. The parties are those of HITS and MISSES.
WOULD_HIT: Final = Occasion("have rolled well enough to hit", True)
WOULD_MISS: Final = Occasion("have rolled too low to hit", True)
INCANTS: Final = Occasion("incant")
SEARCHES: Final = Occasion("search")

KARMA_COIN: Final = "Karma"
VALUABLE_COIN: Final = "Valuable"


@dataclass(frozen=True, slots=True)
class Sway:
    """Moves the Debate Counter toward the win of the user's side, or with `away` toward its loss."""

    amount: Amount
    away: bool = False

    def instruction(self) -> str:
        way = "against" if self.away else "in favour of"
        return f"the Debate Counter moves {so_many(self.amount, 'step', 'steps')} {way} your side"


@dataclass(frozen=True, slots=True)
class Gain:
    """Karma or Valuables. Karma that is lost, with `down`, may go below 0 (DM-61)."""

    who: Who
    amount: Amount
    coin: str = KARMA_COIN
    down: bool = False

    def instruction(self) -> str:
        return f"{self.who.does('lose' if self.down else 'gain')} {_coins(self.amount, self.coin)}"


@dataclass(frozen=True, slots=True)
class Spend:
    """By the card's user, and only if they have that much (DM-62). It sets `Done`."""

    amount: Amount
    coin: str = KARMA_COIN

    @property
    def is_a_price(self) -> bool:
        return True

    def instruction(self) -> str:
        return f"you spend {_coins(self.amount, self.coin)}"


@dataclass(frozen=True, slots=True)
class ExtraMove:
    """Each of `who` may attempt a Move now, by the usual rules. It does not use up their own."""

    who: Who

    def instruction(self) -> str:
        return f"{self.who.does('may')} attempt an extra Move"


@dataclass(frozen=True, slots=True)
class Push:
    """Across one border that the user picks, never upward. Nobody can stop it, and a drop is a fall."""

    who: Who

    def instruction(self) -> str:
        return f"you push {self.who.as_object()} across one border of your choice"


@dataclass(frozen=True, slots=True)
class Pull:
    """Across one border toward the user, never upward."""

    who: Who

    def instruction(self) -> str:
        return f"you pull {self.who.as_object()} across one border toward you"


@dataclass(frozen=True, slots=True)
class Charge:
    who: Who
    amount: Amount

    def instruction(self) -> str:
        return f"{self.who.does('gain')} {so_many(self.amount, 'Incantation charge', 'Incantation charges')}"


@dataclass(frozen=True, slots=True)
class Disrupt:
    who: Who

    def instruction(self) -> str:
        return f"{self.who.does('lose')} any Incantation and all charges"


@dataclass(frozen=True, slots=True)
class Block:
    """As the Strategy Phase's own option."""

    def instruction(self) -> str:
        return "you block the borders of your section until your next turn"


@dataclass(frozen=True, slots=True)
class Scout:
    """Uncovers unexplored regions that adjoin the user's, each of their choice. With no `amount`, all of them."""

    amount: Amount | None = None

    def instruction(self) -> str:
        regions = "every region" if self.amount is None else so_many(self.amount, "region", "regions")
        return f"you uncover {regions} next to yours"


@dataclass(frozen=True, slots=True)
class Search:
    def instruction(self) -> str:
        return "you Search, without using your Action"


@dataclass(frozen=True, slots=True)
class SwapGear:
    def instruction(self) -> str:
        return "you may swap 1 Gear, or both hands"


@dataclass(frozen=True, slots=True)
class HealInjury:
    who: Who
    amount: Amount

    def instruction(self) -> str:
        return f"{self.who.does('are')} healed of {so_many(self.amount, 'Injury', 'Injuries')}"


@dataclass(frozen=True, slots=True)
class HoldAt:
    """ "They drop to 1 WP instead." """

    amount: Amount

    def instruction(self) -> str:
        return f"the one it would happen to is left with {so_many(self.amount, 'point', 'points')} instead"


@dataclass(frozen=True, slots=True)
class Redirect:
    def instruction(self) -> str:
        return "you become the target instead"


@dataclass(frozen=True, slots=True)
class Reroll:
    """Of the opposed rolls that are on the table. With an `amount`, the roll is changed by that instead."""

    who: Who
    amount: Amount | None = None
    down: bool = False

    def instruction(self) -> str:
        if self.amount is None:
            return f"{self.who.does('roll')} again, and the new roll stands"
        return f"{self.who.owns('roll')} is {'lower' if self.down else 'higher'} by {self.amount.quantity()}"


@dataclass(frozen=True, slots=True)
class ExtraAction:
    def instruction(self) -> str:
        return "if you have had your Action Phase in this turn, you have another"


@dataclass(frozen=True, slots=True)
class FindTraps:
    """In the user's region."""

    disarm: bool = False

    def instruction(self) -> str:
        return f"every Trap in your region is {'found and disarmed' if self.disarm else 'revealed'}"


@dataclass(frozen=True, slots=True)
class TradePlaces:
    who: Who

    def instruction(self) -> str:
        return f"you trade places with {self.who.name()}"


@dataclass(frozen=True, slots=True)
class Beforehand:
    """The part of an Action's or a Reaction's text that changes its own rolls, against one target at a time."""

    effects: Effects

    def instruction(self) -> str:
        return f"before the dice are rolled, and for this play only: {in_order(self.effects)}"


@dataclass(frozen=True, slots=True)
class Beside:
    """A condition."""

    who: Who
    of: Who

    def claim(self) -> str:
        return self.who.does(f"are in the same place as {self.of.name()}")


@dataclass(frozen=True, slots=True)
class Climbs:
    """A static: the special equipment of DM-38."""

    who: Who

    def state(self) -> str:
        return f"{self.who.name()} can cross borders upward, whatever their Height"


def _coins(amount: Amount, coin: str) -> str:
    return so_many(amount, coin, coin if coin == KARMA_COIN else f"{coin}s")
