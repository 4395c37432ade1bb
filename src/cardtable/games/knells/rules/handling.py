"""The effects that ask for a card, a condition, a piece of gear or the GM's judgement."""

from functools import partial

from cardtable.cards.language.trees import Effects
from cardtable.games.knells.acts import Act, Matter
from cardtable.games.knells.creature import Creature
from cardtable.games.knells.language import deeds as d
from cardtable.games.knells.language import terms as t
from cardtable.games.knells.language.statics import Banned
from cardtable.games.knells.rules import lasting
from cardtable.games.knells.rules import questions as q
from cardtable.games.knells.rules.at_once import affected
from cardtable.games.knells.rules.drawing import discard, random_cards
from cardtable.games.knells.rules.gear import Swap, swap, swaps
from cardtable.games.knells.rules.reading import members, value
from cardtable.games.knells.rules.statuses import lose
from cardtable.games.knells.state import LARGEST_AMOUNT, Day
from cardtable.kernel.data import JsonObject
from cardtable.kernel.decision import Choice, Decision, Play, ask
from cardtable.kernel.eyes import EVERYONE, GM
from cardtable.kernel.pile import by_name
from cardtable.parts.judging import resolve_by_hand


def can_pay(day: Day, act: Act, effects: Effects, sp: int = 0, cards: int = 0) -> bool:
    """Whether all that these effects take is there, once `sp` and `cards` have gone on playing the card."""
    probe = act.imagined()
    for effect in effects:
        if isinstance(effect, d.Discard | d.LoseSP | d.LoseHealth):
            for payer in members(day, probe, effect.who):
                has = payer.health - 1
                if not isinstance(effect, d.LoseHealth):
                    has = len(payer.hand.cards) - cards if isinstance(effect, d.Discard) else payer.sp - sp
                if has < value(day, probe, effect.amount) and not (isinstance(effect, d.Discard) and effect.up_to):
                    return False
    return True


def the_gm() -> str:
    return GM


def log_judging(day: Day, kind: str, facts: JsonObject) -> None:
    day.announce(kind, ("KN-12", "KN-R20"), facts)


def by_hand(day: Day, source: str, text: str) -> Play[bool]:
    return resolve_by_hand(the_gm, partial(log_judging, day), source, text)


def discard_some(day: Day, act: Act, effect: d.Discard) -> Play[None]:
    count, total = value(day, act, effect.amount), 0
    for creature in affected(day, act, effect.who):
        forced = count >= len(creature.hand.cards) or creature.health <= 0
        if effect.at_random or (forced and not effect.up_to):
            cards = random_cards(day, creature, count)
            discard(day, creature, cards, ("KN-R22",))
            total += len(cards)
            continue
        for _ in range(count):
            choice = yield from ask(_offer_discards, act, creature, effect)
            if choice is None or choice is q.DONE or choice.card is None:
                break
            discard(day, creature, [day.box.cards[choice.card]], ("KN-R22",))
            total += 1
    act.tallies[t.DISCARDED.id], act.done = total, total >= (1 if effect.up_to else count)


def recover(day: Day, act: Act, effect: d.Recover) -> Play[None]:
    count, act.done = value(day, act, effect.amount), False
    for creature in affected(day, act, effect.who):
        for _ in range(count):
            choice = yield from ask(_offer_recovery, act, creature, effect)
            if choice is None or choice.card is None:
                break
            card, act.done = day.box.cards[choice.card], True
            creature.discards.remove(card)
            creature.hand.put(card, EVERYONE)
            day.log("recover", ("KN-R22",), creature, {"card": card.name})


def cure(day: Day, act: Act, effect: d.Clear) -> Play[None]:
    levels, total = LARGEST_AMOUNT if effect.levels is None else value(day, act, effect.levels), 0
    seeking = effect.statuses == (t.Status.HIDDEN,)
    for creature in members(day, act, effect.who) if seeking else affected(day, act, effect.who):
        for status in () if effect.choose else effect.statuses:
            total += lose(day, creature, status, levels, "found" if seeking else "cured", ("KN-R13",) * seeking)
        for _ in range(effect.choose):
            choice = yield from ask(_offer_statuses, act, creature, effect)
            if choice is None:
                break
            total += lose(day, creature, t.Status(choice.label), levels, "cured")
    act.tallies[t.CLEARED.id], act.done = total, total > 0


def swaps_open_to(day: Day, creature: Creature) -> list[Swap]:
    if not creature.stowed or t.Status.RESTRAIN in creature.statuses:
        return []
    return swaps(creature) if lasting.ban_on(day, creature, Banned.SWAPPING) is None else []


def swap_named(creature: Creature, key: str) -> Swap:
    return next(each for each in swaps(creature) if each.choice("", False).key == key)


def swap_freely(day: Day, act: Act, effect: d.SwapGear) -> Play[None]:
    act.done = False
    for creature in affected(day, act, effect.who):
        choice = yield from ask(_offer_swaps, day, act, creature, effect)
        if choice is not None and choice is not q.NO:
            swap(day, creature, swap_named(creature, choice.key), 0)
            act.done = True


def _offer_discards(act: Act, creature: Creature, effect: d.Discard) -> Decision | None:
    choices = [card.as_pick for card in dict.fromkeys(creature.hand.cards)]
    choices += [q.DONE] if effect.up_to else []
    prompt = f"{act.card.name}: which card does {creature.name} discard?"
    return q.decision(Matter(creature, act, effect), q.DISCARD, prompt, choices)


def _offer_recovery(act: Act, creature: Creature, effect: d.Recover) -> Decision | None:
    cards = [card for card in creature.discards if card.type in t.PLAYED_TYPES and effect.card_type in ("", card.type)]
    choices = [card.as_pick for card in sorted(dict.fromkeys(cards), key=by_name)]
    prompt = f"{act.card.name}: which card does {creature.name} take back?"
    return q.decision(Matter(creature, act, effect), q.RECOVER, prompt, choices)


def _offer_statuses(act: Act, creature: Creature, effect: d.Clear) -> Decision | None:
    held = [status.value for status in effect.statuses if status in creature.statuses and creature.present]
    choices = [Choice(f"condition:{name}", name, None, creature.id) for name in held]
    prompt = f"{act.card.name}: which condition does {creature.name} lose?"
    return q.decision(Matter(act.by, act, effect), q.CURE, prompt, choices)


def _offer_swaps(day: Day, act: Act, creature: Creature, effect: d.SwapGear) -> Decision | None:
    choices = [each.choice("", False) for each in swaps_open_to(day, creature)]
    prompt = f"{act.card.name}: does {creature.name} swap a weapon or a shield?"
    return q.decision(Matter(creature, act, effect), q.SWAP, prompt, [*choices, q.NO]) if choices else None
