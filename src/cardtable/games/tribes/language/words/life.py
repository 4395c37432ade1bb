"""Healing, and losing, paying, setting or swapping Life."""

from cardtable.cards.language.amounts import Number, Operation, Outcome, Stat
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import Scale
from cardtable.cards.language.shared_words import scaled
from cardtable.cards.language.who import DOER, YOU
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.life_effects import Heal, LoseLife, SetLife, SwapLife

Scales = tuple[Scale, ...] | None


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
        "heal [yourself] (for | by) {measured} [{scales}]",
        lambda measured, scales: (Heal(DOER, scaled(measured, scales)),),
    )
    g.phrase(
        "deed",
        "heal [back] (up to | to) {n} [<life>]",
        lambda n: (Heal(DOER, Scale(Operation.MINUS, Stat(t.LIFE, DOER)).applied(Number(n))),),
    )
    g.fixed("deed", "(<heal> | get) that (<life> | healing)", (Heal(DOER, Outcome()),))
    g.phrase("aside", "+ {n} <life>", lambda n: (Heal(YOU, Number(n)),))
    g.phrase(
        "deed",
        "lose ({amount} [<life>] | <life>) [{scales}]",
        lambda amount, scales: (LoseLife(DOER, scaled(amount, scales)),),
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
        "{who} and {other:who} (swap | exchange | switch | trade) [their] <life>",
        lambda who, other: (SwapLife(who, other),),
    )
