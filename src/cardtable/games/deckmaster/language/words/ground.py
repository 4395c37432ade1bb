"""Sections, regions and positions, which are all one word here: moving, blocking and exploring."""

from cardtable.cards.language.amounts import ONE, Headcount, Number, Stat
from cardtable.cards.language.conditions import Compare, Flag, Not, Relation
from cardtable.cards.language.effects import Repeat
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.trees import Effects
from cardtable.cards.language.who import CANDIDATE, DOER, UNSAID, YOU, Pick, Rank, Who
from cardtable.games.deckmaster.language import deeds as d
from cardtable.games.deckmaster.language import terms as t
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.occasions import at
from cardtable.parts.scripting.language.words.people import ranked

_DISTANCE = Stat(t.DISTANCE, CANDIDATE)
_HERE = Compare(_DISTANCE, Relation.EXACTLY, Number(0))
_NEXT_DOOR = Compare(_DISTANCE, Relation.EXACTLY, ONE)
SAME_PLACE = d.Beside(CANDIDATE, x.WHOEVER)
"""As the target of an Action, or else as you."""
LEAVING_HERE = "leave your section"
"""Stands for a ban on moving, until it is known whether that is of one unit or of all those who are here."""
_MOVED = Flag(Stat(t.HAS_MOVED, CANDIDATE))


def add(g: Grammar) -> None:
    g.shorthand(
        here="(your [own | current] | this) section | the same section as you",
        adjacent="adjacent | neighboring | neighbouring | adjoining | connected | bordering",
        next_door="(a | an | any | 1) (<adjacent> section | section (adjacent | next) to (yours | you | it))",
        one_border="[across | by] (a | 1) (border | section | step) | (to | into) (<next_door> | another section)",
    )
    _nouns(g)
    _places(g)
    _moves(g)
    _exploring(g)


def _nouns(g: Grammar) -> None:
    for pattern, group in (("obstacle", t.OBSTACLES), ("environ", t.ENVIRONS), ("trap", t.TRAPS)):
        g.fixed("noun", pattern, group)
        g.fixed("definite", f"(that | the) {pattern}", x.THAT_ENEMY)
    g.phrase("noun", "{at:here} creature", lambda at: t.CREATURES if at.typed[0] == "C" else n.CREATURE)
    g.fixed("noun", "challenge", n.OPPONENT)
    g.phrase(
        "cue",
        "{party} (attack | target) (someone | anyone) (else | other than you | but you | except you)",
        lambda party: n.On(n.TARGETED, Who(Pick.EACH, n.ALLY), party) if party.group == n.OPPONENT else None,
    )
    g.fixed("anyone", "another (pc | player)", Who(Pick.EACH, n.ALLY))
    g.fixed("crowd", "<every> other (pc | player)", Who(Pick.EACH, n.ALLY))
    g.phrase("crowd", "<every> (pc | player) [{limits}]", lambda limits: Who(Pick.EACH, n.ALLY_OR_SELF, limits))
    g.fixed("one", "<a> (pc | player) [<chosen>]", Who(Pick.TARGET, n.ALLY_OR_SELF))
    g.fixed("definite", "(that | the) (challenge | creature)", x.THAT_ENEMY)


def _places(g: Grammar) -> None:
    g.fixed("placed", "(in | at | sharing) <here> | here | with you", _HERE)
    g.fixed("whither", "(into | to) <here>", _HERE)
    g.fixed("whither", "(into | to) <next_door>", _NEXT_DOOR)
    g.fixed("placed", "(in | at) (<next_door> | <adjacent> sections)", _NEXT_DOOR)
    g.fixed("placed", "(in | at) (another | a different | other) section | outside <here>", Not(_HERE))
    g.fixed(
        "placed",
        "(in | at) (your [section] | this [section]) or [in] (<next_door> | an <adjacent> 1)",
        Compare(_DISTANCE, Relation.AT_MOST, ONE),
    )
    g.phrase(
        "placed",
        "within [range] {count:n} [border | section] [of you] | up to {count:n} (border | section) away",
        lambda count: Compare(_DISTANCE, Relation.AT_MOST, Number(count)),
    )
    company = Headcount(Who(Pick.EACH, n.OTHER_CREATURE, _HERE))
    g.fixed("fact", "you are alone [in <here>]", Compare(company, Relation.EXACTLY, Number(0)))
    allies = Headcount(Who(Pick.EACH, n.ALLY, _HERE))
    g.fixed("fact", "you are the only (pc | player) (in <here> | here)", Compare(allies, Relation.EXACTLY, Number(0)))
    g.fixed("predicate", "share <here> | share a section with you", _HERE)
    g.phrase("who", "the (near=(nearest | closest) | farthest | furthest) {sort}", _by_distance)
    g.fixed("predicate", "[have] moved this (turn | round)", _MOVED)
    g.fixed("predicate", "(have | did) not (moved | move) this (turn | round)", Not(_MOVED))
    g.fixed("state", "blocking [borders]", Flag(Stat(t.IS_BLOCKING, CANDIDATE)))
    g.phrase(
        "placed",
        "(in | at) ({holder} section | the same section as {holder:definite})",
        lambda holder: None if holder == YOU else d.Beside(CANDIDATE, holder),
    )
    g.fixed("placed", "(in | at) the same section", SAME_PLACE)
    g.fixed("placed", "(in | at) that section", d.Beside(CANDIDATE, x.THE_TARGET))


def _by_distance(near: str | None, sort: Who) -> Who:
    return ranked(sort, Rank(_DISTANCE, not near))


def _moves(g: Grammar) -> None:
    g.fixed(
        "deed",
        "move [<one_border> | again | (an | 1) <more> time] [this (turn | round)] "
        "| (make | take | attempt | get | gain) (a | an | 1) [free | <more>] move [attempt | phase]",
        (d.ExtraMove(DOER),),
    )
    g.phrase(
        "order",
        "(push | shove | knock | force) [{who}] [back | away] [<one_border> | out of <here>] [<chosen>] "
        "| (move | send) {who} <one_border> [<chosen>]",
        _push,
    )
    g.phrase(
        "order",
        "(pull | drag) [{who}] [<one_border>] [toward you | towards you | closer]",
        lambda who: (d.Pull(who or UNSAID),),
    )
    g.phrase(
        "order",
        "(pull | drag | move) {who} (into | to) <here>",
        lambda who: (d.Pull(x.narrowed(who, _NEXT_DOOR) if who.test is None and who.nth else who),),
    )
    g.fixed(
        "deed", "(is | are) (pushed | moved) [back | away] <one_border> [away [from you]] [<chosen>]", (d.Push(DOER),)
    )
    g.fixed(
        "deed",
        "(is | are) (pulled | dragged) ([<one_border>] (toward you | towards you | closer [to you]) | (into "
        "| to) <here>)",
        (d.Pull(DOER),),
    )
    g.fixed(
        "aside", "(it | they | that <enemy>) (stay | remain) (where (it is | they are) | in place | put)", (n.Cancel(),)
    )
    g.phrase(
        "cue",
        "{party} (change section | cross a border | enter another section)",
        lambda party: n.On(n.MOVES, party),
    )
    g.fixed("aside", "[you] block [the | all | your] border [of <here>] [until your next turn]", (d.Block(),))
    g.fixed(
        "deed",
        "climb | (cross | climb) [any] (border upward | upward border) [of any height | regardless of height]",
        x.lasts(d.Climbs(DOER)),
    )
    g.fixed("forbidden", "move | leave (<their> | the) section", (t.NO_MOVE,))
    g.fixed("forbidden", "leave (your | this) section", (LEAVING_HERE,))
    g.phrase("cue", "{party} enter (<here> | beside=(<next_door>))", _enters)
    g.phrase("cue", "{party} (<would> | try to | attempt to) move | {party} attempt a move", _leaving)
    g.phrase(
        "cue",
        "{party} [<would> | try to | attempt to] (leave | move (out of | from | away from)) <here>",
        lambda party: at(d.LEAVES, party, _HERE),
    )
    g.phrase("aside", "you and {who} (swap | switch | trade) (place | section)", lambda who: (d.TradePlaces(who),))
    g.phrase("order", "(swap | switch | trade) (place | section) with {who}", lambda who: (d.TradePlaces(who),))
    g.phrase(
        "deed",
        "move [up to] {count:n} (section | border)",
        lambda count: (Repeat(Number(count), (d.ExtraMove(DOER),)),) if count > 1 else None,
    )
    g.phrase(
        "order",
        "(push | shove | knock) [{who}] [back] [across] {count:n} (section | border) [away]",
        lambda who, count: (Repeat(Number(count), (d.Push(who or UNSAID),)),) if count > 1 else None,
    )


def held_here(node: object) -> n.Ban | None:
    """ "Enemies can't leave your section" does not hold those who are elsewhere."""
    if not isinstance(node, n.Ban) or node != n.Ban(node.who, LEAVING_HERE):
        return None
    return n.Ban(x.narrowed(node.who, _HERE) if node.who.pick is Pick.EACH else node.who, t.NO_MOVE)


def _push(who: Who | None) -> Effects:
    friendly = who is not None and (who == YOU or (who.group.kinds > 0 and not who.group.kinds & n.FOE))
    return (d.ExtraMove(who),) if who is not None and friendly else (d.Push(who or UNSAID),)


def _enters(party: Who, beside: str | None) -> n.On | x.Provided:
    return at(n.MOVES, party, _NEXT_DOOR if beside else _HERE)


def _leaving(party: Who) -> n.On:
    return n.On(d.LEAVES, party)


def _exploring(g: Grammar) -> None:
    g.phrase(
        "order",
        "(uncover | reveal | explore | scout | look (at | into) | peek (at | into)) (a | an "
        "| [up to] {count:n} | every=(each | every | all)) "
        "[unexplored | hidden] (<adjacent> [unexplored] section | section (adjacent | next | connected) to "
        "(yours | you | your section)) [without (moving | entering) [into] [it | them | there]]",
        lambda count, every: (d.Scout(None if every else Number(1 if count is None else count)),),
    )
    g.fixed(
        "order",
        "search [<here>] | (make | take | perform) a [free] search [action | roll]",
        (d.Search(),),
    )
    g.phrase("cue", "{party} (search | make a search [roll | action])", lambda party: n.On(d.SEARCHES, party))
    g.phrase(
        "order",
        "(reveal | find | detect | spot | disarm=(disarm | disable)) (all | any | each | every) [hidden] trap "
        "[in <here> | here]",
        lambda disarm: (d.FindTraps(bool(disarm)),),
    )
    g.phrase(
        "cue",
        "{party} (trigger | set off | spring) a trap",
        lambda party: n.On(n.TARGETED, party, Who(Pick.EACH, t.TRAPS)),
    )
    g.phrase(
        "cue",
        "a trap [near=(in <here>)] (is (triggered | sprung | set off) | trigger) [near=(in <here>)]",
        lambda near: n.On(n.TARGETED, x.ANYBODY, Who(Pick.EACH, t.TRAPS, _HERE if near else None)),
    )
    g.fixed(
        "fact",
        "(<this> | you) (overcome | clear) (the | that) (obstacle | challenge | target) "
        "| (the | that) (obstacle | challenge | target) is (overcome | cleared)",
        x.some(n.FELLED),
    )
