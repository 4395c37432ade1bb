"""Some cards, and where they go: "up to 2 Attacks", "on top of your deck", "it"."""

from dataclasses import dataclass

from cardtable.cards.language.amounts import ONE, Number
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.trees import Amount, Effect, Effects, Nonsense, altered
from cardtable.cards.language.who import DOER, Group, Who
from cardtable.games.tribes.language.card_effects import (
    Draw,
    DrawChaos,
    Look,
    Move,
    Picker,
    Shuffle,
    Zone,
)
from cardtable.games.tribes.language.life_effects import Cancel
from cardtable.games.tribes.language.words.people import narrowed

_CARD_WORDS = ("card", "chaos", "attack", "utility", "reaction", "random")


@dataclass(frozen=True, slots=True)
class Some:
    """ "Up to 2 Attack cards", "a random card", "all Reactions". No amount is all."""

    amount: Amount | None
    cards: Group | None = None
    up_to: bool = False
    at_random: bool = False
    you_pick: bool = False

    def move(self, who: Who, source: Zone, goal: Zone, picker: Picker = Picker.OWNER, chaos: bool = False) -> Move:
        return Move(
            who,
            source,
            goal,
            self.amount,
            self.cards,
            Picker.CHANCE if self.at_random else Picker.YOU_ON_SIGHT if self.you_pick else picker,
            self.up_to,
            False,
            chaos,
        )


@dataclass(frozen=True, slots=True)
class PutIt:
    """Where the card just found, chosen or cancelled goes. Failing those, "it" is what was looked at, or this card."""

    goal: Zone
    who: Who = DOER
    words: str = ""

    def instruction(self) -> str:
        return '"it" has no card to refer to'

    def revised(self, effect: Effect) -> Effects | None:
        if isinstance(effect, Cancel) and "your" in self.words.split():
            raise Nonsense("a cancelled card goes to its player's hand or discard pile, and never to yours")
        if isinstance(effect, Cancel) and self.goal in (Zone.HAND, Zone.DISCARDS):
            return (altered(effect, to_hand=self.goal is Zone.HAND),)
        return (altered(effect, goal=self.goal),) if isinstance(effect, Move) and effect.goal is Zone.UNSAID else None


@dataclass(frozen=True, slots=True)
class Another:
    """ "Draw another": from the Chaos deck, if that is where the last one came from."""

    who: Who

    def instruction(self) -> str:
        return self.who.does("draw another")


@dataclass(frozen=True, slots=True)
class ShowIt:
    def instruction(self) -> str:
        return "there is no card earlier in the text to reveal"

    def revised(self, effect: Effect) -> Effects | None:
        return (altered(effect, shown=True),) if isinstance(effect, Move | Draw | DrawChaos | Look) else None


@dataclass(frozen=True, slots=True)
class ShuffleAfter:
    """A search always ends with a shuffle. With no search before it, this is a shuffle of its own."""

    shuffle: Shuffle

    def instruction(self) -> str:
        return self.shuffle.instruction()

    def revised(self, effect: Effect) -> Effects | None:
        return (effect,) if isinstance(effect, Move) and Zone.DECK in (effect.source, effect.goal) else None


@dataclass(frozen=True, slots=True)
class Understood:
    """Words that only repeat what the rules do anyway with an earlier effect of class `about`."""

    about: type | tuple[type, ...]

    def instruction(self) -> str:
        return "there is nothing earlier in the card for that to be about"

    def revised(self, effect: Effect) -> Effects | None:
        return (effect,) if isinstance(effect, self.about) else None


def add(g: Grammar) -> None:
    g.shorthand(
        deck="[tribe] deck | draw pile | library",
        chaos_deck="the chaos (deck | pile)",
        any_order="in (any | whatever) order [you (like | want | choose | wish)] | in (an | the) order <chosen> "
        "| (however | any way | as) you (like | want | choose | wish)",
        put="put | place | return | move | add",
        look="(look | peek) at",
    )
    _some(g)


def _some(g: Grammar) -> None:
    g.phrase("count", "{amount}", lambda amount: amount)
    g.phrase(
        "count", "said=(a | an) {after:here}", lambda said, after: ONE if said or after.word in _CARD_WORDS else None
    )
    g.phrase(
        "some",
        "[up_to=(up to)] ({count} | any [{count}] | target) [target | other] [random=(random)] {card} "
        "[of (yours=(your) | <their>) (choice | choosing) | yours=(you (choose | pick))] "
        "[random=([chosen] at random | randomly)]",
        _counted,
    )
    g.phrase("some", "(all | every | each) [of] [your | <their> | the] {card}", lambda card: Some(None, narrowed(card)))
    g.phrase(
        "some",
        "as many {card} from (your | their) hand as (you | they) (like | want | choose | wish)",
        lambda card: Some(None, narrowed(card), up_to=True),
    )
    g.phrase(
        "some",
        "any number of {card} | as many {card} as (you | they) (like | want | choose | wish)",
        lambda card: Some(None, narrowed(card), up_to=True),
    )

    g.fixed(
        "goal",
        "[back] (to | into | in) (your | <their> | its owner 's | their owner 's) hand | [back] (to | into | in) hand",
        Zone.HAND,
    )
    g.fixed(
        "goal", "[back] (on | to) [the] top [of ((your | <their> | the | that) <deck> | <chaos_deck> | it)]", Zone.TOP
    )
    g.fixed(
        "goal",
        "[back] ((on | at | to) the bottom [of ((your | <their> | the | that) <deck> | <chaos_deck> | it)] "
        "| under (your | <their> | the) <deck>)",
        Zone.BOTTOM,
    )
    g.fixed("goal", "(to | into | in | on) (your | <their> | the [chaos]) <discards>", Zone.DISCARDS)
    g.fixed("goal", "into play", Zone.PLAY)
    g.fixed("shuffled", "[back] (into | in | to) ((your | <their> | the) <deck> | <chaos_deck>) | back [in]", Zone.DECK)
    g.phrase(
        "some",
        "_ [up_to=(up to)] {n} [random=(random | at random)]",
        lambda up_to, n, random: Some(Number(n), None, bool(up_to), bool(random)),
    )


def _counted(up_to: str | None, count: Amount | None, random: str | None, card: Group, yours: str | None) -> Some:
    return Some(count or ONE, narrowed(card), bool(up_to), bool(random), bool(yours))
