"""Engaged, Near and Far, and moving between them."""

from dataclasses import dataclass

from cardtable.cards.language.amounts import ONE, Number
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.shared_words import said_of
from cardtable.cards.language.trees import Effect, Effects, altered
from cardtable.cards.language.who import CANDIDATE, DOER, UNSAID, YOU, Who
from cardtable.games.activations.language import deeds as d
from cardtable.games.activations.language import terms as t
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.figures import banned, gauge, shifted


@dataclass(frozen=True, slots=True)
class Safely:
    def instruction(self) -> str:
        return "there is no move earlier in the card that could be spared Parting Blows"

    def revised(self, effect: Effect) -> Effects | None:
        return (altered(effect, safely=True),) if isinstance(effect, d.Step | d.TradePlaces) else None


def add(g: Grammar) -> None:
    g.shorthand(
        blows="[any] parting blow",
        set_off="trigger | provoke | cause | set off | take | suffer",
        safely="safely "
        "| (without [triggering | provoking | causing | taking | suffering] | ignoring | with no) <blows>",
        steps="step | position | space",
    )
    for place, name in enumerate(t.PLACES):
        g.fixed("place", name.lower(), place)
    _places(g)
    _moves(g)
    _safety(g)


def _places(g: Grammar) -> None:
    g.phrase("places", "{place} [or [at] {other:place}]", _at)
    g.phrase("state", "{places}", lambda places: places)
    g.phrase("placed", "(at | in) [the] {places} [range | position]", lambda places: places)
    g.phrase("whither", "(to | into) [the] {places} [range | position]", lambda places: places)
    with_you = x.both(_at(t.ENGAGED, None), d.At(YOU, (t.ENGAGED,)))
    g.fixed("placed", "engaged with you", with_you)
    g.fixed("limited", "[that] you are engaged with", with_you)
    g.phrase("predicate", "end [your move | this move | up] (at | in) {places}", lambda places: places)
    g.phrase("setting", "(at | from) {places}", lambda places: said_of(x.UNSTATED, places))
    g.fixed("predicate", "share your position", d.Beside(CANDIDATE, YOU))
    g.phrase(
        "placed",
        "(at | in) ({holder} position | the same position [as {definite}])",
        lambda holder, definite: d.Beside(CANDIDATE, holder or definite or YOU),
    )


def _at(place: int, other: int | None) -> d.At:
    return d.At(CANDIDATE, (place,) if other is None else (place, other))


def _moves(g: Grammar) -> None:
    """A `way` is a step that still lacks its mover."""
    g.fixed("heading", "back | backward | away [from you] | outward | (toward | towards) far | farther [away]", True)
    g.fixed("heading", "forward | closer [to you] | inward | (toward | towards) (engaged | you)", False)
    g.phrase(
        "way",
        "[{heading}] [up to | by] ({count:n} | a) [<steps>] [{heading} | in (either | any) direction] | {heading}",
        lambda heading, count: d.Step(DOER, ONE if count is None else Number(count), heading),
    )
    g.phrase(
        "way",
        "[{heading}] [from {start:place}] [{count:n} <steps>] (to | into) {place}",
        lambda heading, start, count, place: d.Step(DOER, ONE, None, place) if start is None else _from(start, place),
    )
    g.fixed("way", "to any position", d.Step(DOER, Number(2)))
    g.phrase(
        "deed",
        "[safe=(safely)] (move | step | out=(retreat | withdraw | fall back) | inward=(advance | charge)) {way} "
        "[safe=(<safely>)]",
        lambda safe, out, inward, way: _step(way, None, True if out else False if inward else None, safe),
    )
    g.phrase(
        "deed",
        "[safe=(safely)] disengage [to {place}] [safe=(<safely>)]",
        lambda safe, place: (d.Step(DOER, ONE, True, place, False, bool(safe)),),
    )
    g.phrase(
        "order",
        "(move | force | out=(push | shove | knock) | inward=(pull | drag)) [{who}] [to move] {way} [safe=(<safely>)] "
        "| (out=(push | shove) | inward=(pull | drag)) {who}",
        _force,
    )
    g.phrase(
        "deed",
        "(is | are) (forced | moved | out=(pushed | knocked) | inward=(pulled)) {way} [safe=(<safely>)]",
        lambda out, inward, way, safe: _step(way, DOER, True if out else False if inward else None, safe),
    )
    g.phrase(
        "order",
        "(swap | switch | trade | exchange) (place | position) with {who} [safe=(<safely>)]",
        lambda who, safe: (d.TradePlaces(who, bool(safe)),),
    )
    g.fixed("forbidden", "move | change position", (t.MOVING,))
    g.fixed(
        "forbidden", "be (forced to move | moved | pushed [or pulled] | force moved) [by <enemy>]", (t.BEING_FORCED,)
    )
    g.fixed("deed", "(is | are) immune to forced movement", banned(t.BEING_FORCED))
    g.phrase("cue", "{party} move from near to engaged", _arrives)
    g.phrase("cue", "{party} (become | enter) engaged [with you] | {party} engage [you]", _arrives)
    g.phrase(
        "cue",
        "{party} [<would> | try to | attempt to] (disengage | leave engaged | move away) [from you]",
        lambda party: n.On(t.DECLARES, party, None, (t.DISENGAGE,)),
    )


def _arrives(party: Who) -> n.On:
    return n.On(n.MOVES, party, None, (t.ARRIVAL,))


def _from(start: int, place: int) -> d.Step | None:
    return None if start == place else d.Step(DOER, ONE, None, place)


def _step(way: d.Step, forced: Who | None, outward: bool | None, safe: str | None) -> Effects:
    heading = outward if way.outward is None and way.to is None else way.outward
    return (altered(way, who=forced or DOER, outward=heading, forced=forced is not None, safely=bool(safe)),)


def _force(
    out: str | None, inward: str | None, who: Who | None, way: d.Step | None, safe: str | None
) -> Effects | None:
    if who == YOU or (who is None and not out and not inward):
        return None
    return _step(way or d.Step(DOER), who or UNSAID, True if out else False if inward else None, safe)


def _safety(g: Grammar) -> None:
    g.fixed(
        "aside",
        "(this [move | movement | forced movement] | it | the (move | movement)) (do not <set_off> | ignore) <blows> "
        "| neither of you <set_off> <blows> | no <blows> | <blows> (is | are) (prevented | not triggered)",
        (Safely(),),
    )
    g.shorthand(spared="(never | do not) <set_off> | (is | are) immune to | ignore")
    g.fixed("deed", "<spared> <blows>", banned(t.SUFFERING_BLOWS))
    g.phrase(
        "aside",
        "parting blow <deal> {turn} damage to {who} | parting blow against {who} <deal> {turn} damage",
        lambda turn, who: x.on(who, shifted(gauge(t.DAMAGE_TAKEN, t.PARTING_BLOWS), turn)),
    )
    g.fixed(
        "deed",
        "always safely disengage | <spared> <blows> (for this move | when you disengage | when disengaging)",
        banned(t.DISENGAGING_UNSAFELY),
    )
    g.phrase(
        "sentence",
        "({definite} | this [movement | move]) [still] <set_off> <blows> [as normal | as usual | normally]",
        lambda definite: (),
    )
