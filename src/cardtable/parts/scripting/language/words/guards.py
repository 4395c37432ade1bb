"""Less damage, and stopping what is about to happen. `answering.py` settles whether that is now or later."""

from cardtable.cards.language.amounts import TWO, Operation, Outcome, combine
from cardtable.cards.language.effects import Heading, Span
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.shared_words import scaled
from cardtable.cards.language.trees import Amount, Effects, altered
from cardtable.cards.language.who import DOER, UNSAID, YOU, Pick, Who
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.figures import held
from cardtable.parts.scripting.language.words.vocabulary import Vocabulary

HALF = combine(Outcome((n.DEALT,)), Operation.OVER_UP, TWO)
HALF_DOWN = altered(HALF, operation=Operation.OVER_DOWN)


def add(g: Grammar, v: Vocabulary) -> None:
    g.shorthand(
        it="it | (that | the | this) [incoming] damage | (the | that) (attack | hit) 's damage | its damage",
        stop="prevent | ignore | negate | block | absorb",
        cancel="cancel | negate | counter | stop",
        that_play="it | (that | the | this | their) [triggering] <play>",
    )
    g.phrase(
        "befalling",
        "[that] {who} [would] (take | suffer | receive) | [that would be] [dealt] to {who} | taken by {who}",
        lambda who: who,
    )
    g.fixed("befalling", "taken | dealt", UNSAID)
    g.phrase(
        "origin", "from [all | any | an | a | 1 | each | the | that | this] [single] {sources}", lambda sources: sources
    )
    g.phrase("origin", "of (a | an | the) [incoming] {sources} [against you]", lambda sources: sources)
    g.fixed("origin", "from (all | any | every | each) source | from it", ())
    g.phrase("origin", "from {crowd}", lambda crowd: crowd)
    _softening(g)
    _wards(g)
    _stopping(g, v)


def _soften(
    befalling: Who | None,
    amount: Amount,
    each_hit: bool = False,
    origin: x.Tags | Who | None = None,
    span: Span | None = None,
    uses: int = 0,
) -> Effects | None:
    who = x.WHOEVER if befalling is None or befalling == UNSAID else befalling
    return held(who, span, _less(amount, each_hit, origin, uses))


def _softening(g: Grammar) -> None:
    g.phrase(
        "order",
        "<stop> [up to] ({amount} (of <it> | [point of] [incoming] damage) | {amount:number} | damage) "
        "[{scales}] [{befalling}] [{origin}] [{scales}]",
        lambda amount, scales, befalling, origin: _soften(befalling, scaled(amount, scales), False, origin),
    )
    g.phrase(
        "order",
        "(prevent | ignore | block | absorb) it | (prevent | ignore) them | <stop> (all of <it> | (all [of] [the "
        "| that] | the | that) damage) "
        "[{befalling}] [{origin}] | reduce <it> [{befalling}] to 0",
        lambda befalling, origin: _soften(befalling, x.ALL_OF_IT, False, origin),
    )
    g.phrase(
        "order",
        "reduce (<it> | [all | any | the] [incoming] [{element}] damage) [{befalling}] [{origin}] [{span}] by "
        "({amount} | {amount:value}) [{scales}]",
        lambda element, befalling, origin, span, amount, scales: _soften(
            befalling, scaled(amount, scales), True, (element,) if element else origin, span
        ),
    )
    g.phrase(
        "aside",
        "(<it> | [all] [incoming] damage) [{befalling}] is reduced by {amount} "
        "| (that | the) (attack | hit | action) <deal> {amount} less [damage]",
        lambda befalling, amount: _soften(befalling, amount, True),
    )
    g.phrase(
        "deed",
        "take ({number} <less> | - {number}) [[{element}] damage] [{origin}]",
        lambda number, element, origin: _less(number, True, (element,) if element else origin),
    )
    g.phrase(
        "deed",
        "(take no | (is | are) immune to [all] | can't take) damage [{origin}]",
        lambda origin: _less(x.ALL_OF_IT, False, origin),
    )
    g.phrase(
        "order",
        "(halve <it> | reduce <it> by half | <stop> half [of] (<it> | damage)) [{befalling}] [{origin}]",
        lambda befalling, origin: _soften(befalling, HALF, True, origin),
    )
    g.phrase("deed", "take [only] half [of] [that | the] damage [{origin}]", lambda origin: _less(HALF, True, origin))
    g.fixed("deed", "take half [of] [that | the] damage rounded up", _less(HALF_DOWN, True))
    g.fixed("aside", "halve <it> rounded up", _soften(None, HALF_DOWN, True))
    g.phrase("deed", "do not take [any] {sources} damage", lambda sources: _less(x.ALL_OF_IT, False, sources))
    g.phrase(
        "deed",
        "(take no | [is | are] immune to | immunity to) {element} [damage]",
        lambda element: _less(x.ALL_OF_IT, False, (element,)),
    )
    g.phrase("order", "<deal> that damage [back] to {who}", lambda who: (n.Damage(who, Outcome((n.DEALT,))),))
    g.fixed("aside", "<it> is halved | (it | (that | the) attack) <deal> half damage", _soften(None, HALF, True))
    g.fixed("aside", "(it | (that | the) (attack | hit)) <deal> no damage", _soften(None, x.ALL_OF_IT))


def _wards(g: Grammar) -> None:
    g.phrase(
        "order",
        "<stop> the next {amount} [point of] damage [{befalling}]",
        lambda amount, befalling: x.on(befalling if befalling not in (None, UNSAID) else YOU, _ward(amount)),
    )
    g.shorthand(shield="shield | ward | barrier | temporary <health> | temp <health>")
    g.phrase(
        "ward",
        "{amount} [point] <shield> | a <shield> (of | that (absorb | prevent | block) [the next]) {amount} [damage]",
        _ward,
    )
    g.phrase("deed", "(gain | get) {ward}", lambda ward: ward)
    g.phrase("order", "(give | grant) {who} {ward}", lambda who, ward: x.on(who, ward))
    g.shorthand(next_hit="the next (hit | damage | instance of damage | source of damage)")
    g.phrase(
        "order",
        "<stop> <next_hit> [{befalling}] [{span}] | reduce <next_hit> [{befalling}] [{span}] by {amount}",
        lambda befalling, span, amount: _soften(befalling, amount or x.ALL_OF_IT, amount is not None, None, span, 1),
    )


def _ward(amount: Amount) -> Effects:
    return x.lasts(n.Ward(DOER, amount))


def _stopping(g: Grammar, v: Vocabulary) -> None:
    g.fixed(
        "aside",
        "[you] <cancel> (<that_play> | its effect | its <play>) "
        "| <that_play> (is (canceled | negated | countered | stopped) | fail | have no effect | miss) "
        "[and have no effect] | [you] (dodge | evade | avoid) (it | (that | the) attack)",
        (n.Cancel(),),
    )
    g.phrase(
        "statement",
        "<cancel> (a | an | target | 1) [<enemy> ['s]] {plays} [[that] {party} (play | is playing) | played by {party} "
        "| as it is played | being played] [(targeting | that target | aimed at | played on) {victim:party}]",
        _cancel,
    )
    g.fixed(
        "aside",
        "[you] (take (<it> | (the | that) (hit | attack | blow)) [for them | in their place] "
        "| become (the | its) [new] target [of <that_play>] | take their place [as the target]) "
        "| (redirect <that_play> | redirect <it> | change (the | its) target) to (you | yourself) "
        "| <that_play> (target | hit) you | (it | they | (that | the) <enemy>) must (target | attack) you instead",
        (x.StepIn(),),
    )
    g.phrase(
        "statement",
        "<cancel> (a | an | target | 1) [incoming | <enemy> ['s]] attack [(against | targeting | on) {party}]",
        lambda party: (Heading(cue=v.attack(x.AN_ENEMY, party)), n.Cancel()),
    )
    g.fixed("aside", "[you] (stop them | <cancel> <that_play> from happening)", (n.Cancel(),))


def _cancel(plays: x.Tags, party: Who | None, victim: Who | None) -> Effects | None:
    if party is not None and party.pick is not Pick.EACH:
        return None
    by = party or x.AN_ENEMY
    cue = n.On(n.PLAYS, by, None, plays) if victim is None else n.On(n.TARGETED, victim, by, plays)
    return (Heading(cue=cue), n.Cancel())


def _less(amount: Amount, each_hit: bool, origin: x.Tags | Who | None = None, uses: int = 0) -> Effects:
    if isinstance(origin, Who):
        return x.lasts(x.Soften(DOER, amount, each_hit, (), origin), uses)
    return x.lasts(x.Soften(DOER, amount, each_hit, origin or ()), uses)
