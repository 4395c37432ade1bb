"""A creature's own cards: drawing, discarding, and those on tiles (PE-04, PE-06, PE-R6, PE-R7)."""

from cardtable.games.perils.card import Card
from cardtable.games.perils.creature import Creature, Placed
from cardtable.games.perils.language import terms as t
from cardtable.games.perils.rules import questions as q
from cardtable.games.perils.state import Encounter
from cardtable.games.perils.tiles import NOWHERE
from cardtable.kernel.data import JsonObject
from cardtable.kernel.decision import Decision, Play, ask
from cardtable.kernel.event import Event
from cardtable.kernel.pile import Pile, by_name
from cardtable.parts.scripting.acts import Matter, decision


def draw(world: Encounter, unit: Creature, count: int, rules: tuple[str, ...]) -> int:
    drawn = 0
    while drawn < count:
        if not unit.deck.cards and world.settings.recycle == "when_empty":
            recycle(world, unit)
        if not unit.deck.cards:
            break
        unit.deck.deal_to(unit.hand)
        drawn += 1
    if drawn:
        world.log("draw", rules, unit, {"count": drawn})
    return drawn


def recycle(world: Encounter, unit: Creature) -> None:
    if unit.discards:
        world.log("recycle", ("PE-R7",), unit, {"count": len(unit.discards)})
        unit.deck.shuffle(world.chance, f"deck {unit.id}", unit.discards)
        unit.discards = []


def discard(world: Encounter, unit: Creature, cards: list[Card], rules: tuple[str, ...]) -> None:
    for card in cards:
        unit.hand.remove(card)
    in_order = sorted(cards, key=by_name)
    unit.discards += in_order
    if cards:
        world.log("discard", rules, unit, {"cards": [card.name for card in in_order]})


def random_cards(world: Encounter, unit: Creature, count: int) -> list[Card]:
    cards = sorted(unit.hand.cards, key=by_name)
    world.chance.shuffle(cards, f"hand {unit.id}")
    return cards[:count]


def pick_up(unit: Creature, card: Card) -> Placed:
    """Its own side sees which card it is."""
    unit.hand.remove(card, unit.side_eyes)
    unit.placed.append(Placed(NOWHERE, Pile([card], known=[unit.side_eyes])))
    return unit.placed[-1]


def place(world: Encounter, unit: Creature, placed: Placed) -> Play[None]:
    choice = yield from ask(_offer_tiles, world, unit, placed)
    if not any(each is placed for each in unit.placed):
        return
    if choice is None:
        lift(world, unit, placed)
        return
    at = world.tiles.by_name[choice.label]
    for old in unit.placed.copy():
        if old is not placed and (world.settings.tile_limit == "per_user" or old.at == at):
            lift(world, unit, old)
    placed.at = at
    secret: JsonObject = {"card": placed.pile.cards[0].name}
    world.events.append(
        Event("place", ("PE-04", "PE-06", "PE-R6"), {"unit": unit.id, "to": choice.label}, secret, unit.side_eyes)
    )


def take_up(unit: Creature, placed: Placed) -> Card:
    unit.placed = [each for each in unit.placed if each is not placed]
    return placed.pile.cards[0]


def lift(world: Encounter, unit: Creature, placed: Placed) -> None:
    """It is discarded, face up."""
    unit.discards.append(take_up(unit, placed))
    world.log("lift", ("PE-06", "PE-R6"), unit, {"card": unit.discards[-1].name})


def _offer_tiles(world: Encounter, unit: Creature, placed: Placed) -> Decision | None:
    if not unit.is_able() or not any(each is placed for each in unit.placed):
        return None
    tiles, card = world.tiles, placed.pile.cards[0]
    reach = max(0, card.printed.range + world.shift(unit, t.RANGE, card.tags))
    choices = [tiles.choices[at] for at in tiles.floor if tiles.distance(unit.at, at) <= reach]
    return decision(Matter(unit, None, placed), q.TILE, f"Which tile does {card.name} go on, face down?", choices)
