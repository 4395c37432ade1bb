"""The map: distance, terrain and moving."""

from cardtable.cards.language.amounts import ONE, Number, Stat
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.trees import Amount
from cardtable.cards.language.who import CANDIDATE, DOER, UNSAID, YOU, Rank
from cardtable.games.perils.language import deeds as d
from cardtable.games.perils.language import terms as t
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.people import ranked, without_you


def add(g: Grammar) -> None:
    _places(g)
    _moves(g)


def _places(g: Grammar) -> None:
    g.fixed("state", "adjacent", d.Within(CANDIDATE, ONE, YOU, True))
    g.phrase(
        "placed",
        "(adjacent | next) to {definite} | on [a | an] adjacent tile",
        lambda definite: d.Within(CANDIDATE, ONE, definite or YOU, True),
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
    g.phrase("setting", "(in | on) {terrains}", lambda terrains: d.InTerrain(x.UNSTATED, terrains))
    g.fixed(
        "definite",
        "(the | any | a | whatever) [first] (creature | <enemy>) ([standing] (on | in) (this | the | that) tile | (that | who) "
        "((step | stand) on | enter | trigger) (this [tile | card] | the tile | it))",
        x.THE_TARGET,
    )
    g.phrase("predicate", "stand (in | on) {terrains}", lambda terrains: d.InTerrain(CANDIDATE, terrains))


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
    g.fixed("forbidden", "move", (t.MOVING,))
    g.fixed("forbidden", "be (moved | pushed [or pulled])", (t.BEING_MOVED,))


def _distance(amount: Amount | None) -> Amount:
    return amount or ONE
