"""What changes an Attack or a hit to come, beyond its number: piercing, doubling, taunting, standing fast."""

from cardtable.cards.language.amounts import ONE, Number
from cardtable.cards.language.effects import UNSAID_SPAN, Lasting, Span
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.trees import Effects
from cardtable.cards.language.who import DOER, Who
from cardtable.games.knells.language.deeds import Disarm
from cardtable.games.knells.language.statics import Ban, Banned, Dial
from cardtable.games.knells.language.words.blows import on
from cardtable.games.knells.language.words.boons import during, lasts
from cardtable.games.knells.language.words.dials import ALL_OF_IT, Turn, turned

Attacks = tuple[Who, int]
"""Whose they are, and how many, or 0 for all."""


def add(g: Grammar) -> None:
    _attacks(g)
    _armor(g)
    taunted = lasts(Ban(DOER, Banned.IGNORING))
    g.fixed(
        "deed",
        "(must | have to) (attack | target) you [if (able | possible)] | can only (attack | target) you",
        taunted,
    )
    g.phrase("order", "taunt {who}", lambda who: on(who, taunted))
    g.phrase(
        "statement",
        "(the next time | if) {who:definite} would (drop to 0 [<health>] | be reduced to 0 [<health>] "
        "| fall unconscious | be knocked (unconscious | out)) "
        "[{span}] [instead] [you | they] (drop to | stay at | remain at) 1 [<health>] [instead]",
        _last_stand,
    )
    g.fixed("deed", "can't (drop | fall | be reduced | go) below 1 [<health>]", lasts(Ban(DOER, Banned.FALLING)))
    g.fixed(
        "deed", "drop (your | <their> | the) [equipped] weapon [you are holding] | (is | are) disarmed", (Disarm(DOER),)
    )
    g.phrase("order", "disarm {who}", lambda who: (Disarm(who),))


def _last_stand(who: Who, span: Span | None) -> Effects:
    return (Lasting(Ban(who, Banned.FALLING), span or UNSAID_SPAN, 1),)


def _attacks(g: Grammar) -> None:
    g.phrase(
        "aside",
        "{attacks} [{span}] ignore [{n} [point of] | all] armor",
        lambda attacks, span, n: _change(attacks, span, Dial.PIERCING, (ALL_OF_IT if n is None else Number(n), False)),
    )
    g.phrase(
        "aside",
        "{attacks} [{span}] <deal> double damage | double the damage of {attacks}",
        lambda attacks, span: _change(attacks, span, Dial.DOUBLING, (ONE, False)),
    )
    g.phrase(
        "aside",
        "[all | the] [{uses}] attack [made] (against | targeting | on | that hit) {who} [{span}] <deal> {turn} damage",
        lambda uses, who, span, turn: _change((who, uses or 0), span, Dial.ATTACKS_TAKEN, turn),
    )
    g.phrase(
        "deed",
        "take {turn} damage from [all] attack",
        lambda turn: turned(DOER, Dial.ATTACKS_TAKEN, turn),
    )
    g.phrase("perk", "{turn} damage", lambda turn: (Dial.ATTACK_DAMAGE, turn))
    g.phrase("perk", "{turn} range", lambda turn: (Dial.RANGE, turn))
    g.phrase(
        "aside",
        "{attacks} [{span}] (gain | get | have | <deal>) {perk} and [gain | get | have | <deal>] {other:perk}",
        lambda attacks, span, perk, other: (*_change(attacks, span, *perk), *_change(attacks, span, *other)),
    )


def _change(attacks: Attacks, span: Span | None, dial: Dial, turn: Turn) -> Effects:
    return during(span, turned(attacks[0], dial, turn, None, attacks[1]))


def _armor(g: Grammar) -> None:
    g.phrase("boon", "(- {number} | {number} less) armor", lambda number: turned(DOER, Dial.ARMOR, (number, True)))
    g.phrase(
        "deed",
        "lose ({number} [point of] | all [of] [your | <their>]) armor",
        lambda number: turned(DOER, Dial.ARMOR, (number or ALL_OF_IT, True)),
    )
    g.phrase(
        "aside",
        "(reduce | lower) {holder} armor by {number} | {holder} armor is reduced by {number}",
        lambda holder, number: turned(holder, Dial.ARMOR, (number, True)),
    )
