"""Exit codes. The last two are those that a shell gives for the same signals."""

from typing import Final

FOUND_WANTING: Final = 1
WRONG_COMMAND: Final = 2
INTERRUPTED: Final = 130
CLOSED_PIPE: Final = 141
