"""Stat Tracks, rolls, dice levels and damage types."""

from cardtable.cards.language.amounts import ONE, Measure, Number, Operation, Stat, combine
from cardtable.cards.language.effects import THIS_TURN, Lasting, Part, Span, Whenever
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.shared_words import scaled
from cardtable.cards.language.tokens import Token
from cardtable.cards.language.trees import Amount, Effects, altered, find
from cardtable.cards.language.who import DOER, UNSAID, YOU, Who
from cardtable.games.deckmaster.language import deeds as d
from cardtable.games.deckmaster.language import terms as t
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.figures import THIS_ONE, against, choice_of, gauge, held, shifted
from cardtable.parts.scripting.language.words.guards import HALF_DOWN

OF_AN_ATTACK = (t.ACCURACY, t.ACCURACY_LEVEL, t.DAMAGE, t.DAMAGE_LEVEL, t.PIERCING)
THE_ROLL = Measure("the roll", "the roll")
"""Stands for the one that the card is about, until its cue says which that is."""
FOR_DAMAGE = ("damage",)
"""Marks a cue that speaks of the Damage roll."""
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
    g.phrase("style", "{elements}", lambda elements: elements)
    for style in (t.MELEE_ATTACK, t.RANGED_ATTACK):
        g.fixed("style", style, (style,))
    g.phrase("versus", "(against | with | on | for) {style} [damage | attack | action]", lambda style: style)
    g.phrase("blows", "[{style}] (attack | action)", lambda style: style or ())
    g.phrase("sources", "[{style}] (attack | action | hit) | {style} [damage]", lambda style: style or ())
    g.phrase("plays", "{style} (attack | action)", lambda style: style)
    _figures(g)
    _levels(g)
    _tempers(g)
    _contests(g)
    _tracks(g)
    _one_roll(g)
    _outcomes(g)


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
        "((that | this | the | their) (attack | action) | this) ~ (get | gain | have) ~ {boons}",
        lambda boons: _on_attacks(x.ATTACKER, THIS_ONE, (), None, boons),
    )
    g.fixed("figure", "roll | result | total", gauge(THE_ROLL))
    tracks = tuple(gauge(track) for track in t.TRACKS)
    g.shorthand(any_track="(1 | a | any [1]) [of <ones>] (stat [track] | track) [<chosen>]")
    g.phrase(
        "deed", "<get> {turn} (to | on | in) <any_track> [{span}]", lambda turn, span: choice_of(tracks, turn, span)
    )
    g.phrase(
        "deed",
        "(increase | raise) <any_track> by {number} [{span}]",
        lambda number, span: choice_of(tracks, (number, False), span),
    )
    g.phrase(
        "order",
        "(increase | raise | down=(<lower>)) (1 | any [1]) of {holder} (stat [track] "
        "| track) [<chosen>] by {number} [{span}]",
        lambda down, holder, number, span: (
            None if holder == YOU and not down else x.on(holder, choice_of(tracks, (number, bool(down)), span))
        ),
    )
    g.fixed("figure", "stat tracks | stats | (each | every) stat [track]", x.Gauge(t.TRACKS))
    g.fixed(
        "deed",
        "draw [cards] ([back] up to | until (you | they) (reach | are at)) <ones> hand (limit | size)",
        (n.Draw(DOER, combine(Stat(t.HAND_LIMIT, DOER), Operation.MINUS, Stat(n.HAND_SIZE, DOER))),),
    )
    g.phrase(
        "order",
        "(search [<here>] | make a [free] search [action | roll]) (with | at) {turn} [(to | on) the roll]",
        lambda turn: (*(held(YOU, THIS_TURN, shifted(gauge(t.SEARCH), turn, 1)) or ()), d.Search()),
    )


def _on_attacks(holder: Who, uses: int, blows: x.Tags, span: Span | None, boons: Effects) -> Effects | None:
    """ "Your next attack gets Piercing 1" is one of your own figures, for that long."""
    statics = find(n.Shifted, boons)
    if any(each.figure not in (*OF_AN_ATTACK, t.POWER, t.AIM) for each in statics) or len(statics) != len(boons):
        return None
    return held(holder, span, tuple(Lasting(altered(each, only=blows or each.only), uses=uses) for each in statics))


def _levels(g: Grammar) -> None:
    g.phrase(
        "notches",
        "({count:n} | a) <levels> [{scales}]",
        lambda count, scales: scaled(ONE if count is None else Number(count), scales),
    )
    g.phrase(
        "order",
        "(increase | raise | down=(<lower>)) (the <levels> of {holder} [{uses}] {pool} "
        "| {holder} [{uses}] {pool} (level | size)) [{span}] by {number}",
        lambda down, holder, uses, pool, span, number: held(holder, span, shifted(pool, (number, bool(down)), uses)),
    )
    g.phrase(
        "aside",
        "{holder} [{uses}] {pool} [{span}] ((get | gain | is [made | rolled] at) {turn} <levels> "
        "| (is | are) {notches} (higher | down=(lower)))",
        lambda holder, uses, pool, span, turn, notches, down: held(
            holder, span, shifted(pool, turn or (notches, bool(down)), uses)
        ),
    )
    g.phrase(
        "order",
        "(increase | raise | upgrade | step up | down=(<lower> | downgrade)) "
        "({holder} [{uses}] {pool} [<levels>] | the <levels> of {holder} [{uses}] {pool}) [{span}] [by] "
        "{notches} [{occasion}]",
        lambda down, holder, uses, pool, span, notches, occasion: held(
            holder, span, shifted(pool, (notches, bool(down)), uses or occasion)
        ),
    )
    g.phrase(
        "order",
        "(increase | raise | upgrade | down=(<lower> | downgrade)) (the | <that_attack> 's) {pool} "
        "[<levels>] [of <that_attack>] by {notches}",
        lambda down, pool, notches: x.on(_roller(pool), shifted(pool, (notches, bool(down)), THIS_ONE)),
    )
    g.phrase(
        "aside",
        "{holder} [{uses}] {pool} [<levels>] [{span}] ((is | are) (increased | raised | down=(reduced | lowered "
        "| decreased)) "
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
    g.phrase(
        "aside",
        "{holder} [{uses}] {blows} [{span}] (<deal> | get | gain | have) {turn} <levels> (of | to | on) damage",
        lambda holder, uses, blows, span, turn: held(holder, span, shifted(gauge(t.DAMAGE_LEVEL), turn, uses, blows)),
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
    g.phrase(
        "boon",
        "[+] {number} {elements} {temper}",
        lambda temper, number, elements: shifted(temper, (number, False), 0, elements),
    )
    g.phrase(
        "deed",
        "resist ({elements} {number} | {number} {elements} [damage])",
        lambda number, elements: shifted(gauge(t.RESISTANCE), (number, False), 0, elements),
    )


def _contests(g: Grammar) -> None:
    g.phrase(
        "cue",
        "{party} (miss | fail) [(with | on) an attack | an attack | [an] (hit | inflict | argue | accuracy) roll] "
        "| {party} miss ~ {who:party} | {party} 's attack (miss | fail)",
        lambda party, who: n.On(d.MISSES, party, who),
    )
    g.phrase(
        "cue",
        "{party} succeed (with | on | at) (a | an) (attack | (hit | inflict | argue | accuracy) [roll])",
        lambda party: n.On(d.HITS, party),
    )
    g.phrase(
        "cue", "{party} (evade | dodge) [(an | the | that) (attack | action)]", lambda party: n.On(d.EVADES, party)
    )
    g.shorthand(
        it_works="(on [a] | if (this [attack | action | card | reaction] | it) [is a]) (hit | success) | if successful "
        "| if (this [attack | action | card | reaction] | it) (succeed | is successful | take effect) "
        "| if you (hit | succeed) | after (the | this) (attack | action) [resolve]"
    )
    g.phrase("sentence", "<it_works> {statement}", lambda statement: statement)
    g.shorthand(accuracy="hit | inflict | argue | accuracy | attack", evasion="miss | endure | rebuttal | evasion")
    g.shorthand(
        makes="[<would>] (make | roll) [a | an | for | to | <ones>]",
        wins="(win | succeed (on | at | with) | pass) (a | an | <ones>)",
    )
    g.phrase(
        "cue",
        "{party} <makes> (hit | inflict | argue | accuracy) [roll]",
        lambda party: n.On(n.TARGETED, x.ANYBODY, party),
    )
    g.phrase(
        "cue", "{party} <makes> (<evasion> | defense) [roll]", lambda party: n.On(n.PLAYS, party, None, (t.REACTION,))
    )
    g.phrase("cue", "{party} <wins> <accuracy> [roll]", lambda party: n.On(d.HITS, party))
    g.phrase("cue", "{party} <wins> <evasion> [roll]", lambda party: n.On(d.EVADES, party))
    g.phrase(
        "cue", "{party} (fail | lose) (a | an | <ones>) <evasion> [roll]", lambda party: n.On(d.HITS, x.ANYBODY, party)
    )
    g.phrase("cue", "{party} lose (a | an | <ones>) <accuracy> roll", lambda party: n.On(d.MISSES, party))
    g.phrase("cue", "{holder} (attack | action | argument) (hit | succeed)", lambda holder: n.On(d.HITS, holder))
    g.phrase("cue", "an attack miss {party}", lambda party: n.On(d.EVADES, party))
    g.fixed(
        "cue",
        "(the | that) (attack | action) (miss | fail) [you] | your <evasion> [roll] (win | succeed | is successful) "
        "| you (win | succeed on) the [<evasion>] roll",
        n.On(d.EVADES, YOU),
    )
    g.fixed(
        "aside",
        "area attack | [this [attack | action]] (hit | target) (up to (2 | 3 | 4) | all) (<enemy> | target) [in range]",
        (x.Refused("whom an Action attacks is in its columns: give it an Area Attack or a number of targets there"),),
    )
    g.phrase(
        "aside",
        "({who} can't (react | (play | use) [a | any] reaction) (to | against) this [attack | action | card] "
        "| this [attack | action | card] can't be (reacted to | answered [(with | by) a reaction]) "
        "| no reaction [allowed])",
        lambda who: x.lasts(n.Ban(x.THE_TARGET, t.NO_REACTION), THIS_ONE),
    )
    g.fixed("rerolled", "[it | (the | that | <ones>) (roll | dice | die | result)]", x.WHOEVER)
    g.fixed("rerolled", "[a | an | 1 | the | that | <ones>] [failed | missed] <accuracy> [roll | dice]", x.ATTACKER)
    g.fixed("rerolled", "[a | an | 1 | the | that | <ones>] [failed] <evasion> [roll | dice]", x.DEFENDER)
    g.phrase(
        "aside",
        "[(force | make | let) {who:definite} [to] | {who:definite} [must | may | can]] reroll {rerolled} "
        "[and (keep | take | use) the (new | second) (result | roll)]",
        lambda who, rerolled: (d.Reroll(who if who not in (None, YOU) and rerolled == x.WHOEVER else rerolled),),
    )
    g.phrase(
        "aside",
        "[this [attack | action] | it] (can't miss | always hit | automatically hit)",
        lambda: _on_attacks(x.ATTACKER, THIS_ONE, (), None, shifted(gauge(t.ACCURACY), (Number(99), False))),
    )
    g.fixed("element", "falling | fall", t.FALLING)
    g.fixed(
        "aside",
        "[you] (play | take | make) (another | an <more> | 1 <more> | a second) action [this turn]",
        (d.ExtraAction(),),
    )
    g.fixed(
        "aside", "[you] (gain | get) (another | an <more> | 1 <more>) action [phase] [this turn]", (d.ExtraAction(),)
    )
    g.phrase("cue", "{party} (argue | make an argument)", lambda party: n.On(n.TARGETED, x.ANYBODY, party))
    g.phrase("sentence", "on a successful <evasion> [roll] {statement}", lambda statement: statement)
    g.fixed("cue", "(the | that) (attack | action) (hit | succeed) [you]", n.On(d.HITS, x.ANYBODY, YOU))
    g.phrase(
        "aside",
        "(add [+] {amount} to | down=(subtract) {amount} from) it",
        lambda down, amount: x.on(x.WHOEVER, shifted(gauge(THE_ROLL), (amount, bool(down)), THIS_ONE)),
    )
    g.phrase(
        "sentence",
        "(if this [attack | action] (miss | fail) | on a miss | whether or not (the | this) attack hit) {statement}",
        lambda statement: (x.Refused("a play's text runs only if the play takes effect (DM-28)"),),
    )
    g.phrase("cue", "{party} <makes> damage [roll]", lambda party: n.On(n.TARGETED, x.ANYBODY, party, FOR_DAMAGE))


def _tracks(g: Grammar) -> None:
    g.phrase(
        "aside",
        "{turn} {stat} on hit",
        lambda turn, stat: (x.Refused('its timing is unclear. Begin with "On a hit", or add "for this attack"'),),
    )
    g.phrase(
        "order",
        "(steal | drain) {number} [point of] {stat} [from {who}]",
        lambda number, stat, who: (
            (
                *(x.on(who or UNSAID, shifted(gauge(stat), (number, True))) or ()),
                *(x.on(YOU, shifted(gauge(stat), (number, False))) or ()),
            )
            if isinstance(number, Number)
            else None
        ),
    )
    g.phrase(
        "order",
        "(increase | raise | down=(<lower>)) {holder} {figures} by {number} each",
        lambda down, holder, figures, number: (
            x.on(holder, shifted(figures, (number, bool(down)))) if len(figures.figures) > 1 else None
        ),
    )
    g.phrase(
        "order",
        "(increase | raise | down=(<lower>)) [either] {holder} {first:stat} or {second:stat} by {number} [{span}]",
        lambda down, holder, first, second, number, span: x.on(
            holder, choice_of((gauge(first), gauge(second)), (number, bool(down)), span)
        ),
    )
    g.phrase(
        "deed",
        "[can | may] (hold | keep) {turn} card [in [<ones>] hand]",
        lambda turn: shifted(gauge(t.HAND_LIMIT), turn),
    )
    g.phrase("aside", "{holder} [{uses}] reaction [{span}] (get | gain | have) {boons}", _on_reactions)
    g.phrase("statement", "against {rival} , {start:here} {plain}", _only_against)


def _on_reactions(holder: Who, uses: int | None, span: Span | None, boons: Effects) -> Effects | None:
    """A flat bonus to Defense is left out, since that counts even with no Reaction."""
    statics = find(n.Shifted, boons)
    if len(statics) != 1 or len(boons) != 1 or statics[0].figure not in (t.EVASION, t.EVASION_LEVEL, t.DEFENSE_LEVEL):
        return None
    return held(holder, span, x.lasts(statics[0], uses))


def _only_against(rival: Who, start: Token, plain: Effects) -> Effects | None:
    first = plain[0]
    if len(plain) == 1 and isinstance(first, Lasting) and isinstance(first.static, x.Extra):
        return None if start.word == "+" else (altered(first, static=altered(first.static, against=rival)),)
    shifts = all(isinstance(each, Lasting) and isinstance(each.static, n.Shifted) for each in plain)
    return against(rival, plain) if shifts else None


def _one_roll(g: Grammar) -> None:
    g.phrase(
        "aside",
        "(the {uses} | [all]) (attack | action) against {definite} [{span}] (get | gain | have) {boons} [{span}]",
        _attacks_against,
    )
    g.phrase(
        "aside",
        "{holder} {uses} {blows} [{span}] (is | are) [made] at {boons}",
        lambda holder, uses, blows, span, boons: _on_attacks(holder, uses, blows, span, boons),
    )
    g.phrase(
        "order",
        "(increase | raise | down=(<lower>)) {holder} {figures} by {number} (for | on) <ones> {uses} (attack | action)",
        lambda down, holder, figures, number, uses: _on_attacks(
            holder, uses, (), None, shifted(figures, (number, bool(down)))
        ),
    )
    g.phrase(
        "boon",
        "{turn} (<levels> [to | on] {pool} | {pool} <levels>) {versus}",
        lambda turn, pool, versus: shifted(pool, turn, 0, versus),
    )
    for index, (first, _, one) in enumerate(_ROLLS):
        for second, _, other in _ROLLS[index + 1 :]:
            g.fixed("pool", f"({first}) and ({second}) (dice | <roll>)", x.Gauge((one, other)))
    g.phrase("boon", "{pool} {turn} <levels>", lambda pool, turn: shifted(pool, turn))
    g.phrase(
        "aside",
        "[<this_attack>] (ignore | bypass) {notches} of [the target 's | <their>] defense",
        lambda notches: _on_attacks(x.ATTACKER, THIS_ONE, (), None, shifted(gauge(t.PIERCING), (notches, False))),
    )
    g.phrase(
        "order",
        "(add [+] {amount} to | down=(subtract) {amount} from) (this | that | the) (attack "
        "| action) 's <accuracy> roll",
        lambda down, amount: x.on(x.ATTACKER, shifted(gauge(t.ACCURACY), (amount, bool(down)), THIS_ONE)),
    )
    g.phrase(
        "order",
        "(give | grant) (them | that <ally>) (a bonus equal to {value} | {turn} {after:here})",
        lambda value, turn, after: (
            None
            if after and after.word
            else x.on(x.WHOEVER, shifted(gauge(THE_ROLL), turn or (value, False), THIS_ONE))
        ),
    )
    g.phrase(
        "trigger",
        "(<when> | before | after | if) {party} <makes> damage [roll] , (increase | raise | down=(<lower>)) it by "
        "{notches} | _ {party} <makes> damage [roll] : (+ | down=(-)) {notches}",
        _damage_levels,
    )
    g.phrase(
        "trigger",
        "before {cue} , {statement}",
        lambda cue, statement: (
            x.lasts(Whenever(cue, Part(statement)))
            if isinstance(cue, n.On) and cue.happens in (n.TARGETED, n.PLAYS, d.SEARCHES)
            else None
        ),
    )
    g.phrase("cue", "{party} make (a | an) {style} attack", lambda party, style: n.On(n.PLAYS, party, None, style))


def _attacks_against(uses: int | None, definite: Who, span: Span | None, boons: Effects) -> Effects | None:
    change = _on_attacks(x.ATTACKER, THIS_ONE, (), None, boons)
    if change is None or any(each.span != Lasting(each.static).span for each in find(Lasting, boons)):
        return None
    return x.during(span, x.lasts(Whenever(n.On(n.TARGETED, definite), Part(change)), uses))


def _damage_levels(party: Who, down: str | None, notches: Amount) -> Effects:
    change = n.Shifted(x.ATTACKER, t.DAMAGE_LEVEL, notches, bool(down))
    return x.lasts(Whenever(n.On(n.TARGETED, x.ANYBODY, party), Part(x.lasts(change, THIS_ONE))))


def _outcomes(g: Grammar) -> None:
    g.phrase(
        "cue",
        "you (endure | rebut) [it | (the | that) (attack | action | argument)] | you avoid (the | that) attack "
        "| the <evasion> roll (win | succeed | is successful)",
        lambda: n.On(d.EVADES, YOU),
    )
    g.fixed("cue", "your <evasion> roll (is higher | beat the <accuracy> roll)", n.On(d.EVADES, YOU))
    g.phrase("sentence", "on a successful (dodge | evade) {statement}", lambda statement: statement)
    g.phrase(
        "order",
        "(counterattack | retaliate | strike back | hit back) for ({hit} | {hit:bare})",
        lambda hit: x.on(x.ATTACKER, (hit,)),
    )
    g.phrase(
        "order",
        "<deal> half [the | that | as much] damage [dealt] to {who}",
        lambda who: (n.Damage(who, HALF_DOWN),) if who.other else None,
    )
    g.phrase(
        "order",
        "(defeat | kill | destroy) (it | them | the target) [instantly | outright]",
        lambda: (n.Damage(x.THAT_ENEMY, Stat(n.HEALTH, x.THAT_ENEMY), "", True),),
    )
    g.fixed(
        "aside",
        "make yourself the [new] target | (force | make) (it | them | that <enemy>) [to] (target | attack) you instead",
        (x.StepIn(),),
    )
