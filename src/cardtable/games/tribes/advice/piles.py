"""The worth of drawing, discarding and moving cards. It reads only what the player knows."""

from cardtable.cards.language.trees import Effect
from cardtable.games.tribes.advice.scales import A_CARD, A_CHAOS_CARD, Scales
from cardtable.games.tribes.language import card_effects as cards
from cardtable.games.tribes.language import cues as c
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.card_effects import Picker, Zone
from cardtable.games.tribes.rules.reading import matching, players, value
from cardtable.games.tribes.units import Player


def worth_of_cards(scales: Scales, effect: Effect) -> float:
    duel, act, worth = scales.duel, scales.act, 0.0
    if isinstance(effect, cards.Draw):
        for player in players(duel, act, effect.who):
            act.tally[t.CARDS_DRAWN.id] = count = value(duel, act, effect.amount)
            room = max(0, duel.settings.hand_limit - len(player.hand.cards))
            worth += scales.stake(player) * A_CARD * (min(count, room) + 0.2 * min(3, max(0, count - room)))
    elif isinstance(effect, cards.DrawChaos):
        worth = sum(
            [
                scales.stake(each) * A_CHAOS_CARD * value(duel, act, effect.amount)
                for each in players(duel, act, effect.who)
            ]
        )
    elif isinstance(effect, cards.Move):
        worth = (
            A_CHAOS_CARD * (effect.goal is Zone.PLAY)
            if effect.chaos
            else sum([_move(scales, effect, each) for each in players(duel, act, effect.who)])
        )
    elif isinstance(effect, cards.Give):
        worth = A_CARD * value(duel, act, effect.amount) * (scales.stakes(effect.to) - scales.stakes(effect.who))
    elif isinstance(effect, cards.SwapHands):
        for one in players(duel, act, effect.who)[:1]:
            for other in players(duel, act, effect.other)[:1]:
                worth = A_CARD * (scales.stake(one) - scales.stake(other)) * (_held(scales, other) - _held(scales, one))
    elif isinstance(effect, (cards.Look, cards.Arrange)):
        worth = 0.3 * scales.stake(act.player)
    return worth


def _held(scales: Scales, player: Player) -> int:
    """The size of a hand, once the card being judged has left it."""
    in_hand = player is scales.me and player is scales.act.player and scales.act.card in player.hand.cards
    return len(player.hand.cards) - (in_hand and all(act.card is not scales.act.card for act in scales.duel.stack))


def _move(scales: Scales, move: cards.Move, owner: Player) -> float:
    if move.source is Zone.HAND:
        there = _held(scales, owner) + scales.act.tally.get(t.CARDS_DRAWN.id, 0) * (owner is scales.act.player)
    else:
        there = len(matching(owner.stock.discards, move.cards)) if move.source is Zone.DISCARDS else 3
    count = min(there, there if move.amount is None else value(scales.duel, scales.act, move.amount))
    count = min(count, 2) if move.source is Zone.SEEN or (move.up_to and move.source is Zone.HAND) else count
    scales.act.tally[t.CARDS_DISCARDED.id if move.goal is Zone.DISCARDS else t.CARDS_MOVED.id] = count
    worth = 0.0
    if move.source is Zone.HAND:
        worth -= scales.stake(owner) * count * A_CARD * (0.7 if move.picker is Picker.OWNER else 1.0)
        worth += scales.sparks(c.DISCARD, owner, count) if move.goal is Zone.DISCARDS else 0.0
    if move.goal in (Zone.HAND, Zone.YOUR_HAND):
        worth += scales.stake(owner if move.goal is Zone.HAND else scales.act.player) * count * A_CARD * 1.25
    return worth or 0.15 * count
