"""The start and the end of a turn, and things put off until then."""

from cardtable.cards.language.effects import FOREVER, THIS_TURN, Lasting, Part, Select, Span, Until, Whenever
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import Scale
from cardtable.cards.language.trees import Amount, Effects, altered, find, walk
from cardtable.cards.language.who import DOER, THAT, YOU, Pick, Who
from cardtable.games.tribes.language import cues as c
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.cues import When


def add(g: Grammar) -> None:
    g.fixed("edge", "(at | _) [the] <start> of", c.TURN_START)
    g.fixed("edge", "(at | _) [the] end of", c.TURN_END)
    g.phrase(
        "moment",
        "{edge} [each=(each of)] {whose} turn",
        lambda edge, each, whose: _moment(edge, whose, not each and edge == c.TURN_END and whose in (YOU, DOER)),
    )
    g.phrase("moment", "{edge} (each | every) turn", lambda edge: _moment(edge, t.EACH_PLAYER))
    g.phrase(
        "moment",
        "{edge} [each of] {whose} next [{n}] turn",
        _coming_turns,
    )
    g.fixed(
        "moment",
        "at [the] end of [this | the] turn",
        altered(_moment(c.TURN_END, t.EACH_PLAYER), span=THIS_TURN, uses=1),
    )
    g.phrase("statement", "{steps} now and [again] {moment}", _now_and_again)
    g.phrase("statement", "{steps} now and [then] [another] {number} [more] [<life> | card] {moment}", _now_and_again)
    g.phrase(
        "statement",
        "{steps} (each | every | per | a) turn for [the next | their next | your next] {n} turn",
        _turn_after_turn,
    )
    g.phrase("statement", "_ {steps} ((each | every | per) turn | or turn)", _turn_after_turn)
    g.phrase("statement", "now and {moment} {steps}", _now_and_again)
    g.phrase(
        "statement",
        "_ ({span} {steps} | {steps} {span})",
        lambda span, steps: _in_a_coming_turn(span, steps) if len(steps) == 1 else None,
    )
    g.phrase("moment", "{edge} [each of] {whose} turn for [the next] {n} turn", _coming_turns)


def _moment(edge: str, whose: Who, may_be_once: bool = False) -> Lasting:
    return Lasting(Whenever(When(edge, whose, may_be_once=may_be_once), Part(())))


def _coming_turns(edge: str, whose: Who, n: int | None) -> Lasting | None:
    """The end of your next turn is not the end of this one."""
    if whose.rank is not None or whose in (t.EACH_PLAYER, t.EACH_OPPONENT):
        return None
    if edge == c.TURN_END:
        clock = whose if whose.pick is not Pick.TARGET else THAT
        return altered(_moment(edge, whose), span=Span(Until.THEIR_TURN_ENDS, clock, n or 1, during=True))
    return altered(_moment(edge, whose), span=FOREVER, uses=n or 1)


def _now_and_again(steps: Effects, moment: Lasting, number: Amount | None = None) -> Effects | None:
    later = steps if number is None else Scale(None, number).revised(steps[0])
    return None if len(steps) != 1 or later is None else (*steps, *_holding(moment, later))


def _turn_after_turn(steps: Effects, n: int | None = None) -> Effects | None:
    """ "They take 1 damage each turn for 3 turns" happens as each of their own turns starts."""
    whose = getattr(steps[0], "who", None)
    if len(steps) != 1 or whose is None or whose.pick not in (Pick.YOU, Pick.THAT, Pick.TARGET, Pick.UNSAID):
        return None
    if whose.pick is Pick.YOU or (n is None and whose.pick is Pick.UNSAID):
        return (Lasting(Whenever(When(c.TURN_START, YOU), Part(steps)), uses=n or 0),)
    clock = whose if whose.pick is Pick.THAT else YOU  # a Monster may be the target, and it has no turns
    picked = () if whose.pick is Pick.THAT else (Select(whose),)
    return (*picked, Lasting(Whenever(When(c.TURN_START, clock), Part(steps)), uses=n or 0))


def _in_a_coming_turn(span: Span, steps: Effects) -> Effects | None:
    """ "Next turn, draw a card" is done as that turn starts."""
    if not span.during or any(hasattr(node, "span") for node in walk(steps)):
        return None
    subject = next((who for who in find(Who, steps) if who.pick is Pick.THAT), YOU)
    moment = _coming_turns(c.TURN_START, subject if span.whose == DOER else span.whose, span.turns)
    return None if moment is None else _holding(moment, steps)


def _holding(moment: Lasting, steps: Effects) -> Effects:
    assert isinstance(moment.static, Whenever)
    return (altered(moment, static=Whenever(moment.static.cue, Part(steps))),)
