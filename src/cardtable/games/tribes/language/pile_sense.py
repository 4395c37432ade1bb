"""Follows a card's text from pile to pile, to settle what "it", "one" and "the rest" are."""

from cardtable.cards.language.amounts import ONE, Outcome, Stat
from cardtable.cards.language.effects import Lasting, Script, Select, Whenever
from cardtable.cards.language.revisions import More
from cardtable.cards.language.trees import Effect, Effects, Nonsense, altered, find, rewrite, walk
from cardtable.cards.language.who import THAT, YOU, Pick, Who
from cardtable.games.tribes.language import cues as c
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.card_effects import (
    Arrange,
    Draw,
    DrawChaos,
    Look,
    Move,
    Picker,
    PlayNow,
    ThisCard,
    Zone,
)
from cardtable.games.tribes.language.cues import When
from cardtable.games.tribes.language.life_effects import Damage
from cardtable.games.tribes.language.words.piles import Another, PutIt, ShuffleAfter, Understood


class PileSense:
    def __init__(self, from_chaos: bool) -> None:
        self._from_chaos = from_chaos
        self._looked: Look | None = None
        self._handled_cards = False

    def settle(self, node: object) -> object | None:
        if isinstance(node, Look):
            self._looked = node
            return altered(node, by_owner=False) if node.who.pick is Pick.THAT and not node.by_owner else node
        if isinstance(node, ShuffleAfter):
            return altered(node.shuffle, chaos=node.shuffle.chaos or bool(self._looked and self._looked.chaos))
        if isinstance(node, Arrange) and (self._looked is None or self._looked.zone is Zone.HAND):
            raise Nonsense('there are no cards to put in order. Begin with "Look at the top 3 cards of ..."')
        if isinstance(node, Understood) and node.about is Look and self._looked is not None:
            return Select(YOU)
        if isinstance(node, Another):
            self._handled_cards = True
            return DrawChaos(node.who, ONE) if self._from_chaos else Draw(node.who, ONE)
        if isinstance(node, When) and node.kind in (c.DRAW, c.DRAW_CHAOS, c.DISCARD):
            self._from_chaos, self._handled_cards = node.kind == c.DRAW_CHAOS, True
        if isinstance(node, Draw | DrawChaos):
            self._from_chaos = isinstance(node, DrawChaos)
        if isinstance(node, PutIt):
            return self._it(node)
        if isinstance(node, Whenever) and _draws_for_each_draw(node):
            raise Nonsense('each extra card would set it off again. Try "Draw an additional card each turn"')
        if isinstance(node, More) and isinstance(node.extra, Draw | Move):
            return self.settle(node.extra) or node.extra
        if isinstance(node, Move):
            return self._move(node)
        if isinstance(node, Damage) and node.just_a_number and node.who == YOU and self._looked is not None:
            raise Nonsense('after a look at some cards, "take 1" is one of them. Say "take 1 damage"')
        self._handled_cards |= isinstance(node, Draw | DrawChaos | PlayNow)
        return None

    def _it(self, put: PutIt) -> Effect:
        if self._looked is not None:
            single = self._looked.until is not None
            goal = Zone.PLAY if self._looked.chaos and put.words == "draw" else put.goal
            return self._move(Move(YOU, Zone.SEEN, goal, ONE if single else None, self._looked.until))
        if self._handled_cards or put.goal in (Zone.PLAY, Zone.YOUR_HAND) or "them" in put.words.split():
            raise Nonsense(put.instruction())
        return ThisCard(put.goal)

    def _move(self, move: Move) -> Move:
        looked = self._looked
        self._handled_cards = True
        if move.source is Zone.UNSAID:
            move = altered(move, source=Zone.HAND if looked is None else Zone.SEEN)
        if move.source is Zone.HAND and move.who == YOU and looked is not None and move.goal is Zone.DISCARDS:
            raise Nonsense(
                'it is unclear whether the discard is one of the cards looked at. Say "of them" or put it first'
            )
        if move.source is Zone.SEEN:
            move = self._from_seen(move, looked)
        if move.goal is Zone.UNSAID:
            if move.chaos or move.source in (Zone.HAND, Zone.SEEN):
                raise Nonsense("it does not say what becomes of the chosen card")
            move = altered(move, goal=Zone.HAND)
        if move.source is Zone.HAND and move.picker is Picker.YOU and move.who != YOU:
            if looked is None or looked.zone is not Zone.HAND:
                move = altered(move, picker=Picker.CHANCE)
            move = altered(move, goal=Zone.YOUR_HAND) if move.goal is Zone.HAND else move
        if move.picker is Picker.YOU_ON_SIGHT:
            move = altered(move, picker=Picker.YOU)
        if move.goal is Zone.YOUR_HAND and move.who == YOU:
            move = altered(move, goal=Zone.HAND)
        if move.chaos and move.goal in (Zone.HAND, Zone.YOUR_HAND):
            raise Nonsense("a Chaos card resolves when it is drawn, and never goes to a hand (TR-06)")
        if move.source is move.goal or (move.goal is Zone.PLAY and not move.chaos):
            raise Nonsense("it does not say which pile the card comes from")
        return move

    def _from_seen(self, move: Move, looked: Look | None) -> Move:
        if looked is None:
            raise Nonsense('there are no cards to pick from. Say where they are, or begin with "Look at ..."')
        owner = YOU if looked.who == YOU else THAT
        if looked.zone is Zone.HAND:
            return altered(move, who=owner, source=Zone.HAND, picker=Picker.YOU)
        picker = Picker.CHANCE if move.picker is Picker.CHANCE else Picker.OWNER if looked.by_owner else Picker.YOU
        return altered(move, who=owner, chaos=looked.chaos, picker=picker)


def _draws_for_each_draw(trigger: Whenever) -> bool:
    on_a_draw = isinstance(trigger.cue, When) and trigger.cue.kind == c.DRAW
    on_a_draw = on_a_draw and getattr(trigger.cue, "unit", None) not in (THAT, t.EACH_OPPONENT)
    return on_a_draw and any(isinstance(node, More | Another) for node in walk(trigger))


def drawn_to_choose_from(effects: Effects) -> Effects:
    """In "Draw 3 cards. Keep 1 and discard the rest", the cards are only looked at."""
    for index in range(len(effects) - 2):
        draw, keep, rest = effects[index], effects[index + 1], effects[index + 2]
        chaos = isinstance(draw, DrawChaos)
        keeps = (
            isinstance(keep, Move)
            and keep.source is Zone.SEEN
            and keep.goal is (Zone.PLAY if chaos else Zone.YOUR_HAND)
        )
        leaves = isinstance(rest, Arrange) or (isinstance(rest, Move) and rest.source is Zone.SEEN and not rest.amount)
        if isinstance(draw, Draw | DrawChaos) and draw.who == YOU and keeps and leaves:
            return (*effects[:index], Look(YOU, Zone.TOP, draw.amount, chaos=chaos), *effects[index + 1 :])
    return effects


def show_what_is_examined(script: Script) -> Script:
    """A card that asks what type a hidden card is has that card shown first, so that everyone can check."""
    if any(outcome.cards is not None and outcome.tallies[0] in t.CARD_TALLIES for outcome in find(Outcome, script)):
        script = rewrite(
            script, lambda n: altered(n, shown=True) if isinstance(n, Draw | DrawChaos | Look | Move) else None
        )
    hidden = [stat for stat in find(Stat, script) if _is_hidden(stat)]
    in_the_open = [stat for stat in find(Stat, script.part, (Lasting, Who)) if _is_hidden(stat)]
    own_condition = [stat for stat in find(Stat, script.only_if) if _is_hidden(stat) and stat.who == YOU]
    if len(hidden) > len(in_the_open) + len(own_condition):
        raise Nonsense('it depends on the types of cards in a hidden hand. Have that player "reveal their hand" first')
    return script


def _is_hidden(stat: Stat) -> bool:
    return stat.measure == t.HAND and stat.cards is not None
