"""The nouns of perils. Those that it shares with other games are in `parts.scripting.nodes`.

What a text must be, by the type that it is compiled as:
    Peril       played on its user's turn. It may have `only_if`, and has no cue. From a tile, its first target is
                whoever stands there.
    Instant     the same, at any point; or with a cue, an `On`, only in answer to that. `Prevent` and `Cancel` need a
                cue, which the language supplies where it is plain: THREATENED, or PLAYS by an enemy.
    Equippable  only lasting effects about YOU, with numbers for amounts and no `uses`, which hold while it is equipped.
                So is the text of a Hero or an Enemy, which may be empty.
A lasting effect with no span lasts until the turn ends, or with `uses` until they are spent. "For 2 turns" counts those
of whoever it is on, to the end of the last, and sets `Span.counted`. A card's `range` column limits whom it can pick,
so a target needs no test for it, and "each enemy" is each in range.
"""

from typing import Final

from cardtable.cards.language.amounts import Measure
from cardtable.parts.scripting.nodes import Occasion

INSTANT: Final = "Instant"
PERIL: Final = "Peril"
EQUIPPABLE: Final = "Equippable"
HERO: Final = "Hero"
ENEMY: Final = "Enemy"
DECK_TYPES: Final = (INSTANT, PERIL, EQUIPPABLE)
TYPES: Final = (*DECK_TYPES, HERO, ENEMY)

SWORD: Final = "Sword"
SHIELD: Final = "Shield"
ROT: Final = "Rot"
SUN: Final = "Sun"
MOON: Final = "Moon"
WYLD: Final = "Wyld"
SYMBOLS: Final = (SWORD, SHIELD, ROT, SUN, MOON, WYLD)
COPIES_OF_RARITY: Final = {"Common": 4, "Uncommon": 3, "Rare": 2, "Unique": 1}
TRICK: Final = "trick"
SPELL: Final = "spell"

USUAL_TERRAINS: Final = ("Plains", "Forest", "Swamp", "Mountain", "Ruins", "Water")
"""A pack may name others, so the language is built for a tuple of them."""

# Figures that a `Shifted` can move. Each can be counted too.
FIGHT: Final = Measure("Fight", "{own:Fight}")
BODY: Final = Measure("Body", "{own:Body}")
WITS: Final = Measure("Wits", "{own:Wits}")
SPIRIT: Final = Measure("Spirit", "{own:Spirit}")
TRICKERY: Final = Measure("Trickery", "{own:Trickery}")
SPELL_DIFFICULTY: Final = Measure("Spell Difficulty", "{own:Spell Difficulty}")
STATS: Final = (FIGHT, BODY, WITS, SPIRIT, TRICKERY, SPELL_DIFFICULTY)
ACTIONS: Final = Measure("actions", "{own:number of actions in a turn}")
ALL_ACTIONS: Final = 99  # what a lost turn takes from ACTIONS, which is no number of the card's
CHECK_DICE: Final = Measure("check_dice", "the extra dice of {own:Peril checks}")  # `only`: a card's tags, or a stat
ATTACK_DICE: Final = Measure("attack_dice", "the extra dice of {own:rolls in an attack}")  # `only`: ATTACK or DEFENCE
REROLLS: Final = Measure(
    "rerolls", "the number of useless dice that are rolled again in {own:rolls}"
)  # `only`: as both
WILD_HITS: Final = Measure(
    "wild_hits", "the number of hits for each such symbol in {own:attack rolls}"
)  # `only`: symbols
HAND_LIMIT: Final = Measure("hand_limit", "{own:hand size}")
DAMAGE_DEALT: Final = Measure("damage_dealt", "the bonus to {own:damage}")  # `only`: ATTACK, or card types, or symbols
DAMAGE_TAKEN: Final = Measure("damage_taken", "the extra damage of each hit on {who}")  # `only`: likewise
RANGE: Final = Measure("range", "the bonus to the range of {own:cards}")

BURNED: Final = Measure("burned", "the number of cards that {who} burned")
EQUIPPED: Final = Measure("equipped", "the number of {own:equipped cards}")
PLACED: Final = Measure("placed", "the number of {own:cards on tiles}")
DISTANCE: Final = Measure("distance", "the distance in tiles from you to {who}")
# Each of these is 0 or 1, and is asked of YOU.
IS_DAY: Final = Measure("day", "it is day")
IS_NIGHT: Final = Measure("night", "it is night")

# An Instant can answer PLAYS, TARGETED, THREATENED, ATTACKS and ATTACKED beforehand; DAMAGED, MOVES, FALLS after.
# A trigger can wait for all of them but THREATENED, and for TURN_STARTS, TURN_ENDS, MENDED, BURNS and CHECKS.
ATTACKS: Final = Occasion("attack", True)  # the source is whoever is attacked
ATTACKED: Final = Occasion("are attacked", True)
BURNS: Final = Occasion("burn a card")
CHECKS: Final = Occasion("make a Peril check", True)  # `only`: PASSED or FAILED

# Tags. A card has its type, its symbol and its kind. MOVES has the terrain that is entered.
ATTACK: Final = "attack"
DEFENCE: Final = "defence"
CHECK: Final = "check"
PASSED: Final = "passed"
FAILED: Final = "failed"

# Deeds for a `Ban`.
MOVING: Final = "move"
ATTACKING: Final = "attack"
PLAYING_PERILS: Final = "play Perils"
PLAYING_INSTANTS: Final = "play Instants"
BURNING: Final = "burn cards"
CHECKING: Final = "make Peril checks"
BEING_HEALED: Final = "be healed"
BEING_MOVED: Final = "be pushed or pulled"


def added(symbol: str) -> Measure:
    """A figure. Its `only` is as for REROLLS."""
    return Measure(f"added {symbol}", f"the number of {symbol}s added to {{own:rolls}}")


def discarded(tag: str) -> Measure:
    return Measure(f"discarded {tag}", f"the number of {tag} cards in {{own:discard pile}}")
