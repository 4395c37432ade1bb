"""Turns the effects that a card's sentences gave into its script."""

from functools import partial

from cardtable.cards.language.amounts import Measure
from cardtable.cards.language.conditions import Done, Not
from cardtable.cards.language.effects import (
    FOREVER,
    THIS_TURN,
    UNSAID_SPAN,
    Ability,
    Cue,
    ForEach,
    Heading,
    If,
    Lasting,
    Part,
    Roll,
    Script,
    Select,
    Span,
    Whenever,
)
from cardtable.cards.language.linking import Dialect, Linker
from cardtable.cards.language.revisions import Instead, Limit, More, fold, refuse_leftovers
from cardtable.cards.language.shared_words import HEADS, ROLLED
from cardtable.cards.language.trees import Condition, Effects, Nonsense, altered, find, rewrite
from cardtable.cards.language.who import THAT, YOU, Pick, Who
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import answering
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.checking import check, is_a_cost, refuse_drafts
from cardtable.parts.scripting.language.words.extras import about_the_hit, settle_extras
from cardtable.parts.scripting.language.words.figures import THIS_ONE
from cardtable.parts.scripting.language.words.naming import Naming, number_the_picks
from cardtable.parts.scripting.language.words.vocabulary import Vocabulary

_TALLIES: dict[type, tuple[Measure, ...]] = {
    n.Damage: (n.FELLED, n.DEALT),
    x.Struck: (n.FELLED, n.DEALT),
    n.Heal: (n.HEALED,),
    n.Discard: (n.DISCARDED,),
    n.Prevent: (n.PREVENTED,),
}
_CUE_TALLIES = {n.DAMAGED: (n.DEALT,), n.THREATENED: (n.DEALT,), n.MENDED: (n.HEALED,)}


def finish(v: Vocabulary, effects: Effects, card_type: str) -> Script:
    standing, struck = card_type in v.standing, card_type in v.after_a_hit
    effects = _share_the_duration(number_the_picks(effects))
    if card_type in v.answering:
        effects = answering.lift_the_cue(effects)
    effects = v.adapt(about_the_hit(answering.open_the_cues(effects), struck), card_type)
    effects = settle_extras(answering.settle_answers(effects, v), card_type, v)
    effects = _heal_the_same(effects)
    effects = fold(rewrite(effects, Naming(v, card_type, effects, False).settle))
    refuse_leftovers(effects)
    refuse_drafts(effects)
    effects = rewrite(effects, Naming(v, card_type, effects, True).settle)
    if standing:
        effects = _always(effects, None)
    cued = answering.cue_of(effects) is not None
    script = _sort_out(rewrite(effects, partial(_by_default, v, cued)), not standing)
    cue = script.cue
    dialect = Dialect(Who(Pick.TARGET, n.OPPONENT), n.OTHER_CREATURE, partial(_tallies_of, v))
    script = Linker(dialect).link(altered(script, cue=x.Struck()) if struck and cue is None else script)
    body = x.each_list(rewrite(script.part.effects, _ask_once), _drop_mentions)
    script = altered(script, cue=cue and script.cue, part=Part(body, script.part.aims))
    check(script, card_type, v)
    return v.conclude(script, card_type)


def _share_the_duration(effects: Effects) -> Effects:
    """ "Lasts 3 turns." is about all before it that has no duration, and the turns are theirs."""
    done: Effects = ()
    for effect in effects:
        open_ended = [each for each in find(Lasting, done, (Lasting,)) if each.span == UNSAID_SPAN]
        spans = [each.span for each in find(Lasting, done[-1:], (Lasting,)) if isinstance(each.static, n.Shifted)]
        if isinstance(effect, If) and spans and spans[-1] != UNSAID_SPAN:  # "If ..., they also lose 2 Fight."
            more = [each for each in find(Lasting, effect, (Lasting,)) if each == Lasting(each.static)]
            same = [each for each in more if isinstance(each.static, n.Shifted) and each.static.who.pick is Pick.THAT]
            effect = rewrite(effect, partial(_lasting, same, spans[-1]))
        if isinstance(effect, Limit) and effect.span is not None and open_ended:
            done = rewrite(done, partial(_lasting, open_ended, effect.span))
        else:
            done = (*done, effect)
    return done


def _lasting(open_ended: list[Lasting], span: Span, node: object) -> Lasting | None:
    if not isinstance(node, Lasting) or node not in open_ended:
        return None
    theirs = span.counted and getattr(node.static, "who", YOU) not in (YOU, x.WHOEVER)
    return altered(node, span=altered(span, whose=THAT) if theirs else span)


def _heal_the_same(effects: Effects) -> Effects:
    """After "Heal an ally 2", "heal 4 instead" is still about the ally."""
    healed = [each.who for each in find(n.Heal, effects, (Instead, More))]

    def change(node: object) -> object | None:
        if not isinstance(node, Instead | More) or not healed or YOU in healed:
            return None
        return rewrite(
            node,
            lambda part: n.Heal(healed[-1], part.amount) if isinstance(part, n.Heal) and _heals_you(part) else None,
        )

    return rewrite(effects, change)


def _heals_you(node: object) -> bool:
    return isinstance(node, n.Heal) and node.who == YOU


def _always(effects: Effects, only_while: Condition | None) -> Effects:
    """What is never played holds for good, and an "if" around it means "while"."""
    done: Effects = ()
    for effect in effects:
        if isinstance(effect, If) and all(isinstance(each, Lasting | If) for each in effect.then + effect.otherwise):
            done += _always(effect.then, x.both(only_while, effect.condition))
            done += _always(effect.otherwise, x.both(only_while, Not(effect.condition)))
        elif isinstance(effect, Lasting):
            span = FOREVER if effect.span == UNSAID_SPAN else effect.span
            uses = 0 if effect.uses == THIS_ONE else effect.uses
            done += (altered(effect, span=span, uses=uses, only_while=x.both(only_while, effect.only_while)),)
        else:
            done += (effect,)
    return done


def _by_default(v: Vocabulary, cued: bool, node: object) -> object | None:
    if not isinstance(node, Lasting):
        return None
    static, span, uses = node.static, node.span, node.uses
    if isinstance(static, Ability):
        static = Ability(rewrite(static.part, partial(_by_default, v, False)))
    if isinstance(static, Whenever):
        uses = uses or int(static.said_if and span != FOREVER)
        static = altered(static, part=rewrite(static.part, partial(_by_default, v, True)))
    if uses == THIS_ONE:
        uses, span = (1, THIS_TURN if span == UNSAID_SPAN else span) if cued or span == UNSAID_SPAN else (0, span)
        if not cued and uses:
            raise Nonsense('it does not say which roll or attack it means. Say "your next", or for how long')
    if span == UNSAID_SPAN:
        turns = isinstance(static, Whenever) and getattr(static.cue, "happens", None) in (n.TURN_STARTS, n.TURN_ENDS)
        endless = isinstance(static, n.Ward) and static.amount == x.ALL_OF_IT
        vague = (isinstance(static, Whenever) and static.said_if) or node.only_while is not None
        if (vague and not node.uses) or (
            not uses and (turns or ((endless or isinstance(static, n.Ban)) and v.usual_span in (FOREVER, THIS_TURN)))
        ):
            raise Nonsense('it does not say for how long. Add "until the end of the round", or "for 2 turns"')
        span = FOREVER if node.uses or (isinstance(static, n.Ward) and not endless) else v.usual_span
    return altered(node, static=static, span=span, uses=uses)


def _sort_out(effects: Effects, played: bool) -> Script:
    cue: Cue | None = None
    only_if: Condition | None = None
    cost: Effects = ()
    for heading in effects:
        if isinstance(heading, Heading):
            cue, only_if, cost = heading.cue or cue, x.both(only_if, heading.only_if), (*cost, *heading.cost)
    body = tuple(each for each in effects if not isinstance(each, Heading))
    price, bargain = body[:2] if len(body) > 1 else (None, None)
    pays = price is not None and is_a_cost(price) and played
    if pays and isinstance(bargain, If) and bargain.condition == Done() and not bargain.otherwise:
        cost, body = (*cost, body[0]), (*bargain.then, *body[2:])
    traits = tuple(each.trait for each in effects if isinstance(each, Heading) and each.trait)
    return Script(cue, only_if, cost, Part(body), traits)


def _tallies_of(v: Vocabulary, node: object) -> tuple[Measure, ...]:
    """What an effect or a cue leaves to be counted. "That much" means the last."""
    if isinstance(node, Roll):
        return (HEADS,) if node.sides == 2 else (ROLLED,)
    if isinstance(node, n.On):
        return () if node.happens == n.THREATENED and not v.exact_threats else _CUE_TALLIES.get(node.happens, ())
    return v.tallies.get(type(node)) or _TALLIES.get(type(node), ())


def _ask_once(node: object) -> If | None:
    """An "if" that is not about the members of a crowd is asked before any of them is touched."""
    if not isinstance(node, ForEach) or len(node.effects) != 1 or not isinstance(test := node.effects[0], If):
        return None
    if test.otherwise or any(who.slot == node.slot for who in find(Who, test.condition)):
        return None
    return If(test.condition, (altered(node, effects=test.then),))


def _drop_mentions(effects: Effects) -> Effects:
    """Once a crowd has become a loop, there is no need to pick out its members."""
    return tuple(each for each in effects if not isinstance(each, Select) or _is_needed(each, len(effects)))


def _is_needed(mention: Select, among: int) -> bool:
    return mention.who.pick is not Pick.BOUND and (mention.who != YOU or among == 1)
