"""Finds what a card answers, and settles the words that mean one thing in an answer and another outside it."""

from cardtable.cards.language.amounts import Outcome
from cardtable.cards.language.compiler import Loose
from cardtable.cards.language.effects import UNSAID_SPAN, Heading, If, Lasting, Part, Whenever
from cardtable.cards.language.revisions import Instead, More
from cardtable.cards.language.trees import Effect, Effects, Nonsense, altered, find, rewrite, walk
from cardtable.cards.language.who import YOU, Pick, Who
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.guards import HALF
from cardtable.parts.scripting.language.words.vocabulary import Vocabulary

_BLOWS = (n.THREATENED, n.DAMAGED, n.TARGETED)


def cue_of(effects: Effects) -> n.On | None:
    return next((each.cue for each in effects if isinstance(each, Heading) and isinstance(each.cue, n.On)), None)


def with_cue(effects: Effects, cue: n.On) -> Effects:
    return (Heading(cue=cue), *(each for each in effects if not (isinstance(each, Heading) and each.cue)))


def lift_the_cue(effects: Effects) -> Effects:
    """On a card that answers things, an opening "When ..." says when it is played."""
    start = next((index for index, each in enumerate(effects) if not isinstance(each, Heading)), 0)
    first = effects[start] if effects else None
    if cue_of(effects) is not None or not isinstance(first, Lasting):
        return effects
    if isinstance(first.static, Whenever) and first == Lasting(first.static):
        rest = [each for each in effects[start + 1 :] if not isinstance(each, Loose)]
        return (Heading(cue=first.static.cue), *effects[:start], *first.static.part.effects, *rest)
    if isinstance(first.static, x.Soften) and first == Lasting(first.static):
        who = first.static.who
        victim = altered(who, pick=Pick.EACH, nth=0) if who.pick is Pick.TARGET else who
        if victim.pick in (Pick.YOU, Pick.EACH, Pick.UNSAID) and who.pick is not Pick.EACH and who.count == 1:
            cue = n.On(n.THREATENED, YOU if victim == x.WHOEVER else victim, None, first.static.only)
            now = Lasting(altered(first.static, who=x.WHOEVER))
            return (Heading(cue=cue), *effects[:start], now, *effects[start + 1 :])
    return effects


def settle_answers(effects: Effects, v: Vocabulary) -> Effects:
    def trigger(node: object) -> object | None:
        if not isinstance(node, Lasting) or not isinstance(node.static, Whenever):
            return None
        assert isinstance(node.static.cue, n.On)
        cue, body = _answer(node.static.cue, rewrite(node.static.part.effects, trigger), v)
        only = body[0] if len(body) == 1 else None
        plain = cue.by in (None, x.AN_ENEMY) and cue.happens == n.THREATENED and not v.answers_in_triggers
        if isinstance(only, n.Prevent) and plain and not find(Outcome, only):
            amount = only.amount or x.ALL_OF_IT
            return altered(node, static=n.Shifted(cue.who, v.damage_taken, amount, True, cue.only))
        return altered(node, static=altered(node.static, cue=cue, part=Part(body)))

    effects, cue = rewrite(effects, trigger), cue_of(effects)
    if cue is not None:
        cue, effects = _answer(cue, effects, v)
        effects = with_cue(effects, cue)
    return rewrite(effects, lambda node: _for_later(node, v))


def _answer(cue: n.On, effects: Effects, v: Vocabulary) -> tuple[n.On, Effects]:
    """ "When you take damage, reduce it by 2" has to come before the damage."""
    hurts = cue.happens in (*_BLOWS, *v.outgoing, v.attack(None, YOU).happens)
    victim, attacker = (cue.by or x.ANYBODY, cue.who) if cue.happens in v.outgoing else (cue.who, cue.by)
    too_late = cue.happens not in v.needs[n.Cancel] and hurts
    steps_in = v.intercept is not None and (cue.happens in v.needs[type(v.intercept)] or not hurts)

    def now(node: object) -> object | None:
        if isinstance(node, n.Cancel) and too_late:
            return n.Prevent()
        if not isinstance(node, Lasting):
            return None
        soften = node.static
        if not hurts or not isinstance(soften, x.Soften) or node != Lasting(soften):
            return node
        theirs = soften.who.pick in (Pick.UNSAID, Pick.THAT) or soften.who == victim
        return n.Prevent(None if soften.amount == x.ALL_OF_IT else soften.amount) if theirs else node

    def step_in(some: Effects) -> Effects:
        taken = (n.Prevent(), n.Damage(YOU, Outcome((n.PREVENTED,))))
        stand_in = (v.intercept,) if steps_in and v.intercept else taken if v.exact_threats else (x.StepIn(),)
        return tuple(new for each in some for new in (stand_in if isinstance(each, x.StepIn) else (each,)))

    effects = x.each_list(_unwrapped(rewrite(effects, now), v), step_in)
    if hurts and find(n.Prevent, effects, (Lasting,)):
        counts = any(n.DEALT in each.tallies or n.PREVENTED in each.tallies for each in find(Outcome, effects))
        if cue.happens not in v.needs[n.Prevent] or (counts and cue.happens != n.THREATENED):
            only = cue.only if cue.happens != n.TARGETED or not v.answers_in_triggers else ()
            victim = Who(Pick.EACH, n.ALLY_OR_SELF) if victim == x.ANYBODY else victim
            tags = only or (() if cue.happens in _BLOWS else v.attack_tags)
            cue = n.On(n.THREATENED, victim, None if attacker == x.ANYBODY else attacker, tags)
    return cue, effects


def _unwrapped(effects: Effects, v: Vocabulary) -> Effects:
    """In "they drop to 1 instead", what is replaced is what the card answers."""
    said = {type(node) for node in walk(effects, (Instead,))}

    def unwrap(effect: Effect) -> Effects:
        kind = type(effect.effects[0]) if isinstance(effect, Instead) else None
        answers = kind in (*v.needs, x.StepIn) and kind not in said
        return effect.effects if answers and isinstance(effect, Instead) else (effect,)

    return x.each_list(effects, lambda some: tuple(new for each in some for new in unwrap(each)))


def _for_later(node: object, v: Vocabulary) -> object | None:
    if not isinstance(node, x.Soften):
        return None
    if node.amount == HALF:
        raise Nonsense('damage is halved only as it comes. Begin with "When you would take damage", or give a number')
    if node.each_hit or node.only:
        return n.Shifted(node.who, v.damage_taken, node.amount, True, node.only)
    return n.Ward(node.who, node.amount)


def settle_extras(effects: Effects, card_type: str, v: Vocabulary) -> Effects:
    """ "2 more damage" with no duration belongs to the card's own hit, if it has one."""
    hits = [node for node in walk(effects, (More,)) if isinstance(node, n.Damage) or hasattr(node, "bonus")]
    struck = card_type in v.after_a_hit

    def change(node: object) -> object | None:
        if isinstance(node, More) and isinstance(node.extra, n.Damage):
            return more(node.extra)
        if not isinstance(node, Lasting) or not isinstance(extra := node.static, x.Extra):
            return None
        if node == Lasting(extra) and (hits or struck) and (extra.taken or extra.who == YOU):
            who = extra.who if extra.taken else Who(Pick.UNSAID)
            return more(n.Damage(who, extra.amount, extra.kind))
        figure = v.damage_taken if extra.taken else v.damage_dealt
        return altered(node, static=n.Shifted(extra.who, figure, extra.amount, False, (extra.kind,) * bool(extra.kind)))

    def more(extra: n.Damage) -> Effect:
        if hits and not isinstance(hits[-1], n.Damage):
            return x.Bonus(extra.amount)
        alike = any(extra.kind in ("", getattr(each, "kind", "")) for each in hits)
        return More(extra) if alike else extra

    return rewrite(effects, change)


def about_the_hit(effects: Effects, struck: bool) -> Effects:
    """After a hit, "if they fall" with no duration asks about that hit, and waits for nothing."""
    for index, effect in enumerate(effects):
        waits = effect.static if isinstance(effect, Lasting) and effect.span == UNSAID_SPAN else None
        if not isinstance(waits, Whenever) or not isinstance(cue := waits.cue, n.On) or effect != Lasting(waits):
            continue
        hit = struck or any(isinstance(node, n.Damage) or hasattr(node, "bonus") for node in walk(effects[:index]))
        tally = {n.FALLS: n.FELLED, n.DAMAGED: n.DEALT}.get(cue.happens)
        theirs = cue.who.pick is Pick.THAT or (waits.said_if and cue.happens == n.FALLS and cue.who != YOU)
        if hit and tally is not None and (theirs or cue.by == YOU):
            rest = [each for each in effects[index + 1 :] if not isinstance(each, Loose)]
            return about_the_hit((*effects[:index], If(x.some(tally), waits.part.effects), *rest), struck)
    return effects
