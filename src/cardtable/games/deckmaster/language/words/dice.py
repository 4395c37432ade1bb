"""Stat Tracks, rolls, dice levels and damage types."""

from cardtable.cards.language.amounts import ONE, Number
from cardtable.cards.language.effects import Lasting, Span
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.trees import Effects, altered, find
from cardtable.cards.language.who import Who
from cardtable.games.deckmaster.language import deeds as d
from cardtable.games.deckmaster.language import terms as t
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.figures import THIS_ONE, gauge, held, shifted

OF_AN_ATTACK = (t.ACCURACY, t.ACCURACY_LEVEL, t.DAMAGE, t.DAMAGE_LEVEL, t.PIERCING)
_ROLLS = (
    ("hit | inflict | argue | accuracy | attack", t.ACCURACY, t.ACCURACY_LEVEL),
    ("miss | endure | rebuttal | evasion", t.EVASION, t.EVASION_LEVEL),
    ("damage", t.DAMAGE, t.DAMAGE_LEVEL),
    ("defense", t.DEFENSE, t.DEFENSE_LEVEL),
)


def add(g: Grammar) -> None:
    g.shorthand(roll="roll | check", levels="[dice | die] (level | size | step)")
    for name, track in zip(t.TRACK_NAMES, t.TRACKS, strict=True):
        g.fixed("stat", name.lower(), track)
    for name in t.DAMAGE_TYPES:
        g.fixed("element", name.lower(), name)
    g.phrase(
        "elements", "{element} [(and | or | ,) {elements}]", lambda element, elements: (element, *(elements or ()))
    )
    g.phrase("versus", "(against | with) {elements} [damage | attack]", lambda elements: elements)
    g.phrase("blows", "[{elements}] (attack | action)", lambda elements: elements or ())
    g.phrase("sources", "[{elements}] (attack | action | hit) | {elements} [damage]", lambda elements: elements or ())
    _figures(g)
    _levels(g)
    _tempers(g)
    _contests(g)


def _figures(g: Grammar) -> None:
    for pattern, figure, levels in _ROLLS:
        g.fixed("figure", "damage roll" if figure == t.DAMAGE else f"({pattern}) [<roll>]", gauge(figure))
        g.fixed("pool", f"({pattern}) [<roll> | dice | die]", gauge(levels))
    for figure in (t.SEARCH, t.LOCKPICK, t.ACROBATICS, t.CHARISMA, t.INITIATIVE):
        g.fixed("figure", f"{figure.id} [<roll>]", gauge(figure))
    g.fixed("figure", "hand (limit | size)", gauge(t.HAND_LIMIT))
    g.fixed("figure", "piercing", gauge(t.PIERCING))
    g.phrase(
        "boon",
        "{turn} to hit [{occasion}]",
        lambda turn, occasion: shifted(gauge(t.ACCURACY), turn, occasion),
    )
    g.phrase(
        "boon",
        "piercing {number} [{occasion}]",
        lambda number, occasion: shifted(gauge(t.PIERCING), (number, False), occasion),
    )
    g.phrase(
        "aside",
        "{holder} [{uses}] {blows} [{span}] (get | gain | have) {boons}",
        lambda holder, uses, blows, span, boons: _on_attacks(holder, uses or 0, blows, span, boons),
    )
    g.phrase(
        "aside",
        "(that | this | the) (attack | action) (get | gain | have) {boons}",
        lambda boons: _on_attacks(x.WHOEVER, THIS_ONE, (), None, boons),
    )


def _on_attacks(holder: Who, uses: int, blows: x.Tags, span: Span | None, boons: Effects) -> Effects | None:
    """ "Your next attack gets Piercing 1" is one of your own figures, for that long."""
    statics = find(n.Shifted, boons)
    if any(each.figure not in (*OF_AN_ATTACK, t.POWER, t.AIM) for each in statics) or len(statics) != len(boons):
        return None
    return held(holder, span, tuple(Lasting(altered(each, only=blows or each.only), uses=uses) for each in statics))


def _levels(g: Grammar) -> None:
    g.phrase("notches", "({count:n} | a) <levels>", lambda count: ONE if count is None else Number(count))
    g.phrase(
        "order",
        "(increase | raise | upgrade | step up | down=(<lower> | downgrade)) {holder} [{uses}] {pool} [{span}] [by] "
        "{notches} [{occasion}]",
        lambda down, holder, uses, pool, span, notches, occasion: held(
            holder, span, shifted(pool, (notches, bool(down)), uses or occasion)
        ),
    )
    g.phrase(
        "order",
        "(increase | raise | upgrade | down=(<lower> | downgrade)) (the | its | <that_attack> 's) {pool} "
        "[of <that_attack>] by {notches}",
        lambda down, pool, notches: x.on(_roller(pool), shifted(pool, (notches, bool(down)), THIS_ONE)),
    )
    g.phrase(
        "aside",
        "{holder} [{uses}] {pool} [{span}] ((is | are) (increased | raised | down=(reduced | lowered | decreased)) "
        "| increase | go up | down=(decrease | drop | go down)) [by] {notches} [{occasion}]",
        lambda down, holder, uses, pool, span, notches, occasion: held(
            holder, span, shifted(pool, (notches, bool(down)), uses or occasion)
        ),
    )
    g.phrase(
        "boon",
        "{turn} (<levels> [(to | on | of) {which}] {pool} | {pool} <levels>) [{occasion}]",
        lambda turn, which, pool, occasion: shifted(pool, turn, occasion or which),
    )


def _roller(pool: x.Gauge) -> Who:
    return x.ATTACKER if pool.figures[0] in (t.ACCURACY_LEVEL, t.DAMAGE_LEVEL) else x.DEFENDER


def _tempers(g: Grammar) -> None:
    g.fixed("temper", "weakness", gauge(t.WEAKNESS))
    g.fixed("temper", "resistance", gauge(t.RESISTANCE))
    g.phrase(
        "boon",
        "({temper} [+] {number} | [+] {number} {temper}) [(to | against) ({elements} [damage] | all damage [type])] "
        "[{occasion}] | {elements} {temper} {number} | {temper} (to | against) {elements} [damage] {number}",
        lambda temper, number, elements, occasion: shifted(temper, (number, False), occasion, elements),
    )


def _contests(g: Grammar) -> None:
    g.phrase(
        "cue",
        "{party} (miss | fail) [(with | on) an attack | an attack | [an] (hit | inflict | argue | accuracy) roll] "
        "| {party} miss {who:party} | {party} 's attack (miss | fail)",
        lambda party, who: n.On(d.MISSES, party, who),
    )
    g.phrase(
        "cue",
        "{party} succeed (with | on | at) (a | an) (attack | (hit | inflict | argue | accuracy) [roll])",
        lambda party: n.On(d.HITS, party),
    )
    g.phrase("cue", "{party} (evade | dodge) [an attack | an action]", lambda party: n.On(d.EVADES, party))
    g.shorthand(
        it_works="(on [a] | if (this [attack | action | card | reaction] | it) [is a]) (hit | success) | if successful "
        "| if (this [attack | action | card | reaction] | it) (succeed | is successful | take effect)"
    )
    g.phrase("sentence", "<it_works> {statement}", lambda statement: statement)
