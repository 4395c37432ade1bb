"""What the shared words need to know of perils, and what each of its types of card may say."""

from cardtable.cards.language.amounts import Stat
from cardtable.cards.language.effects import THIS_TURN, UNSAID_SPAN, Ability, Lasting, May, Part, Script, Whenever
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.trees import Effects, Nonsense, altered, find, rewrite, swap, walk
from cardtable.cards.language.who import YOU, Pick, Who
from cardtable.games.perils.language import deeds as d
from cardtable.games.perils.language import terms as t
from cardtable.games.perils.language.words import asides, checks, hindrances, places, pools, rolls, tiles
from cardtable.parts.scripting import nodes as n
from cardtable.parts.scripting.language.words import drafts as x
from cardtable.parts.scripting.language.words.answering import cue_of, with_cue
from cardtable.parts.scripting.language.words.vocabulary import Vocabulary

SPELLINGS = {"burnt": "burned", "nighttime": "night", "daytime": "day"}
_OF_ROLLS = (t.CHECK_DICE, t.ATTACK_DICE, t.REROLLS, *map(t.added, t.SYMBOLS))
_ANSWERABLE = (n.PLAYS, n.TARGETED, n.THREATENED, t.ATTACKS, t.ATTACKED, n.DAMAGED, n.MOVES, n.FALLS, n.TURN_ENDS)


def add_words(terrains: tuple[str, ...], g: Grammar) -> None:
    g.shorthand(
        health="health [point] | hit point | life",
        unit="damage | health | card | tile",
        label="passive | instant | peril | equippable | equip | equipped | reaction | ongoing | trap | spell | trick "
        "| poison | bleed | curse | stun",
        fight="combat | fight | battle | encounter",
        defence="armor | defense | shield",
        anybody="creature | character | unit",
        card="card",
        play="attack | card | peril | instant | spell | trick | action",
    )
    for name in t.DECK_TYPES:
        g.fixed("card_type", name.lower(), name)
    for name in terrains:
        g.fixed("terrain", " ".join(name.lower().split()), name)
    checks.add(g)
    rolls.add(g)
    tiles.add(g)
    pools.add(g)
    places.add(g)
    hindrances.add(g)
    asides.add(g)


def _attack(by: Who | None, who: Who | None) -> n.On:
    return n.On(t.ATTACKS, by) if who is None and by is not None else n.On(t.ATTACKED, who or x.ANYBODY, by)


def _hit(by: Who | None, who: Who | None) -> n.On:
    return n.On(n.DAMAGED, who or x.ANYBODY, by, (t.ATTACK,))


def _adapt(effects: Effects, card_type: str) -> Effects:
    def for_the_next_roll(node: object) -> Lasting | None:
        """ "Your roll" is the next one, or on gear every one."""
        if (
            not isinstance(node, Lasting)
            or not isinstance(node.static, n.Shifted)
            or node.static.figure not in _OF_ROLLS
        ):
            return None
        once = node.span == UNSAID_SPAN and node.uses <= 0 and card_type in (t.INSTANT, t.PERIL)
        return altered(node, uses=1) if once else node

    effects = _for_the_roll_in_hand(effects, card_type)
    if cue_of(effects) == n.On(t.CHECKS, YOU) and find(
        n.Shifted, effects
    ):  # an Instant has to be played before the check
        effects = with_cue(rewrite(effects, _for_a_check), n.On(n.TARGETED, YOU, x.AN_ENEMY, t.DECK_TYPES))
    if find(d.UnequipThis, effects) and card_type != t.EQUIPPABLE:
        raise Nonsense("only an Equippable can discard itself. Any other card is discarded once it has been played")
    if effects and isinstance(effects[0], d.UnequipThis):  # "Discard this card: heal 5."
        effects = x.lasts(Ability(Part(effects)))
    effects = swap(x.each_list(effects, _splash), tiles.ADJACENT, altered(tiles.ADJACENT, of=YOU))
    return rewrite(rewrite(effects, _as_dice), for_the_next_roll)


def _for_the_roll_in_hand(effects: Effects, card_type: str) -> Effects:
    """Checks and attacks have a figure each, so "2 dice on your roll" needs a cue that says which it is."""
    cue = cue_of(effects)
    at_a_card = cue is not None and cue.happens == n.TARGETED and bool(cue.only) and t.ATTACK not in cue.only
    untimed = [
        each
        for each in find(Lasting, effects)
        if each.span == UNSAID_SPAN and not each.uses and isinstance(each.static, n.Shifted) and not each.static.only
    ]
    figures = {each.figure for each in find(n.Shifted, tuple(untimed))}
    once = card_type in (t.INSTANT, t.PERIL) or any(isinstance(node, Whenever | Ability) for node in walk(effects))
    if not once or not {t.CHECK_DICE, t.ATTACK_DICE} <= figures:
        plain = [each.static for each in untimed if at_a_card]
        return rewrite(effects, lambda node: _for_a_check(node) if node in plain else None)
    if cue is None or not (at_a_card or cue.happens in (t.CHECKS, t.ATTACKS, t.ATTACKED)):
        raise Nonsense(pools.WHICH_ROLL.reason)
    wrong = t.CHECK_DICE if cue.happens in (t.ATTACKS, t.ATTACKED) else t.ATTACK_DICE
    spare = [each for each in untimed if find(n.Shifted, each)[0].figure == wrong]
    return x.each_list(effects, lambda some: tuple(each for each in some if each not in spare))


def _for_a_check(node: object) -> n.Shifted | None:
    return altered(node, figure=t.CHECK_DICE) if isinstance(node, n.Shifted) and node.figure == t.ATTACK_DICE else None


def _splash(effects: Effects) -> Effects:
    """In "3 damage to the target and 1 to each adjacent creature", they are adjacent to the target."""
    aimed = [
        index
        for index, each in enumerate(effects)
        if isinstance(each, n.Damage) and each.who.pick is not Pick.EACH and each.who != YOU
    ]
    around = altered(tiles.ADJACENT, of=x.THE_TARGET)
    return tuple(
        swap(each, tiles.ADJACENT, around)
        if aimed and index > aimed[0] and isinstance(each, n.Damage) and each.who.pick is Pick.EACH
        else each
        for index, each in enumerate(effects)
    )


def _as_dice(node: object) -> Lasting | None:
    """A stat is only dice, so "+1 Fight when you attack" is a die more on those rolls, and needs no trigger."""
    if not isinstance(node, Lasting):
        return None
    static = node.static
    if isinstance(static, n.Shifted) and static.figure == t.FIGHT and node.uses:
        return altered(node, static=altered(static, figure=t.ATTACK_DICE))
    body = static.part.effects if isinstance(static, Whenever | Ability) else ()
    body = body[0].effects if len(body) == 1 and isinstance(body[0], May) else body
    shift = body[0].static if len(body) == 1 and isinstance(body[0], Lasting) else None
    if (
        isinstance(static, Ability)
        and isinstance(shift, n.Shifted)
        and shift.figure in _OF_ROLLS
        and not node.only_while
    ):
        return altered(node, static=shift) if shift.who == YOU else None
    if (
        not isinstance(static, Whenever)
        or not isinstance(shift, n.Shifted)
        or altered(body[0], uses=0) != Lasting(shift)
    ):
        return None
    roles = {n.On(t.ATTACKS, YOU): t.ATTACK, n.On(t.ATTACKED, YOU): t.DEFENCE, n.On(t.CHECKS, YOU): t.CHECK}
    role = roles.get(find(n.On, static.cue)[0])
    if role is not None and shift.figure == t.WILD_HITS:
        return altered(node, static=shift)
    if role is None or shift.who not in (YOU, x.WHOEVER) or shift.figure not in (t.FIGHT, *_OF_ROLLS):
        return None
    if shift.figure in (t.FIGHT, t.ATTACK_DICE, t.CHECK_DICE):
        only = (t.FIGHT.id,) * (shift.figure == t.FIGHT) if role == t.CHECK else (role,)
        figure = t.CHECK_DICE if role == t.CHECK else t.ATTACK_DICE
        return altered(node, static=altered(shift, who=YOU, figure=figure, only=only))
    return altered(node, static=altered(shift, who=YOU, only=(role,)))


def _conclude(script: Script, card_type: str) -> Script:
    if isinstance(script.cue, n.On):
        if script.cue.happens not in _ANSWERABLE:
            raise Nonsense(
                'an Instant answers a card, an attack, damage, a move or a fall. Or say "This turn, whenever"'
            )
        if not script.part.effects:
            raise Nonsense("it does not do anything")
    if find(d.Burn, script) and any(each.measure == t.BURNED for each in find(Stat, script)):
        raise Nonsense("it can count all of your burned cards, but not those that it has just burned. Give a number")
    if any(who.group == n.FALLEN_ALLY for who in find(Who, script)):
        raise Nonsense("a creature at 0 Health has left the map, and no card can reach it (PE-R10)")
    return script


VOCABULARY = Vocabulary(
    types=t.TYPES,
    standing=(t.EQUIPPABLE, t.HERO, t.ENEMY),
    answering=(t.INSTANT,),
    usual_span=THIS_TURN,
    damage_dealt=t.DAMAGE_DEALT,
    damage_taken=t.DAMAGE_TAKEN,
    attack=_attack,
    hit=_hit,
    triggers=(
        *(n.PLAYS, n.TARGETED, t.ATTACKS, t.ATTACKED, n.DAMAGED, n.MOVES, n.FALLS),
        *(n.TURN_STARTS, n.TURN_ENDS, n.MENDED, t.BURNS, t.CHECKS),
    ),
    needs={
        n.Prevent: (n.THREATENED,),
        d.Halve: (n.THREATENED,),
        d.Intercept: (n.THREATENED,),
        n.Cancel: (n.PLAYS, n.TARGETED, t.ATTACKS, t.ATTACKED),
    },
    adapt=_adapt,
    conclude=_conclude,
    outgoing=(t.ATTACKS,),
    attack_tags=(t.ATTACK,),
    own_attacks=(t.ATTACK,),
    before_attacks=(t.ATTACKS, t.ATTACKED, n.TARGETED, n.PLAYS),
    triggers_come_first=True,
    intercept=d.Intercept(),
    halve=d.Halve(),
    exact_threats=False,
    hostile=(t.PERIL,),
    spendable=_OF_ROLLS,
    tallies={d.Attack: (n.FELLED,)},
    leanings={d.Shove: n.FOE, d.Attack: n.FOE, d.Unequip: n.FOE, d.Disarm: n.FOE},
)
