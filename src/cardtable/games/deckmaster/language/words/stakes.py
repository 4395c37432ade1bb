"""The Debate Counter, Karma, Valuables, Injuries, Incantations, Gear, and what can be forbidden."""

import re

from cardtable.cards.language.amounts import ONE, Number, Outcome, Stat
from cardtable.cards.language.conditions import Compare, Flag, Relation
from cardtable.cards.language.effects import THIS_TURN, Heading, If, Lasting, Part, Whenever
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import Scale
from cardtable.cards.language.shared_words import scaled
from cardtable.cards.language.tokens import Token
from cardtable.cards.language.trees import Effects, find
from cardtable.cards.language.who import CANDIDATE, DOER, YOU, Who
from cardtable.games.deckmaster.language import deeds as d
from cardtable.games.deckmaster.language import terms as t
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.counting import SOME
from cardtable.parts.scripting.language.words.figures import banned, next_turn

_LEAD = Stat(t.DEBATE, YOU)
_ROUND = Stat(t.ROUND, YOU)
_A_TITLE = re.compile(r"\w+\s*[:\u2014-]")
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
    _rounds(g)
    _losses(g)
    _prices(g)
    _titles(g)
    g.fixed(
        "order",
        "(swap | switch | change) [a | an | your | 1] [piece of] [equipped] gear [card] [for free] | equip (a "
        "| 1) [piece of] gear [card] from your inventory",
        (d.SwapGear(),),
    )


def _debate(g: Grammar) -> None:
    g.shorthand(
        counter="[the] (debate [counter] | counter)",
        yours="your [side 's | party 's] | the (players | party | pcs) 's",
        favor="up | forward | your way | in <yours> (favor | direction) | (toward | towards) (your side | victory "
        "| success | you | the (players | party | pcs) ['s side])",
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
    g.fixed(
        "fact",
        "(you are | your side is) (winning | ahead in | leading) the debate",
        Compare(_LEAD, Relation.ABOVE, Number(0)),
    )
    g.fixed(
        "fact", "(you are | your side is) (losing | behind in) the debate", Compare(_LEAD, Relation.BELOW, Number(0))
    )
    g.phrase(
        "aside",
        "[you] (gain | away=(lose)) [+] {number} <steps> on <counter>",
        lambda number, away: (d.Sway(number, bool(away)),),
    )
    g.fixed("fact", "<counter> is (positive | <favor>)", Compare(_LEAD, Relation.ABOVE, Number(0)))
    g.fixed(
        "fact",
        "<counter> is (negative | against you | in the <enemy> 's favor)",
        Compare(_LEAD, Relation.BELOW, Number(0)),
    )
    g.phrase("fact", "<counter> is [at] [+] {bound}", lambda bound: None if bound == SOME else bound.on(_LEAD))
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
    g.phrase(
        "fact",
        "your {stat} is {than} than the target 's ,",
        lambda stat, than: Compare(Stat(stat, YOU), than, Stat(stat, x.THE_TARGET)),
    )
    g.fixed("measured", "the [current] round number", _ROUND)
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
        "(gain | get) (a | an | [+] {number}) [<more>] [incantation | incant] charge "
        "[(toward | towards | on) <ones> incantation]",
        lambda number: (d.Charge(DOER, number or ONE),),
    )
    g.fixed(
        "deed",
        "lose (<ones> incantation [and all [<ones>] charges] | all [of] [<ones>] [incantation] charges)",
        (d.Disrupt(DOER),),
    )
    g.phrase(
        "aside",
        "(end | break | interrupt | disrupt | cancel) {holder} incantation | {holder} incantation (end "
        "| is (broken | interrupted | disrupted | canceled | lost))",
        lambda holder: (d.Disrupt(holder),),
    )
    g.fixed(
        "aside",
        "(end | break | interrupt | disrupt) (it | the incantation | that incantation)",
        (d.Disrupt(x.THAT_ENEMY),),
    )
    g.phrase(
        "order",
        "add (a | an | {number}) [<more>] charge to {holder} incantation",
        lambda number, holder: (d.Charge(holder, number or ONE),),
    )
    g.phrase(
        "order",
        "(give | grant) {who} (a | an | [+] {number}) [<more>] [incantation | incant] charge",
        lambda who, number: (d.Charge(who, number or ONE),),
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
        "having",
        "{count:n} <health> or <less> (left | remaining)",
        lambda count: Compare(Stat(n.HEALTH, CANDIDATE), Relation.AT_MOST, Number(count)),
    )
    g.phrase(
        "cue",
        "{party} <would> (be <felled> | (drop | fall) to 0 [<health>] | die)",
        lambda party: n.On(d.WOULD_FALL, party),
    )
    g.phrase(
        "cue",
        "(<this> | an attack | damage) would ((reduce | bring | drop) {party} to 0 [<health>] | <fell> {party})",
        lambda party: n.On(d.WOULD_FALL, party),
    )
    g.fixed("aside", "<this> can't (reduce | bring | drop | take) you below 1 <health>", (d.HoldAt(ONE),))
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
    for phase, deed in (("turn", t.NO_TURN), ("action [phase]", t.NO_ACTION), ("move [phase]", t.NO_MOVE)):
        g.fixed("deed", f"(skip | lose) <ones> next {phase}", next_turn(banned(deed)))
    for phase, deed in (("action [phase]", t.NO_ACTION), ("move [phase]", t.NO_MOVE)):
        g.fixed("deed", f"(skip | lose | forgo) <ones> {phase} this turn", (Lasting(n.Ban(DOER, deed), THIS_TURN),))


def _rounds(g: Grammar) -> None:
    first = Compare(_ROUND, Relation.EXACTLY, ONE)
    g.shorthand(first_round="the first round [of [the | a] <fight>] | round 1")
    g.fixed("fact", "(this | it) is <first_round>", first)
    g.fixed("setting", "(in | during | on) <first_round>", first)
    g.phrase(
        "fact",
        "(this | it) is round {count:n} or (later=(later | higher) | earlier | lower)",
        lambda count, later: Compare(_ROUND, Relation.AT_LEAST if later else Relation.AT_MOST, Number(count)),
    )
    g.phrase(
        "deed",
        "draw (an | {number}) <more> card ((each | every | per) turn | (in | during) [each of] <ones> draw phase)",
        lambda number: x.lasts(Whenever(n.On(n.TURN_STARTS, DOER), Part((n.Draw(DOER, number or ONE),)))),
    )


def _losses(g: Grammar) -> None:
    """Outside combat, damage is mostly spoken of as EP or WP that is lost."""
    g.phrase(
        "order",
        "reduce ([the | that] <health> (loss | lost) | (the | that) loss) by {amount}",
        lambda amount: x.lasts(x.Soften(x.WHOEVER, amount, True)),
    )
    g.fixed(
        "measured",
        "the <health> (lost by the target | [that] (the target | they) (lost | lose)) | the damage this (dealt | deal)",
        Outcome((n.DEALT,)),
    )
    g.fixed("aside", "you lose (that | the) <health> instead", (x.StepIn(),))


def _prices(g: Grammar) -> None:
    g.phrase("price", "{number} <health>", lambda number: n.Damage(YOU, number, "", True))
    g.phrase("price", "{number} {coin}", lambda number, coin: d.Spend(number, coin))
    g.phrase(
        "statement", "[this [card | action]] cost {price} [to (play | use)]", lambda price: (Heading(cost=(price,)),)
    )
    g.phrase("prize", "{number} [incantation] charge", lambda number: d.Charge(DOER, number))
    g.phrase("prize", "{number} {coin}", lambda number, coin: d.Gain(DOER, number, coin))
    g.phrase("prize", "{number} <health>", lambda number: n.Heal(DOER, number))
    g.phrase("deed", "(gain | regain) {prize} and {other:prize}", lambda prize, other: (prize, other))


def _titles(g: Grammar) -> None:
    g.phrase(
        "sentence",
        "{start:here} (burn | burning | bleed | bleeding | poison | freeze | frozen | chill | stun | slow "
        "| root | blind "
        "| daze | weaken | silence | curse | regeneration) , {statement}",
        _titled,
    )


def _titled(start: Token, statement: Effects) -> Effects | None:
    """In "Bleed: the target loses 1 HP each turn", the first word only names what the rest spells out."""
    spelt_out = all(isinstance(each, Lasting) for each in statement) and x.WHOEVER not in find(Who, statement)
    return statement if spelt_out and _A_TITLE.match(start.rest) else None
