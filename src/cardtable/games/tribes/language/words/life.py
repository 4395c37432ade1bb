"""Healing, and losing, paying, setting or swapping Life."""

from dataclasses import dataclass

from cardtable.cards.language.amounts import TWO, Number, Operation, Outcome, Stat, combine
from cardtable.cards.language.effects import Heading, Lasting, Part, Whenever
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import Instead, Scale
from cardtable.cards.language.shared_words import scaled
from cardtable.cards.language.trees import Effect, Effects, altered
from cardtable.cards.language.who import DOER, THAT, YOU
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.cues import HEAL, When
from cardtable.games.tribes.language.life_effects import Damage, Heal, LoseLife, SetLife, SwapLife

Scales = tuple[Scale, ...] | None


@dataclass(frozen=True, slots=True)
class Ceiling:
    """ "Heal 4, but not above 20". With no `life`, the ceiling is the starting Life."""

    life: int | None
    said_of_life: bool = True

    def instruction(self) -> str:
        return "there is no earlier amount for this to change"

    def revised(self, effect: Effect) -> Effects | None:
        if (
            not isinstance(effect, Heal)
            or effect.who != YOU
            or not (self.said_of_life or isinstance(effect.amount, Number))
        ):
            return None
        room = (
            Stat(t.MISSING, YOU)
            if self.life is None
            else combine(Number(self.life), Operation.MINUS, Stat(t.LIFE, YOU))
        )
        return (altered(effect, amount=combine(effect.amount, Operation.AT_MOST, room)),)


def add(g: Grammar) -> None:
    g.phrase(
        "deed",
        "(heal | recover | restore) [yourself] [for | by] [+] [{amount}] [<life> | damage] [back] [{scales}]",
        lambda amount, scales: (Heal(DOER, scaled(amount, scales)),),
    )
    g.phrase(
        "deed",
        "(gain | regain | get) [back] [+] ({amount} [<life>] | <life>) [back] [{scales}]",
        lambda amount, scales: (Heal(DOER, scaled(amount, scales)),),
    )
    g.phrase(
        "deed",
        "heal {who} (for | by) {amount} [<life>] | (restore | give) {amount} <life> to {who}",
        lambda who, amount: (Heal(who, amount),),
    )
    g.phrase(
        "deed",
        "heal [yourself] (for | by) [{part}] {measured} [{scales}]",
        lambda part, measured, scales: (Heal(DOER, scaled(part.applied(measured) if part else measured, scales)),),
    )
    g.phrase(
        "deed",
        "heal ([back] (up to | to) | until (you | they) (have | are at | reach)) {n} [<life>]",
        lambda n: (Heal(DOER, Scale(Operation.MINUS, Stat(t.LIFE, DOER)).applied(Number(n))),),
    )
    g.fixed("deed", "(<heal> | get) that (<life> | healing)", (Heal(DOER, Outcome()),))
    g.phrase("deed", "+ {n} <life>", lambda n: (Heal(DOER, Number(n)),))
    g.phrase(
        "deed",
        "lose {first:here} ({amount} [life=(<life>)] | <life>) [{scales}]",
        lambda first, amount, life, scales: (
            None if first.typed.lower() == "one" and not life else (LoseLife(DOER, scaled(amount, scales)),)
        ),
    )
    g.phrase("deed", "lose up to {number} <life>", lambda number: (LoseLife(DOER, number, True, True),))
    g.phrase("deed", "lose {part} {own} <life>", lambda part, own: (LoseLife(own, part.applied(Stat(t.LIFE, DOER))),))
    g.phrase(
        "deed",
        "(pay | spend | sacrifice) [up_to=(up to)] {number} <life>",
        lambda up_to, number: (LoseLife(DOER, number, True, bool(up_to)),),
    )
    g.fixed(
        "deed",
        "(pay | spend | sacrifice | lose) (any amount of <life> | as much <life> as you (like | want))",
        (LoseLife(DOER, Stat(t.LIFE, DOER), True, True),),
    )
    g.phrase(
        "aside",
        "(set | reset) {whose} <life> to ({number} | {number:value})",
        lambda whose, number: (SetLife(whose, number),),
    )
    g.phrase(
        "aside",
        "{whose} <life> (become [equal to] | (is | are) (set | reset) to | go to) ({number} | {number:value})",
        lambda whose, number: (SetLife(whose, number),),
    )
    g.phrase(
        "deed",
        "(go | drop | stay | survive | remain | (is | are) (set | left | reduced)) "
        "([back | down | up] to | at | with) {n} [<life>]",
        lambda n: (SetLife(DOER, Number(n)),),
    )
    g.phrase(
        "deed",
        "(swap | exchange | switch | trade) [{own}] <life> with {who} ['s]",
        lambda own, who: (SwapLife(own or DOER, who),),
    )
    g.phrase(
        "aside",
        "{who} and {other:who} [must] (swap | exchange | switch | trade) [their] <life> "
        "| (swap | exchange | switch) the <life> of {who} and {other:who}",
        lambda who, other: (SwapLife(who, other),),
    )
    g.phrase("deed", "heal {who} {number} [<life>]", lambda who, number: (Heal(who, number),))
    g.phrase("deed", "(restore | give) {who} {number} <life>", lambda who, number: (Heal(who, number),))
    g.phrase(
        "deed",
        "(go | (is | are) (set | reset | restored | reduced)) [back | up | down] to {value}",
        lambda value: (SetLife(DOER, value),),
    )
    g.phrase("deed", "- {n} <life>", lambda n: (LoseLife(DOER, Number(n)),))
    g.phrase(
        "deed", "(set | reset) {own} <life> to ({number} | {number:value})", lambda own, number: (SetLife(own, number),)
    )
    g.phrase(
        "statement",
        "[this [card]] cost {n} <life> [to play]",
        lambda n: (Heading(cost=(LoseLife(YOU, Number(n), True),)),),
    )
    g.phrase(
        "deed", "double {own} <life>", lambda own: (SetLife(own, combine(TWO, Operation.TIMES, Stat(t.LIFE, DOER))),)
    )
    g.phrase(
        "aside",
        "all <life> (is | are) (set | reset) to {number} | all <life> become {number} "
        "| (set | reset) all <life> to {number}",
        lambda number: (SetLife(t.EACH_PLAYER, number),),
    )
    g.phrase(
        "plain",
        "(they | that player | that opponent) [only] <heal> (half [as much | that much | of it] | {n} <less>) "
        "[<life>] [instead]",
        _heals_less,
    )
    g.phrase(
        "deed",
        "(pay | spend | sacrifice) {part} {own} <life>",
        lambda part, own: (LoseLife(own, part.applied(Stat(t.LIFE, DOER)), True),),
    )
    g.phrase("deed", "heal {part} {measured}", lambda part, measured: (Heal(DOER, part.applied(measured)),))
    g.fixed("deed", "heal half of (it | that)", (Heal(DOER, combine(Outcome(), Operation.OVER_DOWN, TWO)),))
    g.phrase("aside", "{limit}", _ceiling)
    g.phrase(
        "aside",
        "(not | (you | this | your <life>) can't (go | heal | rise | take you | bring you)) "
        "(above | over | past | beyond) ({n} [<life>] | your starting <life>) "
        "| up to your (starting | maximum | max) <life>",
        lambda n: (Ceiling(n),),
    )
    g.fixed(
        "deed",
        "(heal | restore) [yourself] to full [<life>] | heal fully | fully heal",
        (Heal(DOER, Stat(t.MISSING, DOER)),),
    )
    g.phrase("aside", "it reduce it to {n} instead", lambda n: (SetLife(YOU, Number(n)),))
    g.phrase("aside", "_ {who} to {n} <life>", lambda who, n: (SetLife(who, Number(n)),))
    g.fixed(
        "aside",
        "[all] healing (deal damage | become damage) instead",
        (Lasting(Whenever(When(HEAL, t.EACH_PLAYER, would=True), Part((Instead((Damage(THAT, Outcome()),)),)))),),
    )


def _heals_less(n: int | None) -> Effects:
    operation, by = (Operation.OVER_DOWN, TWO) if n is None else (Operation.MINUS, Number(n))
    return (Instead((Heal(THAT, combine(Outcome((t.HAPPENED,)), operation, by)),)),)


def _ceiling(limit: Scale) -> Effects | None:
    at_most = limit.operation is Operation.AT_MOST
    return (Ceiling(limit.by.value, said_of_life=False),) if at_most and isinstance(limit.by, Number) else None
