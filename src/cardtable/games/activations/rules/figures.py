"""A unit's figures as they stand: Attributes, Hand size, mitigation, reach (AC-02, AC-15, AC-R7, AC-R8)."""

from cardtable.cards.language.amounts import Measure
from cardtable.games.activations.card import Card
from cardtable.games.activations.language import terms as t
from cardtable.games.activations.state import Encounter
from cardtable.games.activations.units import Actor
from cardtable.parts.scripting import nodes as n


def burned_for(unit: Actor, name: str) -> int:
    return sum([card.printed.burn for card in unit.burns if card.printed.burn_attribute == name])


def attribute(world: Encounter, unit: Actor, name: str) -> int:
    shifted = world.shift(unit, t.attribute(name)) if unit.effects else 0
    return max(0, unit.attributes.get(name, 0) + burned_for(unit, name) + shifted)


def hand_size(world: Encounter, unit: Actor) -> int:
    if unit.hand is world.gm_hand:
        return world.settings.gm_hand_size
    return max(0, unit.hand_size + world.shift(unit, t.HAND_LIMIT))


def reaches(card: Card, user: Actor, other: Actor) -> bool:
    return max(user.place, other.place) <= card.printed.reach


def weapon_for(world: Encounter, unit: Actor, victim: Actor | None, in_use: Card | None = None) -> Card | None:
    """The weapon in use, or else the one that deals most, among those that reach."""
    weapons = [in_use] if in_use is not None and in_use.is_weapon else unit.build.gear
    best, most = None, -1
    for card in weapons:
        if card.is_weapon and (victim is None or reaches(card, unit, victim)):
            damage = card.printed.damage + attribute(world, unit, card.printed.attribute)
            if damage > most:
                best, most = card, damage
    return best


def measure(world: Encounter, asked: Measure, unit: Actor) -> int:
    if asked.id.startswith("attribute "):
        return attribute(world, unit, asked.id.removeprefix("attribute "))
    if asked == t.HAND_LIMIT:
        return hand_size(world, unit)
    if asked == t.WEAPON_DAMAGE:
        weapon = weapon_for(world, unit, None)
        return 0 if weapon is None else weapon.printed.damage
    plain = {
        n.HEALTH.id: unit.health,
        n.MAX_HEALTH.id: unit.max_health,
        n.MISSING_HEALTH.id: unit.max_health - unit.health,
        n.HAND_SIZE.id: len(unit.hand.cards),
        n.DECK_SIZE.id: len(unit.stock.deck.cards),
        n.DISCARDS.id: len(unit.stock.discards),
        t.BURNED.id: len(unit.burns),
        t.EXHAUSTED.id: len(unit.stock.exhausted),
        t.ACTIONS_TAKEN.id: len(unit.used),
        t.ROUND.id: world.round,
        t.HAS_ACTIVATED.id: int(unit.activated),
        t.HAS_MOVED.id: int(unit.moved),
        t.WAS_HURT.id: int(unit.hurt),
    }
    return plain[asked.id] if asked.id in plain else max(0, world.shift(unit, asked))
