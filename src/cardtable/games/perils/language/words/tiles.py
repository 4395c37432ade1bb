"""The map: distance, terrain and moving."""

from cardtable.cards.language.amounts import ONE, Number, Operation, Stat, combine
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.trees import Amount
from cardtable.cards.language.who import CANDIDATE, DOER, UNSAID, YOU, Rank, Who
from cardtable.games.perils.language import deeds as d
from cardtable.games.perils.language import terms as t
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.figures import banned
from cardtable.parts.scripting.language.words.people import ranked, without_you

ADJACENT = d.Within(CANDIDATE, ONE, x.WHOEVER, True)
"""To you, unless it is splash from a hit on a target."""


def add(g: Grammar) -> None:
    _places(g)
    _moves(g)


def _places(g: Grammar) -> None:
    g.fixed("state", "adjacent", ADJACENT)
    g.phrase(
        "placed",
        "(adjacent | next) to {definite} | on [a | an] adjacent tile",
        lambda definite: d.Within(CANDIDATE, ONE, definite, True) if definite else ADJACENT,
    )
    g.phrase(
        "placed",
        "within [range] {count:n} [tile] [of {definite}] | up to {count:n} tile away",
        lambda count, definite: d.Within(CANDIDATE, Number(count), definite or YOU, definite in (None, YOU)),
    )
    g.phrase(
        "terrains",
        "[a | an | the] {terrain} [tile] [(or | ,) [in | on] {terrains}] [terrain]",
        lambda terrain, terrains: (terrain, *(terrains or ())),
    )
    g.phrase("placed", "(in | on) {terrains}", lambda terrains: d.InTerrain(CANDIDATE, terrains))
    g.phrase(
        "who",
        "the (near=(nearest | closest) | farthest | furthest) {sort}",
        lambda near, sort: ranked(without_you(sort), Rank(Stat(t.DISTANCE, CANDIDATE), not near)),
    )
    g.phrase(
        "cue",
        "{party} (enter | move (into | onto)) {terrains}",
        lambda party, terrains: n.On(n.MOVES, party, None, terrains),
    )
    g.phrase("headword", "{terrains}", lambda terrains: d.InTerrain(x.UNSTATED, terrains))
    g.phrase("setting", "from {terrains}", lambda terrains: d.InTerrain(YOU, terrains))
    g.phrase("setting", "(in | on) {terrains}", lambda terrains: d.InTerrain(x.UNSTATED, terrains))
    g.fixed(
        "definite",
        "(the | any | a | whatever) [first] (creature | <enemy>) ([standing] (on | in) (this | the | that) tile "
        "| (that | who) "
        "((step | stand) on | enter | trigger) (this [tile | card] | the tile | it))",
        x.THE_TARGET,
    )
    g.phrase("predicate", "stand (in | on) {terrains}", lambda terrains: d.InTerrain(CANDIDATE, terrains))
    g.phrase(
        "fact",
        "([this [card] is | it is] (played | placed | triggered) (on | to | in) | (the | this "
        "| that) tile is) {terrains}",
        lambda terrains: d.InTerrain(x.THE_TARGET, terrains),
    )
    g.phrase(
        "sentence",
        "<when> [this [card | trap] is] (triggered | sprung) {statement} | on trigger {statement}",
        lambda statement: statement,
    )
    g.fixed(
        "sentence",
        "[this [card]] (can | may) be (played | placed) (to | on) a tile | play [this] (to | on) a tile",
        (x.Refused("whether a card can go on a tile is in its `tile` column (PE-04). Leave that sentence out"),),
    )
    g.phrase("countable", "tile between you and {definite}", _tiles_between)
    g.phrase("measured", "the distance (to | between you and) {definite}", lambda definite: Stat(t.DISTANCE, definite))


def _moves(g: Grammar) -> None:
    g.phrase("distance", "[up to] ({amount} | a) (tile | step) | [up to] {amount:number}", _distance)
    g.phrase(
        "deed",
        "(move | step | leap=(leap | jump | teleport | fly)) {distance} [in any direction]",
        lambda leap, distance: (d.Move(DOER, distance, bool(leap)),),
    )
    g.phrase(
        "deed",
        "(leap=(leap | jump | teleport) | move | step) to (a | an | any) [empty | unoccupied | free] "
        "(tile within {distance} | adjacent [empty] tile)",
        lambda leap, distance: (d.Move(DOER, distance or ONE, bool(leap)),),
    )
    g.shorthand(away="back | backward | away [from you]", toward="(toward | towards) you | closer [to you]")
    g.phrase(
        "order",
        "(push | shove | knock) [{who}] [<away>] {distance} [<away>] | move {who} {distance} <away>",
        lambda who, distance: (d.Shove(who or UNSAID, distance),),
    )
    g.phrase(
        "order",
        "(pull | drag) [{who}] {distance} [<toward>] | move {who} {distance} <toward>",
        lambda who, distance: (d.Shove(who or UNSAID, distance, True),),
    )
    g.phrase(
        "deed",
        "(is | are) ((pushed | knocked) [<away>] {distance} [<away>] | toward=(pulled) {distance} [<toward>])",
        lambda toward, distance: (d.Shove(DOER, distance, bool(toward)),),
    )
    g.phrase(
        "order",
        "(swap | switch | trade | exchange) (place | position | tile) with {who}",
        lambda who: (d.TradePlaces(without_you(who)),),
    )
    g.phrase(
        "order",
        "move {who} {distance}",
        lambda who, distance: (d.Move(who, distance),) if who.group in (n.ALLY, n.ALLY_OR_SELF) else None,
    )
    g.fixed("deed", "[is | are] immune to (push | pushing) (and | or) (pull | pulling) [effect]", banned(t.BEING_MOVED))
    g.fixed("forbidden", "move", (t.MOVING,))
    g.fixed("forbidden", "be (moved | pushed [or pulled])", (t.BEING_MOVED,))
    g.phrase(
        "order",
        "(pull | drag) {who} ((to | into) (a | an) (tile (adjacent | next) to you | adjacent tile) | next to you "
        "| adjacent to you)",
        lambda who: (d.Shove(who, Number(99), True),),
    )
    g.fixed("sentence", "this [move | attack] do not (cost | use | take) an action", ())


def _distance(amount: Amount | None) -> Amount:
    return amount or ONE


def _tiles_between(definite: Who) -> Amount:
    return combine(Stat(t.DISTANCE, definite), Operation.MINUS, ONE)
