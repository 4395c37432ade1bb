"""The nouns of tribes: kinds of unit, types of card, and what can be counted."""

from typing import Final

from cardtable.cards.language.amounts import Measure, Outcome
from cardtable.cards.language.who import Group, Pick, Who

# Kinds of unit, as seen by a card's player.
SELF: Final = 1
OPPONENT: Final = 2
MONSTER: Final = 4
LEFT: Final = 8
RIGHT: Final = 16
ACTIVE: Final = 32
BY_SEAT: Final = LEFT | RIGHT | ACTIVE

OPPONENTS: Final = Group("opponent", OPPONENT)
PLAYERS: Final = Group("player", SELF | OPPONENT)
MONSTERS: Final = Group("Monster", MONSTER)
FOES: Final = Group("opponent or Monster", OPPONENT | MONSTER)
EVERYTHING: Final = Group("player or Monster", SELF | OPPONENT | MONSTER)
ANY_PLAYER: Final = Group("player", SELF | OPPONENT | LEFT | RIGHT | ACTIVE)

TARGET_PLAYER: Final = Who(Pick.TARGET, FOES)  # TR-23, TR-28
EACH_OPPONENT: Final = Who(Pick.EACH, OPPONENTS)
EACH_PLAYER: Final = Who(Pick.EACH, PLAYERS)
EACH_MONSTER: Final = Who(Pick.EACH, MONSTERS)

# Types of card, and of whatever else can do something.
ATTACK: Final = 1
UTILITY: Final = 2
REACTION: Final = 4
CHAOS: Final = 8
MONSTER_CARD: Final = 16
POWER: Final = 32
TRIGGER: Final = 64
ONGOING: Final = 128
ON_TURN: Final = ATTACK | UTILITY
DECK_CARD: Final = ATTACK | UTILITY | REACTION

TYPES: Final = {
    "Attack": ATTACK,
    "Utility": UTILITY,
    "Reaction": REACTION,
    "Chaos": CHAOS,
    "Monster": MONSTER_CARD,
    "Power": POWER,
    "Trigger": TRIGGER,
}


def card_group(kinds: int) -> Group:
    return Group(" or ".join([name for name, kind in TYPES.items() if kind & kinds]) + " card", kinds)


ATTACKS: Final = card_group(ATTACK)
NAMED_TYPE: Final = Group("matching card", 0)  # the type that the card's player has named
DECK_CARDS: Final = card_group(DECK_CARD)

LIFE: Final = Measure("life", "{own:Life}")
STRIKE: Final = Measure("strike", "{own:listed damage}")
MISSING: Final = Measure("missing", "how far {own:Life} is below its starting value")
HAND: Final = Measure("hand", "the number of {cards} in {own:hand}")
DECK: Final = Measure("deck", "the number of cards in {own:deck}")
DISCARDS: Final = Measure("discards", "the number of {cards} in {own:discard pile}")
CHAOS_DISCARDS: Final = Measure("chaos discards", "the number of {cards} in the Chaos discard pile")
TREASURES: Final = Measure("treasures", "the number of Treasures held by {who}")
DEFEATS: Final = Measure("defeats", "the number of Monsters defeated by {who}")
IS_CHAOTIC: Final = Measure("chaotic", "{who_is} Chaotic")
POWER_USED: Final = Measure("power used", "{own:Tribal Power} has been used")
IS_ACTIVE: Final = Measure("active", "it is {own:turn}")
OWN_ROLL: Final = Measure("own roll", "{own:roll}")
REACTED: Final = Measure("reacted", "the number of Reactions played by {who} in answer to this card")
KEPT_BY_THE_CARD: Final = (OWN_ROLL.id, REACTED.id)
# What a player has done is counted for this turn, and since the end of their own last turn.
TAKEN: Final = Measure("taken", "the damage taken by {who} {period}")
LOST: Final = Measure("lost", "the Life lost by {who} {period}")  # by damage too
DEALT: Final = Measure("dealt", "the damage dealt by {who} {period}")
HEALED: Final = Measure("healed", "the Life healed by {who} {period}")
PREVENTED: Final = Measure("prevented", "the damage prevented by {who} {period}")
DRAINED: Final = Measure("drained", "the Life drained by {who} {period}")
DISCARDED: Final = Measure("discarded", "the number of cards discarded by {who} {period}")
CHAOS_DRAWN: Final = Measure("chaos drawn", "the number of Chaos cards drawn by {who} {period}")
CARDS_PLAYED: Final = Measure("played", "the number of other {cards} played by {who} {period}")
THIS_TURN_MARK: Final = "turn "


def this_turn(measure: Measure) -> Measure:
    return Measure(THIS_TURN_MARK + measure.id, measure.noun.replace("{period}", "this turn"))


def lately(measure: Measure) -> Measure:
    return Measure(measure.id, measure.noun.replace("{period}", "since {own:last turn} ended"))


# What an earlier part of the same card came to.
INCOMING: Final = Measure("incoming", "that damage")
HAPPENED: Final = Measure("happened", "that amount")
ANSWERED: Final = Measure("answered", "the number of {cards} that this answers")
DAMAGE_DONE: Final = Measure("damage done", "the damage that this card has dealt")
DAMAGE_STOPPED: Final = Measure("damage stopped", "the damage of this card that was prevented or reflected")
FELLED: Final = Measure("felled", "the number that this card has defeated or eliminated")
STRUCK: Final = Measure("struck", "the number of times that this card has lowered anyone's Life")
LIFE_GAINED: Final = Measure("life gained", "the Life just healed")
LIFE_LOST: Final = Measure("life lost", "the Life just lost")
BLOCKED: Final = Measure("blocked", "the damage that this card prevented or reflected")
LET_THROUGH: Final = Measure("let through", "the damage that got past this card")
CARDS_DRAWN: Final = Measure("cards drawn", "the number of {cards} just drawn")
CARDS_DISCARDED: Final = Measure("cards discarded", "the number of {cards} just discarded")
CARDS_MOVED: Final = Measure("cards moved", "the number of {cards} just moved")
CARDS_SEEN: Final = Measure("cards seen", "the number of {cards} just shown")
NAMED: Final = Measure("named", "the type that was named")
EXCESS: Final = Measure("excess", "the damage beyond what felled its target")
CARD_TALLIES: Final = (CARDS_DRAWN, CARDS_DISCARDED, CARDS_MOVED, CARDS_SEEN)

ALL_OF_IT: Final = Outcome((INCOMING,))

UNPREVENTABLE: Final = 1
UNREFLECTABLE: Final = 2

UNCANCELLABLE: Final = "this card cannot be cancelled"
UNANSWERABLE: Final = "nobody may play a Reaction or use a Power in answer to this card"


def sureness(sure: int) -> str:
    ways = [word for bit, word in ((UNPREVENTABLE, "prevented"), (UNREFLECTABLE, "reflected")) if sure & bit]
    return f"cannot be {' or '.join(ways)}"
