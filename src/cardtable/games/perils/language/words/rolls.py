"""Changing a roll of the symbol dice, and asking how a check went."""

from cardtable.cards.language.amounts import ONE, Number, Stat
from cardtable.cards.language.effects import THIS_TURN, Ability, Lasting, Part, Whenever
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.trees import Amount, Effects
from cardtable.cards.language.who import DOER, YOU, Who
from cardtable.games.perils.language import deeds as d
from cardtable.games.perils.language import terms as t
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.counting import SOME
from cardtable.parts.scripting.language.words.figures import gauge, shifted

Rolls = tuple[int, x.Tags]
"""How many rolls are meant, or 0 for all, and the tags of those rolls."""
_ANY_ROLL: Rolls = (0, ())
_OUTCOMES = (
    ("critical failure | critical fail", "critically fail", ("critical_failure",)),
    ("failure | fail | failed check", "fail", ("failure", "critical_failure")),
    ("pass | success | passed check", "pass | succeed [on]", ("pass", "critical_pass")),
)


def add(g: Grammar) -> None:
    g.fixed("throw", "roll", ())
    g.fixed("throw", "attack [roll]", (t.ATTACK,))
    g.fixed("throw", "defense roll", (t.DEFENCE,))
    g.fixed("throw", "<check> [roll]", (t.CHECK,))
    g.fixed("throw", "attack or <check> | <check> or attack", ())
    g.phrase(
        "rolls",
        "(on | to | in | for | during | from) ({which} | a | an | each | every | any) {throw}",
        lambda which, throw: (max(which or 0, 0), throw),
    )
    g.fixed("rolls", "against (an | the | that | the next) attack", (1, (t.DEFENCE,)))
    _changes(g)
    _outcomes(g)
    g.fixed("figure", "[maximum | max] hand (size | limit)", gauge(t.HAND_LIMIT))
    g.phrase(
        "countable",
        "{plays} in {holder} discard [pile]",
        lambda plays, holder: Stat(t.discarded(plays[0]), holder) if len(plays) == 1 else None,
    )
    g.phrase(
        "statement",
        "([you (may | can)] (spend | use) (an | 1) action (: | to) | as an action | [1] action :) {plain}",
        _for_an_action,
    )


def _changes(g: Grammar) -> None:
    g.phrase(
        "deed",
        "(add | gain | get) (a | an | [+] {number}) [automatic | free | <more>] {symbol} [symbol | result] [{rolls}]",
        lambda number, symbol, rolls: _on_rolls(gauge(t.added(symbol)), number or ONE, rolls),
    )
    g.phrase(
        "deed",
        "reroll ((a | [up to] {number}) [of <ones>] <dice> | many=(any [number of] [of] [<ones>] dice)) [{rolls}]",
        lambda number, many, rolls: _on_rolls(gauge(t.REROLLS), Number(99) if many else number or ONE, rolls),
    )
    g.phrase(
        "aside",
        "{holder} {symbols} [symbol | result] count as [a] hit [(on | in) [your] attack [roll] "
        "| even (during the | at | by) (day | night)]",
        lambda holder, symbols: x.on(holder, shifted(gauge(t.WILD_HITS, *symbols), (ONE, False))),
    )
    g.phrase(
        "trigger",
        "<when> {cue} [you] [may] ((roll | get | gain) {turn} | add {number}) <dice>",
        lambda cue, turn, number: x.lasts(
            Whenever(cue, Part(x.on(YOU, shifted(gauge(t.ATTACK_DICE), turn or (number, False))) or ()))
        ),
    )
    g.phrase(
        "deed",
        "add {number} <dice> to {which} (attack [roll] | check=(<check>))",
        lambda number, which, check: shifted(
            gauge(t.CHECK_DICE) if check else gauge(t.ATTACK_DICE, t.ATTACK), (number, False), which
        ),
    )
    g.phrase(
        "order",
        "(block | prevent) {number} hit",
        lambda number: x.lasts(x.Soften(x.WHOEVER, number, False, (t.ATTACK,))),
    )
    g.phrase(
        "deed",
        "([is | are] immune to | take no) {symbols} [card] [damage]",
        lambda symbols: x.lasts(x.Soften(DOER, x.ALL_OF_IT, True, symbols)),
    )


def _on_rolls(figure: x.Gauge, amount: Amount, rolls: Rolls | None) -> Effects:
    uses, only = rolls or _ANY_ROLL
    return shifted(figure, (amount, False), uses, only)


def _outcomes(g: Grammar) -> None:
    for noun, verb, outcomes in _OUTCOMES:
        g.fixed("luck", f"[a] ({noun})", d.Checked(x.THE_TARGET, outcomes))
        g.phrase(
            "fact",
            f"{{definite}} ({verb}) [(the | <ones>) <check>]",
            lambda definite, outcomes=outcomes: _checked(definite, outcomes),
        )


def _checked(who: Who, outcomes: tuple[str, ...]) -> d.Checked | None:
    return None if who == YOU else d.Checked(who, outcomes)


def _for_an_action(plain: Effects) -> Effects:
    price = Lasting(n.Shifted(YOU, t.ACTIONS, ONE, True), THIS_TURN)
    return (Lasting(Ability(Part((price, *plain))), only_while=SOME.on(Stat(t.ACTIONS, YOU))),)
