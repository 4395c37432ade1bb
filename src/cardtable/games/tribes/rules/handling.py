"""Effects that look at cards, put them in order, or trade them, and effects on Treasures."""

from cardtable.games.tribes.acts import Act, Seen
from cardtable.games.tribes.card import Card
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.card_effects import (
    Give,
    Look,
    Move,
    PassCards,
    Picker,
    SwapHands,
    TakeTreasure,
    Zone,
)
from cardtable.games.tribes.rules import questions as q
from cardtable.games.tribes.rules.drawing import distinct, has_a_card, named
from cardtable.games.tribes.rules.moving import Errand, run_errand
from cardtable.games.tribes.rules.reading import players, value
from cardtable.games.tribes.rules.victory import lose_treasure
from cardtable.games.tribes.state import Duel
from cardtable.games.tribes.units import Player, Stock
from cardtable.kernel.data import JsonObject
from cardtable.kernel.decision import Choice, Decision, Play, ask
from cardtable.kernel.event import Event
from cardtable.kernel.eyes import EVERYONE
from cardtable.kernel.pile import Pile, by_name


def look(duel: Duel, act: Act, effect: Look) -> None:
    act.shown, total = (), 0
    for owner in [act.player] if effect.chaos else players(duel, act, effect.who):
        viewer = owner if effect.by_owner else act.player
        eyes = EVERYONE if effect.shown else viewer.eyes
        count = None if effect.amount is None else value(duel, act, effect.amount)
        if effect.zone is Zone.HAND:
            cards = _show_hand(duel, owner, eyes, count)
            eyes |= owner.eyes
        else:
            cards = _show_top(duel, act, effect, owner, eyes, count)
        total += len(cards)
        act.shown += tuple(cards) if effect.shown else ()
        pile = "hand" if effect.zone is Zone.HAND else "chaos" if effect.chaos else "deck"
        facts: JsonObject = {"unit": owner.id, "pile": pile, "count": len(cards)}
        facts |= {} if effect.shown else {"by": viewer.id}
        duel.events.append(Event("look", ("TR-R20",), facts, {"cards": [card.name for card in cards]}, eyes))
    act.tally[t.CARDS_SEEN.id] = total


def _show_hand(duel: Duel, owner: Player, eyes: int, count: int | None) -> list[Card]:
    hand = owner.hand
    places = sorted(range(len(hand.cards)), key=lambda place: hand.cards[place].name)
    if count is not None:
        duel.chance.shuffle(places, f"blind {owner.id}")
    cards = sorted([hand.cards[place] for place in places[:count]], key=by_name)
    hand.show_copies(cards, eyes)
    return cards


def _show_top(duel: Duel, act: Act, effect: Look, owner: Player, eyes: int, count: int | None) -> list[Card]:
    stock = duel.chaos if effect.chaos else owner.stock
    has_a_card(duel, stock, None if effect.chaos else owner.id)
    cards = stock.deck.top(len(stock.deck.cards) if count is None else count)
    for index, card in enumerate(cards):
        if effect.until is not None and card.kind & effect.until.kinds:
            cards = cards[: index + 1]
            break
    stock.deck.show(eyes, len(cards))
    act.seen = Seen(stock, len(cards), effect.shown)
    return cards


def arrange(duel: Duel, act: Act) -> Play[None]:
    if act.seen is None:
        return
    stock = act.seen.stock
    count = min(act.seen.count, len(stock.deck.cards))
    if count < 2:
        return
    deck, eyes = stock.deck, act.player.eyes
    deck.known[-count:] = [eyes] * count
    for placed in range(count - 1):
        choice = yield from ask(_offer_order, act, stock, count, placed)
        if choice is None:
            return
        first, last = len(deck.cards) - count, len(deck.cards) - 1 - placed
        deck.cards.insert(
            last, deck.cards.pop(deck.cards.index(named(deck.cards[first : last + 1], choice.card), first))
        )
    names = [card.name for card in deck.top(count)]
    duel.events.append(Event("arrange", ("TR-R20",), {"unit": act.player.id, "count": count}, {"cards": names}, eyes))


def _offer_order(act: Act, stock: Stock, count: int, placed: int) -> Decision | None:
    if len(stock.deck.cards) < count or not all(known & act.player.eyes for known in stock.deck.known[-count:]):
        return None  # its owner has left the game, or a ruling has disturbed those cards
    choices = [card.pick for card in distinct(stock.deck.top(count)[placed:])]
    prompt = f"{act.card.name}: which card goes {'next' if placed else 'on top'}?"
    return q.decision(act.player, q.PICK, prompt, choices, stock)


def guess(duel: Duel, act: Act) -> Play[None]:
    choices = [Choice(f"name:{name.lower()}", name) for name, kind in t.TYPES.items() if kind & t.DECK_CARD]
    choice = yield from ask(q.decision, act.player, q.MODE, f"{act.card.name}: name a type of card.", choices, t.NAMED)
    if choice is not None:
        act.tally[t.NAMED.id] = t.TYPES[choice.label]
        duel.log("guess", ("TR-R23",), {"unit": act.player.id, "type": choice.label})


def give(duel: Duel, act: Act, effect: Give) -> Play[None]:
    move = Move(
        effect.who, Zone.HAND, Zone.HAND, effect.amount, picker=Picker.CHANCE if effect.at_random else Picker.OWNER
    )
    act.done = False
    for giver in players(duel, act, effect.who):
        for receiver in players(duel, act, effect.to)[:1]:
            if receiver is not giver:
                errand, wanted = Errand(duel, act, move, giver, receiver), value(duel, act, effect.amount)
                yield from run_errand(errand, wanted)
                errand.finish()
                act.done = errand.moved >= wanted


def pass_cards(duel: Duel, act: Act, effect: PassCards) -> Play[None]:
    """Everyone sets their cards aside before anyone receives any."""
    wanted = None if effect.amount is None else value(duel, act, effect.amount)
    picker = Picker.CHANCE if effect.at_random else Picker.OWNER
    for player in duel.order.copy():
        yield from run_errand(
            Errand(duel, act, Move(t.EACH_PLAYER, Zone.HAND, Zone.UNSAID, effect.amount, picker=picker), player), wanted
        )
    for player in duel.order:
        _hand_over(duel, player, player.stock.aside, duel.beside(player, 1 if effect.left else -1))


def swap_hands(duel: Duel, act: Act, effect: SwapHands) -> None:
    pair = players(duel, act, effect.who)[:1] + players(duel, act, effect.other)[:1]
    if len(pair) == 2 and pair[0] is not pair[1]:
        hands = [Pile(player.hand.empty()) for player in pair]
        _hand_over(duel, pair[0], hands[0], pair[1])
        _hand_over(duel, pair[1], hands[1], pair[0])


def _hand_over(duel: Duel, giver: Player, pile: Pile[Card], receiver: Player) -> None:
    cards, eyes = sorted(pile.empty(), key=by_name), giver.eyes | receiver.eyes
    for card in cards:
        receiver.hand.put(card, eyes)
    duel.mingled |= ~eyes
    facts: JsonObject = {"unit": giver.id, "receiver": receiver.id, "count": len(cards)}
    duel.events.append(Event("hand_over", ("TR-R20",), facts, {"cards": [card.name for card in cards]}, eyes))


def take_treasure(duel: Duel, act: Act, effect: TakeTreasure) -> Play[None]:
    act.done = False
    holders = players(duel, act, effect.who)
    if not effect.by_holder:
        yield from _take_from(duel, act, effect, act.player, holders)
    for holder in holders if effect.by_holder else []:
        yield from _take_from(duel, act, effect, holder, [holder])


def _take_from(duel: Duel, act: Act, effect: TakeTreasure, picker: Player, holders: list[Player]) -> Play[None]:
    wanted = [card.name for player in holders for card in player.treasures]
    if not effect.every:
        choice = yield from ask(_offer_treasures, act, effect, picker, holders)
        wanted = [] if choice is None or choice.card is None else [choice.card]
    for holder in duel.order:
        for treasure in [card for card in holder.treasures if card.name in wanted]:
            act.done = True
            facts: JsonObject = {"unit": picker.id, "holder": holder.id, "card": treasure.name}
            duel.log("steal_treasure" if effect.steal else "destroy_treasure", ("TR-24", "TR-R9"), facts)
            if effect.steal:
                change_hands(duel, holder, treasure, act.player)
            else:
                lose_treasure(duel, holder, treasure)


def _offer_treasures(act: Act, effect: TakeTreasure, picker: Player, holders: list[Player]) -> Decision | None:
    choices = [card.pick for player in holders if not player.out for card in player.treasures]
    prompt = f"{act.card.name}: choose a Treasure to {'take' if effect.steal else 'destroy'}."
    return q.decision(picker, q.PICK, prompt, choices, effect)


def change_hands(duel: Duel, holder: Player, treasure: Card, thief: Player) -> None:
    holder.treasures.remove(treasure)
    thief.treasures.append(treasure)
    for ongoing in duel.ongoing:
        if ongoing.card is treasure:
            ongoing.owner, ongoing.clock, ongoing.context = thief.id, thief.id, None
