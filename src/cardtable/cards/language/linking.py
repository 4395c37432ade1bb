"""Works out what "they", "that player" and "that much" refer to, and refuses a card where they refer to nothing."""

from collections.abc import Callable
from typing import TypeVar

from cardtable.cards.language.amounts import Headcount, Measure, Outcome, Stat
from cardtable.cards.language.conditions import Among, Done
from cardtable.cards.language.effects import Ability, ChooseModes, ForEach, Lasting, Part, Script, Whenever
from cardtable.cards.language.trees import (
    Effect,
    Effects,
    Nonsense,
    altered,
    find,
    parts_of,
    rewrite,
    rewrite_parts,
    walk,
)
from cardtable.cards.language.who import FIRST_FREE_SLOT, SOURCE_SLOT, SUBJECT_SLOT, Group, Pick, Rank, Who

N = TypeVar("N")

_ONLY_COUNTS = (Stat, Headcount, Among, Rank)


class Linker:
    """Reads a card in order, as a person would, remembering who has been named and what has been counted."""

    def __init__(self, default_target: Who, tallies_of: Callable[[object], tuple[Measure, ...]]) -> None:
        self._default_target = default_target
        self._tallies_of = tallies_of
        self._named: list[Who] = []
        self._tallies: list[Measure] = []
        self._slots = FIRST_FREE_SLOT
        self._lastings = 0
        self._cued = False
        self._acted = False
        self._unannounced: set[int] = set()

    def link(self, script: Script) -> Script:
        cue = script.cue
        if cue is not None:
            cue = self._cue(cue)
            self._named += cue.parties()
        only_if = rewrite(script.only_if, self._node)
        cost = self._effects(script.cost)
        part = self._part(script.part)
        aims = _aims((only_if, cost)) + part.aims
        return Script(cue, only_if, cost, Part(part.effects, aims), script.traits)

    def _cue(self, cue: N) -> N:
        self._cued = True
        self._tallies += self._tallies_of(cue)
        return rewrite_parts(cue, self._node)

    def _part(self, part: Part) -> Part:
        effects = self._effects(part.effects)
        return Part(effects, _aims(effects))

    def _effects(self, effects: Effects) -> Effects:
        linked: list[Effect] = []
        index = 0
        while index < len(effects):
            crowd, end = _crowd(effects, index)
            linked.append(self._effect(effects[index]) if crowd is None else self._loop(crowd, effects[index:end]))
            index = end
        return tuple(linked)

    def _loop(self, crowd: Who, effects: Effects) -> ForEach:
        who, slot = self._who(crowd), self._new_slot()
        member = Who(Pick.BOUND, Group(f"that {crowd.group.noun.removeprefix('the ')}", crowd.group.kinds), slot=slot)
        named = self._named
        self._named = [*named, member]
        body = self._effects(rewrite(effects, lambda node: member if node == crowd else None))
        self._named = named
        return ForEach(who, slot, body)

    def _effect(self, effect: Effect) -> Effect:
        if not self._named and _has_pronoun(effect):
            # "If they are Chaotic, deal 4 damage to target player" says whom it means only afterwards.
            for who in find(Who, effect, (Part, Who)):
                if who.pick in (Pick.TARGET, Pick.UNSAID):
                    self._unannounced.add(self._who(who).slot)
                    break
        linked = rewrite(effect, self._node)
        self._tallies += self._tallies_of(linked)
        self._acted = True
        return linked

    def _node(self, node: object) -> object | None:
        if isinstance(node, Who):
            return self._who(node)
        if isinstance(node, Outcome):
            return self._outcome(node)
        if isinstance(node, Done) and not self._acted:
            raise Nonsense('"If you do" needs something before it that might not be done')
        if isinstance(node, Whenever | Ability):
            return self._later(node)
        if isinstance(node, ChooseModes):
            return self._modes(node)
        if isinstance(node, Lasting):
            self._lastings += 1
            return rewrite_parts(altered(node, index=self._lastings - 1), self._node)
        if isinstance(node, Effect):
            return altered(node, **{name: self._field(getattr(node, name)) for name in parts_of(node)})
        return None

    def _field(self, value: object) -> object:
        if isinstance(value, tuple) and value and isinstance(value[0], Effect):
            return self._effects(value)
        return rewrite(value, self._node)

    def _later(self, static: Whenever | Ability) -> Whenever | Ability:
        """What a trigger names or counts is not there for the rest of the card."""
        before = (self._named.copy(), self._tallies.copy(), self._cued)
        if isinstance(static, Whenever):
            static = altered(static, cue=self._cue(static.cue))
            self._named += static.cue.parties()
        static = altered(static, part=self._part(static.part))
        self._named, self._tallies, self._cued = before
        return static

    def _modes(self, choice: ChooseModes) -> ChooseModes:
        who, modes = self._who(choice.who), []
        named, tallies = self._named.copy(), self._tallies.copy()
        for mode in choice.modes:
            modes.append(self._part(mode))
            self._named, self._tallies = named.copy(), tallies.copy()
        if not 0 < choice.count < len(modes):
            raise Nonsense('it needs more options to choose from. Part them with "or", semicolons or bullets')
        return ChooseModes(who, tuple(modes), choice.count, self._new_slot())

    def _who(self, who: Who) -> Who:
        if who.pick is Pick.THAT:
            return self._antecedent(who)
        if who.pick is Pick.UNSAID:
            chosen = [named for named in self._named if named.pick is Pick.TARGET and named.shares is None]
            if chosen and not who.nth:
                return self._mention(chosen[-1])
            who = altered(self._default_target, nth=who.nth, shares=who.shares)
        if who.pick is Pick.BOUND and who.slot in (SUBJECT_SLOT, SOURCE_SLOT):
            if not self._cued:
                raise Nonsense("it speaks of an attacker, but nothing has attacked. Only a Reaction or a trigger can")
            self._named.append(who)
        who = rewrite_parts(who, self._node)
        if who.pick not in (Pick.TARGET, Pick.RANDOM):
            return who
        for named in self._named:
            if who.pick is Pick.TARGET and altered(named, slot=who.slot, again=False) == who:
                return self._mention(named)
        who = altered(who, slot=self._new_slot())
        self._named.append(who)
        return who

    def _antecedent(self, pronoun: Who) -> Who:
        for named in reversed(self._named):
            if named.group.kinds & pronoun.group.kinds:
                return named if named.pick is Pick.BOUND else self._mention(named)
        word = '"they" or "their"' if pronoun.group.kinds == -1 else f'"that {pronoun.group.noun}"'
        raise Nonsense(f"{word} has nobody to refer to. Name someone first, as a target")

    def _mention(self, named: Who) -> Who:
        self._named.append(named)
        first = named.slot in self._unannounced
        self._unannounced.discard(named.slot)
        return altered(named, again=not first)

    def _outcome(self, outcome: Outcome) -> Outcome:
        for tally in reversed(self._tallies):
            if not outcome.tallies or tally in outcome.tallies:
                return Outcome((tally,), outcome.cards)
        if not outcome.tallies:
            raise Nonsense('"that much" or "that many" has nothing earlier to count')
        raise Nonsense(f"it uses {outcome.quantity()}, but nothing earlier in the card gives that")

    def _new_slot(self) -> int:
        self._slots += 1
        return self._slots - 1


def _has_pronoun(node: object) -> bool:
    return any(who.pick is Pick.THAT for who in find(Who, node))


def _crowd(effects: Effects, index: int) -> tuple[Who | None, int]:
    """An "each ..." that this effect acts on and that is then called "they", and the end of the effects about them."""
    first = effects[index]
    inside = find(Who, first, (Part, Who, *_ONLY_COUNTS))
    crowd = next((who for who in inside if who.pick is Pick.EACH), None)
    if crowd is None or (isinstance(first, Lasting) and isinstance(first.static, Whenever)):
        return None, index + 1
    end = index + 1
    while end < len(effects) and _is_about_them(effects[end]):
        end += 1
    if end == index + 1 and not _is_about_them(first):
        return None, end
    return crowd, end


def _is_about_them(effect: Effect) -> bool:
    return _has_pronoun(effect) and not any(who.pick is Pick.TARGET for who in find(Who, effect))


def _aims(node: object) -> tuple[Who | ChooseModes, ...]:
    """Targets are all chosen up front, and so are your own modes, unless they hang on something else."""
    aims: list[Who | ChooseModes] = []
    for found in walk(node, (Part,)):
        if isinstance(found, Who) and found.pick is Pick.TARGET and all(aim.slot != found.slot for aim in aims):
            aims.append(altered(found, again=False))
        elif isinstance(found, ChooseModes) and found.who.pick is Pick.YOU and isinstance(node, tuple) and found in node:
            aims.append(found)
    return tuple(aims)
