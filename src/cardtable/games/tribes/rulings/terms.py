"""The words that forms, steps and the log use for the things that a ruling is about."""

from typing import Final

RULES: Final = ("TR-R27",)
RULING: Final = "ruling"
"""The kind of the event that announces one."""
SOURCE: Final = "The ruling"
"""What stands in for a card's name in all that follows from one."""

CHAOS: Final = "chaos"
"""The `unit` that the Chaos deck and its piles belong to."""
EVERYBODY: Final = "everyone"
NO_WINNER: Final = "nobody"

# Zones.
HAND: Final = "hand"
DECK: Final = "deck"
TOP: Final = "top"
BOTTOM: Final = "bottom"
DISCARDS: Final = "discards"
REMOVED: Final = "removed"
TREASURES: Final = "treasures"
EFFECTS: Final = "effects"
STACK: Final = "stack"

# How cards that the referee cannot see are picked.
CHOSEN: Final = "chosen"
RANDOM: Final = "random"
SEARCH: Final = "search"
