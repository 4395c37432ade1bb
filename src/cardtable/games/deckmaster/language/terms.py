"""The nouns of deckmaster: scenarios, types of card and of damage, slots, and what a card can count or change.

Sides (`ALLY`, `OPPONENT`...), `HEALTH` and the sizes of piles are in `parts/scripting/nodes.py`. A scenario uses one
pool, so HP, EP and WP all mean `HEALTH`. Likewise section, region and position all mean the place that a unit is in.
"""

from typing import Final

from cardtable.cards.language.amounts import Measure
from cardtable.cards.language.who import Group
from cardtable.parts.scripting.nodes import FOE

COMBAT: Final = "combat"
EXPLORATION: Final = "exploration"
INTERACTION: Final = "interaction"
KINDS: Final = (COMBAT, EXPLORATION, INTERACTION)

POOL_OF: Final = {COMBAT: "HP", EXPLORATION: "EP", INTERACTION: "WP"}
PLACE_OF: Final = {COMBAT: "section", EXPLORATION: "region", INTERACTION: "position"}
ACCURACY_OF: Final = {COMBAT: "Hit", EXPLORATION: "Inflict", INTERACTION: "Argue"}
EVASION_OF: Final = {COMBAT: "Miss", EXPLORATION: "Endure", INTERACTION: "Rebuttal"}

STRATEGY: Final = "Strategy"
ACTION: Final = "Action"
REACTION: Final = "Reaction"
ASSIST: Final = "Assist"
INTERRUPT: Final = "Interrupt"
PLAYED_TYPES: Final = (STRATEGY, ACTION, REACTION, ASSIST, INTERRUPT)
"""Cards in a deck, or entries on Gear, a Role or an NPC. `deeds.py` says what the text of each must come to."""

GEAR: Final = "Gear"
CLASS: Final = "Class"
CRAFT: Final = "Craft"
PROFESSION: Final = "Profession"
BACKGROUND: Final = "Background"
NPC: Final = "NPC"
OBSTACLE: Final = "Obstacle"
CREATURE: Final = "Creature"
ENVIRON: Final = "Environ"
TRAP: Final = "Trap"
ROLE_OF: Final = {COMBAT: CLASS, EXPLORATION: CRAFT, INTERACTION: PROFESSION}
PART_TYPES: Final = (CLASS, CRAFT, PROFESSION, BACKGROUND)
CHALLENGE_TYPES: Final = (OBSTACLE, CREATURE, ENVIRON, TRAP)
NPC_TYPES: Final = (NPC, *CHALLENGE_TYPES)
STANDING_TYPES: Final = (GEAR, *PART_TYPES, *NPC_TYPES)
"""Their text is never played. It simply holds: for Gear while it is equipped, for a Role in its kind of scenario."""
TYPES: Final = (*PLAYED_TYPES, *STANDING_TYPES)

HANDS: Final = "Hands"
SLOTS: Final[dict[str, tuple[int, str]]] = {
    HANDS: (2, COMBAT),
    "Armor": (1, COMBAT),
    "Clothing": (1, ""),
    "Item": (1, ""),
    "Accessories": (1, ""),
    "Exploration Expertise": (2, EXPLORATION),
    "Interaction Expertise": (2, INTERACTION),
}
"""DM-04: how many each holds, and the kind of scenario that it serves in. An empty kind is any."""

DAMAGE_TYPES: Final = (
    *("Slashing", "Blunt", "Fire", "Frost", "Shock", "Poison", "Radiant", "Shadow", "Water", "Earth", "Wind"),
    *("Logic", "Charm", "Fear", "Shame"),
    *("Lightning", "Cold", "Ice", "Acid", "Psychic", "Necrotic", "Holy", "Arcane", "Bludgeoning", "Physical"),
)
"""Those that text can name. The `damage_type`, `weakness` and `resistance` columns take any word."""

FALLING: Final = "falling"
"""The type of the damage of a fall."""
MELEE_ATTACK: Final = "melee"
RANGED_ATTACK: Final = "ranged"
"""Tags of an attack beside its damage type, by whether its Range is 0."""

# The bits of a `Group` beyond the shared ones. Each narrows FOE to one type of Challenge.
TYPE_BITS: Final = {OBSTACLE: 32, CREATURE: 64, ENVIRON: 128, TRAP: 256}
OBSTACLES: Final = Group("Obstacle", FOE | TYPE_BITS[OBSTACLE])
CREATURES: Final = Group("Creature", FOE | TYPE_BITS[CREATURE])
ENVIRONS: Final = Group("Environ", FOE | TYPE_BITS[ENVIRON])
TRAPS: Final = Group("Trap", FOE | TYPE_BITS[TRAP])

# The Stat Tracks, which can be counted and `Shifted`. A pack that renames them has its names swapped for these.
POWER: Final = Measure("power", "{own:Power}")
AIM: Final = Measure("aim", "{own:Aim}")
GUARD: Final = Measure("guard", "{own:Guard}")
MIND: Final = Measure("mind", "{own:Mind}")
TRACKS: Final = (POWER, AIM, GUARD, MIND)
TRACK_NAMES: Final = ("Power", "Aim", "Guard", "Mind")

# Figures that can only be `Shifted`. For the first twelve, `only` may hold the damage types of the attack.
ACCURACY: Final = Measure("accuracy", "{own:Accuracy roll}")  # Hit, Inflict or Argue
EVASION: Final = Measure("evasion", "{own:Evasion roll}")  # Miss, Endure or Rebuttal
DAMAGE: Final = Measure("damage", "{own:Damage roll}")
DEFENSE: Final = Measure("defense", "{own:Defense}")  # it counts even with no Reaction
ACCURACY_LEVEL: Final = Measure("accuracy_level", "the level of {own:Accuracy dice}")
EVASION_LEVEL: Final = Measure("evasion_level", "the level of {own:Evasion dice}")
DAMAGE_LEVEL: Final = Measure("damage_level", "the level of {own:Damage dice}")
DEFENSE_LEVEL: Final = Measure("defense_level", "the level of {own:Defense dice}")
PIERCING: Final = Measure("piercing", "{own:Piercing}")
WEAKNESS: Final = Measure("weakness", "{own:Weakness}")
RESISTANCE: Final = Measure("resistance", "{own:Resistance}")
DAMAGE_TAKEN: Final = Measure("damage_taken", "the damage that {who_is} dealt by an attack")
SEARCH: Final = Measure("search", "{own:Search roll}")
LOCKPICK: Final = Measure("lockpick", "{own:Lockpick roll}")
ACROBATICS: Final = Measure("acrobatics", "{own:Acrobatics roll}")
CHARISMA: Final = Measure("charisma", "{own:Charisma roll}")
INITIATIVE: Final = Measure("initiative", "{own:Initiative roll}")
HAND_LIMIT: Final = Measure("hand_limit", "{own:Hand Limit}")

# What can only be counted.
KARMA: Final = Measure("karma", "{own:Karma}")
INJURIES: Final = Measure("injuries", "the number of {own:Injuries}")
VALUABLES: Final = Measure("valuables", "the number of {own:Valuables}")
CHARGES: Final = Measure("charges", "the number of {own:Incantation charges}")
DISTANCE: Final = Measure("distance", "the number of borders between you and {who}")
"""0 is "in your section", "here" or "with you", and 1 is "in an adjacent section"."""
DEBATE: Final = Measure("debate", "the Debate Counter's lead for {own:side}")
"""Below 0 when that side is behind. Count it for YOU."""
ROUND: Final = Measure("round", "the number of the round")
# Each of these is 0 or 1.
HAS_MOVED: Final = Measure("moved", "{who_is} past their Move in this round")
IS_INCANTING: Final = Measure("incanting", "{who_is} incanting")
IS_BLOCKING: Final = Measure("blocking", "{who_is} blocking borders")

# The deeds that a `Ban` can name.
NO_MOVE: Final = "move"
NO_ACTION: Final = "play Actions"
NO_REACTION: Final = "play Reactions"
NO_STRATEGY: Final = "play Strategies"
NO_CUTTING_IN: Final = "play Assists or Interrupts"
NO_INCANTING: Final = "incant"
NO_TURN: Final = "take a turn"
BANS: Final = (NO_MOVE, NO_ACTION, NO_REACTION, NO_STRATEGY, NO_CUTTING_IN, NO_INCANTING)
