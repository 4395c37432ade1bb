"""Carries out a ruling. It is logged first, holds for this case only, and changes no standing rule (AC-22)."""

from functools import partial

from cardtable.games.activations.action import Action, Hit
from cardtable.games.activations.language import terms as t
from cardtable.games.activations.rules import figures
from cardtable.games.activations.rules.drawing import random_cards
from cardtable.games.activations.rules.effects import by_hand, log_judging, take_test, the_gm
from cardtable.games.activations.rules.hits import land
from cardtable.games.activations.rules.victory import enlist, players_lose, players_win, summon
from cardtable.games.activations.rules.windows import run_triggers
from cardtable.games.activations.rulings.forms import EXHAUSTED, MOST_PRICE, cards_in
from cardtable.games.activations.state import Encounter
from cardtable.games.activations.units import GM_EYES, GM_SIDE, PLAYER_SIDE, Actor
from cardtable.kernel.decision import Play, Result
from cardtable.kernel.event import Event
from cardtable.kernel.eyes import EVERYONE
from cardtable.kernel.ruling import PROPOSE, Details
from cardtable.parts import forms as f
from cardtable.parts.judging import judge_proposal
from cardtable.parts.scripting.units import STANDING
from cardtable.parts.talk import TALK_KINDS, talk

_ON_OPEN_POINTS = ("skip", "delay", "extra", "freeform")


def apply(world: Encounter, seat: str, kind: str, details: Details) -> Play[None]:
    """Triggers that were already waiting stay so: they belong to the action that this ruling cut into."""
    if kind in TALK_KINDS:
        world.events.append(talk(tuple(world.company()), seat, kind, details, world.chance, "AC-22"))
        return
    waiting, world.fired = world.fired, []
    for act in world.stack:
        act.untouched = False
    if kind == PROPOSE:
        yield from _propose(world, world.unit(seat), str(details["text"]))
    else:
        rules = ("AC-22", *["AC-R5"] * (kind in _ON_OPEN_POINTS), *["AC-09"] * (kind == "next"))
        facts = f.ruling_facts(seat, kind, details)
        world.events.append(Event("ruling", rules, facts))
        if kind == "damage":
            hit = Hit(world.unit(details["unit"]), None, "a ruling", [("", int(details["amount"]))])
            yield from land(world, hit, ("AC-22",))
        elif kind == "price" or "unit" not in details:
            _on_the_table(world, kind, details)
        else:
            _on_a_unit(world, world.unit(details["unit"]), kind, details)
    yield from run_triggers(world)
    world.fired = waiting


def _propose(world: Encounter, unit: Actor, text: str) -> Play[None]:
    """What is priced waits among the character's actions, for them to pay for or not."""
    log = partial(log_judging, world)
    price = yield from judge_proposal(the_gm, log, unit.id, unit.name, text, MOST_PRICE, "to Discard")
    if price:
        world.errands.append(f.Errand(world.next_serial(), text, price, unit.id))
    elif price is not None:
        yield from by_hand(world, "An improvised action", text)


def _on_the_table(world: Encounter, kind: str, details: Details) -> None:
    if kind in ("price", "withdraw"):
        world.errands = f.errands_after(world.errands, kind, details, world.next_serial())
    elif kind == "next":
        world.side = PLAYER_SIDE if details["side"] == f.PLAYERS else GM_SIDE
    elif kind == "freeform":
        world.freeform = True
    elif kind == "stop":
        stopped = world.stack[-1]
        assert isinstance(stopped, Action)
        stopped.cancelled = True
    elif kind == "add":
        summon(world, world.box.npcs[str(details["npc"])], t.PLACES.index(str(details["to"])))
    elif kind == "join":
        name = world.box.characters[str(details["character"])].card.name
        clashes = name in world.company().values() or world.find(name) is not None
        enlist(world, str(details["character"]), f"{name} {len(world.characters) + 1}" if clashes else name)
    elif details["winner"] == f.PLAYERS:
        players_win(world, f"{world.gm_name} ended the encounter, as won by the party.", "ruling", "AC-22")
    elif details["winner"] == f.ENEMIES:
        players_lose(world, f"{world.gm_name} ended the encounter, as lost by the party.", "ruling", "AC-22")
    else:
        world.end(Result((), f"{world.gm_name} ended the encounter, with no winner.", "ruling"), "AC-22")


def _on_a_unit(world: Encounter, unit: Actor, kind: str, details: Details) -> None:
    if kind == "set":
        _set(world, unit, str(details["value"]), int(details["to"]))
    elif kind == "move":
        unit.place = t.PLACES.index(str(details["to"]))
    elif kind == "check":
        name = str(details["attribute"])
        take_test(world, unit, name, figures.attribute(world, unit, name), int(details["target"]))
    elif kind == "extra":
        world.extra.append(unit.id)
    elif kind in ("skip", "delay"):
        unit.activated, unit.delayed = kind == "skip", kind == "delay"
    elif kind == "end_effect":
        unit.effects = [each for each in unit.effects if each.serial == STANDING or each.card.name != details["card"]]
    elif kind == "show_hand":
        unit.hand.show(EVERYONE)
        world.log("show_hand", ("AC-22",), unit, {"cards": sorted([card.name for card in unit.hand.cards])})
    elif kind == "move_card":
        _move_card(world, unit, str(details["zone"]), str(details["card"]), str(details["to"]))
    elif kind == "remove":
        unit.gone = True
    else:
        unit.for_bot = kind == "hand_over"


def _set(world: Encounter, unit: Actor, name: str, number: int) -> None:
    if name == "health":
        if unit.health and not number:
            world.log("fall", ("AC-R7",), unit, {})
        unit.health = number
    elif name == "max_health":
        unit.max_health, unit.health = number, min(number, unit.health)
    elif name == "hand_size":
        unit.hand_size = number
    else:
        unit.attributes[name] = number


def _move_card(world: Encounter, unit: Actor, zone: str, name: str, to: str) -> None:
    stock, seen_by = unit.stock, EVERYONE
    if zone == f.DECK and to == f.HAND:
        stock.deck.deal_to(unit.hand)
        return
    if zone == f.DECK:
        card = stock.deck.pop()
    elif zone == f.HAND:
        known = name in [each.name for each in cards_in(unit, zone)]
        card = world.box.cards[name] if known else random_cards(world, unit, 1)[0]
        seen_by = unit.hand.holder | GM_EYES if to == f.DECK else EVERYONE
        unit.hand.remove(card, seen_by)
    else:
        card = world.box.cards[name]
        cards_in(unit, zone).remove(card)
    if to in (f.HAND, f.DECK):
        (unit.hand if to == f.HAND else stock.deck).put(card, seen_by)
    else:
        (stock.exhausted if to == EXHAUSTED else stock.discards).append(card)
        world.log("card_moved", ("AC-22",), unit, {"card": card.name})
