"""What a card leaves to be understood: whose Attacks, which turn, and whether an "if" is asked once or all along."""

from collections.abc import Iterator

from cardtable.cards.language.amounts import Blank, Headcount, Number, Operation, Outcome, Stat
from cardtable.cards.language.conditions import Compare, Done, Relation
from cardtable.cards.language.effects import (
    FOREVER,
    THIS_TURN,
    UNSAID_SPAN,
    Heading,
    If,
    Lasting,
    Roll,
    Script,
    Select,
    Whenever,
)
from cardtable.cards.language.revisions import Define, Instead, More
from cardtable.cards.language.shared_words import HEADS, ROLLED
from cardtable.cards.language.trees import Effect, Effects, Nonsense, altered, find, rewrite, swap, walk
from cardtable.cards.language.who import THAT, UNSAID, YOU, Pick, Who
from cardtable.games.tribes.language import cues as c
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.card_effects import ExtraTurn, Move
from cardtable.games.tribes.language.cues import When
from cardtable.games.tribes.language.life_effects import Damage, Heal, LoseLife
from cardtable.games.tribes.language.statics import Ban, Banned, Boost, Shift
from cardtable.games.tribes.language.words.people import ANOTHER_PLAYER, IMPLIED, THAT_TURN, THE_TARGET

_X = Blank("X")
_CHOSEN = (Pick.TARGET, Pick.RANDOM)


def settle_the_unsaid(effects: Effects, kind: int) -> Effects:
    _refuse_a_missing_instead(effects)
    effects = rewrite(effects, lambda node: _whose_attacks(node, kind))
    effects = _sure_from_the_start(effects)
    effects = tuple(_each_their_own_luck(effects))
    if THAT_TURN in find(Who, effects):
        effects = swap(effects, THAT_TURN, _whose_turn(effects))
    if kind == t.MONSTER_CARD:
        effects = tuple([each for effect in effects for each in _all_along(effect)])
    return effects


def some_instead(effects: Effects) -> Effects:
    """ "Each player heals 3. Chaotic players heal 6 instead": first those who fit, and then everyone else."""
    for index in range(1, len(effects)):
        usual, instead = effects[index - 1], effects[index]
        special = instead.effects[0] if isinstance(instead, Instead) and len(instead.effects) == 1 else None
        everyone, some = getattr(usual, "who", YOU), getattr(special, "who", YOU)
        if (
            special is not None
            and everyone == t.EACH_PLAYER
            and some != everyone == altered(some, test=None, rank=None)
        ):
            return (
                *effects[: index - 1],
                special,
                altered(usual, who=altered(everyone, other=True)),
                *effects[index + 1 :],
            )
    return effects


def second_targets(effects: Effects) -> Effects:
    """Two hits that each name a target need not share one, and with "another player" they cannot."""
    settled = list(effects)
    for index in range(1, len(effects)):
        first, second = effects[index - 1], effects[index]
        if isinstance(first, Damage) and isinstance(second, Damage) and first.who.pick is Pick.TARGET:
            if second.who == ANOTHER_PLAYER and first.who.group != t.MONSTERS:
                settled[index] = altered(second, who=altered(t.TARGET_PLAYER, other=True))
            elif second.who == first.who:
                settled[index] = altered(second, who=altered(second.who, nth=index + 1))
    return swap(tuple(settled), ANOTHER_PLAYER, t.TARGET_PLAYER)


def any_x(effects: Effects) -> Effects:
    """In "Pay X Life. Deal X damage", X is as much as you like, and then what was paid."""
    first = effects[0] if effects else None
    price = first.cost[0] if isinstance(first, Heading) and len(first.cost) == 1 else first
    if not isinstance(price, LoseLife | Move) or price.amount != _X or price.who != YOU or find(Define, effects):
        return effects
    rest = effects[1:]
    if rest and isinstance(rest[0], If) and rest[0].condition == Done() and not rest[0].otherwise:
        rest = (*rest[0].then, *rest[1:])
    if isinstance(price, LoseLife):
        return (LoseLife(YOU, Stat(t.LIFE, YOU), paid=True, up_to=True), *swap(rest, _X, Outcome((t.LIFE_LOST,))))
    return (altered(price, amount=None, up_to=True), *swap(rest, _X, Outcome((t.CARDS_DISCARDED, t.CARDS_MOVED))))


def name_the_target(script: Script) -> Script:
    """ "Deal 3 damage to the target" needs no earlier word of one."""
    first = next((who for who in find(Who, script) if who != YOU), None)
    if isinstance(script.cue, When) and script.cue.kind == c.PLAY and first == THE_TARGET:
        raise Nonsense('it is unclear whose "target" is meant. Say "that player" or "target player"')
    chosen = script.cue is not None or find(Whenever, script) or any(who.pick in _CHOSEN for who in find(Who, script))
    return swap(script, THE_TARGET, UNSAID if first == THE_TARGET and not chosen else THAT)


def with_or_without_a_monster(script: Script) -> Script:
    """A card that says what to do "if there are no Monsters" can be played with none to aim at."""
    none_in_play = Compare(Headcount(t.EACH_MONSTER), Relation.EXACTLY, Number(0))
    targets = {who for who in find(Who, script) if who.pick in (Pick.TARGET, Pick.UNSAID)}
    monster = Who(Pick.TARGET, t.MONSTERS)
    provided_for = targets == {monster} and any(test.condition == none_in_play for test in find(If, script))
    return swap(script, monster, altered(monster, up_to=True)) if provided_for else script


def monsters_own_damage(node: object) -> Boost | None:
    """A Monster plays no cards, so "it deals 1 more damage" is about its strikes."""
    if isinstance(node, Ban) and node.what is Banned.PLAY and node.who.group.kinds == t.MONSTER:
        node = Boost(node.who, None, None, Operation.TIMES, Number(0))
    if not isinstance(node, Boost) or node.by is None or node.by.group.kinds != t.MONSTER:
        return None
    return altered(node, by=None if node.by == t.EACH_MONSTER else node.by, sources=t.card_group(t.MONSTER_CARD))


def once_this_turn(effects: Effects) -> Iterator[Effect]:
    """After "Draw 3 cards", "at the end of your turn" is this turn, and not every turn to come."""
    for index, effect in enumerate(effects):
        static = effect.static if isinstance(effect, Lasting) and effect.span == UNSAID_SPAN else None
        vague = isinstance(static, Whenever) and isinstance(static.cue, When) and static.cue.may_be_once
        follows = any(not isinstance(earlier, Lasting | Select) for earlier in effects[:index])
        yield altered(effect, span=THIS_TURN, uses=1) if vague and follows else effect


def _whose_attacks(node: object, kind: int) -> Lasting | Shift | Ban | None:
    """ "Attacks deal +1 damage" is everyone's on a Chaos card, and a gift to yourself on a Treasure."""
    if isinstance(node, Shift | Ban) and node.who == IMPLIED:
        return altered(node, who=t.EACH_PLAYER if kind == t.CHAOS else YOU)
    if not isinstance(node, Lasting) or not isinstance(node.static, Boost) or node.static.by != IMPLIED:
        return None
    boost = node.static
    if kind == t.CHAOS or (boost.to is not None and boost.to in (YOU, THAT)):
        return altered(node, static=altered(boost, by=None))
    helps = boost.operation in (Operation.PLUS, Operation.TIMES) and boost.amount != Number(0)
    if not helps or not (kind == t.MONSTER_CARD or node.uses or node.span == THIS_TURN):
        raise Nonsense('it does not say whose cards. Say "your Attacks", "all Attacks" or "Attacks against you"')
    return altered(node, static=altered(boost, by=YOU))


def _sure_from_the_start(effects: Effects) -> Effects:
    """ "Deal 3 damage. Damage can't be prevented this turn" includes those 3."""
    last = effects[-1] if len(effects) == 2 and isinstance(effects[0], Damage) else None
    boost = last.static if isinstance(last, Lasting) and last.span == THIS_TURN else None
    everyones = isinstance(boost, Boost) and boost == Boost(None, None, None, sure=boost.sure)
    return effects[::-1] if everyones else effects


def _whose_turn(effects: Effects) -> Who:
    for node in walk(effects):
        if isinstance(node, ExtraTurn):
            return YOU
        if isinstance(node, Lasting) and node.span.during and node.span.whose != THAT_TURN:
            return YOU if node.span.whose == YOU else THAT
    raise Nonsense('"that turn" has no turn to refer to. Say "during your next turn" or "this turn"')


def _all_along(effect: Effect) -> Effects:
    """A Treasure's "If you are Chaotic, your Attacks ..." is not asked only on the day that it is won."""
    if isinstance(effect, More) and isinstance(effect.extra, Damage) and effect.extra.who == UNSAID:
        bonus = effect.extra
        return (Lasting(Boost(YOU, None, t.DECK_CARDS, amount=bonus.amount, only_drain=bonus.drain), FOREVER),)
    if not isinstance(effect, If) or effect.otherwise or _looks_back(effect):
        return (effect,)
    if not all(isinstance(each, Lasting) and each.span == FOREVER and each.only_while is None for each in effect.then):
        return (effect,)
    return tuple([altered(each, only_while=effect.condition) for each in effect.then])


def _looks_back(test: If) -> bool:
    return any(isinstance(node, Outcome | Done) for node in walk(test.condition))


def _refuse_a_missing_instead(effects: Effects) -> None:
    """ "Deal 2 damage. If you are Chaotic, deal 4 damage" says 6, and very likely means 4."""
    for index in range(1, len(effects)):
        first, test = effects[index - 1], effects[index]
        if not isinstance(test, If) or test.otherwise or _looks_back(test):
            continue
        second = test.then[0] if test.then else None
        if (
            not isinstance(first, Damage | Heal)
            or not isinstance(second, Damage | Heal)
            or type(first) is not type(second)
        ):
            continue
        larger = (
            isinstance(first.amount, Number)
            and isinstance(second.amount, Number)
            and second.amount.value > first.amount.value
        )
        if larger and second.who in (first.who, UNSAID):
            raise Nonsense('it is unclear whether the second amount replaces the first. Say "instead", or "more"')


def _each_their_own_luck(effects: Effects) -> Iterator[Effect]:
    """In "Each player flips a coin. Heads: draw a card", it is whoever flipped that draws."""
    theirs = False
    for index, effect in enumerate(effects):
        if isinstance(effect, Roll):
            before = effects[index - 1] if index else None
            theirs = isinstance(before, Select) and before.who.pick is Pick.EACH
        lucky = any(outcome.tallies in ((ROLLED,), (HEADS,)) for outcome in find(Outcome, effect))
        only_you = all(who == YOU for who in find(Who, effect))
        yield swap(effect, YOU, THAT) if theirs and lucky and only_you and isinstance(effect, If) else effect
