"""What a card's effects are worth to one player, in points of damage dealt. It reads only what that player knows."""

from typing import Final

from cardtable.cards.language.amounts import Operation
from cardtable.cards.language.effects import Ability, ChooseModes, Lasting, Part, Until, Whenever
from cardtable.cards.language.trees import Effect
from cardtable.cards.language.who import SOURCE_SLOT, SUBJECT_SLOT, Pick, Who
from cardtable.games.tribes.card import Card
from cardtable.games.tribes.language import card_effects as cards
from cardtable.games.tribes.language import cues as c
from cardtable.games.tribes.language import life_effects as life
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.card_effects import Picker, Zone
from cardtable.games.tribes.language.cues import When
from cardtable.games.tribes.language.statics import Ban, Banned, Boost, Dial, Shield, Shift
from cardtable.games.tribes.rules.aiming import legal_targets
from cardtable.games.tribes.rules.damage import take_up_boosts
from cardtable.games.tribes.rules.foresight import damage_left, foresee, hits_of, imagine
from cardtable.games.tribes.rules.legality import plays_left
from cardtable.games.tribes.rules.reading import matching, players, units, value
from cardtable.games.tribes.rules.triggers import answers, trigger_is_ready
from cardtable.games.tribes.state import Act, Duel, Happening, Monster, Player, Unit

WIN: Final = 100.0
A_CARD: Final = 2.2
A_CHAOS_CARD: Final = 1.5
A_TREASURE: Final = 4.5
TURNS_TO_COME: Final = 3.5
A_USUAL_HIT: Final = 3

_BANS: Final = {Banned.TURN: 4.5, Banned.TARGETED: -3.0, Banned.PLAY: 2.0, Banned.DRAW: 2.2, Banned.TURN_DRAW: 2.2}
_HELPFUL_BANS: Final = (Banned.DISCARD, Banned.CANCELLED)
_DIALS: Final = {Dial.DRAWS: A_CARD, Dial.HEALING: 0.6, Dial.PREVENTION: 0.4, Dial.TRIGGERS: 0.5, Dial.HAND_LIMIT: 0.1}


def at_best(duel: Duel, me: Player, act: Act, part: Part) -> float:
    """The worth of an imagined act, with whatever is not yet aimed aimed as well as it can be, one aim at a time."""
    for aim in part.aims:
        if isinstance(aim, ChooseModes):
            if all(slot != aim.slot for slot, _ in act.modes):
                worths = [at_best(duel, me, act, mode) for mode in aim.modes]
                ranked = sorted(range(len(worths)), key=lambda number: -worths[number])
                act.modes += tuple([(aim.slot, number) for number in ranked[: aim.count]])
        elif aim.slot not in act.bound:
            _aim_well(duel, me, act, part, aim)
    return Appraisal(duel, me, act).of(part)


def _aim_well(duel: Duel, me: Player, act: Act, part: Part, who: Who) -> None:
    found = legal_targets(duel, act, who)
    if len(found) > 1:
        worths = []
        for unit in found:
            trial = imagine(act)
            aim_at(duel, trial, who, [unit])
            worths.append(Appraisal(duel, me, trial).of(part))
        found = [found[index] for index in sorted(range(len(found)), key=lambda index: -worths[index])]
    aim_at(duel, act, who, found[: who.count if who.shares is None else 1])


def aim_at(duel: Duel, act: Act, who: Who, targets: list[Unit]) -> None:
    """The last target gets all that is left to divide."""
    act.bound[who.slot] = targets
    if who.shares is not None and targets:
        given = sum([share for slot, _, share in act.shares if slot == who.slot])
        act.shares += ((who.slot, targets[-1], value(duel, act, who.shares) - given),)


def worth_of_keeping(duel: Duel, me: Player, card: Card) -> float:
    """What a card may be worth later, which is a blend of its worth now and that of any card."""
    act = Act(card, me, card.kind)
    act.foreseeing = True
    if card.kind == t.MONSTER_CARD:
        return 0.0
    if card.kind == t.REACTION:
        _suppose_a_cue(duel, act, card.cue)
    now = at_best(duel, me, act, card.script.part)
    return now if card.kind == t.CHAOS else (min(now, 10.0) + A_CARD) / 2


def _suppose_a_cue(duel: Duel, act: Act, cue: When | None) -> None:
    rival: list[Unit] = [duel.beside(act.player, 1)]
    about = None if cue is None else cue.unit
    act.bound[SOURCE_SLOT] = rival
    act.bound[SUBJECT_SLOT] = rival if about is None or about.pick is Pick.EACH else units(duel, act, about)
    act.tally[t.INCOMING.id] = act.tally[t.HAPPENED.id] = A_USUAL_HIT


class Appraisal:
    def __init__(self, duel: Duel, me: Player, act: Act) -> None:
        self.duel = duel
        self.me = me
        self.act = act
        self.total = 0.0
        self.triggered = not trigger_is_ready(duel, me)
        self.hurt: dict[str, int] = {}

    def of(self, part: Part) -> float:
        foresee(self.duel, self.act, part.effects, self.visit)
        return self.total

    def visit(self, effect: Effect, times: float) -> None:
        if isinstance(effect, life.Damage):
            self.total += self._damage(effect, times)
        elif isinstance(effect, Lasting):
            self.total += times * self._lasting(effect)
        else:
            self.total += times * (
                self._on_life(effect) or self._answer(effect) or self._on_cards(effect) or self._other(effect)
            )

    def stake(self, unit: Unit) -> float:
        """1 for me. One rival's loss matters less, the more rivals there are."""
        return 1.0 if unit is self.me else 0.0 if isinstance(unit, Monster) else -2.0 / max(2, len(self.duel.order))

    def harm(self, unit: Unit, amount: int) -> float:
        left = unit.life - self.hurt.get(unit.id, 0)
        self.hurt[unit.id] = self.hurt.get(unit.id, 0) + amount
        if left <= 0 or amount <= 0:
            return 0.0
        if isinstance(unit, Monster):
            slayer = self.act.player
            if amount < left:
                return self.stake(slayer) * amount * (0.45 + 0.3 * slayer.defeated)
            wins = slayer.defeated + 1 >= self.duel.settings.monsters_to_win
            return self.stake(slayer) * (WIN if wins else A_TREASURE + 2.5 * slayer.defeated + left / 2)
        if amount >= left:
            return -self.stake(unit) * (WIN if unit is self.me or len(self.duel.order) == 2 else WIN / 4)
        return -self.stake(unit) * amount * (0.85 + 2.0 / (left - amount + 4))

    def relief(self, unit: Unit, amount: int) -> float:
        return self.stake(unit) * amount * (0.7 + 3.0 / (unit.life + 2))

    def sparks(self, kind: str, unit: Unit, amount: int) -> float:
        """The Chaos card that my tribe would draw for this."""
        cue = self.me.tribe.trigger_cue
        if self.triggered or cue.kind != kind or amount <= 0 or self.act.player is not self.me:
            return 0.0
        self.triggered = answers(self.duel, self.act, cue, Happening(kind, unit, self.me, amount, self.act.kind))
        return A_CHAOS_CARD if self.triggered else 0.0

    def _damage(self, effect: life.Damage, times: float) -> float:
        worth, dealt, you = 0.0, 0, self.act.player
        for hit in hits_of(self.duel, self.act, effect):
            amount = hit.amount * max(1, int(times))
            worth += self.harm(hit.victim, amount) * (1.15 if hit.sure else 1.0) + self.sparks(
                c.DAMAGE, hit.victim, amount
            )
            worth += self.relief(you, amount) + self.sparks(c.HEAL, you, amount) if hit.drain else 0.0
            dealt += amount
        self.act.tally[t.DAMAGE_DONE.id] = dealt
        return worth * min(1.0, times)

    def _on_life(self, effect: Effect) -> float:
        duel, act, worth = self.duel, self.act, 0.0
        if isinstance(effect, life.Heal):
            for unit in units(duel, act, effect.who):
                amount = min(value(duel, act, effect.amount), duel.settings.life_cap - unit.life)
                worth += self.relief(unit, amount) + self.sparks(c.HEAL, unit, amount)
        elif isinstance(effect, life.LoseLife):
            for unit in units(duel, act, effect.who):
                amount = value(duel, act, effect.amount)
                act.tally[t.LIFE_LOST.id] = amount = min(amount, unit.life // 4) if effect.up_to else amount
                worth += self.harm(unit, amount) * 0.8
        elif isinstance(effect, life.SetLife) and act.answers is None and act.hit is None:
            worth = sum(
                [
                    self.stake(unit) * (value(duel, act, effect.amount) - unit.life)
                    for unit in units(duel, act, effect.who)
                ]
            )
        elif isinstance(effect, life.SwapLife):
            for one in players(duel, act, effect.who)[:1]:
                for other in players(duel, act, effect.other)[:1]:
                    worth = (self.stake(one) - self.stake(other)) * (other.life - one.life)
        elif isinstance(effect, life.Slay):
            worth = sum([self.harm(unit, unit.life) for unit in units(duel, act, effect.who)])
        return worth

    def _answer(self, effect: Effect) -> float:
        duel, act, you = self.duel, self.act, self.act.player
        answered = act.answers
        if isinstance(effect, (life.Prevent, life.Reflect)):
            incoming = (
                act.tally.get(t.INCOMING.id, A_USUAL_HIT) if answered is None else damage_left(duel, answered, you)
            )
            strength = value(duel, act, effect.amount)
            act.tally[t.BLOCKED.id] = stopped = min(incoming, strength)
            saved = self.stake(you) * WIN if incoming >= you.life > incoming - stopped else self.relief(you, stopped)
            worth = saved + self.sparks(c.PREVENT, you, stopped) - 0.3 * min(3, strength - stopped)
            if isinstance(effect, life.Reflect):
                worth += sum([self.harm(unit, stopped) for unit in units(duel, act, effect.to)])
            return worth
        if isinstance(effect, (life.Cancel, life.Retarget)):
            if answered is None:
                return self.stake(you) * A_USUAL_HIT
            avoided = -Appraisal(duel, self.me, imagine(answered)).of(answered.card.script.part)
            return avoided + (
                sum([self.harm(unit, A_USUAL_HIT) for unit in units(duel, act, effect.who)])
                if isinstance(effect, life.Retarget)
                else 0.0
            )
        return self.stake(you) * act.tally.get(t.HAPPENED.id, 1) if isinstance(effect, life.Deny) else 0.0

    def _on_cards(self, effect: Effect) -> float:
        duel, act, worth = self.duel, self.act, 0.0
        if isinstance(effect, cards.Draw):
            for player in players(duel, act, effect.who):
                act.tally[t.CARDS_DRAWN.id] = count = value(duel, act, effect.amount)
                room = max(0, duel.settings.hand_limit - len(player.hand.cards))
                worth += self.stake(player) * A_CARD * (min(count, room) + 0.2 * min(3, max(0, count - room)))
        elif isinstance(effect, cards.DrawChaos):
            worth = sum(
                [
                    self.stake(each) * A_CHAOS_CARD * value(duel, act, effect.amount)
                    for each in players(duel, act, effect.who)
                ]
            )
        elif isinstance(effect, cards.Move):
            worth = (
                A_CHAOS_CARD * (effect.goal is Zone.PLAY)
                if effect.chaos
                else sum([self._move(effect, each) for each in players(duel, act, effect.who)])
            )
        elif isinstance(effect, cards.Give):
            worth = A_CARD * value(duel, act, effect.amount) * (self._stakes(effect.to) - self._stakes(effect.who))
        elif isinstance(effect, cards.SwapHands):
            for one in players(duel, act, effect.who)[:1]:
                for other in players(duel, act, effect.other)[:1]:
                    worth = A_CARD * (self.stake(one) - self.stake(other)) * (self._held(other) - self._held(one))
        elif isinstance(effect, (cards.Look, cards.Arrange)):
            worth = 0.3 * self.stake(act.player)
        return worth

    def _held(self, player: Player) -> int:
        """The size of a hand, once the card being judged has left it."""
        in_hand = player is self.me and player is self.act.player and self.act.card in player.hand.cards
        return len(player.hand.cards) - (in_hand and all(act.card is not self.act.card for act in self.duel.stack))

    def _move(self, move: cards.Move, owner: Player) -> float:
        if move.source is Zone.HAND:
            there = self._held(owner) + self.act.tally.get(t.CARDS_DRAWN.id, 0) * (owner is self.act.player)
        else:
            there = len(matching(owner.stock.discards, move.cards)) if move.source is Zone.DISCARDS else 3
        count = min(there, there if move.amount is None else value(self.duel, self.act, move.amount))
        count = min(count, 2) if move.source is Zone.SEEN or (move.up_to and move.source is Zone.HAND) else count
        self.act.tally[t.CARDS_DISCARDED.id if move.goal is Zone.DISCARDS else t.CARDS_MOVED.id] = count
        worth = 0.0
        if move.source is Zone.HAND:
            worth -= self.stake(owner) * count * A_CARD * (0.7 if move.picker is Picker.OWNER else 1.0)
            worth += self.sparks(c.DISCARD, owner, count) if move.goal is Zone.DISCARDS else 0.0
        if move.goal in (Zone.HAND, Zone.YOUR_HAND):
            worth += self.stake(owner if move.goal is Zone.HAND else self.act.player) * count * A_CARD * 1.25
        return worth or 0.15 * count

    def _stakes(self, who: Who | None) -> float:
        return sum([self.stake(unit) for unit in (self.duel.order if who is None else units(self.duel, self.act, who))])

    def _other(self, effect: Effect) -> float:
        duel, act = self.duel, self.act
        mine = self.stake(act.player)
        if isinstance(effect, cards.TakeTreasure):
            losses = [
                -self.stake(each) * (len(each.treasures) if effect.every else 1)
                for each in players(duel, act, effect.who)
                if each.treasures
            ]
            loss = sum(losses) if effect.every else max(losses, default=0.0)
            return A_TREASURE * (loss + mine * bool(effect.steal and losses))
        if isinstance(effect, cards.PlayNow) and act.player is self.me:
            pile = self.me.hand.cards if effect.source is Zone.HAND else self.me.stock.discards
            plain = [card for card in matching(pile, effect.cards) if not card.plays_another]
            return max([worth_of_playing(duel, self.me, card) for card in plain], default=0.0)
        if isinstance(effect, cards.RefreshPower):
            return sum([3.0 * self.stake(each) for each in players(duel, act, effect.who) if each.power_used])
        if isinstance(effect, cards.ThisCard):
            return mine * A_CARD * (effect.goal is Zone.HAND)
        if isinstance(effect, (cards.ExtraTurn, cards.Copy, cards.PlayNow)):
            return mine * (5.0 if isinstance(effect, cards.ExtraTurn) else A_CARD)
        return 0.0

    def _lasting(self, effect: Lasting) -> float:
        static, span, duel, act = effect.static, effect.span, self.duel, self.act
        turns = TURNS_TO_COME if span.until is Until.FOREVER else min(float(span.turns), TURNS_TO_COME)
        turns = min(turns, float(effect.uses)) if effect.uses else turns
        if isinstance(static, (Whenever, Ability)):
            later = imagine(act)
            later.answers, later.kind = None, t.ONGOING
            cue = static.cue if isinstance(static, Whenever) and isinstance(static.cue, When) else None
            _suppose_a_cue(duel, later, cue)
            sure = cue is None or cue.kind in (c.TURN_START, c.TURN_END) or bool(effect.uses)
            return max(-6.0, min(6.0, at_best(duel, self.me, later, static.part))) * turns * (0.9 if sure else 0.6)
        if isinstance(static, Shield):
            return (
                0.8
                * self._stakes(static.who)
                * min(6, value(duel, act, static.amount))
                * (turns if static.refills else 1)
            )
        if isinstance(static, Ban):
            cost = -0.5 if static.what in _HELPFUL_BANS else _BANS.get(static.what, 0.8)
            return -cost * turns * self._stakes(static.who)
        if isinstance(static, Boost):
            return self._boost(static, turns, span.until is Until.TURN_ENDS or span.until is Until.THEIR_TURN_STARTS)
        assert isinstance(static, Shift)
        sign = 1.0 if static.operation in (Operation.PLUS, Operation.TIMES, None) else -1.0
        if static.dial is Dial.PLAYS and span.until is Until.TURN_ENDS and act.player is self.me:
            spare = len([card for card in self.me.hand.cards if card.kind & t.ON_TURN]) - plays_left(
                duel, self.me, t.ON_TURN
            )
            return sign * (2.0 if spare > 0 else 0.1)
        return (
            sign
            * _DIALS.get(static.dial, 0.6)
            * turns
            * min(3, value(duel, act, static.amount))
            * self._stakes(static.who)
        )

    def _boost(self, boost: Boost, turns: float, short: bool) -> float:
        size = 0.0 if boost.amount is None else float(min(8, value(self.duel, self.act, boost.amount)))
        if boost.operation in (Operation.TIMES, Operation.OVER_DOWN):
            size = A_USUAL_HIT * (1.0 if boost.operation is Operation.TIMES else -0.5)
        size = -size if boost.operation is Operation.MINUS else size + 0.7 * bool(boost.sure) + 2.0 * boost.drain
        side = self._stakes(boost.by) if boost.by is not None else -self._stakes(boost.to)
        hits = turns * (0.9 if boost.to is None or boost.to.group != t.MONSTERS else 0.3)
        if short and self.act.player is self.me and side > 0:
            hits = min(1.0 if boost.next_card else 3.0, float(self._attacks_to_come()))
        return side * size * hits

    def _attacks_to_come(self) -> int:
        """The damaging cards of mine that can still resolve this turn."""
        duel, me, answered = self.duel, self.me, self.act.answers or (self.duel.stack[0] if self.duel.stack else None)
        under_way = (
            answered is not None
            and answered.player is me
            and answered.kind & t.DECK_CARD
            and answered.card.deals_damage
        )
        held = len([card for card in me.hand.cards if card.kind == t.ATTACK and card is not self.act.card])
        plays = plays_left(duel, me, t.ATTACK) - (not duel.stack) if me is duel.active else 0
        return max(0, min(held, plays)) + bool(under_way)


def worth_of_playing(duel: Duel, me: Player, card: Card) -> float:
    act = Act(card, me, card.kind)
    act.foreseeing = True
    return worth_of_act(duel, act)


def worth_of_act(duel: Duel, act: Act) -> float:
    script = act.card.script
    if duel.ongoing:
        take_up_boosts(duel, act)
    cost = Appraisal(duel, act.player, act).of(Part(script.cost)) if script.cost else 0.0
    return cost + at_best(duel, act.player, act, script.part)
