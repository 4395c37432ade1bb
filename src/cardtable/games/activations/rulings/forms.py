"""The rulings that make sense now, by what the GM knows, so that none gives away a Hand."""

from typing import Final

from cardtable.games.activations.card import MOST_PLAYERS, Card
from cardtable.games.activations.language import terms as t
from cardtable.games.activations.rules import questions as q
from cardtable.games.activations.state import Encounter
from cardtable.games.activations.units import GM_EYES, Actor
from cardtable.kernel.decision import Decision
from cardtable.kernel.eyes import GM
from cardtable.kernel.pile import by_name
from cardtable.kernel.ruling import Blank, Form, pick
from cardtable.parts import forms as f
from cardtable.parts.judging import PROPOSAL
from cardtable.parts.scripting.units import STANDING
from cardtable.parts.talk import talk_forms

MOST_UNITS: Final = 30
MOST_PRICE: Final = 5
MOST_EXTRAS: Final = 10
BURNS: Final = "burns"
EXHAUSTED: Final = "exhausted"
ZONES: Final = {f.HAND: "Hand", f.DECK: "Top of the deck", f.DISCARDS: "Discard pile", EXHAUSTED: "Exhaust"}

_PLACES: Final = {place: place for place in t.PLACES}


def forms_for(world: Encounter, seat: str, pending: Decision) -> list[Form]:
    if seat != GM:
        own_turn = pending.question is q.SCENE or (pending.question is q.TURN and pending.actor == seat)
        return [PROPOSAL] * (own_turn and world.unit(seat).is_able() and len(world.errands) < f.MOST_ERRANDS)
    present = [unit for unit in world.units if unit.is_present()]
    forms = talk_forms(world.company(), GM) + _table_forms(world, present)
    for unit in present:
        forms += _unit_forms(world, unit) + _card_forms(unit)
    return forms


def cards_in(unit: Actor, zone: str) -> list[Card]:
    """Those that the GM can see there."""
    if zone == f.HAND:
        return unit.hand.known_to(GM_EYES)
    return {f.DISCARDS: unit.stock.discards, EXHAUSTED: unit.stock.exhausted, BURNS: unit.burns}[zone]


def _table_forms(world: Encounter, present: list[Actor]) -> list[Form]:
    sides = pick("side", "Side", {f.PLAYERS: "The players", f.ENEMIES: "The GM's side"})
    forms = [Form("next", "Say which side goes next", (sides,))]
    forms += [Form("freeform", "End the Round, and play freeform")] * (not world.freeform)
    forms += [Form("stop", "Stop what is being done")] * bool(world.stack)
    forms += f.errand_forms(world.errands, {unit.id: unit.name for unit in present}, "Discards", MOST_PRICE)
    if len(world.units) < MOST_UNITS:
        npc = pick("npc", "Who", {name: name for name in world.box.npcs})
        forms.append(Form("add", "Add an enemy or an NPC", (npc, pick("to", "Position", _PLACES, "Near", "place"))))
    taken = [unit.build_id for unit in world.characters]
    spare = {key: build.card.name for key, build in world.box.characters.items() if key not in taken}
    if spare and len(taken) < MOST_PLAYERS:
        forms.append(Form("join", "Seat a latecomer", (pick("character", "Their character", spare),)))
    return [*forms, f.END]


def _unit_forms(world: Encounter, unit: Actor) -> list[Form]:
    forms = [
        f.value_form(unit.id, "health", "Health", unit.health, 0, unit.max_health),
        f.value_form(unit.id, "max_health", "maximum Health", unit.max_health, 1),
        *[f.value_form(unit.id, name, name, unit.attributes.get(name, 0), 0, 99) for name in world.box.attributes],
        f.unit_form(unit.id, "move", "Move, with no Parting Blows", pick("to", "Position", _PLACES, None, "place")),
    ]
    if unit.hand is not world.gm_hand:
        forms.append(f.value_form(unit.id, "hand_size", "Hand size", unit.hand_size, 0, 20))
    if unit.is_able():
        amount = Blank("amount", "Damage", span=(1, f.LARGEST_VALUE), default=1)
        attribute = pick("attribute", "Attribute", {name: name for name in world.box.attributes})
        target = Blank("target", "Target number", span=(0, 99), default=3)
        forms.append(f.unit_form(unit.id, "damage", "Deal damage", amount))
        forms.append(f.unit_form(unit.id, "check", "Call for a Test", attribute, target))
        forms += [f.unit_form(unit.id, "extra", "Give an extra activation")] * (len(world.extra) < MOST_EXTRAS)
        if world.in_round and not unit.activated:
            forms.append(f.unit_form(unit.id, "skip", "Skip its activation"))
            forms += [f.unit_form(unit.id, "delay", "Delay its activation")] * (not unit.delayed)
    if effects := {each.card.name: each.card.name for each in unit.effects if each.serial != STANDING}:
        forms.append(f.unit_form(unit.id, "end_effect", "End an effect", pick("card", "Effect", effects)))
    forms += [f.unit_form(unit.id, "show_hand", "Reveal its Hand to all")] * bool(unit.hand.cards)
    return [*forms, f.bot_form(unit.id, unit.for_bot), f.unit_form(unit.id, "remove", "Take out of the encounter")]


def _card_forms(unit: Actor) -> list[Form]:
    """AC-04: not even a ruling Exhausts a card of the GM's."""
    zones = {zone: label for zone, label in ZONES.items() if zone != EXHAUSTED or unit.kind == t.CHARACTER}
    forms = [
        f.card_form(unit.id, zone, card.name, {end: label for end, label in zones.items() if end != zone})
        for zone in (f.HAND, BURNS, f.DISCARDS, EXHAUSTED)
        for card in sorted(set(cards_in(unit, zone)), key=by_name)
    ]
    if unit.hand.cards:
        forms.append(f.card_form(unit.id, f.HAND, f.UNSEEN_CARD, {f.DISCARDS: ZONES[f.DISCARDS]}))
    if unit.stock.deck.cards:
        forms.append(f.card_form(unit.id, f.DECK, f.UNSEEN_CARD, {end: ZONES[end] for end in (f.HAND, f.DISCARDS)}))
    return forms
