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
from cardtable.cards.language.trees import Condition, Effects, altered, find, swap, walk
from cardtable.cards.language.who import THAT, Pick, Who


def add_trigger_words(g: Grammar) -> None:
    g.shorthand(
        once="once (per | a | each | every | or) | 1 [x | time] (or | per)",
        once_a_turn="<once> turn",
        once_a_round="<once> round",
        once_a_game="<once> game | once (during | in) the game | 1 time (only | effect) | 1 use [only]",
        in_each="([in | on | during] (each | every) | per | (in | during) a) (turn | by_round=(round))",
        play_it="[you (may | can) [only] | only] (play | use) [this [card] | it] [only] "
        "| [this card] (can | may) (only be (played | used) | be (played | used) [only])",
    )
    g.phrase("trigger", "(<when> | after | said_if=(if)) {cue} [{span}] {statement:upshot}", _whenever)
    g.phrase("trigger", "{moment} {statement}", _at)
    g.phrase("trigger", "{start:here} {plain} {end:here} {moment}", _later)
    g.phrase("trigger", "{statement:plain} (<when> | after) {cue} [{span}]", _whenever)
    g.phrase(
        "trigger", "(the first time | [the] next (time | {n} times)) {cue} [{span}] {statement:upshot}", _next_time
    )
    g.phrase("trigger", "[the] first time ({cue} <in_each> | <in_each> {cue}) {statement}", _first_time)
    g.phrase("statement", "{trigger}", lambda trigger: trigger)
    g.phrase("statement", "{steps} (and | then | but) {trigger}", _and_later)
    g.phrase(
        "statement", "(<once_a_turn> | by_round=(<once_a_round>) | game=(<once_a_game>)) {trigger}", _limited_trigger
    )
    g.phrase(
        "statement",
        "(<once_a_turn> | by_round=(<once_a_round>) | game=(<once_a_game>)) [(on | during) your turn] {plain} "
        "| once (on | during) [each of] your turn {plain}",
        _ability,
    )
    g.phrase("statement", "(while | as long as) {condition} {statement}", _while)
    g.phrase("statement", "{statement:plain} (while | as long as) {condition}", _while)
    g.phrase(
        "statement",
        "(<play_it> | trigger :) [<when> | after | if | in response to] {cue} [[and | to] {statement}]",
        _played_when,
    )
    g.phrase(
        "statement",
        "(<play_it> | playable only | only playable | only) (if | when | while) {condition} [{statement}] "
        "| require {condition} | _ {condition} only",
        _played_if,
    )
    g.phrase(
        "statement",
        "(as an additional cost [to play (this [card] | it)] | [additional] cost : | to play this [card]) {steps} "
        "| {steps} (to play this [card] | as an additional cost [to play this [card]])",
        lambda steps: (Heading(cost=steps),),
    )
    g.phrase("statement", "(<when> | after | if) {cue} <play_it> [and | to] {statement}", _played_when)
    g.phrase("trigger", "_ on {cue} : {statement}", lambda cue, statement: _whenever(cue, None, statement))
    g.phrase("trigger", "{statement:plain} [the] (first time {cue} <in_each>)", _first_time)
    g.phrase("trigger", "{statement:plain} the next (time | {n} times) {cue} [{span}]", _next_time)
    g.phrase("upshot", "{at:here} {statement}", _upshot)


def _upshot(at: Token, statement: Effects) -> Effects | None:
    """In "the next time you take damage this turn, prevent it", "this turn" belongs to what comes before it."""
    return None if not at.pause and at.word in ("this", "until", "during", "before") else statement


def _whenever(cue: Cue, span: Span | None, statement: Effects, said_if: str | None = None) -> Effects | None:
    effects: Effects = (Lasting(Whenever(cue, Part(statement), bool(said_if))),)
    return effects if span is None else for_span(span, effects)


def _at(moment: Lasting, statement: Effects) -> Effects | None:
    """A moment is a trigger with nothing in it yet."""
    assert isinstance(moment.static, Whenever)
    return (altered(moment, static=Whenever(moment.static.cue, Part(statement))),)


def _later(start: Token, plain: Effects, end: Token, moment: Lasting) -> Effects | None:
    """What is done "now" is not put off. In "each player draws at the start of their turn", it is that player's."""
    if "now" in start.up_to(end).lower().split():
        return None
    if len(plain) > 1 and any(joint in start.up_to(end).lower() for joint in (", and ", " then ")):
        return None  # only what follows the break is put off
    named = [who for who in find(Who, plain, (Who,)) if who.pick in (Pick.TARGET, Pick.EACH)]
    if not named or THAT not in find(Who, moment):
        return _at(moment, plain)
    if named[0].pick is Pick.EACH and (moment.uses or moment.span.during):
        return None  # it would be over after the first of them
    return _at(swap(moment, THAT, named[0]), swap(plain, named[0], THAT))


def _and_later(steps: Effects, trigger: Effects) -> Effects:
    return (*steps, *trigger)


def _next_time(n: int | None, cue: Cue, span: Span | None, statement: Effects) -> Effects | None:
    effects = _whenever(cue, span, statement)
    return None if effects is None else (altered(effects[0], uses=n or 1),)


def _first_time(cue: Cue, by_round: str | None, statement: Effects) -> Effects:
    return (Lasting(Whenever(cue, Part(statement)), once_a_turn=not by_round, once_a_round=bool(by_round)),)


def _limited_trigger(game: str | None, by_round: str | None, trigger: Effects) -> Effects:
    if game:
        return (altered(trigger[0], uses=1),)
    return (altered(trigger[0], once_a_turn=not by_round, once_a_round=bool(by_round)),)


def _ability(game: str | None, by_round: str | None, plain: Effects) -> Effects:
    first = plain[0]
    effects = (*first.effects, *plain[1:]) if isinstance(first, May) else plain
    return (
        Lasting(Ability(Part(effects)), uses=1 if game else 0, once_a_turn=not by_round, once_a_round=bool(by_round)),
    )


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
