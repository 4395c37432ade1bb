"""The worth of a bonus, a shield, a ban or a changed number, for as long as it lasts."""

from typing import Final

from cardtable.cards.language.amounts import Operation
from cardtable.cards.language.effects import Lasting, Until
from cardtable.games.tribes.advice.scales import (
    A_CARD,
    A_USUAL_HIT,
    Scales,
)
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.statics import Ban, Banned, Boost, Dial, Shield, Shift
from cardtable.games.tribes.rules.legality import plays_left
from cardtable.games.tribes.rules.reading import value

_BANS: Final = {Banned.TURN: 4.5, Banned.TARGETED: -3.0, Banned.PLAY: 2.0, Banned.DRAW: 2.2, Banned.TURN_DRAW: 2.2}
_HELPFUL_BANS: Final = (Banned.DISCARD, Banned.CANCELLED)
_DIALS: Final = {Dial.DRAWS: A_CARD, Dial.HEALING: 0.6, Dial.PREVENTION: 0.4, Dial.TRIGGERS: 0.5, Dial.HAND_LIMIT: 0.1}


def worth_of_static(scales: Scales, effect: Lasting, turns: float) -> float:
    static, span, duel, act = effect.static, effect.span, scales.duel, scales.act
    if isinstance(static, Shield):
        return (
            0.8 * scales.stakes(static.who) * min(6, value(duel, act, static.amount)) * (turns if static.refills else 1)
        )
    if isinstance(static, Ban):
        cost = -0.5 if static.what in _HELPFUL_BANS else _BANS.get(static.what, 0.8)
        return -cost * turns * scales.stakes(static.who)
    if isinstance(static, Boost):
        return _boost(scales, static, turns, span.until is Until.TURN_ENDS or span.until is Until.THEIR_TURN_STARTS)
    assert isinstance(static, Shift)
    sign = 1.0 if static.operation in (Operation.PLUS, Operation.TIMES, None) else -1.0
    if static.dial is Dial.PLAYS and span.until is Until.TURN_ENDS and act.player is scales.me:
        spare = len([card for card in scales.me.hand.cards if card.kind & t.ON_TURN]) - plays_left(
            duel, scales.me, t.ON_TURN
        )
        return sign * (2.0 if spare > 0 else 0.1)
    return (
        sign
        * _DIALS.get(static.dial, 0.6)
        * turns
        * min(3, value(duel, act, static.amount))
        * scales.stakes(static.who)
    )


def _boost(scales: Scales, boost: Boost, turns: float, short: bool) -> float:
    size = 0.0 if boost.amount is None else float(min(8, value(scales.duel, scales.act, boost.amount)))
    if boost.operation in (Operation.TIMES, Operation.OVER_DOWN):
        size = A_USUAL_HIT * (1.0 if boost.operation is Operation.TIMES else -0.5)
    size = -size if boost.operation is Operation.MINUS else size + 0.7 * bool(boost.sure) + 2.0 * boost.drain
    if boost.answered:
        answered = scales.act.answers
        return 0.5 * size if answered is None else size * scales.stake(answered.player)
    side = scales.stakes(boost.by) if boost.by is not None else -scales.stakes(boost.to)
    hits = turns * (0.9 if boost.to is None or boost.to.group != t.MONSTERS else 0.3)
    if short and scales.act.player is scales.me and side > 0:
        hits = min(1.0 if boost.next_card else 3.0, float(_attacks_to_come(scales)))
    return side * size * hits


def _attacks_to_come(scales: Scales) -> int:
    """The damaging cards of mine that can still resolve this turn."""
    duel, me, answered = (
        scales.duel,
        scales.me,
        scales.act.answers or (scales.duel.stack[0] if scales.duel.stack else None),
    )
    under_way = (
        answered is not None and answered.player is me and answered.kind & t.DECK_CARD and answered.card.deals_damage
    )
    held = len([card for card in me.hand.cards if card.kind == t.ATTACK and card is not scales.act.card])
    plays = plays_left(duel, me, t.ATTACK) - (not duel.stack) if me is duel.active else 0
    return max(0, min(held, plays)) + bool(under_way)
