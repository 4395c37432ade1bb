"""Hits, Tests, Burns, costs and Exhaustion."""

from cardtable.cards.language.amounts import Measure, Number, Operation, Outcome, Stat, combine
from cardtable.cards.language.conditions import Compare, Done, Flag, Not, Relation
from cardtable.cards.language.effects import Heading, If, Lasting, Part, Repeat, Whenever
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import Limit
from cardtable.cards.language.shared_words import scaled
from cardtable.cards.language.trees import Amount, Effects, altered, find, swap
from cardtable.cards.language.who import CANDIDATE, DOER, UNSAID, YOU, Pick, Who
from cardtable.games.activations.language import deeds as d
from cardtable.games.activations.language import terms as t
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.counting import SOME
from cardtable.parts.scripting.language.words.figures import Turn, banned, gauge, held, next_turn, shifted


def add(g: Grammar) -> None:
    g.phrase("stat", "{attribute}", lambda attribute: attribute)
    g.fixed("stat", "mitigation | armor", t.MITIGATION)
    g.fixed("figure", "[maximum | max] hand (size | limit)", gauge(t.HAND_LIMIT))
    _hits(g)
    _tests(g)
    _costs(g)
    _piles(g)
    _history(g)
    _more_hits(g)
    _weapon_work(g)
    _more_tests(g)
    _standing_costs(g)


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
    g.phrase("boon", "{thorns}", lambda thorns: thorns)
    g.phrase("deed", "(gain | get) {plain_boon} and {thorns}", lambda plain_boon, thorns: (*plain_boon, *thorns))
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
    return x.lasts(Whenever(n.On(n.DAMAGED, DOER, x.AN_ENEMY, (t.MELEE,)), Part((n.Damage(x.ATTACKER, number),))))


def _tests(g: Grammar) -> None:
    g.phrase(
        "deed",
        "(test [<ones>] {attribute} | (make | take | attempt) (a | an) {attribute} test | {attribute} test) "
        "[against | at | with] [a] [target [number] | difficulty | tn | dc] [of] "
        "({number} [+ | or (more | higher | better)] | {number:value}) "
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
        "| this card (is exhausted | go to [your] exhaust [pile]) "
        "| (put | place) this card (in | into) [your] exhaust [pile]",
        (d.ExhaustThis(),),
    )
    g.phrase(
        "deed",
        "(return | move | put | restore | recover | shuffle | take) (a | an | [up to] {count:n}) "
        "([of <ones>] exhausted card | card from [<ones>] exhaust [pile] | card from <ones> exhausted card) [back] "
        "(to | into | in) [<ones>] (discard [pile] | hand=(hand) | deck=(deck))",
        lambda count, hand, deck: (d.Restore(DOER, Number(1 if count is None else count), _pile(hand, deck)),),
    )
    g.phrase(
        "deed",
        "(exhaust | burned=(burn)) (a | {number}) [other] <card> [from [<ones>] hand]",
        lambda burned, number: (d.Spend(DOER, number or Number(1), bool(burned)),),
    )
    g.fixed(
        "deed",
        "draw [cards] [back] up to <ones> [maximum] hand (limit | size) | refill <ones> hand "
        "| draw [cards] until <ones> hand is full",
        (n.Draw(DOER, combine(Stat(t.HAND_LIMIT, DOER), Operation.MINUS, Stat(n.HAND_SIZE, DOER))),),
    )
    g.phrase(
        "deed",
        "(return | move | put | shuffle) (all [of] [<ones>] exhausted card | [all [the] card (in | from)] <ones> "
        "exhaust pile) [back] (to | into | in) [<ones>] (discard [pile] | hand=(hand) | deck=(deck))",
        lambda hand, deck: (d.Restore(DOER, Stat(t.EXHAUSTED, DOER), _pile(hand, deck)),),
    )
    g.phrase(
        "deed",
        "(<choose> | take | remove) (a | an | [up to] {count:n}) "
        "([of <ones>] exhausted card | card (in | from) [<ones>] exhaust [pile]) "
        "and (return | put | add | move | shuffle) (it | them) [back] (to | into | in) <ones> "
        "(discard [pile] | hand=(hand) | deck=(deck))",
        lambda count, hand, deck: (d.Restore(DOER, Number(1 if count is None else count), _pile(hand, deck)),),
    )
    g.phrase(
        "deed",
        "<choose> (a | [up to] {count:n}) ({card_type} [card] | card) (in | from) <ones> discard [pile] "
        "and (return | put | add) (it | them) [back] (to | into | in) <ones> hand",
        lambda count, card_type: (n.Recover(DOER, Number(1 if count is None else count), card_type or ""),),
    )
    g.phrase(
        "aside",
        "you (may | can) hold {turn} card [in [your] hand]",
        lambda turn: x.on(YOU, shifted(gauge(t.HAND_LIMIT), turn)),
    )
    g.fixed("asset", "exhausted card | card in [<ones>] exhaust [pile]", Stat(t.EXHAUSTED, CANDIDATE))
    g.fixed("countable", "exhausted card | card in [your] exhaust [pile]", Stat(t.EXHAUSTED, YOU))


def _pile(hand: str | None, deck: str | None) -> str:
    return d.TO_HAND if hand else d.TO_DECK if deck else "Discard pile"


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
        g.fixed(
            "predicate", f"(have not [yet] ({done}) | (did not | have yet to) ({do})) [yet] [this round]", Not(flag)
        )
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
    g.fixed("cue", "(a | each | the) [new] round (begin | start)", n.On(t.ROUND_STARTS, YOU))
    g.phrase(
        "cue",
        "the gm (play | use) (a | an) {plays}",
        lambda plays: n.On(n.PLAYS, x.AN_ENEMY, None, plays),
    )
    g.phrase(
        "trigger",
        "<when> {cue} and {fact} , {statement}",
        lambda cue, fact, statement: (
            x.lasts(Whenever(x.Provided(cue, fact), Part(statement))) if isinstance(cue, n.On) else None
        ),
    )
    g.phrase(
        "statement",
        "[each | every] card [that] you burn for {attribute} (give | grant) [you] ({turn} | {turn} {same:attribute})",
        _better_burns,
    )
    g.phrase("cue", "{party} activate", lambda party: n.On(n.TURN_STARTS, party))


def _better_burns(attribute: Measure, turn: Turn, same: Measure | None) -> Effects | None:
    boon = x.on(YOU, shifted(gauge(attribute), turn))
    if boon is None or same not in (None, attribute):
        return None
    return x.lasts(Whenever(n.On(t.BURNS, YOU, None, (attribute.id,)), Part(boon)))


def _more_hits(g: Grammar) -> None:
    g.phrase(
        "strike",
        "make {times:n} [weapon | melee=(melee)] attacks [(against | on) {who}] [with <weapon>]",
        lambda times, melee, who: (
            None if times < 2 or (who and (who.other or who.count > 1)) else _strike(who, melee, times, None, None)
        ),
    )
    g.phrase(
        "order",
        "<deal> [your] weapon ['s] damage (+ | plus) ({bonus:number} | {bonus:own_stat}) to {who}",
        lambda bonus, who: (d.Strike(who, bonus),),
    )
    g.phrase(
        "amount",
        "{own_stat} (x | times) {count:n}",
        lambda own_stat, count: combine(own_stat, Operation.TIMES, Number(count)),
    )
    g.phrase(
        "aside",
        "your skill that deal damage deal {turn}",
        lambda turn: x.on(YOU, shifted(gauge(t.HIT_DAMAGE, t.SKILL), turn)),
    )
    g.phrase("sentence", "melee : {statement} | melee , {statement}", _in_melee)
    g.phrase("turn", "an <more> + {number}", lambda number: (number, False))
    g.phrase(
        "aside",
        "(melee attacker | <enemy> (that | who) hit you (in melee | while engaged)) take {number} damage "
        "[when they hit you]",
        lambda number: x.on(YOU, _thorns(number)),
    )
    g.phrase(
        "sentence",
        "<when> this weapon deal {bound} damage [(in | with) (a | 1) [single] (hit | attack)] , {statement}",
        lambda bound, statement: (If(bound.on(Outcome((n.DEALT,))), statement),),
    )
    g.phrase(
        "statement",
        "[this [card | weapon]] can't be (used | played) (while | when | if) {condition}",
        lambda condition: (Heading(only_if=Not(swap(condition, x.UNSTATED, YOU))),),
    )
    g.phrase(
        "deed",
        "(gain | get | have) <defence> {number}",
        lambda number: shifted(gauge(t.MITIGATION), (number, False)),
    )
    stripped = shifted(gauge(t.MITIGATION), (Stat(t.MITIGATION, DOER), True))
    g.fixed("deed", "lose all [of] [<ones>] <defence>", stripped)
    g.phrase(
        "order",
        "(reduce | set) {holder} <defence> to 0 | remove all [of] {holder} <defence>",
        lambda holder: x.on(holder, stripped) if holder.pick is not Pick.EACH else None,
    )
    g.fixed("deed", "restore all [of] <ones> <health>", (n.Heal(DOER, Stat(n.MISSING_HEALTH, DOER)),))


def _weapon_work(g: Grammar) -> None:
    g.phrase("strike", "use <weapon> to (attack | hit) {who}", lambda who: (d.Strike(who),))
    g.phrase(
        "strike",
        "weapon {many:agrees} attack [(against | on) {who}] [(, | with) {extra:plain_extra}]",
        lambda many, who, extra: None if many or not (who or extra) else _strike(who, None, None, extra, None),
    )
    g.phrase(
        "order",
        "{strike} (adding ({bonus:number} | {bonus:own_stat}) to (the | its) damage "
        "| with a + {bonus:number} (bonus to [the | its] damage | damage bonus))",
        lambda strike, bonus: x.Bonus(bonus).revised(strike[0]),
    )
    g.phrase(
        "hit",
        "{amount} (unmitigated | unmitigable) damage [{scales}]",
        lambda amount, scales: n.Damage(DOER, scaled(amount, scales), "", True),
    )
    g.phrase(
        "aside",
        "your first {blows} <each_time> (ignore | bypass) (<defences> | {count:n} <defence>)",
        lambda blows, by_round, count: _first(
            by_round, shifted(gauge(t.PIERCING), (Number(99 if count is None else count), False), 0, blows)
        ),
    )
    g.phrase(
        "cue",
        "{by:party} (make | declare) a style=(melee | ranged) attack (against | on) {who:party}",
        lambda by, style, who: n.On(n.TARGETED, who, by, (style,)),
    )
    g.phrase(
        "sentence",
        "require ({attribute} {count:n} [+] | {count:n} [+] {attribute}) [to (use | wield | play | equip)]",
        lambda attribute, count: (Heading(only_if=Compare(Stat(attribute, YOU), Relation.AT_LEAST, Number(count))),),
    )
    g.phrase(
        "sentence",
        "[this [item | armor]] (grant | provide) {count:n} <defence> [{versus}]",
        lambda count, versus: x.on(YOU, shifted(gauge(t.MITIGATION), (Number(count), False), 0, versus)),
    )


def _more_tests(g: Grammar) -> None:
    g.shorthand(tn="target number | difficulty | tn | dc")
    g.phrase(
        "deed",
        "(make | take | attempt) (a | an) (<tn> {number} {attribute} | {attribute} {number}) test",
        lambda attribute, number: (d.Test(DOER, attribute, number),),
    )
    g.phrase(
        "statement",
        "if you (pass | succeed (on | at)) (a | an) {attribute} test [against | at | with] [a] [<tn>] [of] {number} "
        ", {statement}",
        lambda attribute, number, statement: (d.Test(YOU, attribute, number), If(Done(), statement)),
    )
    g.phrase("fact", "[(it | the test) is] (passed | failed=(failed))", lambda failed: _passed(None, failed))
    g.phrase(
        "order",
        "(increase | raise | down=(<lower>)) (all | each) of {holder} {figure} by {number}",
        lambda down, holder, figure, number: x.on(holder, shifted(figure, (number, bool(down)))),
    )


def _in_melee(statement: Effects) -> Effects | None:
    """As a label on damage that names no victim. Melee is when both are Engaged."""
    if len(statement) != 1 or not isinstance(statement[0], n.Damage) or statement[0].who != UNSAID:
        return None
    victim = Who(Pick.TARGET, n.OPPONENT, d.At(CANDIDATE, (t.ENGAGED,)))
    return (Heading(only_if=d.At(YOU, (t.ENGAGED,))), altered(statement[0], who=victim))


def _standing_costs(g: Grammar) -> None:
    free = (Number(99), True)
    g.phrase(
        "aside",
        "(your first {priced} | the first {priced} you (play | use | take)) <each_time> "
        "cost [you] {turn} [card | discard]",
        lambda priced, by_round, turn: _first(by_round, shifted(gauge(t.COST), turn, 0, priced)),
    )
    g.phrase(
        "deed",
        "pay {turn} [card | discard] to {effort}",
        lambda turn, effort: shifted(gauge(t.COST), turn, 0, effort),
    )
    g.phrase(
        "aside",
        "it cost you {turn} [card | discard] to {effort}",
        lambda turn, effort: x.on(YOU, shifted(gauge(t.COST), turn, 0, effort)),
    )
    g.fixed("effort", "move", (t.MOVE,))
    g.fixed("effort", "act | take actions", ())
    g.phrase("effort", "(play | use) {many:agrees} {card_type}", lambda many, card_type: (card_type,) if many else None)
    g.shorthand(costless="is free | cost (0 | no | nothing) [card | discard] | do not (cost | require) a discard")
    g.phrase(
        "aside",
        "(your first {card_type} [card] | the first {card_type} [card] you (play | use)) <each_time> <costless>",
        lambda card_type, by_round: _first(by_round, shifted(gauge(t.COST), free, 0, (card_type,))),
    )
    g.phrase(
        "deed",
        "do not (need | have) to discard [a card | card] to (play | use) {card_type} [card]",
        lambda card_type: shifted(gauge(t.COST), free, 0, (card_type,)),
    )


def _first(by_round: str | None, load: Effects) -> Effects | None:
    return x.on(YOU, tuple(altered(each, once_a_turn=not by_round, once_a_round=bool(by_round)) for each in load))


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
        "{party} <would> (be <felled> | (drop | fall) to 0 [<health>]) "
        "| {party} [<would>] (take | suffer) (lethal | fatal) damage",
        lambda party: x.Provided(
            n.On(n.THREATENED, party), Compare(threat, Relation.AT_LEAST, Stat(n.HEALTH, x.DEFENDER))
        ),
    )
    g.phrase(
        "aside",
        "[{definite}] ((drop | fall | go | (is | are) reduced) to | (stay | remain | survive) (at | with)) "
        "{number} <health>",
        lambda definite, number: (
            n.Prevent(combine(combine(threat, Operation.PLUS, number), Operation.MINUS, Stat(n.HEALTH, x.DEFENDER))),
        ),
    )
