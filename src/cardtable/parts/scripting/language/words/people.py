"""Whom a card means: you, a target, or everyone who fits."""

from cardtable.cards.language.amounts import Headcount, Stat
from cardtable.cards.language.clauses import Clause, done_by
from cardtable.cards.language.conditions import Among, Both, IsA, Not
from cardtable.cards.language.effects import Select
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.tokens import Token
from cardtable.cards.language.trees import Condition, Effects, altered, find, walk
from cardtable.cards.language.who import ANY_NUMBER, CANDIDATE, DOER, THAT, YOU, Group, Pick, Rank, Who
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x

_IS_YOU = IsA(CANDIDATE, Group("user of this card", n.SELF))


def add(g: Grammar) -> None:
    g.shorthand(
        enemy="enemy | foe | opponent | (hostile | enemy | opposing) (creature | target | unit | character | npc)",
        ally="ally | friend | (friendly | allied) (creature | target | unit | character | pc | hero) | teammate "
        "| party member",
        chosen="of your (choice | choosing) | you (choose | pick)",
        every="(each | every | all) [of] [your | the]",
        fallen="fallen | downed | defeated | incapacitated | unconscious",
        same="that | the | this | (the | that) same | the (chosen | targeted | affected | triggering | moving) | those",
    )
    _sorts(g)
    _definite(g)
    _targets(g)
    _crowds(g)


def _sorts(g: Grammar) -> None:
    """A `sort` is a noun with all that narrows it, as everyone who fits."""
    g.fixed("noun", "<enemy>", n.OPPONENT)
    g.fixed("noun", "<ally>", n.ALLY)
    g.fixed("noun", "<anybody>", n.CREATURE)
    g.fixed("noun", "<fallen> <ally> | <ally> (at | with) 0 <health> | <ally> (who | that) is <fallen>", n.FALLEN_ALLY)
    g.phrase("states", "{state} [[and] {states}]", lambda state, states: x.both(state, states))
    g.phrase("sort", "[{states}] {noun} [<chosen>] [{limits}] [(in | within) (range | reach)]", _sort)
    g.phrase(
        "aim",
        "[{states}] target [<chosen>] [{limits}] [(in | within) (range | reach)]",
        lambda states, limits: _sort(states, n.OPPONENT, limits),
    )
    g.phrase("limits", "{limited} [[and] {limits}]", lambda limited, limits: x.both(limited, limits))
    g.phrase(
        "limited", "with {having} | (who | that | which) {predicate}", lambda having, predicate: having or predicate
    )
    g.phrase("limited", "without {having}", lambda having: Not(having))
    g.phrase("limited", "~ [standing] {placed}", lambda placed: placed)


def _sort(states: Condition | None, noun: Group, limits: Condition | None) -> Who:
    return Who(Pick.EACH, noun, x.both(states, limits))


def _definite(g: Grammar) -> None:
    g.fixed(
        "definite",
        "[the | its] (wearer | wielder | bearer | holder) | [the] equipped (creature | hero | character)",
        x.WEARER,
    )
    g.fixed("definite", "you | yourself | self | the (user | caster) | this (character | unit | npc | hero)", YOU)
    g.fixed("definite", "<they> | them | it | him | her | each of them | both of them | <same> <anybody>", THAT)
    g.fixed("definite", "[<same> | your] target | (each | both | all) target | the (first | victim)", x.THE_TARGET)
    g.fixed("definite", "<same> <enemy> | the first <enemy>", x.THAT_ENEMY)
    g.fixed("definite", "your (opponent | foe)", x.THE_TARGET)
    g.fixed("definite", "<same> <ally>", x.THAT_ALLY)
    g.fixed(
        "definite",
        "[each | every | any | all] (<anybody> | <enemy> | target) (hit | damaged | struck | dealt damage) "
        "[this way | by this [attack | card | weapon]]",
        x.THAT_ENEMY,
    )
    g.fixed(
        "definite",
        "[the | your | that | their] (attacker | attacking (<enemy> | <anybody>)) "
        "| (the | its) source [of (the | that) damage] | its (user | caster | owner) "
        "| (whoever | the (<enemy> | <anybody>) (who | that)) ((attacked | hit | damaged) you | played it)",
        x.ATTACKER,
    )
    g.fixed("definite", "the defender | (their | its) target", x.DEFENDER)
    g.phrase("definite", "target {sort}", lambda sort: target(sort, nth=0))
    g.phrase("who", "{definite}", lambda definite: definite)
    g.phrase("holder", "{whose}", lambda whose: YOU if whose == DOER else whose)


def _targets(g: Grammar) -> None:
    g.phrase("one", "(<a> [single | chosen] | any [1]) ([target] {sort} | {sort:aim}) | 1 of your {sort}", target)
    g.phrase("one", "_ {plural:agrees} {sort}", lambda plural, sort: None if plural else target(sort))
    g.phrase(
        "one",
        "(another | a (different | second | new) | 1 (other | <more>) | an <more>) ([target] {sort} | {sort:aim})",
        lambda sort: altered(target(without_you(sort)), other=True),
    )
    g.phrase("who", "{one}", lambda one: one)
    g.phrase(
        "who",
        "[each of] [up_to=(up to)] {count:n} [different | separate] [other=(other)] ([target] {sort} | {sort:aim})",
        _several,
    )
    g.phrase("who", "any number of {sort}", lambda sort: _several("up to", ANY_NUMBER, None, sort))
    g.phrase(
        "who",
        "<a> random ({sort} | {sort:aim}) | <a> {sort} [chosen] at random",
        lambda sort: altered(without_you(sort), pick=Pick.RANDOM),
    )
    g.phrase(
        "who",
        "(you | yourself | self) or [to] ({one} | target {sort}) | ({one} | target {sort}) or (you | yourself | self)",
        lambda one, sort: with_you(altered(target(one or sort), other=False)),
    )
    g.phrase("who", "the {sort} (with | (who | that) have) {rank} [{limits}]", ranked)
    g.phrase(
        "rank",
        "the (most=(most | highest) | least | lowest | fewest) [current | remaining] {asset}",
        lambda most, asset: Rank(asset, bool(most)),
    )
    g.phrase(
        "who",
        "the most (damaged | injured | hurt | wounded) {sort}",
        lambda sort: ranked(sort, Rank(Stat(n.MISSING_HEALTH, CANDIDATE), True)),
    )
    g.phrase("aside", "(target | mark) {at:here} ({one} | {one:crowd})", _picked_out)
    g.phrase("clause", "{first:who} and {second:who} [<also>] {action}", _together)
    g.phrase("aside", "target {who}", lambda who: (Select(who),) if who.count > 1 else None)


def target(sort: Who, nth: int = x.ANEW) -> Who:
    return altered(sort, pick=Pick.TARGET, nth=nth)


def without_you(sort: Who) -> Who:
    return altered(sort, group=n.OTHER_CREATURE) if sort.group == n.CREATURE else sort


def with_you(sort: Who) -> Who | None:
    group = {n.ALLY: n.ALLY_OR_SELF, n.OTHER_CREATURE: n.CREATURE, n.CREATURE: n.CREATURE}.get(sort.group)
    if group is None:
        return None
    return altered(sort, group=group, test=None if sort.test is None else Both(_IS_YOU, sort.test, True))


def _several(up_to: str | None, count: int, other: str | None, sort: Who) -> Who | None:
    if count == 0 or (count == 1 and not up_to):
        return None
    return altered(target(sort), count=count, up_to=bool(up_to) and count > 1, other=bool(other))


def ranked(sort: Who, rank: Rank, limits: Condition | None = None) -> Who:
    return altered(target(x.narrowed(sort, limits), 0), rank=rank)


def _crowds(g: Grammar) -> None:
    g.phrase("crowd", "<every> {sort}", lambda sort: sort)
    g.phrase(
        "crowd",
        "[your | any] [{states}] {plural:agrees} {noun} [{limits}] [(in | within) (range | reach)]",
        lambda states, plural, noun, limits: _sort(states, noun, limits) if plural else None,
    )
    g.phrase("crowd", "[<every>] other {sort} | everyone else [{limits}]", _others)
    g.phrase(
        "crowd",
        "(everyone | everything | anyone) {limits} | everyone",
        lambda limits: _sort(None, n.CREATURE, limits),
    )
    g.fixed("crowd", "(the | your) [whole | entire] (party | team)", Who(Pick.EACH, n.ALLY_OR_SELF))
    g.phrase("who", "{crowd}", lambda crowd: crowd)
    g.phrase(
        "who",
        "(you | yourself) and [to] {crowd} | {crowd} (and | including) (you | yourself)",
        lambda crowd: with_you(crowd),
    )
    g.phrase(
        "who", "{crowd} (except | but | other than | excluding) (you | yourself)", lambda crowd: without_you(crowd)
    )
    g.phrase(
        "who",
        "{crowd} (including [your] allies | ally or enemy | friend or foe | friend and foe alike)",
        lambda crowd: crowd if crowd.group in (n.CREATURE, n.OTHER_CREATURE) else None,
    )
    g.phrase("anyone", "(<a> | any | at least 1 | 1 of your) {sort}", lambda sort: without_you(sort))
    g.phrase("anyone", "(another | any other) {sort}", lambda sort: _others(sort, None))
    g.fixed("anyone", "anyone | someone", Who(Pick.EACH, n.OTHER_CREATURE))
    g.phrase("countable", "{sort}", lambda sort: Headcount(without_you(sort)))
    g.phrase("countable", "other {sort}", lambda sort: Headcount(_others(sort, None)))
    g.phrase("rival", "{definite} | {definite:crowd} | {definite:one}", lambda definite: x.crowd_of(definite))
    g.phrase("rival", "[{states}] targets [{limits}]", _such_targets)


def _others(sort: Who | None, limits: Condition | None) -> Who:
    """Other allies are those that are not you. Other enemies, and others around a target, are not that target."""
    sort = sort or _sort(None, n.CREATURE, limits)
    if sort.group == n.OPPONENT or any(who.pick is Pick.THAT for who in find(Who, sort.test)):
        return x.narrowed(sort, Not(Among(CANDIDATE, x.THE_TARGET)))
    return without_you(sort)


def _such_targets(states: Condition | None, limits: Condition | None) -> Who | None:
    return _sort(states, n.OPPONENT, limits) if states or limits else None


def _picked_out(at: Token, one: Who) -> Effects | None:
    """In "target enemy and each enemy next to it", "target" is no verb."""
    return (Select(one),) if at.word in ("a", "an", "1", "any", "another", "each", "every", "all") else None


def besides(first: Who | None, second: Who) -> Who:
    """In "the target and each creature within 1 tile of it", the target is not hit twice."""
    apart = Not(Among(CANDIDATE, x.THE_TARGET))
    single = first is not None and first.pick in (Pick.TARGET, Pick.THAT)
    spared = any(node == apart or getattr(node, "apart", False) for node in walk(second.test))
    foes = second.pick is Pick.EACH and second.group.kinds & n.FOE
    return x.narrowed(second, apart) if single and foes and not spared else second


def _together(first: Who, second: Who, action: Effects) -> Clause | None:
    loads = done_by(first, action), done_by(besides(first, second), action)
    if YOU in (first, second) or first == second or loads[0] is None or loads[1] is None:
        return None
    return Clause(YOU, (*loads[0], *loads[1]), False)
