"""What Life, cards and Monsters are worth to one player, in points of damage dealt."""

from typing import Final

from cardtable.cards.language.who import Who
from cardtable.games.tribes.acts import Act, Happening
from cardtable.games.tribes.rules.reading import units
from cardtable.games.tribes.rules.triggers import answers, trigger_is_ready
from cardtable.games.tribes.state import Duel
from cardtable.games.tribes.units import Monster, Player, Unit

WIN: Final = 100.0
A_CARD: Final = 2.2
A_CHAOS_CARD: Final = 1.5
A_TREASURE: Final = 4.5
TURNS_TO_COME: Final = 3.5
A_USUAL_HIT: Final = 3


class Scales:
    """Weighs what one act does, remembering the damage and the Chaos Trigger that it has already counted."""

    def __init__(self, duel: Duel, me: Player, act: Act) -> None:
        self.duel = duel
        self.me = me
        self.act = act
        self.triggered = not trigger_is_ready(duel, me)
        self.hurt: dict[str, int] = {}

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

    def stakes(self, who: Who | None) -> float:
        return sum([self.stake(unit) for unit in (self.duel.order if who is None else units(self.duel, self.act, who))])
