"""Bonuses and penalties to damage that last."""

from cardtable.cards.language.amounts import TWO, Number, Operation, Outcome
from cardtable.cards.language.clauses import Clause, lasting_for
from cardtable.cards.language.effects import UNSAID_SPAN, Lasting, Span
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import Scale
from cardtable.cards.language.trees import Amount, Effects, altered
from cardtable.cards.language.who import DOER, THAT, YOU, Group, Pick, Who
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.statics import Boost, lasts
from cardtable.games.tribes.language.words.people import IMPLIED, THAT_MONSTER
from cardtable.games.tribes.language.words.preventing import Incoming

ANY_HIT = Boost(None, None, None)


def add(g: Grammar) -> None:
    g.phrase(
        "hitter",
        "[all [of] | each of] {whose:holder} ({source} | {source:card})",
        lambda whose, source: Boost(whose, None, source),
    )
    g.phrase("hitter", "[said=(all | each | every)] {source} [<in_play>]", _anyones)
    g.phrase("hitter", "next {card}", lambda card: Boost(IMPLIED, None, card, next_card=True))
    g.phrase(
        "hitter",
        "[all | each | every | any] {card} [that] {definite} play",
        lambda card, definite: Boost(definite, None, card),
    )
    g.phrase(
        "hitter",
        "{whose:holder} next {card} | the next {card} ([that] {definite} play | played by {definite})",
        lambda whose, card, definite: Boost(whose or definite, None, card, next_card=True),
    )
    g.phrase(
        "hitter",
        "the next {card} [said=(played [by (anyone | any player)] | (anyone | any player) play)]",
        lambda card, said: Boost(None if said else IMPLIED, None, card, next_card=True),
    )
    g.phrase(
        "hitter",
        "[all] {whose:holder} drain [effect | card | attack]",
        lambda whose: Boost(whose, None, None, only_drain=True),
    )
    g.phrase(
        "hitter",
        "[all] damage [{definite} deal | [dealt] by {definite}] | [all] {whose:holder} damage",
        lambda definite, whose: Boost(definite or whose, None, None),
    )
    g.phrase(
        "hitter",
        "[all] damage (dealt by | from) ({whose:holder} {card} | {card:source})",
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
        "the first {card} [that] {definite} play <in_each> {change} | {whose:holder} first {card} <in_each> {change}",
        _first_card,
    )
    g.phrase("aside", "{whose:holder} next {n} {card} [{span}] [each] {change}", _next_few)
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
        "double [the damage (of | from)] {hitter} ['s damage]",
        lambda hitter: (
            _boost(hitter, None, None, altered(ANY_HIT, operation=Operation.TIMES, amount=TWO), None, None)
            if hitter.sources or hitter.by
            else None
        ),
    )
    g.phrase(
        "aside",
        "+ {n} [damage] ((on | to | for | with) {hitter}) | + {n} damage {against}",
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
    g.phrase("hitter", "[said=(all)] {source} damage", _anyones)
    g.phrase("hitter", "{whose} {sort} damage", lambda whose, sort: None if whose == DOER else Boost(whose, None, sort))
    g.phrase("change", "_ + {n} [damage] [{each}]", lambda n, each: _plus(Number(n), each))
    g.phrase("change", "_ - {n} [damage]", lambda n: altered(ANY_HIT, operation=Operation.MINUS, amount=Number(n)))
    g.fixed("change", "<deal> (no | 0) damage", altered(ANY_HIT, operation=Operation.TIMES, amount=Number(0)))
    g.phrase("aside", "{whose:holder} next drain [effect] [{span}] {change}", _next_drain)
    g.phrase(
        "aside",
        "(increase | less=(reduce | lower | decrease)) "
        "(the damage (of | from | dealt by) {hitter} [{against}] | {hitter} ['s damage]) by {n}",
        _by_so_much,
    )
    g.phrase("clause", "{who} (<deal> no damage | do not (attack | strike | deal damage)) {span}", _stunned)
    g.fixed(
        "aside",
        "[all] monsters do not (attack | strike | deal damage)",
        lasts(Boost(None, None, t.card_group(t.MONSTER_CARD), Operation.TIMES, Number(0))),
    )


def _anyones(said: str | None, source: Group) -> Boost:
    return Boost(None if said or not source.kinds & t.DECK_CARD else IMPLIED, None, source)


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
        altered(span, whose=YOU if hitter.by in (None, YOU, IMPLIED, DOER) else THAT) if span.whose == DOER else span,
        effects,
    )


def _first_card(card: Group, definite: Who | None, whose: Who | None, by_round: str | None, change: Boost) -> Effects:
    boost = altered(change, by=definite or whose, sources=card, next_card=True)
    return (Lasting(boost, once_a_turn=not by_round, once_a_round=bool(by_round)),)


def _next_few(whose: Who, n: int, card: Group, span: Span | None, change: Boost) -> Effects:
    return (Lasting(altered(change, by=whose, sources=card, next_card=True), span or UNSAID_SPAN, uses=n),)


def _weakness(
    extra: Amount | None, double: str | None, whose: Who | None, card: Group | None, origin: Incoming | None
) -> Effects:
    sources = card or (origin.sources if origin else None)
    return lasts(Boost(whose, DOER, sources, Operation.TIMES if double else Operation.PLUS, extra or TWO))


def _next_drain(whose: Who, span: Span | None, change: Boost) -> Effects:
    return (Lasting(altered(change, by=whose, only_drain=True), span or UNSAID_SPAN, uses=1),)


def _by_so_much(less: str | None, hitter: Boost, against: Who | None, n: int) -> Effects | None:
    """To reduce the damage of anyone's Attack is to prevent some of it, which has phrases of its own."""
    if less and not hitter.next_card and hitter.by in (None, IMPLIED):
        return None
    if hitter.sources is None and hitter.by is None:
        return None
    change = altered(ANY_HIT, operation=Operation.MINUS if less else Operation.PLUS, amount=Number(n))
    return _boost(hitter, against, None, change, None, None)


def _stunned(who: Who, span: Span) -> Clause | None:
    """ "It deals no damage until your next turn", of a Monster that has been picked out."""
    if who.pick is Pick.EACH or not (who == THAT or who.group == t.MONSTERS):
        return None
    monster = who if who.pick is Pick.TARGET else THAT_MONSTER
    boost = Boost(monster, None, t.card_group(t.MONSTER_CARD), Operation.TIMES, Number(0))
    return Clause(YOU, lasts(boost, altered(span, whose=YOU) if span.whose == DOER else span), False)
