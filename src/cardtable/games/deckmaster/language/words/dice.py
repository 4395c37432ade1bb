"""Stat Tracks, rolls, dice levels and damage types."""

from cardtable.cards.language.amounts import ONE, Measure, Number, Operation, Stat, combine
from cardtable.cards.language.effects import THIS_TURN, Lasting, Span
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.shared_words import scaled
from cardtable.cards.language.trees import Effects, altered, find
from cardtable.cards.language.who import DOER, YOU, Who
from cardtable.games.deckmaster.language import deeds as d
from cardtable.games.deckmaster.language import terms as t
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.figures import THIS_ONE, choice_of, gauge, held, shifted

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
        "draw [back] up to <ones> hand (limit | size)",
        (n.Draw(DOER, combine(Stat(t.HAND_LIMIT, DOER), Operation.MINUS, Stat(n.HAND_SIZE, DOER))),),
    )
    g.phrase(
        "order",
        "(search | make a [free] search [action | roll]) (with | at) {turn}",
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
