"""More ways to say where someone is, who springs a tile, and where they go."""

from cardtable.cards.language.amounts import ONE, Headcount, Number, Stat
from cardtable.cards.language.conditions import Compare, Not, Relation
from cardtable.cards.language.effects import If, Lasting, Part, Whenever
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.shared_words import Bound, said_of
from cardtable.cards.language.trees import Condition, Effects, altered, find
from cardtable.cards.language.who import CANDIDATE, DOER, UNSAID, YOU, Who
from cardtable.games.perils.language import deeds as d
from cardtable.games.perils.language import terms as t
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.counting import SOME
from cardtable.parts.scripting.language.words.people import without_you


def add(g: Grammar) -> None:
    _where(g)
    _traps(g)
    _going(g)
    _provisos(g)


def _where(g: Grammar) -> None:
    g.phrase(
        "placed",
        "(within | in) a ({count:n} tile radius | radius of {count:n} [tile]) (of | around) {definite} "
        "| within {count:n} (tile (around | from) | (step | range) of) {definite}",
        lambda count, definite: d.Within(CANDIDATE, Number(count), definite, definite == YOU),
    )
    g.phrase(
        "placed",
        "(surrounding | (on | in) [a | the] tile (adjacent | next) to) {definite}",
        lambda definite: d.Within(CANDIDATE, ONE, definite, True),
    )
    g.phrase("placed", "{bound} tile (away [from you] | from you)", _far)
    g.phrase(
        "placed",
        "{count:n} tile (or (more | further | farther) away | away or (more | further | farther))",
        lambda count: _far(Bound(Relation.AT_LEAST, Number(count))),
    )
    g.phrase("placed", "(outside [of] | not (in | on)) {terrains}", _outside)
    g.phrase("measured", "(your distance (to | from) {definite} | {definite:holder} distance from you)", _distance)
    g.phrase("countable", "tile [away] {definite} is (away [from you] | from you)", _distance)
    g.phrase("countable", "tile away {definite} is | tile of distance (to | between you and) {definite}", _distance)
    g.phrase("fact", "you are [no=(not)] (adjacent | next) to (a | an | any) {sort}", _beside_you)


def _far(bound: Bound) -> Condition | None:
    """ "A tile away" is not "at least 1"."""
    return None if bound == SOME else bound.on(Stat(t.DISTANCE, CANDIDATE))


def _outside(terrains: tuple[str, ...]) -> Condition:
    return Not(d.InTerrain(CANDIDATE, terrains))


def _distance(definite: Who) -> Stat:
    return Stat(t.DISTANCE, definite)


def _beside_you(no: str | None, sort: Who) -> Condition:
    near = Headcount(x.narrowed(without_you(sort), d.Within(CANDIDATE, ONE, YOU, True)))
    return Compare(near, Relation.EXACTLY, Number(0)) if no else Compare(near, Relation.AT_LEAST, ONE)


def _traps(g: Grammar) -> None:
    g.shorthand(
        springs="(step | walk | move | land) (on | onto | into) (this | the) (tile | trap) | step here "
        "| (enter | trigger | spring) (this | the) (tile | trap)"
    )
    g.fixed(
        "definite",
        "(the (first | next) (creature | <enemy>) (to | that | who) | the (creature | <enemy>) (that | who) | whoever "
        "| anyone who) "
        "<springs>",
        x.THE_TARGET,
    )
    g.phrase(
        "sentence",
        "when ((a | an) (creature | <enemy>) | someone) <springs> , {statement}",
        lambda statement: statement,
    )
    g.shorthand(trap="tile card | placed card | trap | card (on | played to) [a] tile")
    g.phrase(
        "order",
        "(look=(look at | reveal) | discard | destroy | remove | disarm) all [<enemy> ['s]] <trap>",
        lambda look: (d.Disarm(x.AN_ENEMY, bool(look)),),
    )


def _going(g: Grammar) -> None:
    g.phrase(
        "deed",
        "(leap=(leap | jump | teleport) | move) to (a | an | any) [empty | unoccupied | free] tile "
        "(up to {number} tile away | within range {number} | within {number} tile of (you | your position))",
        lambda leap, number: (d.Move(DOER, number, bool(leap)),),
    )
    g.phrase(
        "order",
        "move {who} {distance} in any direction",
        lambda who, distance: (d.Move(who, distance),) if who.group in (n.ALLY, n.ALLY_OR_SELF) else None,
    )
    g.phrase(
        "deed",
        "(is | are) moved {distance} (away from you | toward=(<toward>))",
        lambda distance, toward: (d.Shove(DOER, distance, bool(toward)),),
    )
    g.phrase("aside", "knockback {number} [tile]", lambda number: (d.Shove(UNSAID, number),))
    g.phrase(
        "aside",
        "you and {who} (swap | switch | trade | exchange) (place | position | tile) | swap with {who}",
        lambda who: (d.TradePlaces(without_you(who)),),
    )
    g.fixed(
        "forbidden", "be (pulled or pushed | pushed [,] pulled or moved | moved against <ones> will)", (t.BEING_MOVED,)
    )
    g.fixed("forbidden", "be (forcibly moved | moved by <enemy> [card | effect])", (t.BEING_MOVED,))


def _provisos(g: Grammar) -> None:
    g.phrase(
        "statement",
        "{plain} (while | when) [no=(not)] (adjacent | next) to (a | an | any) {sort}",
        lambda plain, no, sort: _while_you(plain, _beside_you(no, sort)),
    )
    g.phrase("statement", "{plain} when {low}", lambda plain, low: _while_you(plain, said_of(YOU, low)))
    g.phrase("hours", "(at | by | during [the] | in the) {hour}", lambda hour: hour)
    g.phrase(
        "statement",
        "{boons} {hours} (, | and | but) {other:boons} {then:hours}",
        _by_the_hour,
    )
    g.phrase("trigger", "{plain} {moment:every_turn} if {condition}", _at_if)


def _by_the_hour(boons: Effects, hours: Condition, other: Effects, then: Condition) -> Effects:
    """A harm beside a boon is its price."""
    who = x.WHOEVER if all(each.down for each in find(n.Shifted, (boons, other))) else YOU
    return If(hours, x.on(who, boons) or ()), If(then, x.on(who, other) or ())


def _while_you(plain: Effects, test: Condition) -> Effects | None:
    yours = all(isinstance(each, Lasting) for each in plain) and set(find(Who, plain)) <= {YOU, x.WHOEVER}
    return tuple(altered(each, only_while=test) for each in plain) if yours else None


def _at_if(plain: Effects, moment: Lasting, condition: Condition) -> Effects | None:
    """The question is asked each time, and only of your own turns."""
    assert isinstance(moment.static, Whenever)
    if len(plain) > 1 or set(find(Who, (moment, condition), (Who,))) - {YOU, UNSAID}:
        return None
    return (altered(moment, static=Whenever(moment.static.cue, Part((If(condition, plain),)))),)
