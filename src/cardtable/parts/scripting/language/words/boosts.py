"""More or less damage for a while, dealt or taken: "your attacks deal +1 damage"."""

from functools import partial

from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.trees import Effects, altered
from cardtable.cards.language.who import YOU
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.figures import against, gauge, held, shifted
from cardtable.parts.scripting.language.words.vocabulary import Vocabulary


def add(g: Grammar, v: Vocabulary) -> None:
    dealt, taken = partial(shifted, gauge(v.damage_dealt)), partial(shifted, gauge(v.damage_taken))
    g.phrase(
        "aside",
        "([all] {holder} [{uses}] {blows} | [the {uses}] {blows} {holder:definite} (make | play)) "
        "[(against | on) {rival}] [{span}] [each] (<deal> | get | gain | have | _) {turn} damage [{scales}] "
        "[(against | to) {rival}]",
        lambda holder, uses, blows, rival, span, turn, scales: held(
            holder, span, against(rival, dealt(turn, uses, blows, scales))
        ),
    )
    g.phrase(
        "boon",
        "{turn} damage (on | with | to | for) {which} {blows}",
        lambda turn, which, blows: dealt(turn, which, blows),
    )
    g.phrase(
        "deed",
        "<deal> {turn} damage (on | with) {which} {blows}",
        lambda turn, which, blows: dealt(turn, which, blows),
    )
    g.phrase("deed", "<deal> {turn} damage | <get> {turn} damage dealt", lambda turn: dealt(turn) if turn[1] else None)
    g.phrase(
        "deed",
        "take {turn} damage from (all | any | every | each) source | take {turn} damage from "
        "([all | any | every | each] | the {uses}) {sources}",
        lambda turn, uses, sources: taken(turn, uses, sources) if not turn[1] or uses else None,
    )
    g.phrase(
        "aside",
        "[all | the {uses}] {sources} (against | on | that hit) {who} [{span}] <deal> {turn} damage",
        lambda uses, sources, who, span, turn: held(who, span, taken(turn, uses, sources)),
    )
    g.shorthand(each_time="[in | on] (each | every | per) (turn | by_round=(round))")
    g.phrase(
        "aside",
        "(your first {blows} | the first {blows} you (make | play)) <each_time> (<deal> | get | gain) {turn} damage",
        lambda blows, by_round, turn: _first(by_round, dealt(turn, 0, blows)),
    )
    g.phrase(
        "aside",
        "the first {sources} (you take | against you | that hit you) <each_time> <deal> {turn} damage "
        "| reduce the first ({sources} | damage) you take <each_time> by {number}",
        lambda sources, by_round, turn, number: _first(by_round, taken(turn or (number, True), 0, sources)),
    )
    g.phrase(
        "aside",
        "the {uses} {sources} {who} take [{span}] <deal> {turn} damage",
        lambda uses, sources, who, span, turn: held(who, span, taken(turn, uses, sources)),
    )
    g.phrase(
        "deed",
        "take {turn} damage from {rival}",
        lambda turn, rival: against(rival, taken(turn)) if not turn[1] else None,
    )
    g.phrase(
        "order",
        "add {amount} (damage to {holder} [{uses}] {blows} | to the damage of {holder} [{uses}] {blows})",
        lambda amount, holder, uses, blows: x.on(holder, dealt((amount, False), uses, blows)),
    )


def _first(by_round: str | None, load: Effects) -> Effects | None:
    return x.on(YOU, tuple(altered(each, once_a_turn=not by_round, once_a_round=bool(by_round)) for each in load))
