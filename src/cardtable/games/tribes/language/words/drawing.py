"""Drawing and discarding."""

from dataclasses import dataclass

from cardtable.cards.language.amounts import ONE, TWO, Number, Operation, Outcome, Stat, combine
from cardtable.cards.language.effects import May, Repeat
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import Instead, More
from cardtable.cards.language.shared_words import scaled
from cardtable.cards.language.tokens import Token
from cardtable.cards.language.trees import Amount, Effect, Effects, altered
from cardtable.cards.language.who import DOER, THAT, YOU, Pick, Who
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.card_effects import (
    Draw,
    DrawChaos,
    Look,
    Move,
    Picker,
    Zone,
)
from cardtable.games.tribes.language.words.life import Scales
from cardtable.games.tribes.language.words.piles import Another, Some, Understood


@dataclass(frozen=True, slots=True)
class OfThoseDrawn:
    """ "Draw 3 cards, then discard one of them": the cards are looked at, and the rest are kept."""

    some: Some

    def instruction(self) -> str:
        return 'there are no cards to pick from. Say where they are, or begin with "Look at ..."'

    def revised(self, effect: Effect) -> Effects | None:
        if not isinstance(effect, Draw) or effect.who != YOU:
            return None
        rest = Move(YOU, Zone.SEEN, Zone.YOUR_HAND, None)
        return (Look(YOU, Zone.TOP, effect.amount), self.some.move(YOU, Zone.SEEN, Zone.DISCARDS), rest)


def add(g: Grammar) -> None:
    _drawing(g)
    _discarding(g)


def _drawing(g: Grammar) -> None:
    g.phrase(
        "deed",
        "draw {first:here} ({count} [new] card | {amount} | [a number of] cards "
        "| the top [{amount:number}] top=(card)) [(from [the top of] | of) {own} <deck>] [{scales}] "
        "[and (add | put) (it | them) (to | into | in) (your | their) hand]",
        _draw,
    )
    g.phrase(
        "deed",
        "draw (words=({extra} [card]) | (another | an <more>) card)",
        lambda words, extra: None if words == "another 1" else (More(Draw(DOER, extra or ONE)),),
    )
    g.phrase(
        "deed",
        "draw ([back] (up to | to) {n} [card in hand] | to {n} card "
        "| [card] until (you | they) (have | hold) {n} [card] "
        "[in [your | their] hand] | [back] up to a hand of {n})",
        _draw_up,
    )
    g.phrase(
        "deed", "draw up to {n} card", lambda n: (Repeat(Number(n), (May(DOER, (Draw(DOER, ONE),), "draw a card"),)),)
    )
    g.phrase("deed", "draw a new hand of {n} [card]", lambda n: (Draw(DOER, Number(n)),))
    g.fixed("deed", "draw a new hand of the same size", (Draw(DOER, Outcome()),))
    g.phrase(
        "deed",
        "(draw | flip | resolve | draw and resolve | reveal and resolve) "
        "({count} [<more> | new] chaos card | (another | the (top | next) | an <more>) chaos card "
        "| ({count} [<more>] | another) card from [the top of] <chaos_deck> | from <chaos_deck> "
        "| the (top | next) card (of | from) <chaos_deck>) [{scales}]",
        lambda count, scales: (DrawChaos(DOER, scaled(count or ONE, scales)),),
    )
    g.fixed("aside", "resolve (it | them | both | each) [1 at a time | in order | <now>]", (Understood(DrawChaos),))
    g.fixed(
        "aside",
        "(this [draw] | it | they) (do not count (toward | towards | against) | ignore) (your | the) [usual] [chaos] "
        "[card | draw | trigger] limit",
        (Understood(DrawChaos),),
    )
    g.phrase(
        "deed",
        "draw [card] until (you | they) have (as many [card] [in hand] as {definite} [do | have] "
        "| the same number of card as {definite})",
        _draw_level,
    )
    g.phrase("deed", "refill {own} hand to {n} [card]", lambda own, n: _draw_up(n))
    g.phrase("aside", "+ {n} card [{scales}]", lambda n, scales: (Draw(YOU, scaled(Number(n), scales)),))
    g.fixed(
        "plain", "you draw (them | it | (that | those) card) instead", (Instead((Draw(YOU, Outcome((t.HAPPENED,))),)),)
    )
    g.phrase(
        "deed",
        "(draw or discard | discard or draw) [card] (until (you | they) have | to) [exactly] {n} [card] [in hand]",
        lambda n: (*_draw_up(n), *_down_to(n, None, None)),
    )
    g.fixed("deed", "discard any number", (Move(DOER, Zone.HAND, Zone.DISCARDS, None, up_to=True),))
    g.fixed("deed", "draw (another [1] | again)", (Another(DOER),))
    g.phrase("deed", "(gain | get) {count} card", lambda count: (Draw(DOER, count),))


def _draw(
    first: Token, count: Amount | None, amount: Amount | None, top: str | None, own: Who | None, scales: Scales
) -> Effects:
    if first.word == "1" and first.rest.lower().startswith(("one too", "one as well")):
        return (Another(DOER),)
    return (Draw(own or DOER, scaled(count or amount or (ONE if top else None), scales)),)


def _draw_up(n: int) -> Effects:
    return (Draw(DOER, combine(Number(n), Operation.MINUS, Stat(t.HAND, DOER))),)


def _discarding(g: Grammar) -> None:
    def discard(some: Some, who: Who = DOER, picker: Picker = Picker.OWNER) -> Effects:
        return (some.move(who, Zone.HAND, Zone.DISCARDS, picker),)

    g.phrase(
        "deed",
        "[random=(randomly)] discard {some} [(from | in) ({own} hand | hand)] [random=(at random)] [{scales}]",
        _discard,
    )
    g.phrase(
        "deed",
        "discard [up_to=(up to)] {amount} [random=(at random)]",
        lambda up_to, amount, random: discard(Some(amount, None, bool(up_to), bool(random))),
    )
    g.phrase("deed", "discard cards {scales}", lambda scales: discard(Some(scaled(None, scales))))
    g.phrase(
        "deed",
        "discard ({extra} [card] | (another | an <more>) card)",
        lambda extra: (More(discard(Some(extra or ONE))[0]),),
    )
    g.phrase("deed", "discard [the rest of] {own} [whole | entire] hand", lambda own: discard(Some(None), own))
    g.phrase(
        "deed",
        "discard half [of] {own} (hand | cards)",
        lambda own: discard(Some(combine(Stat(t.HAND, DOER), Operation.OVER_DOWN, TWO)), own),
    )
    g.phrase(
        "deed",
        "discard [card] (down to | until (you | they) [only] have [only]) ({n} [card] [left | in hand] | {value}) "
        "[[but] [must] keep at least {least:n} [card]]",
        _down_to,
    )
    g.phrase(
        "aside",
        "discard {some} from {whose} hand [random=(at random)]",
        lambda some, whose, random: (
            None
            if whose in (YOU, THAT)
            else discard(altered(some, at_random=some.at_random or bool(random)), whose, Picker.YOU)
        ),
    )
    g.phrase(
        "deed",
        "discard the top [{n}] card of {own} <deck> | mill {n} [card]",
        lambda n, own: (Move(own or DOER, Zone.TOP, Zone.DISCARDS, Number(n or 1)),),
    )
    g.phrase(
        "deed",
        "<put> the top [{n}] card of {own} <deck> {goal}",
        lambda n, own, goal: (Move(own, Zone.TOP, goal, Number(n or 1)),),
    )
    g.phrase(
        "aside",
        "discard the top [{n}] card of ({who} 's <deck> | chaos=(<chaos_deck>))",
        lambda n, who, chaos: (Move(who or YOU, Zone.TOP, Zone.DISCARDS, Number(n or 1), chaos=bool(chaos)),),
    )
    g.phrase("deed", "discard [{n}] random", lambda n: discard(Some(Number(n or 1), at_random=True)))
    g.phrase(
        "deed",
        "(<choose> | keep) {count} card (in | from) {own} hand and discard the rest | discard all but {count} [card]",
        _keep,
    )
    g.phrase("deed", "<choose> and discard {some} [from {own} hand]", lambda some, own: _discard(some, own, None, None))
    g.phrase(
        "aside",
        "(<put> | take) the top [{n}] card of <chaos_deck> {goal}",
        lambda n, goal: (Move(YOU, Zone.TOP, goal, Number(n or 1), chaos=True),),
    )
    g.phrase(
        "aside",
        "(take | steal | draw) the top [{n}] card (of | from) {who} 's <deck> "
        "[[and <put> <them>] (into | to | in) your hand]",
        lambda n, who: (Move(who, Zone.TOP, Zone.YOUR_HAND, Number(n or 1)),),
    )
    g.phrase(
        "deed",
        "discard [up_to=(up to)] {n} of (them | those card | the drawn card) [random=(at random)]",
        lambda up_to, n, random: (OfThoseDrawn(Some(Number(n), None, bool(up_to), bool(random))),),
    )


def _discard(some: Some, own: Who | None, random: str | None, scales: Scales) -> Effects | None:
    if scales and some.amount is None:
        return None
    amount = some.amount if not scales else scaled(some.amount, scales)
    some = altered(some, amount=amount, at_random=some.at_random or bool(random))
    return (some.move(own or DOER, Zone.HAND, Zone.DISCARDS),)


def _down_to(n: int | None, value: Amount | None, least: int | None) -> Effects:
    keep = value or Number(n or 0)
    keep = keep if least is None else combine(keep, Operation.AT_LEAST, Number(least))
    return (Move(DOER, Zone.HAND, Zone.DISCARDS, combine(Stat(t.HAND, DOER), Operation.MINUS, keep)),)


def _draw_level(definite: Who) -> Effects | None:
    if definite.pick is Pick.EACH:
        return None  # a tie would have their hands added up
    return (Draw(DOER, combine(Stat(t.HAND, definite), Operation.MINUS, Stat(t.HAND, DOER))),)


def _keep(count: Amount, own: Who | None) -> Effects:
    return (Move(own or DOER, Zone.HAND, Zone.DISCARDS, combine(Stat(t.HAND, DOER), Operation.MINUS, count)),)
