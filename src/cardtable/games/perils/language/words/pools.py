"""More or fewer dice, added symbols and rerolls, for whichever rolls a card names."""

from cardtable.cards.language.amounts import ONE, Number
from cardtable.cards.language.effects import THIS_TURN
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.trees import Amount, Effects
from cardtable.cards.language.who import UNSAID, YOU, Who
from cardtable.games.perils.language import deeds as d
from cardtable.games.perils.language import terms as t
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.figures import Turn, gauge, shifted

_ALL_DICE = x.Gauge((t.CHECK_DICE, t.ATTACK_DICE))
WHICH_ROLL = x.Refused('dice are added to checks or to attacks. Say "next Peril check", or "next attack"')


def add(g: Grammar) -> None:
    g.fixed("throw", "defense", (t.DEFENCE,))
    g.fixed("throw", "(combat | attack (and | or) defense) roll", (t.ATTACK, t.DEFENCE))
    g.fixed("role", "(when | while) (attacking (and | or) defending | in combat)", (t.ATTACK, t.DEFENCE))
    g.phrase("rolls", "{role}", lambda role: (0, role))
    g.phrase("rolls", "per {throw}", lambda throw: (0, throw))
    _dice(g)
    _symbols(g)
    _cues(g)


def _dice(g: Grammar) -> None:
    g.phrase("check_dice", "{turn} <dice> (on | for | in | to) {which} {throw}", pool)
    g.phrase("check_dice", "{turn} <dice> (on | for | in | to) (each | every | any) {throw}", _every_pool)
    g.phrase("check_dice", "{turn} <dice> {throw:role}", _every_pool)
    g.phrase(
        "check_dice",
        "{turn} (defense <dice> | <dice> <when> you (defend | are attacked))",
        lambda turn: _every_pool(turn, (t.DEFENCE,)),
    )
    g.phrase("check_dice", "{turn} <check> <dice>", lambda turn: _every_pool(turn, (t.CHECK,)))
    g.phrase(
        "check_dice",
        "{turn} <dice> (on | for | in | to) [all] [<ones>] (<check> and attack | attack and <check>) [roll]",
        lambda turn: _every_pool(turn, ()),
    )
    g.phrase("deed", "roll {turn} <dice> {span}", lambda turn, span: x.during(span, _every_pool(turn, ())))
    g.phrase(
        "check_dice",
        "{turn} <dice> ([(on | for | in | to) {which} <check>] against | (when resisting | to resist)) "
        "(peril | {kind:kinds})",
        lambda turn, which, kind: shifted(gauge(t.CHECK_DICE), turn, which, kind or (t.PERIL,)),
    )
    for kind in (t.SPELL, t.TRICK):
        g.fixed("kinds", f"{kind} [card]", (kind,))
    g.phrase(
        "deed",
        "(gain | get | down=(lose)) (a | {number}) <dice> (on | for | in | from) {which} {throw}",
        lambda down, number, which, throw: pool((number or ONE, bool(down)), which, throw),
    )
    g.phrase(
        "order",
        "((add | give) (a | [+] {number}) [<more>] <dice> to | down=(remove | subtract) (a | {number}) <dice> from) "
        "{holder} [{uses}] {throw}",
        lambda number, down, holder, uses, throw: x.on(
            holder, pool((number or ONE, bool(down)), uses or 0, throw) or ()
        ),
    )
    g.phrase(
        "order",
        "make (a | an | 1) (free | <more>) attack [(against | on) {who}] (with | rolling) {turn} (<dice> | fight)",
        _boosted_attack,
    )


def pool(turn: Turn, which: int, throw: x.Tags) -> Effects | None:
    """Checks and attacks have a figure each, so no one use can be shared between them."""
    if not throw:
        return (WHICH_ROLL,) if which > 0 else None if which else shifted(_ALL_DICE, turn)
    return shifted(gauge(t.CHECK_DICE) if throw == (t.CHECK,) else gauge(t.ATTACK_DICE, *throw), turn, which)


def _every_pool(turn: Turn, throw: x.Tags) -> Effects | None:
    return pool(turn, 0, throw)


def _boosted_attack(who: Who | None, turn: Turn) -> Effects:
    boost = x.during(THIS_TURN, shifted(gauge(t.ATTACK_DICE, t.ATTACK), turn, 1))
    return (*(x.on(YOU, boost or ()) or ()), d.Attack(who or UNSAID))


def _symbols(g: Grammar) -> None:
    g.phrase(
        "faces",
        "(a | an | {number}) {symbol} [symbol | result]",
        lambda number, symbol: (gauge(t.added(symbol)), number or ONE),
    )
    g.phrase(
        "deed",
        "add {first:faces} and {second:faces} {rolls}",
        lambda first, second, rolls: (*_for_rolls(*first, *rolls), *_for_rolls(*second, *rolls)),
    )
    g.phrase(
        "order",
        "add {faces} to {holder} {uses} {throw}",
        lambda faces, holder, uses, throw: x.on(holder, _for_rolls(faces[0], faces[1], uses, throw)),
    )
    g.phrase(
        "deed",
        "reroll (many=(all | any) | a | [up to] {number}) [of] [<ones>] "
        "(miss | misses | missed <dice> | <dice> that (miss | missed)) [{rolls}]",
        lambda many, number, rolls: _for_rolls(
            gauge(t.REROLLS), Number(99) if many else number or ONE, *(rolls or (0, ()))
        ),
    )
    g.phrase(
        "aside",
        "(treat [your] {symbols} [symbol | result] as [a] hit | {symbols} [symbol | result] "
        "(you roll count as [a] hit | count as [a] hit for you)) [(on | in) your attack [roll]]",
        lambda symbols: x.on(YOU, shifted(gauge(t.WILD_HITS, *symbols), (ONE, False))),
    )


def _for_rolls(figure: x.Gauge, amount: Amount, uses: int, only: x.Tags) -> Effects:
    return shifted(figure, (amount, False), uses, only)


def _cues(g: Grammar) -> None:
    g.fixed("cue", "defending | you defend", n.On(t.ATTACKED, YOU))
    g.fixed("cue", "making a <check>", n.On(t.CHECKS, YOU))
    g.fixed("cue", "passing a <check>", n.On(t.CHECKS, YOU, None, (t.PASSED,)))
    g.fixed("cue", "failing a <check>", n.On(t.CHECKS, YOU, None, (t.FAILED,)))
    g.fixed("cue", "burning a card", n.On(t.BURNS, YOU))
    g.fixed("cue", "(defeating | killing) an <enemy>", n.On(n.FALLS, x.AN_ENEMY, YOU))
