"""What a unit may do on its turn by the text of its gear, as in "Once per turn, move 1 tile"."""

from typing import Final

from cardtable.cards.language.effects import Ability
from cardtable.cards.names import slug
from cardtable.kernel.decision import Choice, Play
from cardtable.parts.scripting.reading import U
from cardtable.parts.scripting.units import Ongoing
from cardtable.parts.scripting.weighing import Weigher
from cardtable.parts.scripting.world import World

ABILITY: Final = "ability:"


def offer_abilities(world: World[U], unit: U) -> list[Choice]:
    return [Choice(key, f"Use {each.card.name}") for key, each in _usable(world, unit).items()]


def use_ability(world: World[U], unit: U, choice: Choice) -> Play[None]:
    """It resolves as a trigger does."""
    ongoing = _usable(world, unit)[choice.key]
    act = world.act_of(ongoing)
    world.spend(unit, [ongoing])
    world.tell_trigger(act)
    yield from world.carry_out(act)


def worth_of_ability(world: World[U], unit: U, choice: Choice, weigher: Weigher[U]) -> float:
    act = world.act_of(_usable(world, unit)[choice.key]).imagined()
    return weigher.worth(act, act.effects) - 0.1


def _usable(world: World[U], unit: U) -> dict[str, Ongoing]:
    return {
        f"{ABILITY}{slug(each.card.name)}/{each.effect.index + 1}": each
        for each in unit.effects
        if isinstance(each.effect.static, Ability) and world.in_force(each)
    }
