"""What the shared words need to know of deckmaster, and what each of its types of card may say."""

from cardtable.cards.language.amounts import Outcome
from cardtable.cards.language.effects import FOREVER, Heading, Lasting, Script, Whenever
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.trees import Effects, Nonsense, altered, find, rewrite
from cardtable.cards.language.who import YOU, Who
from cardtable.games.deckmaster.language import deeds as d
from cardtable.games.deckmaster.language import terms as t
from cardtable.games.deckmaster.language.words import dice, ground, stakes
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.answering import cue_of, with_cue
from cardtable.parts.scripting.language.words.figures import THIS_ONE
from cardtable.parts.scripting.language.words.vocabulary import Vocabulary

SPELLINGS = {
    **dict.fromkeys(("ep", "wp", "willpower"), "health"),
    **dict.fromkeys(("region", "position"), "section"),
    **dict.fromkeys(("regions", "positions"), "sections"),
}
_REACTS_TO = n.On(n.TARGETED, YOU, x.AN_ENEMY)
_OF_ONE_ATTACK = (*dice.OF_AN_ATTACK, t.EVASION, t.EVASION_LEVEL, t.DEFENSE, t.DEFENSE_LEVEL, t.DAMAGE_TAKEN)
_OPPOSED = (t.ACCURACY, t.ACCURACY_LEVEL, t.EVASION, t.EVASION_LEVEL)


def add_words(g: Grammar) -> None:
    g.shorthand(
        health="health [point] | hit point | life",
        unit="damage | health | card | karma | step",
        label="passive | special | strategy | action | reaction | assist | interrupt | ongoing",
        fight="scenario | combat | fight | battle | encounter | scene | interaction | exploration | debate",
        defence="defense | armor",
        anybody="entity | character | unit",
        card="card",
        play="attack | action | card | move | movement | strategy | reaction | play | argument",
    )
    for name in t.PLAYED_TYPES:
        g.fixed("card_type", name.lower(), name)
    for words in (dice, ground, stakes):
        words.add(g)


def _attack(by: Who | None, who: Who | None) -> n.On:
    return n.On(n.TARGETED, who or x.ANYBODY, by)


def _hit(by: Who | None, who: Who | None) -> n.On:
    return n.On(d.HITS, by or x.ANYBODY, who)


def _adapt(effects: Effects, card_type: str) -> Effects:
    cue = cue_of(effects)
    if card_type == t.REACTION:
        effects = _as_a_reaction(effects, cue)
    elif card_type == t.INTERRUPT and cue is not None and cue.by is None and cue.happens.sourced:
        effects = effects if cue.who.group.kinds == n.FOE else with_cue(effects, altered(cue, by=x.AN_ENEMY))
    effects = rewrite(effects, lambda node: _for_this_attack(node, cue_of(effects) is not None))
    if card_type in (t.ACTION, t.REACTION):
        _refuse_what_comes_too_late(effects, card_type)
    return effects


def _as_a_reaction(effects: Effects, cue: n.On | None) -> Effects:
    """Every Reaction answers the same thing, so its text need not say so."""
    if cue is None or cue == n.On(n.PLAYS, x.AN_ENEMY, None, (t.ACTION,)):
        return with_cue(effects, _REACTS_TO)
    evades = cue.happens == d.EVADES and cue.who == YOU
    softens = cue.happens in (n.THREATENED, n.DAMAGED, d.HITS) and bool(find(x.Soften, effects))
    misses = cue.happens == d.MISSES and cue.who != YOU
    victim, attacker = (cue.by, cue.who) if cue.happens in (d.HITS, d.MISSES) else (cue.who, cue.by)
    plain = victim in (None, YOU, x.ANYBODY) and cue.only in ((), (t.ACTION,))
    if plain and (evades or misses or softens or cue.happens in (n.TARGETED, n.THREATENED)):
        test = None if attacker is None else attacker.test
        narrower = () if test is None else (Heading(only_if=ground.of_the_attacker(test)),)
        return with_cue((*narrower, *effects), _REACTS_TO)
    raise Nonsense(
        "a Reaction answers an Action that targets you, and its text runs before any damage. "
        "For another trigger, make it an Assist or an Interrupt"
    )


def _for_this_attack(node: object, cued: bool) -> object | None:
    """In an answer, a change to a roll with no duration is for the attack in hand."""
    if isinstance(node, Whenever):
        return altered(node, part=rewrite(node.part, lambda part: _for_this_attack(part, True)))
    if not cued or not isinstance(node, Lasting) or node != Lasting(node.static):
        return None
    once = isinstance(node.static, x.Extra) or getattr(node.static, "figure", None) in _OF_ONE_ATTACK
    return altered(node, uses=THIS_ONE) if once else None


def _refuse_what_comes_too_late(effects: Effects, card_type: str) -> None:
    for lasting in find(Lasting, effects, (Lasting,)):
        static = lasting.static
        if not isinstance(static, n.Shifted) or lasting.uses > 0 or altered(lasting, uses=0) != Lasting(static):
            continue
        own = static.figure in dice.OF_AN_ATTACK and (
            static.who == YOU or (static.who == x.WHOEVER and not static.down)
        )
        if own if card_type == t.ACTION else static.figure in _OPPOSED:
            raise Nonsense(
                f"the text of {'an' if card_type == t.ACTION else 'a'} {card_type} runs after its own roll (DM-28). "
                'Change the dice in its columns, or say "your next roll"'
            )


def _conclude(script: Script, card_type: str) -> Script:
    cue = script.cue if isinstance(script.cue, n.On) else None
    if card_type == t.REACTION:
        if cue != _REACTS_TO or any(n.PREVENTED in each.tallies for each in find(Outcome, script.part.effects)):
            raise Nonsense("a Reaction's text runs before the damage is rolled, so it cannot count it. Give a number")
        return altered(script, cue=None)
    if card_type in (t.ASSIST, t.INTERRUPT):
        side, example = (n.FRIEND, "an ally takes damage") if card_type == t.ASSIST else (n.FOE, "an enemy moves")
        parties = [] if cue is None else [who for who in (cue.who, cue.by) if who not in (None, YOU, x.ANYBODY)]
        if not any(who is not None and who.group.kinds & side for who in parties):
            whom = "an ally" if side == n.FRIEND else "an enemy"
            raise Nonsense(f'an {card_type} needs a trigger about {whom} (DM-23), such as "When {example}, ..."')
    return script


VOCABULARY = Vocabulary(
    types=t.TYPES,
    standing=t.STANDING_TYPES,
    answering=(t.INTERRUPT, t.ASSIST, t.REACTION),
    usual_span=FOREVER,
    damage_dealt=t.DAMAGE,
    damage_taken=t.DAMAGE_TAKEN,
    attack=_attack,
    hit=_hit,
    triggers=(
        *(n.TURN_STARTS, n.TURN_ENDS, n.TARGETED, n.THREATENED, n.DAMAGED, n.MENDED, n.MOVES, n.FALLS, n.PLAYS),
        *(d.LEAVES, d.WOULD_FALL, d.HITS, d.MISSES, d.EVADES, d.INCANTS, d.SEARCHES),
    ),
    needs={
        n.Prevent: (n.THREATENED, n.TARGETED),
        n.Cancel: (n.PLAYS, n.TARGETED, d.LEAVES),
        d.HoldAt: (d.WOULD_FALL,),
        d.Redirect: (n.TARGETED,),
    },
    adapt=_adapt,
    conclude=_conclude,
    outgoing=(d.HITS, d.MISSES),
    intercept=d.Redirect(),
    answers_in_triggers=True,
    after_a_hit=(t.ACTION,),
    banes=(t.WEAKNESS,),
    leanings={d.Push: n.FOE, d.Pull: n.FOE, d.Disrupt: n.FOE, d.ExtraMove: n.FRIEND, d.HealInjury: n.FRIEND},
)
