"""Playing a card or a Power, the reaction window that it opens, and Chaos draws. Each can set off the others."""

from typing import Final

from cardtable.cards.language.effects import Whenever
from cardtable.cards.language.who import Who
from cardtable.games.tribes.card import Card
from cardtable.games.tribes.language import cues as c
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.card_effects import PlayNow, Zone
from cardtable.games.tribes.language.statics import Banned
from cardtable.games.tribes.rules import questions as q
from cardtable.games.tribes.rules import resolving
from cardtable.games.tribes.rules.aiming import aim, legal_targets
from cardtable.games.tribes.rules.damage import take_up_boosts
from cardtable.games.tribes.rules.drawing import distinct, has_a_card, is_stopped, named
from cardtable.games.tribes.rules.lasting import put_away
from cardtable.games.tribes.rules.legality import (
    aimed_at,
    refusal_in_window,
    refusal_of_card,
    targets_of,
    what_it_answers,
)
from cardtable.games.tribes.rules.reading import matching, units
from cardtable.games.tribes.rules.triggers import answers, is_awaited, note, tell
from cardtable.games.tribes.rules.victory import add_link
from cardtable.games.tribes.state import Act, Duel, Monster, Player
from cardtable.kernel.data import JsonObject
from cardtable.kernel.decision import Choice, Decision, Play, ask
from cardtable.kernel.event import PLAYED

_ONLY_PASS: Final = (q.PASS,)


def play_from_hand(duel: Duel, player: Player, card: Card, answered: Act | None, rules: tuple[str, ...]) -> Play[None]:
    player.hand.remove(card)
    return play(duel, Act(card, player, card.kind), answered, rules)


def play(duel: Duel, act: Act, answered: Act | None, rules: tuple[str, ...]) -> Play[None]:
    """TR-R4: aim it, pay for it, let everyone answer, and then it takes effect."""
    card, player, script = act.card, act.player, act.card.script
    if act.kind != t.POWER:
        duel.in_flight.append(card)
    if answered is not None and card.cue is not None:
        act.answers = answered
        if (happening := what_it_answers(duel, act, card.cue, answered)) is not None:
            tell(act, happening)
    duel.stack.append(act)
    add_link(duel, card)
    if script.part.aims:
        yield from aim(duel, act, script.part, True)
    if player.out:
        act.cancelled = True
    else:
        _announce(duel, act, rules)
        if script.cost:
            yield from resolving.resolve(duel, act, script.cost)
        if act.kind != t.POWER or card.deals_damage:
            yield from window(duel, act, False)
    if not act.cancelled:
        yield from resolving.resolve(duel, act, script.part.effects)
    if act.kind != t.POWER:
        player.did(t.CARDS_PLAYED, 1, act.kind)
        duel.latest.pop((player.id, act.kind), None)
        duel.latest[player.id, act.kind] = card
    duel.stack.pop()
    if act.lingers and answered is not None:
        answered.waiting += (act,)
        yield from draw_what_is_owed(duel, act)
    elif act.waiting or act.owed:
        yield from conclude(duel, act)
    else:
        _leave_play(duel, act)


def _announce(duel: Duel, act: Act, rules: tuple[str, ...]) -> None:
    targets = targets_of(act) if act.bound else []
    if targets:
        rules += ("TR-23",) if isinstance(targets[0], Monster) else ("TR-28",)
    facts: JsonObject = {"unit": act.player.id, PLAYED: act.card.name, "targets": [unit.id for unit in targets]}
    duel.log("power" if act.kind == t.POWER else "play", rules, facts)
    if duel.ongoing:
        take_up_boosts(duel, act)
    note(duel, c.PLAY, act.player, act)
    if is_awaited(duel, c.AIM):
        for unit in aimed_at(duel, act):
            note(duel, c.AIM, unit, act)


def conclude(duel: Duel, act: Act) -> Play[None]:
    """Reactions that were waiting for this act finish, its card leaves, and the Chaos cards that it ordered are drawn."""
    for reaction in act.waiting:
        if reaction.tail and not reaction.player.out and _came_true(duel, reaction, act):
            duel.stack.append(reaction)
            yield from resolving.resolve(duel, reaction, reaction.tail)
            duel.stack.pop()
        yield from conclude(duel, reaction)
    act.waiting = ()
    _leave_play(duel, act)
    yield from draw_what_is_owed(duel, act)


def _came_true(duel: Duel, reaction: Act, answered: Act) -> bool:
    cue = reaction.card.cue
    if any(guard.reaction is reaction and guard.replaced for guard in answered.guards):
        return t.BLOCKED.id in reaction.tally
    if cue is None or not reaction.tail_if_cued:
        return not (answered.cancelled and reaction in answered.denials)
    found = [happening for happening in answered.happened or () if answers(duel, reaction, cue, happening)]
    if found:
        tell(reaction, found[0])
        reaction.tally[t.INCOMING.id] = reaction.tally[t.HAPPENED.id] = sum([each.amount for each in found])
    return bool(found)


def _leave_play(duel: Duel, act: Act) -> None:
    """TR-R16: a card with a lasting effect stays in front of its player."""
    if not act.card.kind & (t.DECK_CARD | t.CHAOS):
        return
    duel.in_flight.remove(act.card)
    lasting = [ongoing for ongoing in duel.ongoing if ongoing.serial == act.serial] if act.serial else []
    if lasting and act.fate is Zone.DISCARDS:
        for ongoing in lasting:
            ongoing.holds = True
    else:
        put_away(duel, act.player, act.card, act.fate)


def window(duel: Duel, act: Act, afterwards: bool) -> Play[None]:
    """TR-29, TR-R4: each living player is asked once, from the active player's left, the active player last."""
    order = duel.order
    for player in order[1:] + order[:1] if order[0] is duel.active else order:
        has_reacted = has_used_power = False
        while not (has_reacted and (has_used_power or player.power_used)):
            choice = yield from ask(_offer_reactions, duel, player, act, has_reacted, has_used_power)
            if choice is None or choice is q.PASS:
                break
            rules = ("TR-29", "TR-06") if afterwards else ("TR-29", "TR-R4")
            if choice.key == "power":
                has_used_power = player.power_used = True
                power = player.tribe.power
                yield from play(duel, Act(power, player, t.POWER), act, (*power.printed.rules, "TR-09", "TR-10"))
            else:
                has_reacted = True
                yield from play_from_hand(duel, player, named(player.hand.cards, choice.card), act, rules)


def _offer_reactions(duel: Duel, player: Player, act: Act, has_reacted: bool, has_used_power: bool) -> Decision | None:
    """It is asked whatever they hold, or the pause would give their hand away."""
    if player.out:
        return None
    choices: list[Choice] = []
    for card in player.hand.cards:
        if card.kind == t.REACTION and refusal_in_window(duel, player, card, act, has_reacted) is None and card.play not in choices:
            choices.append(card.play)
    power = player.tribe.power
    if not (player.power_used or has_used_power) and refusal_in_window(duel, player, power, act, has_reacted) is None:
        choices.append(power.as_power)
    offered = (*choices, q.PASS) if choices else _ONLY_PASS
    return Decision(q.REACT, player.id, player.seats, act.card.reaction_prompt, offered, has_reacted)


def play_now(duel: Duel, act: Act, effect: PlayNow) -> Play[None]:
    """TR-11, TR-R14: the card is played as any other is, and uses none of the turn's plays."""
    player = act.player
    choice = yield from ask(_offer_to_play, duel, act, effect)
    act.done = choice is not None and choice.card is not None
    if choice is None or choice.card is None:
        return
    card = named(_playable(duel, player, effect), choice.card)
    if effect.source is Zone.HAND:
        player.hand.remove(card)
    else:
        player.stock.discards.remove(card)
    played = Act(card, player, card.kind)
    first = card.script.part.aims[0] if card.script.part.aims else None
    if effect.at is not None and isinstance(first, Who) and first.count == 1:
        for unit in units(duel, act, effect.at)[:1]:
            if unit in legal_targets(duel, played, first):
                played.bound[first.slot] = [unit]
    yield from play(duel, played, None, (*act.card.printed.rules, "TR-R14"))


def _playable(duel: Duel, player: Player, effect: PlayNow) -> list[Card]:
    pile = player.hand.cards if effect.source is Zone.HAND else player.stock.discards
    return [card for card in distinct(matching(pile, effect.cards)) if refusal_of_card(duel, player, card) is None]


def _offer_to_play(duel: Duel, act: Act, effect: PlayNow) -> Decision | None:
    choices = [card.play for card in _playable(duel, act.player, effect)] or [q.NOTHING]
    return q.decision(act.player, q.PICK, f"{act.card.name}: choose a card to play now.", choices, effect)


def draw_what_is_owed(duel: Duel, act: Act) -> Play[None]:
    """TR-05, TR-06: the Chaos cards that an act ordered, now that it has finished."""
    owed, act.owed = act.owed, ()
    for player, card in owed:
        yield from draw_chaos(duel, player, ("TR-05", "TR-06"), card)


def draw_chaos(duel: Duel, player: Player, rules: tuple[str, ...], card: Card | None = None) -> Play[None]:
    """TR-06: the card resolves in full before anyone may react. `card` is one that has already been turned up."""
    if card is None:
        if player.out or (duel.ongoing and is_stopped(duel, None, player, c.DRAW_CHAOS, Banned.CHAOS, 1)):
            return
        if not has_a_card(duel, duel.chaos, None):
            duel.log("no_chaos", ("TR-R6",), {"unit": player.id})
            return
        card = duel.chaos.deck.pop()
        duel.in_flight.append(card)
    act = Act(card, player, t.CHAOS)
    act.happened = []
    duel.stack.append(act)
    add_link(duel, card)
    duel.log("chaos", rules, {"unit": player.id, PLAYED: card.name})
    player.did(t.CHAOS_DRAWN, 1)
    note(duel, c.DRAW_CHAOS, player, act)
    if card.kind == t.MONSTER_CARD:
        _summon(duel, act)
    else:
        if card.script.part.aims:
            yield from aim(duel, act, card.script.part, False)
        yield from resolving.resolve(duel, act, card.script.part.effects)
        yield from draw_what_is_owed(duel, act)
    yield from window(duel, act, True)
    duel.stack.pop()
    yield from conclude(duel, act)


def _summon(duel: Duel, act: Act) -> None:
    """TR-19."""
    card = act.card
    monster = Monster(card, card.printed.health)
    duel.in_flight.remove(card)
    duel.monsters.append(monster)
    facts: JsonObject = {"card": card.name, "unit": monster.id, "health": monster.life, "damage": card.printed.damage}
    duel.log("summon", ("TR-19", "TR-R15"), facts)
    note(duel, c.SUMMON, monster, act)


def run_triggers(duel: Duel) -> Play[None]:
    """TR-08, TR-R13: the active player's first, then clockwise, each in full before the next."""
    count = len(duel.players)
    while duel.fired:
        act = min(duel.fired, key=lambda fired: (fired.player.index - duel.active.index) % count)
        together = ("TR-08",) if any(other.player is not act.player for other in duel.fired) else ()
        duel.fired.remove(act)
        if act.player.out:
            continue
        effect = act.card.lastings[0] if act.ongoing is None else act.ongoing.effect
        assert isinstance(effect.static, Whenever)
        rules = ("TR-07", "TR-R2", "TR-R3", "TR-R13") if act.ongoing is None else ("TR-R24",)
        duel.log("trigger", rules + together, {"unit": act.player.id, "card": act.card.name, "tribe": act.ongoing is None})
        yield from resolving.resolve_unanswered(duel, act, effect.static.part)
        yield from draw_what_is_owed(duel, act)
