"""Lost actions, what is forbidden or stolen, reach, and what an attack does besides its damage."""

from cardtable.cards.language.amounts import ONE, Measure, Number, Operation, Stat, combine
from cardtable.cards.language.effects import UNSAID_SPAN, Heading, Lasting, Part, Repeat, Span, Whenever
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.trees import Amount, Condition, Effects
from cardtable.cards.language.who import CANDIDATE, DOER, THAT, UNSAID, YOU, Who
from cardtable.games.perils.language import deeds as d
from cardtable.games.perils.language import terms as t
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.figures import banned, gauge, next_turn, shifted


def add(g: Grammar) -> None:
    _actions(g)
    _cards(g)
    _gear(g)
    _answers(g)


def _actions(g: Grammar) -> None:
    no_actions = shifted(gauge(t.ACTIONS), (Number(t.ALL_ACTIONS), True))
    g.phrase(
        "deed",
        "(can't (act | take [any] actions) | lose all [of] [<ones>] actions | (have | get) no actions) {span}",
        lambda span: x.during(span, no_actions),
    )
    g.fixed(
        "deed",
        "(miss | misses | forfeit) <ones> next turn | (skip | lose | miss | misses) a turn",
        next_turn(no_actions),
    )
    g.fixed("deed", "(skip | lose) <ones> next action", next_turn(shifted(gauge(t.ACTIONS), (ONE, True))))
    g.phrase(
        "deed",
        "(regain | refund) (an | {number}) action",
        lambda number: shifted(gauge(t.ACTIONS), (number or ONE, False)),
    )
    for pattern, deed in (
        ("moving", t.MOVING),
        ("attacking", t.ATTACKING),
        ("healing | being healed", t.BEING_HEALED),
        ("burning cards", t.BURNING),
        ("playing perils", t.PLAYING_PERILS),
        ("playing instants", t.PLAYING_INSTANTS),
    ):
        g.fixed("doing", pattern, deed)
    g.phrase(
        "order",
        "(prevent | stop | keep) {who} from {doing} [(or | and) {other:doing}]",
        lambda who, doing, other: x.on(who, banned(doing, *[other] * bool(other))),
    )
    g.fixed("forbidden", "make [an | any] attack", (t.ATTACKING,))
    g.fixed("aside", "[you] attack twice", (Repeat(Number(2), (d.Attack(UNSAID),)),))
    g.phrase("aside", "{holder} {stat} is halved | halve {holder} {stat}", _halved)
    g.phrase(
        "aside",
        "{holder} {stat} (is reduced | drop | fall) to {number} | reduce {holder} {stat} to {number}",
        lambda holder, stat, number: _lowered(holder, stat, combine(Stat(stat, DOER), Operation.MINUS, number)),
    )
    g.phrase("order", "steal {number} {stat} [from {who}] {span}", _steal)


def _lowered(holder: Who, stat: Measure, amount: Amount) -> Effects | None:
    return x.on(holder, shifted(gauge(stat), (amount, True)))


def _halved(holder: Who, stat: Measure) -> Effects | None:
    """What is left is rounded down."""
    return _lowered(holder, stat, combine(Stat(stat, DOER), Operation.OVER_UP, Number(2)))


def _steal(number: Amount, stat: Measure, who: Who | None, span: Span) -> Effects | None:
    lost = x.on(who, x.during(span, shifted(gauge(stat), (number, True))) or ())
    gained = x.on(YOU, x.during(span, shifted(gauge(stat), (number, False))) or ())
    return (*lost, *gained) if lost and gained else None


def _cards(g: Grammar) -> None:
    g.phrase(  # on its own, "Burn 2" may be a named condition
        "deed",
        "draw {cards} (then | and [then]) burn {number}",
        lambda cards, number: (n.Draw(DOER, cards), d.Burn(DOER, number)),
    )
    g.phrase(
        "deed",
        "burn (a | {number}) card [from [<ones>] hand] (with | for | to) no (effect | benefit)",
        lambda number: (d.Burn(DOER, number or ONE),),
    )
    g.fixed("deed", "burn (<ones> hand | all [the] cards in <ones> hand)", (d.Burn(DOER, Stat(n.HAND_SIZE, DOER)),))
    g.phrase(
        "deed",
        "(return | recover | put | take | retrieve) (a | {number}) "
        "(card (from <ones> (burn pile | burned (pile | cards)) | [that] you [have] burned) | [of <ones>] burned card) "
        "[(to | into | in) [<ones>] hand]",
        lambda number: (d.Unburn(DOER, number or ONE),),
    )
    g.phrase("countable", "card in {holder} (burn | burned) pile", lambda holder: Stat(t.BURNED, holder))
    g.fixed("asset", "burned card", Stat(t.BURNED, CANDIDATE))
    g.phrase(
        "deed",
        "hold {turn} card [in [<ones>] hand]",
        lambda turn: shifted(gauge(t.HAND_LIMIT), turn),
    )
    g.phrase(
        "statement",
        "draw (an | {number}) <more> card (each | every | per) turn | draw {number} more card (each | "
        "every | per) turn",
        lambda number: x.lasts(Whenever(n.On(n.TURN_STARTS, YOU), Part((n.Draw(YOU, number or ONE),)))),
    )


def _gear(g: Grammar) -> None:
    g.fixed("deed", "(discard | lose | unequip) all [of] [<ones>] <gear>", (d.Unequip(DOER, Stat(t.EQUIPPED, DOER)),))
    g.phrase(
        "order",
        "(destroy | discard) all [of] ({who:holder} <gear> | <gear> (on | equipped (by | to)) {who})",
        lambda who: (d.Unequip(who, Number(99)),),
    )
    g.phrase(
        "boon",
        "{turn} range (on | to | for | with) [all] [<ones>] {plays}",
        lambda turn, plays: shifted(gauge(t.RANGE, *plays), turn),
    )
    g.phrase("figure", "{plays} range", lambda plays: gauge(t.RANGE, *plays))
    g.phrase(
        "aside",
        "the range of [all] {holder} {plays} {turned}",
        lambda holder, plays, turned: x.on(holder, shifted(gauge(t.RANGE, *plays), turned)),
    )
    g.phrase(
        "aside",
        "increase the range of [all] {holder} {plays} by {number} "
        "| {holder} {plays} [can] reach {number} tile (further | farther)",
        lambda holder, plays, number: x.on(holder, shifted(gauge(t.RANGE, *plays), (number, False))),
    )
    g.phrase(
        "aside",
        "[<enemy>] {sources} <deal> {turn} damage to you",
        lambda sources, turn: x.on(YOU, shifted(gauge(t.DAMAGE_TAKEN), turn, 0, sources)),
    )
    g.phrase(
        "statement",
        "[any | an | a] (<enemy> | <anybody>) ([that] you (hit | damage) with (an | your) attack | [that] you hit "
        "| (hit | damaged) by your attack) {action}",
        lambda action: _on_a_hit(x.on(THAT, action)),
    )
    g.phrase(
        "statement",
        "your attack [also] (push | knock) [(the | their) target | <enemy>] [back] {distance} [<away>]",
        lambda distance: _on_a_hit((d.Shove(THAT, distance),)),
    )
    g.phrase(
        "statement",
        "[any | each | an] {sort} (that | who) (start=(start | begin) | end) (<their> | a) turn "
        "{placed} [{span}] {action}",
        _those_near,
    )


def _on_a_hit(effects: Effects | None) -> Effects | None:
    return effects and x.lasts(Whenever(n.On(n.DAMAGED, x.AN_ENEMY, YOU, (t.ATTACK,)), Part(effects)))


def _those_near(sort: Who, start: str | None, placed: Condition, span: Span | None, action: Effects) -> Effects | None:
    cue, effects = n.On(n.TURN_STARTS if start else n.TURN_ENDS, x.narrowed(sort, placed)), x.on(THAT, action)
    return effects and (Lasting(Whenever(cue, Part(effects)), span or UNSAID_SPAN),)


def _answers(g: Grammar) -> None:
    g.phrase(
        "order",
        "(block | prevent | ignore | cancel) [up to] {number} hit [(from | of) (an | the | that) attack]",
        lambda number: x.lasts(x.Soften(x.WHOEVER, number, False, (t.ATTACK,))),
    )
    g.phrase(
        "cue",
        "{party} (passed=(pass) | fail) a <check> against (your | 1 of your) (card | peril)",
        lambda party, passed: n.On(t.CHECKS, party, YOU, (t.PASSED if passed else t.FAILED,)),
    )
    g.fixed("order", "counterattack | counter attack", (d.Attack(x.ATTACKER),))
    g.phrase(
        "statement",
        "<cancel> (a | an | target) [<enemy> ['s]] {plays} or [a | an] {other:plays}",
        lambda plays, other: (
            (Heading(cue=n.On(n.PLAYS, x.AN_ENEMY, None, plays + other)), n.Cancel()) if plays and other else None
        ),
    )
    g.phrase(
        "statement",
        "<cancel> (a | an | target) [<enemy> ['s]] {plays} (and | then) {steps}",
        lambda plays, steps: (Heading(cue=n.On(n.PLAYS, x.AN_ENEMY, None, plays)), n.Cancel(), *steps),
    )
    g.phrase(
        "statement",
        "<cancel> (a | an) [<enemy> ['s]] {plays} (played | used | cast) (against | at) {party}",
        lambda plays, party: (Heading(cue=n.On(n.TARGETED, party, x.AN_ENEMY, plays)), n.Cancel()),
    )
    g.fixed("luck", "a failed <check>", d.Checked(x.THE_TARGET, ("failure", "critical_failure")))
    g.fixed("luck", "a (passed | successful) <check>", d.Checked(x.THE_TARGET, ("pass", "critical_pass")))
    g.phrase(
        "fact",
        "(this [card] is | it is) played (at | by | during [the] | in the) {hour} | played at {hour}",
        lambda hour: hour,
    )
