"""A quick first sift of Reactions, worked out from card texts when a pack loads.

Most Reactions have nothing to do with most windows. One is put to the full test of legality only if what it
`waits_for` is among what the other card `may_stir`. The sift may let too much through, but never too little.
"""

from typing import Final

from cardtable.cards.language.effects import Lasting, Part
from cardtable.cards.language.trees import walk
from cardtable.cards.language.who import YOU, Pick
from cardtable.games.tribes.language import cues as c
from cardtable.games.tribes.language import terms as t
from cardtable.games.tribes.language.card_effects import Draw, Move
from cardtable.games.tribes.language.cues import When
from cardtable.games.tribes.language.life_effects import Cancel, Damage, Heal, LoseLife, Prevent, Reflect

_ANYTHING: Final = "anything"
_NOTHING: Final = "nothing"
_OWN_HARM: Final = "damage to you"
_RIVALS_PLAY: Final = "an opponent's play"
_CAUSES: Final[dict[type, tuple[str, ...]]] = {
    Damage: (c.DAMAGE, c.LOSE_LIFE, c.HEAL, c.DRAIN, c.DEFEAT),
    Reflect: (c.DAMAGE, c.LOSE_LIFE, c.PREVENT, c.REFLECT),
    Prevent: (c.PREVENT,),
    Heal: (c.HEAL,),
    LoseLife: (c.LOSE_LIFE,),
    Draw: (c.DRAW,),
    Move: (c.DISCARD,),
    Cancel: (c.CANCEL,),
}


def waits_for(kind: int, cue: When | None) -> str:
    if kind != t.REACTION or cue is None:
        return _ANYTHING if kind == t.REACTION else _NOTHING
    if cue.kind == c.DAMAGE and cue.unit == YOU:
        return _OWN_HARM
    return _RIVALS_PLAY if cue.kind == c.PLAY and cue.unit == t.EACH_OPPONENT else cue.kind


def causes(node: object) -> set[str]:
    """The kinds of thing that some effects may make happen at once."""
    return {cause for each in walk(node, (Lasting,)) for cause in _CAUSES.get(type(each), ())}


def may_stir(kind: int, part: Part, its_player: bool) -> frozenset[str]:
    """A Monster's player is the one whom it strikes. A card whose target has been changed counts as another's."""
    if kind == t.MONSTER_CARD:
        return frozenset([_ANYTHING, c.DRAW_CHAOS, c.SUMMON, c.DAMAGE, c.LOSE_LIFE, c.AIM, *[_OWN_HARM] * its_player])
    if kind == t.CHAOS:
        return frozenset([_ANYTHING, _OWN_HARM, c.DRAW_CHAOS, c.DEFEAT, *causes(part)])
    found = {_ANYTHING, c.PLAY, c.AIM, *causes(part)}
    if c.DAMAGE in found and not (its_player and _spares_its_player(part)):
        found.add(_OWN_HARM)
    return frozenset(found if its_player else found | {_RIVALS_PLAY})


def _spares_its_player(part: Part) -> bool:
    victims = [
        each.who if isinstance(each, Damage) else each.to for each in walk(part) if isinstance(each, Damage | Reflect)
    ]
    return all(who.pick in (Pick.TARGET, Pick.EACH) and not who.group.kinds & ~t.FOES.kinds for who in victims)
