"""The Debate Counter, Karma, Valuables, Injuries, Incantations, Gear, and what can be forbidden."""

from cardtable.cards.language.amounts import ONE, Number, Stat
from cardtable.cards.language.conditions import Compare, Flag, Relation
from cardtable.cards.language.effects import If
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import Scale
from cardtable.cards.language.shared_words import scaled
from cardtable.cards.language.who import CANDIDATE, DOER, YOU
from cardtable.games.deckmaster.language import deeds as d
from cardtable.games.deckmaster.language import terms as t
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.figures import banned, next_turn

_LEAD = Stat(t.DEBATE, YOU)
_BANS = {
    t.STRATEGY: t.NO_STRATEGY,
    t.ACTION: t.NO_ACTION,
    t.REACTION: t.NO_REACTION,
}


def add(g: Grammar) -> None:
    _debate(g)
    _coins(g)
    _incantations(g)
    _last_stands(g)
    _bans(g)
    g.fixed(
        "order",
        "(swap | switch | change) [a | an | your | 1] [piece of] [equipped] gear [card] [for free]",
        (d.SwapGear(),),
    )


def _debate(g: Grammar) -> None:
    g.shorthand(
        counter="[the] (debate [counter] | counter)",
        yours="your [side 's | party 's] | the (players | party) 's",
        favor="up | forward | in <yours> (favor | direction) | (toward | towards) (your side | victory "
        "| the (players | party) ['s side])",
        against="down | back | against you | in (<their> | the <enemy> 's) favor | (toward "
        "| towards) the <enemy> ['s side]",
        steps="[step | space | point]",
    )
    g.phrase(
        "aside",
        "([you] (move | shift | push | sway | advance) <counter> | <counter> (move | shift)) "
        "([by] {number} <steps> (<favor> | away=(<against>)) | (<favor> | away=(<against>)) [by] {number} <steps>) "
        "[{scales}] | [you] (advance | raise | increase | away=(<lower>)) <counter> [by] {number} <steps> [{scales}]",
        lambda number, away, scales: (d.Sway(scaled(number, scales), bool(away)),),
    )
    g.phrase(
        "aside",
        "([you] (move | shift | advance) <counter> [by] | <counter> [move | shift] [by]) (+ | away=(-)) {number} "
        "<steps> [<favor>] | (+ | away=(-)) {number} [to] <counter>",
        lambda number, away: (d.Sway(number, bool(away)),),
    )
    g.phrase("aside", "[you] add [+] {number} to <counter>", lambda number: (d.Sway(number),))
    g.fixed("measured", "the debate counter ['s value]", _LEAD)
    g.fixed("fact", "<counter> is (positive | <favor>)", Compare(_LEAD, Relation.ABOVE, Number(0)))
    g.fixed("fact", "<counter> is (negative | against you)", Compare(_LEAD, Relation.BELOW, Number(0)))
    g.phrase("fact", "<counter> is [at] [+] {bound}", lambda bound: bound.on(_LEAD))
    g.phrase(
        "aside",
        "[you] (advance | move) <counter> [by] ({number} <more> | an <more> [{number}]) <steps> [<favor>]",
        lambda number: (d.Sway(number or ONE),),
    )
    g.phrase(
        "aside", "[you] (advance | move) <counter> [<favor>] {scales}", lambda scales: (d.Sway(scaled(None, scales)),)
    )
    g.phrase(
        "fact",
        "<counter> is [at] - {count:n} or (lower | less | below | higher=(higher | more | above))",
        lambda count, higher: Compare(_LEAD, Relation.AT_LEAST if higher else Relation.AT_MOST, Number(-count)),
    )
    g.phrase(
        "aside",
        "[you] (advance | move) it [by] {number} [more] (step | space) | [you] advance it [by] {number}",
        lambda number: (d.Sway(number),),
    )
    g.phrase(
        "statement",
        "{steps} (or | ,) by {number} <steps> [instead] if {condition}",
        lambda steps, number, condition: (*steps, If(condition, (Scale(None, number),))),
    )


def _coins(g: Grammar) -> None:
    g.fixed("coin", "karma [point]", d.KARMA_COIN)
    g.fixed("coin", "valuable", d.VALUABLE_COIN)
    g.phrase(
        "deed",
        "(gain | get | regain | find | down=(lose)) (a | [+] {amount} [<more>]) {coin} [{scales}]",
        lambda down, amount, coin, scales: (d.Gain(DOER, scaled(amount or ONE, scales), coin, bool(down)),),
    )
    g.phrase(
        "aside", "(+ | down=(-)) {number} {coin}", lambda down, number, coin: (d.Gain(YOU, number, coin, bool(down)),)
    )
    g.phrase("deed", "(spend | pay) (a | {number}) {coin}", lambda number, coin: (d.Spend(number or ONE, coin),))
    for pattern, measure in (
        ("karma", t.KARMA),
        ("valuable", t.VALUABLES),
        ("injury", t.INJURIES),
        ("[incantation] charge", t.CHARGES),
    ):
        g.fixed("asset", pattern, Stat(measure, CANDIDATE))
    g.fixed("measured", "the [current] round number", Stat(t.ROUND, YOU))
    g.phrase(
        "deed",
        "(heal | remove | recover from) (a | an | {number}) injury",
        lambda number: (d.HealInjury(DOER, number or ONE),),
    )
    g.phrase(
        "order",
        "(heal | remove | cure) (a | an | {number}) injury (from | on | of) {who}",
        lambda number, who: (d.HealInjury(who, number or ONE),),
    )


def _incantations(g: Grammar) -> None:
    g.phrase(
        "deed",
        "(gain | get) (a | an | [+] {number}) [<more>] [incantation | incant] charge",
        lambda number: (d.Charge(DOER, number or ONE),),
    )
    g.fixed(
        "deed",
        "lose (<ones> incantation [and all [<ones>] charges] | all [of] [<ones>] [incantation] charges)",
        (d.Disrupt(DOER),),
    )
    g.phrase(
        "aside",
        "(end | break | interrupt | disrupt | cancel) {holder} incantation | {holder} incantation (end | is broken)",
        lambda holder: (d.Disrupt(holder),),
    )
    g.fixed(
        "aside",
        "(end | break | interrupt | disrupt) (it | the incantation | that incantation)",
        (d.Disrupt(x.THAT_ENEMY),),
    )
    g.fixed("countable", "[incantation] charge", Stat(t.CHARGES, YOU))
    g.fixed("state", "incanting", Flag(Stat(t.IS_INCANTING, CANDIDATE)))
    g.phrase(
        "cue",
        "{party} (incant | (begin | start) (incanting | to incant | an incantation))",
        lambda party: n.On(d.INCANTS, party),
    )


def _last_stands(g: Grammar) -> None:
    g.phrase(
        "cue",
        "{party} <would> (be <felled> | (drop | fall) to 0 [<health>] | die)",
        lambda party: n.On(d.WOULD_FALL, party),
    )
    g.phrase(
        "aside",
        "[{definite}] ((drop | fall | go) to | (stay | remain | survive) (at | with) | (is | are) (reduced to "
        "| left (at "
        "| with))) {count:n} [<health>]",
        lambda definite, count: (d.HoldAt(Number(count)),) if count else None,
    )


def _bans(g: Grammar) -> None:
    for card_type, deed in _BANS.items():
        g.fixed("barred", f"[a | an | any] {card_type.lower()} [card]", (deed,))
    g.fixed("barred", "assist (or | and) interrupt | interrupt (or | and) assist", (t.NO_CUTTING_IN,))
    g.phrase(
        "forbidden",
        "(play | use | take) {barred} [(or | and) {more:barred}]",
        lambda barred, more: barred + (more or ()),
    )
    g.fixed("forbidden", "react", (t.NO_REACTION,))
    g.fixed("forbidden", "incant", (t.NO_INCANTING,))
    g.fixed("forbidden", "attack | act", (t.NO_ACTION,))
    for phase, deed in (("turn", t.NO_TURN), ("action [phase]", t.NO_ACTION), ("move", t.NO_MOVE)):
        g.fixed("deed", f"(skip | lose) <ones> next {phase}", next_turn(banned(deed)))
