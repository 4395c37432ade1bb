"""Rulings that show, shuffle or move cards."""

from typing import Final

from cardtable.games.tribes.acts import Act
from cardtable.games.tribes.card import Card
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.card_effects import Move
from cardtable.games.tribes.rules import places as at
from cardtable.games.tribes.rules.drawing import named, note_discard
from cardtable.games.tribes.rules.handling import change_hands
from cardtable.games.tribes.rules.moving import Errand, run_errand
from cardtable.games.tribes.rules.victory import lose_treasure
from cardtable.games.tribes.rulings import terms as r
from cardtable.games.tribes.rulings.things import cards_in, stock_of
from cardtable.games.tribes.state import Duel
from cardtable.games.tribes.units import Player
from cardtable.kernel.data import JsonObject
from cardtable.kernel.decision import Play
from cardtable.kernel.event import Event
from cardtable.kernel.eyes import EVERYONE
from cardtable.kernel.ruling import Details

CARD_RULINGS: Final = ("reveal_hand", "reveal_top", "shuffle", "move_card", "move_unseen")

_GOALS: Final = {r.DISCARDS: at.DISCARDS, r.TOP: at.TOP, r.BOTTOM: at.BOTTOM, r.DECK: at.DECK, r.REMOVED: at.REMOVED}
_WAYS: Final = {
    r.CHOSEN: (at.HAND, at.BY_HOLDER),
    r.RANDOM: (at.HAND, at.BY_CHANCE),
    r.SEARCH: (at.DECK, at.BY_HOLDER),
    r.TOP: (at.TOP, at.FROM_THE_TOP),
}


def rule_on_cards(duel: Duel, act: Act, kind: str, details: Details) -> Play[None]:
    """`act` is that of the cards' owner, unless they are Chaos cards."""
    unit = str(details["unit"])
    if kind == "shuffle":
        stock = stock_of(duel, unit)
        stock.deck.shuffle(duel.chance, stock.stream)
    elif kind == "move_card":
        _move_card(duel, act, unit, str(details["zone"]), details)
    elif kind == "move_unseen":
        to = str(details["to"])
        source, picker = _WAYS[str(details["how"])]
        move = Move(t.EACH_PLAYER, source, _GOALS.get(to, at.HAND), None, picker=picker, chaos=unit == r.CHAOS)
        errand = Errand(duel, act, move, act.player, None if to in _GOALS else duel.player(to))
        yield from run_errand(errand, int(details["count"]))
        errand.finish()
    else:
        _reveal(duel, act.player, unit, str(details["to"]), int(details.get("count", 0)))


def _reveal(duel: Duel, owner: Player, unit: str, to: str, top: int) -> None:
    eyes = EVERYONE if to == r.EVERYBODY else duel.player(to).eyes
    if top:
        deck = stock_of(duel, unit).deck
        deck.show(eyes, top)
        names, pile = [card.name for card in deck.top(top)], r.CHAOS if unit == r.CHAOS else r.DECK
    else:
        owner.hand.show(eyes)
        names, pile = sorted([card.name for card in owner.hand.cards]), r.HAND
        eyes |= owner.eyes
    facts: JsonObject = {"unit": owner.id, "pile": pile, "count": len(names)}
    facts |= {} if to == r.EVERYBODY else {"by": to}
    duel.events.append(Event("look", r.RULES, facts, {"cards": names}, eyes))


def _move_card(duel: Duel, act: Act, unit: str, zone: str, details: Details) -> None:
    """The log names the card, so everyone knows where it has gone."""
    owner, stock = act.player, stock_of(duel, unit)
    to, whose = str(details["to"]), str(details.get("whose", r.CHAOS))
    card = named(cards_in(duel, unit, zone, EVERYONE), str(details["card"]))
    if zone == r.TREASURES:
        if to == r.REMOVED:
            lose_treasure(duel, owner, card)
        else:
            change_hands(duel, owner, card, duel.player(whose))
        return
    if zone == r.HAND:
        owner.hand.remove(card)
    elif zone == r.DECK:
        stock.deck.pop()
    else:
        (stock.discards if zone == r.DISCARDS else stock.removed).remove(card)
    _set_down(duel, card, to, whose)
    if (zone, to, whose) == (r.HAND, r.DISCARDS, unit):
        note_discard(duel, owner, act)


def _set_down(duel: Duel, card: Card, to: str, whose: str) -> None:
    stock = stock_of(duel, whose)
    if to == r.HAND:
        duel.player(whose).hand.put(card, EVERYONE)
    elif to == r.TOP:
        stock.deck.put(card, EVERYONE)
    elif to == r.BOTTOM:
        stock.deck.put_under(card, EVERYONE)
    elif to == r.DECK:
        stock.deck.shuffle(duel.chance, stock.stream, [card])
    else:
        (stock.discards if to == r.DISCARDS else stock.removed).append(card)
