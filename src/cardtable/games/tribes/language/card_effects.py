"""Effects on cards, piles, Treasures and turns."""

from dataclasses import dataclass
from enum import Enum

from cardtable.cards.language.amounts import so_many
from cardtable.cards.language.trees import Amount, Effects, in_order
from cardtable.cards.language.who import YOU, Group, Who


class Zone(Enum):
    UNSAID = ""
    HAND = "{owner} hand"
    YOUR_HAND = "your hand"
    DECK = "{deck}"
    TOP = "the top of {deck}"
    BOTTOM = "the bottom of {deck}"
    DISCARDS = "{discards}"
    REMOVED = "outside the game"
    SEEN = "those still being looked at"
    SHOWN = "the table for all to see, and then back"
    PLAY = "play, as a Chaos draw"


class Picker(Enum):
    OWNER = "of their choice"
    YOU = "of your choice"
    YOU_ON_SIGHT = "of your choice, even from a hidden hand"  # until the text is settled
    CHANCE = "at random"
    TOP = "taken from the top"


def place(zone: Zone, who: Who, chaos: bool) -> str:
    deck = "the Chaos deck" if chaos else f"{who.their} deck"
    discards = "the Chaos discard pile" if chaos else f"{who.their} discard pile"
    return str(zone.value).format(owner=who.their, deck=deck, discards=discards)


def _cards(amount: Amount | None, cards: Group | None) -> str:
    noun = "card" if cards is None else cards.noun
    return f"all {noun}s" if amount is None else so_many(amount, noun, f"{noun}s")


@dataclass(frozen=True, slots=True)
class Draw:
    who: Who
    amount: Amount
    shown: bool = False

    def instruction(self) -> str:
        return self.who.does(f"draw {_cards(self.amount, None)}") + ", face up" * self.shown


@dataclass(frozen=True, slots=True)
class DrawChaos:
    who: Who
    amount: Amount
    shown: bool = False

    def instruction(self) -> str:
        cards = so_many(self.amount, "Chaos card", "Chaos cards")
        return self.who.does(f"draw {cards}, to resolve once this card has finished")


@dataclass(frozen=True, slots=True)
class Move:
    """Moves cards of `who`, or of the Chaos deck. With no amount, it moves all that fit."""

    who: Who
    source: Zone
    goal: Zone
    amount: Amount | None
    cards: Group | None = None
    picker: Picker = Picker.OWNER
    up_to: bool = False
    shown: bool = False
    chaos: bool = False

    @property
    def leans_back(self) -> bool:
        return self.source is Zone.SEEN

    @property
    def is_a_price(self) -> bool:
        return self.goal in (Zone.DISCARDS, Zone.REMOVED, Zone.SHOWN) and self.amount is not None and not self.up_to

    def instruction(self) -> str:
        what = _cards(self.amount, self.cards)
        if self.up_to:
            what = f"up to {what}" if self.amount is not None else what.replace("all", "any number of", 1)
        picks = self.amount is not None or self.up_to
        how = [] if not picks or self.source is Zone.TOP else [str(self.picker.value)]
        if self.picker is Picker.OWNER and self.who == YOU and how:
            how = [str(Picker.YOU.value)]
        what += f" ({', '.join(how + ['shown'] * self.shown)})" if how or self.shown else ""
        if self.source is Zone.HAND and self.goal is Zone.DISCARDS:
            return self.who.does(f"discard {what} from hand")
        source, goal = place(self.source, self.who, self.chaos), place(self.goal, self.who, self.chaos)
        shuffle = ", and the deck is shuffled" * (Zone.DECK in (self.source, self.goal))
        shuffle += " before it goes there" * (bool(shuffle) and self.goal in (Zone.TOP, Zone.BOTTOM))
        return self.who.does(f"move {what} from {source} to {goal}{shuffle}")


@dataclass(frozen=True, slots=True)
class Look:
    """At a hand, or at the top of a deck: `amount` cards, or down to the first of `until`."""

    who: Who
    zone: Zone
    amount: Amount | None
    shown: bool = False
    chaos: bool = False
    until: Group | None = None
    by_owner: bool = False

    def instruction(self) -> str:
        pile = "the Chaos deck" if self.chaos else self.who.owns("hand" if self.zone is Zone.HAND else "deck")
        what = pile if self.amount is None else f"{_cards(self.amount, None)} from the top of {pile}"
        if self.zone is Zone.HAND and self.amount is not None:
            what = f"{_cards(self.amount, None)}, at random, of {pile}"
        if self.until is not None:
            what = f"the top of {pile}, down to the first {self.until.noun}"
        return f"{'everyone sees' if self.shown else 'they see' if self.by_owner else 'you see'} {what}"


@dataclass(frozen=True, slots=True)
class Arrange:
    def instruction(self) -> str:
        return "the cards still being looked at go back on top, in an order that the looker picks"


@dataclass(frozen=True, slots=True)
class Shuffle:
    who: Who
    chaos: bool = False

    def instruction(self) -> str:
        return f"{'the Chaos deck' if self.chaos else self.who.owns('deck')} is shuffled"


@dataclass(frozen=True, slots=True)
class PassCards:
    """All players at once. With no amount, whole hands."""

    amount: Amount | None
    left: bool
    at_random: bool = False

    def instruction(self) -> str:
        how = "" if self.amount is None else ", at random," if self.at_random else " that they pick"
        what = "their hand" if self.amount is None else _cards(self.amount, None)
        return f"all at once, each player passes {what}{how} to the player on their {'left' if self.left else 'right'}"


@dataclass(frozen=True, slots=True)
class Give:
    who: Who
    to: Who
    amount: Amount
    at_random: bool = False

    def instruction(self) -> str:
        how = "at random" if self.at_random else "picked by the giver"
        return self.who.does(f"give {_cards(self.amount, None)} ({how}) from hand to {self.to.name()}")


@dataclass(frozen=True, slots=True)
class SwapHands:
    who: Who
    other: Who

    def instruction(self) -> str:
        return f"{self.who.owns('hand')} is swapped with {self.other.owns('hand')}"


@dataclass(frozen=True, slots=True)
class PlayNow:
    cards: Group
    source: Zone = Zone.HAND
    at: Who | None = None

    def instruction(self) -> str:
        at = "" if self.at is None else f", aimed at {self.at.name()} if it can be"
        return f"you play one {self.cards.noun} from {place(self.source, YOU, False)} now, without using a play{at}"


@dataclass(frozen=True, slots=True)
class Copy:
    players: Group
    cards: Group

    def instruction(self) -> str:
        return f"you do what the latest other {self.cards.noun} played by {self.players.noun} says, as if it were yours"


@dataclass(frozen=True, slots=True)
class ThisCard:
    goal: Zone

    @property
    def is_a_price(self) -> bool:
        return self.goal in (Zone.DISCARDS, Zone.REMOVED)

    def instruction(self) -> str:
        if self.goal is Zone.DISCARDS:
            return "this card leaves play, and its lasting effects end"
        if self.goal is Zone.DECK:
            return "this card is shuffled back into its deck, rather than discarded"
        if self.goal is Zone.REMOVED:
            return "this card leaves the game, rather than being discarded"
        return f"this card goes to {place(self.goal, YOU, False)}, rather than to the discards"


@dataclass(frozen=True, slots=True)
class TakeTreasure:
    """Destroys or steals one of the Treasures that `who` hold between them, or all. `by_holder`, each gives one up."""

    who: Who
    steal: bool = False
    every: bool = False
    by_holder: bool = False

    @property
    def is_a_price(self) -> bool:
        return self.by_holder

    def instruction(self) -> str:
        if self.by_holder:
            return self.who.does(f"destroy one of {self.who.their} own Treasures")
        which = "every Treasure" if self.every else "one Treasure of your choice"
        return f"you {'take' if self.steal else 'destroy'} {which}, of those held by {self.who.name()}"


@dataclass(frozen=True, slots=True)
class RefreshPower:
    who: Who

    def instruction(self) -> str:
        return f"{self.who.owns('Tribal Power')}, if it has been used, can be used again"


@dataclass(frozen=True, slots=True)
class ExtraTurn:
    def instruction(self) -> str:
        return "you take an extra turn after this one"


@dataclass(frozen=True, slots=True)
class EndTurn:
    def instruction(self) -> str:
        return "the active player makes no more plays this turn"


@dataclass(frozen=True, slots=True)
class Reverse:
    def instruction(self) -> str:
        return "turns go the other way round the table from now on"


@dataclass(frozen=True, slots=True)
class Afterwards:
    """The part of a Reaction that has to wait for the card it answers. With `if_cued`, only if its cue came true."""

    effects: Effects
    if_cued: bool

    def instruction(self) -> str:
        return (
            f"once {'that has really happened' if self.if_cued else 'that card has finished'}: {in_order(self.effects)}"
        )


@dataclass(frozen=True, slots=True)
class Guess:
    def instruction(self) -> str:
        return "you name Attack, Utility or Reaction"
