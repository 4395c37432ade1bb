"""Hits, Tests, Burns, costs and Exhaustion."""

from cardtable.cards.language.amounts import Measure, Number, Operation, Outcome, Stat, combine
from cardtable.cards.language.conditions import Compare, Done, Flag, Not, Relation
from cardtable.cards.language.effects import Heading, If, Lasting, Part, Repeat, Whenever
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import Limit
from cardtable.cards.language.trees import Amount, Effects, find, swap
from cardtable.cards.language.who import CANDIDATE, DOER, UNSAID, YOU, Pick, Who
from cardtable.games.activations.language import deeds as d
from cardtable.games.activations.language import terms as t
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.counting import SOME
from cardtable.parts.scripting.language.words.figures import banned, gauge, held, next_turn, shifted


def add(g: Grammar) -> None:
    g.phrase("stat", "{attribute}", lambda attribute: attribute)
    g.fixed("stat", "mitigation | armor", t.MITIGATION)
    g.fixed("figure", "[maximum | max] hand (size | limit)", gauge(t.HAND_LIMIT))
    _hits(g)
    _tests(g)
    _costs(g)
    _piles(g)
    _history(g)


def _hits(g: Grammar) -> None:
    g.shorthand(weapon="(your | a | an) [equipped | melee] (weapon | equipment)")
    g.phrase(
        "order",
        "{strike}",
        lambda strike: strike,
    )
    g.phrase(
        "strike",
        "((hit | attack | strike) [{who}] [back] | (make | deal) (a | an | 1) [free | <more>] "
        "[weapon | equipment | melee=(melee)] (attack | hit) [(against | on | to) {who}] "
        "| counterattack [{who}]) "
        "[{times}] [with <weapon>] [(with | for | at | dealing | that deal) {extra:plain_extra}] [pierce=(<pierce>)]",
        _strike,
    )
    g.fixed("definite", "the gm", Who(Pick.TARGET, n.OPPONENT))
    g.phrase("order", "hit for ({hit} | {hit:bare})", lambda hit: x.on(None, (hit,)))
    g.phrase("order", "<deal> [your] weapon ['s] damage [to {who}]", lambda who: (d.Strike(who or UNSAID),))
    g.phrase(
        "sentence",
        "(on [a] hit | when this [weapon] hit | if this [weapon] hit) {statement}",
        lambda statement: statement,
    )

    g.fixed("measured", "[your] (weapon | equipment) ['s] damage", Stat(t.WEAPON_DAMAGE, YOU))
    g.fixed("blows", "attack | hit", ())
    g.fixed("blows", "(weapon | equipment) [attack | hit]", (t.EQUIPMENT,))
    g.fixed("blows", "skill [card] that deal damage", (t.SKILL,))
    g.fixed("blows", "skill [card]", (t.SKILL,))
    g.fixed("sources", "attack", (t.ATTACK,))
    g.fixed("sources", "hit", ())
    for style in (t.MELEE, t.RANGED):
        g.fixed("sources", f"{style} [attack | hit]", (style,))
        g.fixed("blows", f"{style} (attack | hit)", (style,))
        g.fixed("plays", f"{style} attack", (style,))
    g.fixed("sources", "parting blow", (t.PARTING_BLOWS,))
    g.phrase("versus", "against {sources}", lambda sources: sources)
    g.phrase("thorns", "thorns {number} | {number} thorns", _thorns)
    g.phrase("aside", "{thorns} | [you] (have | gain | get) {thorns}", lambda thorns: thorns)
    g.fixed("forbidden", "attack", (t.ATTACKING,))
    g.fixed("forbidden", "act | take [any] action", (t.ACTING,))
    g.fixed("deed", "(skip | lose) <ones> next turn", next_turn(banned(t.ACTING)))
    g.phrase(
        "statement",
        "can't (attack with | use) this [weapon] (while | when | if) {condition}",
        lambda condition: (Heading(only_if=Not(swap(condition, x.UNSTATED, YOU))),),
    )
    g.fixed("aside", "(use [this] | [this] can [only] be used) [only] <once_a_round>", (Limit(by_round=True),))
    g.fixed("aside", "(use [this] | [this] can [only] be used) [only] <once_a_turn>", (Limit(),))
    _last_stands(g)
    g.fixed("forbidden", "react | (play | use) [a | any] reaction [card]", (t.REACTING,))
    g.fixed("forbidden", "burn [a | any] [card]", (t.BURNING,))
    g.fixed("forbidden", "be healed | (regain | recover) <health> | heal", (t.BEING_HEALED,))
    g.phrase(
        "aside",
        "{holder} [{uses}] {blows} [{span}] (ignore | bypass) (all [of] [<their>] | [<their>] | {count:n}) <defence>",
        lambda holder, uses, blows, span, count: held(
            holder, span, shifted(gauge(t.PIERCING), (Number(99 if count is None else count), False), uses, blows)
        ),
    )
    g.phrase(
        "sentence",
        "(hit | attack) (with | from) this [weapon] {statement}",
        lambda statement: statement if not find(x.Extra, statement) else None,
    )


def _thorns(number: Amount) -> Effects:
    return x.lasts(Whenever(n.On(n.DAMAGED, YOU, x.AN_ENEMY, (t.MELEE,)), Part((n.Damage(x.ATTACKER, number),))))


def _tests(g: Grammar) -> None:
    g.phrase(
        "deed",
        "(test [<ones>] {attribute} | (make | take | attempt) (a | an) {attribute} test | {attribute} test) "
        "[against | at | with] [a] [target [number] | difficulty | tn | dc] [of] ({number} [+] | {number:value}) "
        "{after:here}",
        lambda attribute, number, after: None if after.word == "or" else (d.Test(DOER, attribute, number),),
    )
    g.phrase("fact", "({definite} | the test) (succeed | pass | failed=(fail)) [the test]", _passed)
    g.phrase("luck", "[a] (success | pass | failed=(failure | fail))", lambda failed: _passed(None, failed))
    g.fixed("fact", "successful | you win [the test]", Done())
    g.phrase(
        "statement",
        "{who} must (pass | make | succeed on | test) [a | an] {attribute} [test] [against | at "
        "| of] {number} or {action}",
        _or_else,
    )
    g.phrase("figure", "[{attribute}] test", lambda attribute: gauge(t.TESTS, *[attribute.id] if attribute else ()))


def _passed(definite: Who | None, failed: str | None) -> object:
    return Not(Done()) if failed else Done()


def _costs(g: Grammar) -> None:
    g.fixed("priced", "action", ())
    g.fixed("priced", "skill [card]", (t.SKILL,))
    g.fixed("priced", "reaction [card]", (t.REACTION,))
    g.fixed("priced", "(equipment | weapon) [attack | action | ability]", (t.EQUIPMENT,))
    g.fixed("priced", "move | movement | moving", (t.MOVE,))
    g.phrase(
        "aside",
        "{holder} [{uses}] {priced} [{span}] cost [you] ({turn} [card | discard] | {number} (card | discard) (more | "
        "down=(less))) [{span}] [[to a] (min | minimum) [of] 1]",
        lambda holder, uses, priced, span, turn, number, down: held(
            holder, span, shifted(gauge(t.COST), turn or (number, bool(down)), uses, priced)
        ),
    )
    g.fixed("acting", "action", ())
    g.fixed("acting", "attack", (t.ATTACK,))
    g.fixed("acting", "move", (t.MOVE,))
    g.fixed("acting", "skill", (t.SKILL,))
    g.phrase(
        "cue",
        "{party} (declare | take | paid=([have] paid for | pay for)) (a | an) {acting}",
        lambda party, paid, acting: n.On(t.PAYS if paid else t.DECLARES, party, None, acting),
    )
    g.fixed("plays", "action", ())
    g.phrase(
        "aside",
        "{holder} [{uses}] {priced} [{span}] (is free | are free | cost (0 | no | nothing) [card | discard])",
        lambda holder, uses, priced, span: (
            held(holder, span, shifted(gauge(t.COST), (Number(99), True), uses, priced))
            if priced in ((t.SKILL,), (t.REACTION,))
            else (x.Refused('every action costs at least one card (AC-R11). Say "Move 1 step", or "costs 1 less"'),)
        ),
    )


def _piles(g: Grammar) -> None:
    g.fixed(
        "aside",
        "exhaust (this [card | skill] | it) [after use | instead of discarding it] | exhaust "
        "| this card (is exhausted | go to exhaust)",
        (d.ExhaustThis(),),
    )
    g.phrase(
        "deed",
        "(return | move | put | restore | recover | shuffle | take) (a | an | [up to] {count:n}) "
        "([of <ones>] exhausted card | card from [<ones>] exhaust [pile] | card from <ones> exhausted card) [back] "
        "(to | into | in) [<ones>] (discard [pile] | hand=(hand) | deck=(deck))",
        lambda count, hand, deck: (
            d.Restore(
                DOER,
                Number(1 if count is None else count),
                d.TO_HAND if hand else d.TO_DECK if deck else "Discard pile",
            ),
        ),
    )
    g.phrase(
        "deed",
        "(exhaust | burned=(burn)) (a | {number}) [other] <card> [from [<ones>] hand]",
        lambda burned, number: (d.Spend(DOER, number or Number(1), bool(burned)),),
    )
    g.fixed(
        "deed",
        "(draw [back] up to <ones> hand (limit | size) | refill <ones> hand)",
        (n.Draw(DOER, combine(Stat(t.HAND_LIMIT, DOER), Operation.MINUS, Stat(n.HAND_SIZE, DOER))),),
    )
    g.fixed("asset", "exhausted card | card in [<ones>] exhaust [pile]", Stat(t.EXHAUSTED, CANDIDATE))
    g.fixed("countable", "exhausted card | card in [your] exhaust [pile]", Stat(t.EXHAUSTED, YOU))


def _history(g: Grammar) -> None:
    burned = Stat(t.BURNED, CANDIDATE)
    g.phrase(
        "countable",
        "(card [that] [{definite} [have]] burned | burned card) [this round]",
        lambda definite: Stat(t.BURNED, definite or YOU),
    )
    g.phrase("predicate", "[have] burned {bound} card [this round]", lambda bound: bound.on(burned))
    g.fixed("predicate", "[have] burned this round", SOME.on(burned))
    g.fixed("predicate", "(have | did) not (burned | burn) [a card | any card] this round", Not(SOME.on(burned)))
    g.phrase(
        "cue",
        "{party} burn [a card] [(for | to (raise | boost)) {attribute}]",
        lambda party, attribute: n.On(t.BURNS, party, None, (attribute.id,) if attribute else ()),
    )
    g.fixed(
        "fact",
        "this is the first (card | skill | action) you [have] (played | play | taken) this turn",
        Not(SOME.on(Stat(t.ACTIONS_TAKEN, YOU))),
    )

    for done, do, measure in (
        ("activated | acted", "activate | act", t.HAS_ACTIVATED),
        ("moved | changed position", "move", t.HAS_MOVED),
        ("taken damage | took damage | been (hit | damaged)", "take damage", t.WAS_HURT),
    ):
        flag = Flag(Stat(measure, CANDIDATE))
        g.fixed("predicate", f"[have] [already] ({done}) [this round]", flag)
        g.fixed("predicate", f"(have not [yet] ({done}) | did not ({do})) [yet] [this round]", Not(flag))
    g.fixed(
        "fact", "this is your first action [this turn | of (the | your) turn]", Not(SOME.on(Stat(t.ACTIONS_TAKEN, YOU)))
    )
    g.fixed("measured", "the [current] round number", Stat(t.ROUND, YOU))
    g.fixed(
        "every_turn",
        "[at the] <start> of [each | every | the | a] round",
        Lasting(Whenever(n.On(t.ROUND_STARTS, YOU), Part(()))),
    )
    g.fixed("countable", "[other] action [you [have]] (taken | took) this turn", Stat(t.ACTIONS_TAKEN, YOU))
    g.phrase("cue", "{party} activate", lambda party: n.On(n.TURN_STARTS, party))


def _strike(
    who: Who | None, melee: str | None, times: int | None, extra: x.Extra | None, pierce: str | None
) -> Effects:
    if melee and (who is None or who.pick is Pick.TARGET):
        who = x.narrowed(who or Who(Pick.TARGET, n.OPPONENT), d.At(CANDIDATE, (t.ENGAGED,)))
    strike = d.Strike(who or UNSAID, Number(0) if extra is None else extra.amount, bool(pierce))
    return (strike,) if times in (None, 1) else (Repeat(Number(times or 1), (strike,)),)


def _or_else(who: Who, attribute: Measure, number: Amount, action: Effects) -> Effects | None:
    return x.on(who, (d.Test(DOER, attribute, number), If(Not(Done()), action)))


def _last_stands(g: Grammar) -> None:
    """A Hit that would incapacitate is one of at least their Health, so all but a little of it is prevented."""
    threat = Outcome((n.DEALT,))
    g.phrase(
        "cue",
        "{party} <would> (be <felled> | (drop | fall) to 0 [<health>])",
        lambda party: x.Provided(
            n.On(n.THREATENED, party), Compare(threat, Relation.AT_LEAST, Stat(n.HEALTH, x.DEFENDER))
        ),
    )
    g.phrase(
        "aside",
        "[{definite}] ((drop | fall | go) to | (stay | remain | survive) (at | with)) {number} <health>",
        lambda definite, number: (
            n.Prevent(combine(combine(threat, Operation.PLUS, number), Operation.MINUS, Stat(n.HEALTH, x.DEFENDER))),
        ),
    )
