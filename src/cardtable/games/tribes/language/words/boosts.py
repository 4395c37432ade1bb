"""Bonuses and penalties to damage that last."""

from cardtable.cards.language.amounts import TWO, Number, Operation, Outcome
from cardtable.cards.language.clauses import lasting_for
from cardtable.cards.language.effects import UNSAID_SPAN, Lasting, Span
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import Scale
from cardtable.cards.language.trees import Amount, Effects, altered
from cardtable.cards.language.who import DOER, THAT, YOU, Group, Pick, Who
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.statics import Boost, lasts
from cardtable.games.tribes.language.words.answers import Incoming

ANY_HIT = Boost(None, None, None)


def add(g: Grammar) -> None:
    g.phrase(
        "hitter",
        "[all [of] | each of] {whose} ({source} | {source:card})",
        lambda whose, source: Boost(whose, None, source),
    )
    g.phrase("hitter", "[all | each | every] {source} [<in_play>]", lambda source: Boost(None, None, source))
    g.phrase(
        "hitter",
        "[all | each | every | any] {card} {definite} play",
        lambda card, definite: Boost(definite, None, card),
    )
    g.phrase(
        "hitter",
        "{whose} next {card} | the next {card} {definite} play",
        lambda whose, card, definite: Boost(whose or definite, None, card, next_card=True),
    )
    g.phrase(
        "hitter",
        "the next {card} [played [by anyone] | anyone play]",
        lambda card: Boost(None, None, card, next_card=True),
    )
    g.phrase(
        "hitter",
        "[all] {whose} drain [effect | card | attack]",
        lambda whose: Boost(whose, None, None, only_drain=True),
    )
    g.phrase(
        "hitter",
        "[all] damage [{definite} deal | [dealt] by {definite}] | [all] {whose} damage",
        lambda definite, whose: Boost(definite or whose, None, None),
    )
    g.phrase(
        "hitter",
        "[all] damage (dealt by | from) ({whose} {card} | {card:source})",
        lambda whose, card: Boost(whose, None, card),
    )
    g.phrase("against", "(to | against | on | targeting | that target) {who}", lambda who: _whoever(who))

    g.phrase("change", "(<deal> | get | have | gain | drain | hit for) {extra} [<damage> | <life>] [{each}]", _plus)
    g.phrase(
        "change",
        "(<deal> | get | have) ({n} <less> | - {n}) [<damage>]",
        lambda n: altered(ANY_HIT, operation=Operation.MINUS, amount=Number(n)),
    )
    g.phrase(
        "change",
        "<deal> ([that much] <more> damage [equal to {value}] | that much more)",
        lambda value: altered(ANY_HIT, amount=value or Outcome()),
    )
    g.phrase(
        "change",
        "(is | are) (increased | less=(reduced)) by {n}",
        lambda less, n: altered(ANY_HIT, operation=Operation.MINUS if less else Operation.PLUS, amount=Number(n)),
    )
    g.fixed(
        "change",
        "<deal> (double | twice [as much | the]) [damage] | (is | are) doubled",
        altered(ANY_HIT, operation=Operation.TIMES, amount=TWO),
    )
    g.fixed(
        "change", "<deal> half damage | (is | are) halved", altered(ANY_HIT, operation=Operation.OVER_DOWN, amount=TWO)
    )
    g.phrase("change", "{unstoppable}", lambda unstoppable: altered(ANY_HIT, sure=unstoppable))
    g.fixed(
        "change",
        "(gain | have | become [a] | count as [a] | is | are) drain | drain "
        "| heal you for [the | as much] damage (it deal | dealt | they deal)",
        altered(ANY_HIT, drain=True),
    )
    g.phrase(
        "aside",
        "{hitter} [{against}] [{span}] [also | each] {change} [{late:against}] [and [also] {second:change}]",
        _boost,
    )
    g.phrase(
        "aside",
        "the first {card} {definite} play (each | every) turn {change} "
        "| {whose} first {card} (each | every) turn {change}",
        _first_card,
    )
    g.phrase("aside", "{whose} next {n} {card} [{span}] [each] {change}", _next_few)
    g.phrase(
        "aside",
        "add ({number} [damage] | {number:measured}) to [the damage of] {hitter}",
        lambda number, hitter: _boost(hitter, None, None, altered(ANY_HIT, amount=number), None, None),
    )
    g.phrase(
        "aside",
        "give {hitter} [{span}] {extra} [damage]",
        lambda hitter, span, extra: _boost(hitter, None, span, _plus(extra, None), None, None),
    )
    g.phrase(
        "aside",
        "double the damage (of | from) {hitter}",
        lambda hitter: _boost(hitter, None, None, altered(ANY_HIT, operation=Operation.TIMES, amount=TWO), None, None),
    )
    g.phrase(
        "aside",
        "+ {n} damage ({against} | (on | to | for) {hitter})",
        lambda n, against, hitter: _boost(
            hitter or Boost(YOU, None, t.DECK_CARDS), against, None, altered(ANY_HIT, amount=Number(n)), None, None
        ),
    )
    g.phrase(
        "deed",
        "<deal> {extra} <damage> [with ({whose} | all your) {card}] [{against}]",
        lambda extra, whose, card, against: lasts(Boost(DOER, against, card or t.DECK_CARDS, amount=extra)),
    )
    g.phrase(
        "deed",
        "take ({extra} | double=(double)) <damage> "
        "[from (all sources | (any | every) source | everything | {whose} {card} | {origin})]",
        _weakness,
    )
    g.phrase("hitter", "[all] {source} damage", lambda source: Boost(None, None, source))


def _whoever(who: Who) -> Who:
    """In "+2 damage against a Monster", no Monster is chosen."""
    return (
        Who(Pick.EACH, who.group, who.test)
        if who.pick is Pick.TARGET and (who.test or who.group == t.MONSTERS)
        else who
    )


def _plus(extra: Amount, each: Amount | None) -> Boost:
    return altered(ANY_HIT, amount=extra if each is None else Scale(Operation.TIMES, each).applied(extra))


def _boost(
    hitter: Boost, against: Who | None, span: Span | None, change: Boost, late: Who | None, second: Boost | None
) -> Effects | None:
    if second is not None:
        if change.amount and second.amount:
            return None
        numbered = second if second.amount else change
        change = altered(numbered, sure=change.sure | second.sure, drain=change.drain or second.drain)
    boost = altered(
        hitter,
        to=against or late,
        operation=change.operation,
        amount=change.amount,
        sure=change.sure,
        drain=change.drain,
    )
    effects = (Lasting(boost, uses=1 if boost.next_card else 0),)
    if span is None:
        return effects
    return lasting_for(
        altered(span, whose=YOU if hitter.by in (None, YOU) else THAT) if span.whose == DOER else span, effects
    )


def _first_card(card: Group, definite: Who | None, whose: Who | None, change: Boost) -> Effects:
    return (Lasting(altered(change, by=definite or whose, sources=card, next_card=True), once_a_turn=True),)


def _next_few(whose: Who, n: int, card: Group, span: Span | None, change: Boost) -> Effects:
    return (Lasting(altered(change, by=whose, sources=card, next_card=True), span or UNSAID_SPAN, uses=n),)


def _weakness(
    extra: Amount | None, double: str | None, whose: Who | None, card: Group | None, origin: Incoming | None
) -> Effects:
    sources = card or (origin.sources if origin else None)
    return lasts(Boost(whose, DOER, sources, Operation.TIMES if double else Operation.PLUS, extra or TWO))
