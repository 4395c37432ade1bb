"""The places that cards move between, and who picks them, by short names.

Looking up an enum's member is slow on Python 3.11, and the rules for moving cards do little else.
"""

from typing import Final

from cardtable.games.tribes.language.card_effects import Picker, Zone

HAND: Final = Zone.HAND
YOUR_HAND: Final = Zone.YOUR_HAND
DECK: Final = Zone.DECK
TOP: Final = Zone.TOP
BOTTOM: Final = Zone.BOTTOM
DISCARDS: Final = Zone.DISCARDS
REMOVED: Final = Zone.REMOVED
SEEN: Final = Zone.SEEN
SHOWN: Final = Zone.SHOWN
PLAY: Final = Zone.PLAY

BY_HOLDER: Final = Picker.OWNER
BY_YOU: Final = Picker.YOU
BY_CHANCE: Final = Picker.CHANCE
FROM_THE_TOP: Final = Picker.TOP
