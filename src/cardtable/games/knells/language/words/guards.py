"""Softening a hit as it comes: "the next time you would take damage, prevent it"."""

from cardtable.cards.language.effects import Lasting, Span
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.trees import Effects, Static, altered, swap
from cardtable.cards.language.who import DOER, YOU, Pick, Who
from cardtable.games.knells.language import terms as t
from cardtable.games.knells.language.statics import Armor, Dial, Temper, Tempered, Turned
from cardtable.games.knells.language.words.boons import during
from cardtable.games.knells.language.words.dials import ALL_OF_IT
from cardtable.games.knells.language.words.names import Names

_IMMUNE = Tempered(DOER, Temper.IMMUNE, (t.ALL_DAMAGE,))
_HALVED = altered(_IMMUNE, temper=Temper.RESISTANT)


def add(g: Grammar) -> None:
    g.shorthand(it="it | (that | the) damage", stop="prevent | ignore | negate | block")
    g.fixed("guard", "<stop> [all [of]] <it> | take no damage", _IMMUNE)
    g.fixed("guard", "halve <it> | take half [of] [that | the] [damage] | reduce <it> by half", _HALVED)
    g.phrase(
        "guard",
        "reduce <it> by {number} | <stop> {number} (of <it> | damage) | take {number} less [damage]",
        lambda number: Turned(DOER, Dial.DAMAGE_TAKEN, number, True),
    )
    g.phrase(
        "statement",
        "(once=(the next time) | <when>) {who:party} [would] take [{kinds}] damage [{span}] {guard} [instead]",
        lambda once, who, kinds, span, guard: (
            None if once and who.pick is Pick.EACH else _guarded(once, who, kinds, span, guard)
        ),
    )
    g.phrase(
        "statement",
        "(once=(the next time) | <when>) {who:definite} (is | are) (hit "
        "| attacked) [by an attack] [{span}] reduce <it> by {number}",
        lambda once, who, span, number: _guarded(once, who, None, span, Turned(DOER, Dial.ATTACKS_TAKEN, number, True)),
    )
    g.phrase(
        "boon",
        "[+] {number} armor against the next (attack | hit) [against you | you take | that hit you]",
        lambda number: (Lasting(Armor(DOER, number), uses=1),),
    )
    g.shorthand(next_hit="(the next | your next) (hit | damage | instance of damage)")
    for verb, guard in (("<stop>", _IMMUNE), ("halve", _HALVED)):
        g.phrase(
            "aside",
            f"{verb} <next_hit> [that] {{who}} [would] take",
            lambda who, guard=guard: _guarded("once", who, None, None, guard),
        )
    g.phrase(
        "aside",
        "reduce (once=(<next_hit>) | [all | the] [incoming] [{kinds}] damage) "
        "[[that] {who} [would] take | taken | [dealt] to {who}] [{span}] by {number}",
        lambda once, who, kinds, span, number: _guarded(
            once, who or YOU, kinds, span, Turned(DOER, Dial.DAMAGE_TAKEN, number, True)
        ),
    )
    g.phrase(
        "aside",
        "halve (all | the | any) [{kinds}] damage ([that] {who} [would] take | [dealt] to {who})",
        lambda who, kinds: _guarded(None, who, kinds, None, _HALVED),
    )
    g.phrase(
        "aside",
        "reduce the next {kinds} (damage | hit) [that] {who} [would] take [{span}] by {number}",
        lambda kinds, who, span, number: _guarded(
            "once", who, kinds, span, Turned(DOER, Dial.DAMAGE_TAKEN, number, True)
        ),
    )
    g.phrase(
        "aside",
        "<stop> all [{kinds}] damage ([that] {who} [would] take | [that would be] [dealt] to {who})",
        lambda who, kinds: _guarded(None, who, kinds, None, _IMMUNE),
    )
    g.phrase(
        "aside",
        "<stop> the next attack (against | on | that hit | that would hit | targeting) {who}",
        lambda who: (Lasting(Turned(who, Dial.ATTACKS_TAKEN, ALL_OF_IT, True), uses=1),),
    )


def _guarded(once: str | None, who: Who, kinds: Names | None, span: Span | None, guard: Static) -> Effects:
    if kinds:
        guard = altered(guard, only=kinds) if isinstance(guard, Turned) else altered(guard, against=kinds)
    return during(span, (Lasting(swap(guard, DOER, who), uses=int(bool(once))),))
