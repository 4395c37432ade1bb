"""Carries out a ruling. It is logged first, and holds for this case only (PE-R13)."""

from functools import partial

from cardtable.games.perils.action import Action
from cardtable.games.perils.creature import GM_EYES, Creature
from cardtable.games.perils.dice import stats_for
from cardtable.games.perils.language import terms as t
from cardtable.games.perils.rules.cards import lift, random_cards, recycle
from cardtable.games.perils.rules.checks import check, random_symbols
from cardtable.games.perils.rules.combat import Hit, land, soften
from cardtable.games.perils.rules.effects import by_hand, log_judging, the_gm
from cardtable.games.perils.rules.turn import run_triggers
from cardtable.games.perils.rules.victory import clear_the_fallen, enlist, players_lose, players_win, refit, summon
from cardtable.games.perils.rulings.forms import BURNED, MOST_PRICE, cards_in, cards_in_play
from cardtable.games.perils.state import Encounter, Throw
from cardtable.games.perils.tiles import NOWHERE
from cardtable.kernel.decision import Play, Result
from cardtable.kernel.eyes import EVERYONE
from cardtable.kernel.ruling import PROPOSE, Details
from cardtable.parts import forms as f
from cardtable.parts.judging import judge_proposal
from cardtable.parts.scripting.units import STANDING
from cardtable.parts.talk import TALK_KINDS, talk

_RULE = "PE-R13"


def apply(world: Encounter, seat: str, kind: str, details: Details) -> Play[None]:
    """Triggers that were already waiting stay so: they belong to the card that this ruling cut into."""
    if kind in TALK_KINDS:
        world.events.append(talk(tuple(world.company()), seat, kind, details, world.chance, _RULE))
        return
    waiting, world.fired = world.fired, []
    for act in world.stack:
        act.untouched = False
    if kind == PROPOSE:
        yield from _propose(world, world.unit(seat), str(details["text"]))
    else:
        facts = f.ruling_facts(seat, kind, details)
        world.announce("ruling", ("PE-04", _RULE) if "by_how_much" in details else (_RULE,), facts)
        if kind == "price" or "unit" not in details:
            _on_the_table(world, kind, details)
        else:
            yield from _on_a_unit(world, world.unit(details["unit"]), kind, details)
    yield from run_triggers(world)
    world.fired = waiting
    if not world.stack and not waiting:
        clear_the_fallen(world)


def _propose(world: Encounter, unit: Creature, text: str) -> Play[None]:
    """What is priced waits among the hero's actions, for them to pay for or not."""
    log = partial(log_judging, world)
    price = yield from judge_proposal(the_gm, log, unit.id, unit.name, text, MOST_PRICE, "of the turn's actions")
    if price:
        world.errands.append(f.Errand(world.next_serial(), text, price, unit.id))
    elif price is not None:
        yield from by_hand(world, "An improvised action", text)


def _on_the_table(world: Encounter, kind: str, details: Details) -> None:
    if kind in ("price", "withdraw"):
        world.errands = f.errands_after(world.errands, kind, details, world.next_serial())
    elif kind == "time":
        world.day = not world.day
    elif kind == "rest":
        for each in world.units:
            recycle(world, each)
    elif kind == "terrain":
        cards_in_play(world)[-1].strength = int(details["by_how_much"])
    elif kind == "stop":
        action = world.stack[-1]
        assert isinstance(action, Action)
        action.cancelled = True
    elif kind == "add":
        summon(world, world.box.enemies[str(details["enemy"])], world.tiles.by_name[str(details["to"])])
    elif kind == "join":
        name = world.box.heroes[str(details["hero"])].card.name
        clashes = name in world.company().values() or world.find(name) is not None
        enlist(world, str(details["hero"]), f"{name} {len(world.heroes) + 1}" if clashes else name)
    elif details["winner"] == f.PLAYERS:
        players_win(world, f"{world.gm_name} ended the encounter, as won by the party.", "ruling", _RULE)
    elif details["winner"] == f.ENEMIES:
        players_lose(world, f"{world.gm_name} ended the encounter, as lost by the party.", "ruling", _RULE)
    else:
        world.end(Result((), f"{world.gm_name} ended the encounter, with no winner.", "ruling"), _RULE)


def _on_a_unit(world: Encounter, unit: Creature, kind: str, details: Details) -> Play[None]:
    if kind == "damage":
        hit = soften(world, Hit(unit, None, "a ruling", int(details["amount"]), ()), None, True)
        yield from land(world, [hit], (_RULE,))
    elif kind == "check":
        symbol = str(details["symbol"])
        required = (symbol, *random_symbols(world, int(details["difficulty"])))
        yield from check(world, Throw(unit, unit, "A check", required, stats_for(symbol, t.TRICK, False)), None)
    elif "tile" in details:
        _on_a_tile(world, unit, kind, details)
    elif kind == "set":
        _set(world, unit, str(details["value"]), int(details["to"]))
    elif kind == "move":
        unit.at = world.tiles.by_name[str(details["to"])]
    elif kind == "end_effect":
        unit.effects = [each for each in unit.effects if each.serial == STANDING or each.card.name != details["card"]]
    elif kind == "show_hand":
        unit.hand.show(EVERYONE)
        world.log("show_hand", (_RULE,), unit, {"cards": sorted([card.name for card in unit.hand.cards])})
    elif kind == "move_card":
        _move_card(world, unit, str(details["zone"]), str(details["card"]), str(details["to"]))
    elif kind == "remove":
        unit.at = NOWHERE
    else:
        unit.for_bot = kind == "hand_over"


def _on_a_tile(world: Encounter, unit: Creature, kind: str, details: Details) -> None:
    placed = next(each for each in unit.placed if each.at == world.tiles.by_name[str(details["tile"])])
    if kind == "tile_strength":
        placed.strength = int(details["by_how_much"])
    elif kind == "lift":
        lift(world, unit, placed)
    else:
        placed.pile.show(EVERYONE)
        world.log("show_hand", (_RULE,), unit, {"cards": [placed.pile.cards[0].name]})


def _set(world: Encounter, unit: Creature, name: str, number: int) -> None:
    if name == "health":
        if unit.health and not number:
            world.log("fall", ("PE-R10",), unit, {})
        unit.health = number
    elif name == "max_health":
        unit.max_health, unit.health = number, min(number, unit.health)
    elif name == "actions":
        unit.actions_used = world.settings.actions_per_turn + world.shift(unit, t.ACTIONS) - number
    else:
        unit.stats[name] = number


def _move_card(world: Encounter, unit: Creature, zone: str, name: str, to: str) -> None:
    seen_by = EVERYONE
    if zone == f.DECK and to == f.HAND:
        unit.deck.deal_to(unit.hand)
        return
    if zone == f.DECK:
        card = unit.deck.pop()
    elif zone == f.HAND:
        known = name in [each.name for each in cards_in(unit, zone)]
        card = world.box.cards[name] if known else random_cards(world, unit, 1)[0]
        seen_by = unit.eyes | GM_EYES if to == f.DECK else EVERYONE
        unit.hand.remove(card, seen_by)
    else:
        card = world.box.cards[name]
        cards_in(unit, zone).remove(card)
        refit(world, unit)
    if to in (f.HAND, f.DECK):
        (unit.hand if to == f.HAND else unit.deck).put(card, seen_by)
    else:
        (unit.burned if to == BURNED else unit.discards).append(card)
        world.log("card_moved", (_RULE,), unit, {"card": card.name})
