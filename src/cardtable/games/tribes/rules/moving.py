"""Effects that move cards from pile to pile. Cards stay in a pile for as long as anyone is choosing among them."""

from typing import Final

from cardtable.games.tribes.acts import Act
from cardtable.games.tribes.card import Card
from cardtable.games.tribes.language import cues as c
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.card_effects import Move
from cardtable.games.tribes.language.statics import Banned
from cardtable.games.tribes.rules import places as at
from cardtable.games.tribes.rules import questions as q
from cardtable.games.tribes.rules.drawing import distinct, is_stopped, named, note_discard
from cardtable.games.tribes.rules.reading import as_named, matching, players, value
from cardtable.games.tribes.state import Duel
from cardtable.games.tribes.units import Player, Stock
from cardtable.kernel.data import JsonObject
from cardtable.kernel.decision import Decision, Play, ask
from cardtable.kernel.event import Event
from cardtable.kernel.eyes import EVERYONE, NOBODY, Eyes
from cardtable.kernel.pile import by_name

_PURPOSES: Final = {
    at.TOP: "for the top of the deck",
    at.BOTTOM: "for the bottom of the deck",
    at.DECK: "to shuffle into the deck",
    at.REMOVED: "to remove from the game",
    at.PLAY: "to resolve",
    at.SHOWN: "to reveal",
}


class Errand:
    """One player's part in a Move. `receiver` gets any card that goes to a hand."""

    __slots__ = ("act", "discarding", "duel", "move", "moved", "owner", "picker", "receiver", "stock")

    def __init__(self, duel: Duel, act: Act, move: Move, owner: Player, receiver: Player | None = None) -> None:
        self.duel = duel
        self.act = act
        self.move = move
        self.owner = owner
        self.receiver = receiver or (act.player if move.goal is at.YOUR_HAND else owner)
        self.picker = act.player if move.picker is at.BY_YOU else owner
        self.stock: Stock = duel.chaos if move.chaos else owner.stock
        self.discarding = move.source is at.HAND and move.goal is at.DISCARDS
        self.moved = 0

    def on_offer(self) -> list[Card]:
        """The cards that could be moved next, in an order that gives nothing away to the picker."""
        source, act, eyes = self.move.source, self.act, self.picker.eyes
        if source is at.HAND:
            cards = self.owner.hand.cards
            if self.picker is not self.owner:
                self.owner.hand.show(eyes)
                cards = sorted(cards, key=by_name)
        elif source is at.DISCARDS:
            cards = self.stock.discards[::-1]
        elif source is at.DECK:
            self.stock.deck.spread_for(NOBODY if self.move.picker is at.BY_CHANCE else eyes)
            cards = self.stock.deck.cards
        elif source is at.TOP:
            cards = self.stock.deck.top(len(self.stock.deck.cards))
        else:
            count = act.seen.count if act.seen is not None and act.seen.stock is self.stock else 0
            self.stock.deck.show(eyes, count)
            cards = self.stock.deck.top(count)
        return matching(cards, as_named(act, self.move.cards))

    def witnesses(self) -> Eyes:
        move = self.move
        if move.shown or move.source is at.DISCARDS or move.goal in (at.DISCARDS, at.REMOVED, at.PLAY, at.SHOWN):
            return EVERYONE
        if move.source is at.SEEN and self.act.seen is not None and self.act.seen.openly:
            return EVERYONE
        eyes = NOBODY if move.source is at.TOP or move.picker is at.BY_CHANCE else self.picker.eyes
        eyes |= self.owner.eyes if move.source is at.HAND else NOBODY
        return eyes | (self.receiver.eyes if move.goal in (at.HAND, at.YOUR_HAND) else NOBODY)

    def carry(self, cards: list[Card]) -> None:
        if not cards:
            return
        duel, act, move, eyes = self.duel, self.act, self.move, self.witnesses()
        for card in cards:
            self._lift(card, eyes)
            self._set_down(card, eyes)
        self.moved += len(cards)
        if eyes == EVERYONE:
            act.shown += tuple(cards)
        names = [card.name for card in cards]
        names = names if move.source in (at.TOP, at.SEEN) else sorted(names)
        if self.discarding:
            duel.log("discard", ("TR-R23",), {"unit": self.owner.id, "cards": names, "card": act.card.name})
            for _ in cards:
                note_discard(duel, self.owner, act)
            return
        facts: JsonObject = {"unit": self.owner.id, "count": len(cards), "card": act.card.name, "chaos": move.chaos}
        facts |= {"from": move.source.name.lower(), "to": move.goal.name.lower(), "receiver": self.receiver.id}
        duel.events.append(Event("move", ("TR-R20",), facts, {"cards": names}, eyes))

    def _lift(self, card: Card, eyes: Eyes) -> None:
        source, stock = self.move.source, self.stock
        if source is at.HAND:
            self.owner.hand.remove(card, eyes)
        elif source is at.DISCARDS:
            del stock.discards[len(stock.discards) - 1 - stock.discards[::-1].index(card)]
        elif source is at.SEEN and self.act.seen is not None:
            stock.deck.remove(card, eyes, min(self.act.seen.count, len(stock.deck.cards)))
            self.act.seen.count -= 1
        else:
            stock.deck.remove(card, eyes, 1 if source is at.TOP else None)

    def _set_down(self, card: Card, eyes: Eyes) -> None:
        goal, stock, duel = self.move.goal, self.stock, self.duel
        if goal is at.DISCARDS:
            stock.discards.append(card)
        elif goal is at.REMOVED:
            stock.removed.append(card)
        elif goal is at.PLAY:
            duel.in_flight.append(card)
            self.act.owed += ((self.owner, card),)
        elif goal in (at.HAND, at.YOUR_HAND) and not self.receiver.out:
            self.receiver.hand.put(card, eyes)
            duel.mingled |= NOBODY if self.receiver is self.owner else ~eyes
        else:
            stock.aside.put(card, eyes)

    def finish(self) -> None:
        """Cards bound for a deck go in only now, so that a search's shuffle does not lose them."""
        goal, stock, chance = self.move.goal, self.stock, self.duel.chance
        if self.move.source is at.DECK:
            stock.deck.shuffle(chance, stock.stream)
        if not stock.aside.cards and goal is not at.DECK:
            return
        known = stock.aside.known
        cards = stock.aside.empty()
        if goal is at.TOP or goal is at.BOTTOM:
            for index, card in enumerate(cards):
                (stock.deck.put if goal is at.TOP else stock.deck.put_under)(card, known[index])
        elif goal is at.SHOWN and not self.owner.out:
            for card in cards:
                self.owner.hand.put(card, EVERYONE)
        else:
            stock.deck.shuffle(chance, stock.stream, cards)


def move_cards(duel: Duel, act: Act, move: Move) -> Play[None]:
    act.shown, total, done = (), 0, True
    owners = [act.player] if move.chaos else players(duel, act, move.who)
    for owner in owners:
        errand = Errand(duel, act, move, owner)
        wanted = None if move.amount is None else value(duel, act, move.amount)
        forced = errand.discarding and owner is not act.player and wanted != 0
        if not (forced and is_stopped(duel, act, owner, c.DISCARD, Banned.DISCARD, wanted or 1)):
            yield from run_errand(errand, wanted)
            errand.finish()
        total += errand.moved
        done = done and errand.moved >= (1 if wanted is None or move.up_to else wanted)
    act.tally[t.CARDS_DISCARDED.id if move.goal is at.DISCARDS else t.CARDS_MOVED.id] = total
    act.done = done and bool(owners)


def run_errand(errand: Errand, wanted: int | None) -> Play[None]:
    move = errand.move
    if move.picker is at.BY_CHANCE and wanted is not None:
        cards = sorted(errand.on_offer(), key=by_name)
        errand.duel.chance.shuffle(cards, f"blind {errand.owner.id}")
        errand.carry(cards[:wanted])
    elif move.source is at.TOP or move.picker is at.FROM_THE_TOP or (wanted is None and not move.up_to):
        errand.carry(errand.on_offer()[:wanted])
    elif move.cards is None and not move.up_to and wanted is not None and wanted >= len(errand.on_offer()):
        errand.carry(errand.on_offer().copy())  # how many cards a pile holds is no secret
    else:
        while wanted is None or errand.moved < wanted:
            choice = yield from ask(_offer, errand, wanted)
            if choice is None or choice.card is None:
                return
            errand.carry([named(errand.on_offer(), choice.card)])


def _offer(errand: Errand, wanted: int | None) -> Decision | None:
    """It is asked even when nothing fits, or the silence would say so."""
    move = errand.move
    if errand.owner.out and not move.chaos:
        return None
    own_discard = errand.discarding and errand.picker is errand.owner
    choices = [card.discard if own_discard else card.pick for card in distinct(errand.on_offer())]
    if move.up_to or not choices:
        choices.append(q.DONE if errand.moved else q.NOTHING)
    left = "" if wanted is None or wanted == 1 else f" ({'up to ' * move.up_to}{wanted - errand.moved} to go)"
    prompt = f"{errand.act.card.name}: choose a card {_purpose(errand)}{left}."
    return q.decision(errand.picker, q.DISCARD if own_discard else q.PICK, prompt, choices, errand)


def _purpose(errand: Errand) -> str:
    goal = errand.move.goal
    if goal in (at.HAND, at.YOUR_HAND):
        return "to take" if errand.receiver is errand.picker else "to give away"
    if goal is at.DISCARDS:
        return "to discard" if errand.picker is errand.owner else "for them to discard"
    return _PURPOSES.get(goal, "to pass on")
