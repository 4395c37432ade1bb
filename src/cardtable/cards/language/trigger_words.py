"""The phrases that say when: "whenever", "the next time", "once per turn", "play this when"."""

from cardtable.cards.language.amounts import Outcome
from cardtable.cards.language.effects import (
    Ability,
    Cue,
    Heading,
    Lasting,
    May,
    Part,
    Span,
    Whenever,
)
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.statement_words import for_span
from cardtable.cards.language.tokens import Token
from cardtable.cards.language.trees import Condition, Effects, altered, walk


def add_trigger_words(g: Grammar) -> None:
    g.shorthand(
        once_a_turn="once (per | a | each | every) turn",
        play_it="[you (may | can) [only] | only] (play | use) [this [card] | it] [only] "
        "| [this card] can only be played",
    )
    g.phrase("trigger", "(<when> | after | if) {cue} [{span}] {statement}", _whenever)
    g.phrase("trigger", "{moment} {statement}", _at)
    g.phrase("trigger", "{start:here} {plain} {end:here} {moment}", _later)
    g.phrase("trigger", "{statement:plain} (<when> | after) {cue} [{span}]", _whenever)
    g.phrase("trigger", "(the first time | [the] next (time | {n} times)) {cue} [{span}] {statement}", _next_time)
    g.phrase(
        "trigger", "the first time ({cue} (each | every | per | in a) turn | each turn {cue}) {statement}", _first_time
    )
    g.phrase("statement", "{trigger}", lambda trigger: trigger)
    g.phrase("statement", "{steps} (and | then | but) {trigger}", _and_later)
    g.phrase("statement", "(<once_a_turn> | game=(once (per | a) game)) {trigger}", _limited_trigger)
    g.phrase(
        "statement",
        "(<once_a_turn> [on your turn] | once (on | during) [each of] your turn | game=(once (per | a) game)) {plain}",
        _ability,
    )
    g.phrase("statement", "(while | as long as) {condition} {statement}", _while)
    g.phrase("statement", "{statement:plain} (while | as long as) {condition}", _while)
    g.phrase(
        "statement",
        "(<play_it> | trigger :) [<when> | after | if | in response to] {cue} [[and | to] {statement}]",
        _played_when,
    )
    g.phrase("statement", "<play_it> (if | when | while) {condition} [{statement}]", _played_if)
    g.phrase(
        "statement",
        "(as an additional cost [to play (this [card] | it)] | [additional] cost : | to play this [card]) {steps} "
        "| {steps} (to play this [card] | as an additional cost)",
        lambda steps: (Heading(cost=steps),),
    )


def _whenever(cue: Cue, span: Span | None, statement: Effects) -> Effects | None:
    effects: Effects = (Lasting(Whenever(cue, Part(statement))),)
    return effects if span is None else for_span(span, effects)


def _at(moment: Lasting, statement: Effects) -> Effects | None:
    """A moment is a trigger with nothing in it yet."""
    assert isinstance(moment.static, Whenever)
    return (altered(moment, static=Whenever(moment.static.cue, Part(statement))),)


def _later(start: Token, plain: Effects, end: Token, moment: Lasting) -> Effects | None:
    """What is done "now" is not put off."""
    return None if "now" in start.up_to(end).lower().split() else _at(moment, plain)


def _and_later(steps: Effects, trigger: Effects) -> Effects:
    return (*steps, *trigger)


def _next_time(n: int | None, cue: Cue, span: Span | None, statement: Effects) -> Effects | None:
    effects = _whenever(cue, span, statement)
    return None if effects is None else (altered(effects[0], uses=n or 1),)


def _first_time(cue: Cue, statement: Effects) -> Effects:
    return (Lasting(Whenever(cue, Part(statement)), once_a_turn=True),)


def _limited_trigger(game: str | None, trigger: Effects) -> Effects:
    return (altered(trigger[0], uses=1) if game else altered(trigger[0], once_a_turn=True),)


def _ability(game: str | None, plain: Effects) -> Effects:
    first = plain[0]
    effects = (*first.effects, *plain[1:]) if isinstance(first, May) else plain
    return (Lasting(Ability(Part(effects)), uses=1 if game else 0, once_a_turn=True),)


def _while(condition: Condition, statement: Effects) -> Effects | None:
    if not all(isinstance(effect, Lasting) for effect in statement) or any(
        isinstance(n, Outcome) for n in walk(condition)
    ):
        return None
    return tuple(altered(effect, only_while=condition) for effect in statement)


def _played_when(cue: Cue, statement: Effects | None) -> Effects:
    return (Heading(cue=cue), *(statement or ()))


def _played_if(condition: Condition, statement: Effects | None) -> Effects:
    return (Heading(only_if=condition), *(statement or ()))
