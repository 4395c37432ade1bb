"""What a card can count, and what it can ask. An `asset` is an amount that CANDIDATE has."""

from cardtable.cards.language.amounts import ONE, TWO, Headcount, Number, Operation, Outcome, Stat, combine
from cardtable.cards.language.conditions import Both, Compare, IsA, Not, Relation
from cardtable.cards.language.effects import Heading, If, Lasting
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.revisions import Instead, Scale
from cardtable.cards.language.shared_words import Bound, said_of
from cardtable.cards.language.tokens import Token
from cardtable.cards.language.trees import Amount, Condition, Effects, find
from cardtable.cards.language.who import CANDIDATE, YOU, Pick, Who
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x

SOME = Bound(Relation.AT_LEAST, ONE)
_HEALTH = Stat(n.HEALTH, CANDIDATE)
_HURT = SOME.on(Stat(n.MISSING_HEALTH, CANDIDATE))


def add(g: Grammar) -> None:
    _assets(g)
    _sums(g)
    _states(g)
    _outcomes(g)
    _settings(g)


def _assets(g: Grammar) -> None:
    for pattern, measure in (
        ("[current | remaining] <health> [left | remaining]", n.HEALTH),
        ("(maximum | max) <health>", n.MAX_HEALTH),
        ("missing <health>", n.MISSING_HEALTH),
        ("card [left | remaining] in [your | <their>] hand", n.HAND_SIZE),
        ("card in (your | <their>) discard [pile]", n.DISCARDS),
        ("card [left | remaining] in (your | <their>) deck", n.DECK_SIZE),
    ):
        g.fixed("asset", pattern, Stat(measure, CANDIDATE))
    g.phrase("asset", "[current] {stat} [score | value | rating]", lambda stat: Stat(stat, CANDIDATE))
    g.phrase("measured", "{holder} {asset}", lambda holder, asset: said_of(holder, asset))
    g.phrase("measured", "{stat}", lambda stat: Stat(stat, YOU))
    g.phrase(
        "countable",
        "[point of] {asset} ([that] {definite} have | on {definite})",
        lambda asset, definite: said_of(definite, asset),
    )
    g.phrase(
        "measured",
        "the {asset} ([that] {definite} have | (on | of) {definite})",
        lambda asset, definite: said_of(definite, asset),
    )
    g.phrase("countable", "[point] of {holder} {asset}", lambda holder, asset: said_of(holder, asset))
    for pattern, measure in (("hand", n.HAND_SIZE), ("deck", n.DECK_SIZE), ("discard [pile]", n.DISCARDS)):
        g.fixed("pile", pattern, measure)
    g.phrase("countable", "card [left | remaining] in {holder} {pile}", lambda holder, pile: Stat(pile, holder))
    g.phrase("countable", "<health> {definite} (is | are) missing", lambda definite: Stat(n.MISSING_HEALTH, definite))
    g.phrase("having", "{bound} {asset}", lambda bound, asset: bound.on(asset))
    g.phrase("having", "{stat} [of] {bound}", lambda stat, bound: bound.on(Stat(stat, CANDIDATE)))
    g.phrase(
        "having",
        "{count:n} {asset} or (more=(more | higher) | <less> | lower)",
        lambda count, asset, more: Compare(asset, Relation.AT_LEAST if more else Relation.AT_MOST, Number(count)),
    )
    g.phrase(
        "having",
        "{than} {asset} than {definite} [do | have]",
        lambda than, asset, definite: Compare(asset, than, said_of(definite, asset)),
    )
    g.phrase(
        "fact",
        "{holder} {asset} is {than} than (mine=(yours) | theirs)",
        lambda holder, asset, than, mine: Compare(
            said_of(holder, asset), than, said_of(YOU if mine else x.THE_TARGET, asset)
        ),
    )
    g.fixed("having", "an empty hand | no [other] card [in hand]", Not(SOME.on(Stat(n.HAND_SIZE, CANDIDATE))))
    g.phrase("fact", "{holder} hand is empty", lambda holder: Not(SOME.on(Stat(n.HAND_SIZE, holder))))
    g.phrase("fact", "{value} is [already] (negative | above=(positive))", _signed)
    g.phrase("having", "(negative | above=(positive)) {asset}", lambda above, asset: _signed(asset, above))
    g.phrase("fact", "{holder} <health> is full", lambda holder: said_of(holder, Not(_HURT)))
    g.phrase("fact", "{holder} {asset} (is at | drop to | fall to) {bound}", _is_at)
    g.phrase("countable", "missing <health>", lambda: Stat(n.MISSING_HEALTH, x.UNSTATED))
    g.phrase("countable", "card [that] {definite} (hold | have in hand)", lambda definite: Stat(n.HAND_SIZE, definite))
    g.phrase(
        "measured", "the <health> {definite} (is | are) missing", lambda definite: Stat(n.MISSING_HEALTH, definite)
    )
    g.phrase("countable", "<health> {definite} have lost", lambda definite: Stat(n.MISSING_HEALTH, definite))
    g.phrase("countable", "[point of] {stat}", lambda stat: Stat(stat, YOU))


def _sums(g: Grammar) -> None:
    """ "1d6+2", "2 + Might" and "Might" can all stand before a noun."""
    g.phrase("own_stat", "[your] {stat}", lambda stat: Stat(stat, YOU))
    g.phrase("amount", "[{part}] {own_stat}", lambda part, own_stat: part.applied(own_stat) if part else own_stat)
    g.phrase(
        "amount",
        "({left:dice} | {left:own_stat}) (+ | plus | less=(- | minus)) {right:number} {after:here}",
        lambda left, less, right, after: None if after.word in ("for", "per", "if") else _sum(left, less, right),
    )
    g.phrase("amount", "{left:number} (+ | plus) {right:own_stat}", lambda left, right: _sum(left, None, right))
    g.phrase("measured", "{dice}", lambda dice: dice)


def _sum(left: Amount, less: str | None, right: Amount) -> Amount:
    return combine(left, Operation.MINUS if less else Operation.PLUS, right)


def _states(g: Grammar) -> None:
    g.phrase("predicate", "(is | are) [still | already | currently] [no=(not)] {quality}", _quality)
    g.phrase("quality", "{state} | [standing] {state:placed}", lambda state: state)
    g.phrase(
        "quality",
        "{state} (or | both=(and)) {other:state}",
        lambda state, both, other: Both(state, other, not both),
    )
    g.fixed("state", "damaged | hurt | wounded", _HURT)
    g.fixed("state", "undamaged | unhurt", Not(_HURT))
    g.fixed("having", "(full | maximum | max) <health>", Not(_HURT))
    g.shorthand(half="half [of] [your | <their>] [maximum | max | starting] [<health> [left | remaining]]")
    for pattern, relation in (
        ("(less than | below | under) <half>", Relation.BELOW),
        ("<half> or (less | lower | below | fewer) [<health>] | (at or below | at most) <half>", Relation.AT_MOST),
        ("(more than | above | over) <half>", Relation.ABOVE),
        ("<half> or (more | higher | above) [<health>] | (at or above | at least) <half>", Relation.AT_LEAST),
    ):
        twice = combine(_HEALTH, Operation.TIMES, TWO)
        g.fixed("health_mark", pattern, Compare(twice, relation, Stat(n.MAX_HEALTH, CANDIDATE)))
    g.phrase("having", "{health_mark}", lambda health_mark: health_mark)
    g.phrase("low", "[at] {having:health_mark} | at {having}", lambda having: having)
    g.phrase("low", "{bound} <health>", lambda bound: bound.on(_HEALTH))
    g.phrase("quality", "{low}", lambda low: low)
    g.phrase("limited", "~ {at:here} {low}", lambda at, low: low if at.word in ("at", "below", "under") else None)
    g.phrase(
        "fact", "{holder} <health> is [at] {health_mark}", lambda holder, health_mark: said_of(holder, health_mark)
    )
    g.phrase("quality", "<a> {noun}", lambda noun: IsA(CANDIDATE, noun))
    g.phrase("fact", "there (is | are) {bound} {countable}", lambda bound, countable: bound.on(countable))
    g.phrase(
        "fact",
        "{bound} [other=(other)] {sort} {predicate}",
        lambda bound, other, sort, predicate: (
            None
            if bound == SOME or (other and sort.group != n.ALLY)
            else bound.on(Headcount(x.narrowed(sort, predicate)))
        ),
    )
    g.phrase("statement", "require {having}", lambda having: (Heading(only_if=said_of(YOU, having)),))


def _quality(no: str | None, quality: Compare) -> object:
    return Not(quality) if no else quality


def _outcomes(g: Grammar) -> None:
    g.shorthand(
        this_way="[this way]",
        this="this [attack | card | damage | action | hit] | (that | the) (attack | damage | hit) | it",
        felled="defeated | killed | slain | incapacitated | destroyed | knocked out | reduced to 0 [<health>]",
        fell="defeat | kill | slay | incapacitate | destroy | knock out",
    )
    for pattern, measure in (
        ("[point of] damage [you] (dealt | taken)", n.DEALT),
        ("[point of] damage [you] prevented", n.PREVENTED),
        ("<health> (healed | restored | recovered)", n.HEALED),
        ("card [you] discarded", n.DISCARDED),
        ("(<enemy> | <anybody> | target) <felled>", n.FELLED),
    ):
        g.fixed("countable", f"({pattern}) <this_way>", Outcome((measure,)))
    for pattern, measure in (
        ("the (damage [you | they] (dealt | taken | took) | amount dealt) | (that | the) damage", n.DEALT),
        ("the ((damage | amount) [you] prevented | prevented (damage | amount))", n.PREVENTED),
        ("the amount (healed | restored | recovered)", n.HEALED),
    ):
        g.fixed("measured", f"({pattern}) <this_way>", Outcome((measure,)))
    g.fixed("fact", "<this> deal [any] damage | you deal damage | [any] damage is dealt", x.some(n.DEALT))
    g.phrase("fact", "<this> deal {bound} damage", lambda bound: bound.on(Outcome((n.DEALT,))))
    g.phrase(
        "fact",
        "(<this> | you) (<fell> {victim} | (reduce | bring | drop) {victim} to 0 [<health>]) "
        "| {victim} ((is | are) <felled> | die | (drop | fall) to 0 [<health>]) [this way | by <this>]",
        lambda victim: None if victim == YOU else x.some(n.FELLED),
    )
    g.phrase("victim", "{definite} | {definite:anyone}", lambda definite: definite)


def _settings(g: Grammar) -> None:
    """A `setting`, such as "at night", is a condition that needs no "if"."""
    g.phrase("statement", "({setting} | {setting:headword} :) {plain}", lambda setting, plain: (If(setting, plain),))
    g.phrase("statement", "{start:here} {plain} ~ {end:here} {setting}", _in_setting)
    g.phrase(
        "statement",
        "{steps} (or | ,) [only] {number} [<unit>] [instead] ({setting} | (if | when "
        "| while) {setting:condition}) [instead]",
        lambda steps, number, setting: (*steps, If(setting, (Scale(None, number),))),
    )
    g.phrase(
        "statement",
        "{steps} (, | and | but) {aside} {setting}",
        lambda steps, aside, setting: (*steps, If(setting, aside)) if aside and _is_a_change(aside[0]) else None,
    )
    g.phrase("statement", "{plain} ~ {setting} instead", lambda plain, setting: (If(setting, (Instead(plain),)),))
    g.phrase(
        "statement",
        "{plain} {setting} [or | and] {number} [<unit>] (otherwise | (anywhere | everywhere) else | elsewhere "
        "| {other:setting})",
        _either_setting,
    )
    g.phrase("fact", "_ {quality}", _of_someone)
    g.phrase("fact", "_ not {quality}", lambda quality: _of_someone(Not(quality)))
    g.phrase("statement", "(<play_it> | only [playable]) {setting}", lambda setting: (Heading(only_if=setting),))
    g.phrase(
        "statement",
        "{steps} (plus | +) [an] [<more>] {number} [<more>] [<unit>] {setting}",
        lambda steps, number, setting: (
            (*steps, If(setting, (Scale(Operation.PLUS, number),))) if isinstance(steps[-1], n.Heal | n.Draw) else None
        ),
    )


def _signed(value: Amount, above: str | None) -> Compare:
    return Compare(value, Relation.ABOVE if above else Relation.BELOW, Number(0))


def _is_at(holder: Who, asset: Amount, bound: Bound) -> Compare:
    return bound.on(said_of(holder, asset))


def _of_someone(quality: Condition) -> Condition | None:
    return None if isinstance(quality, IsA) else said_of(x.UNSTATED, quality)


def _is_a_change(effect: object) -> bool:
    return isinstance(effect, Scale) or isinstance(getattr(effect, "static", None), x.Extra)


def _in_setting(start: Token, plain: Effects, end: Token, setting: Condition) -> Effects | None:
    """In "each enemy in a Forest", the place narrows the noun."""
    narrows = x.UNSTATED in find(Who, setting) and any(who.pick in (Pick.TARGET, Pick.EACH) for who in find(Who, plain))
    alike = len(plain) == 1 or all(isinstance(each, Lasting) for each in plain)
    adds = not isinstance(plain[0], Lasting) and any(mark in start.up_to(end)[1:] for mark in ("+", " plus "))
    return (If(setting, plain),) if alike and not narrows and not adds else None


def _either_setting(plain: Effects, setting: Condition, number: Amount, other: Condition | None) -> Effects | None:
    lesser = Scale(None, number).revised(plain[0]) if len(plain) == 1 else None
    if lesser is None:
        return None
    return (If(setting, plain, lesser if other is None else (If(other, lesser),)),)
