"""The guard against cards that set each other off for ever."""

from typing import Final

MOST_NESTED: Final = 60  # well inside Python's own limit on nested calls
MOST_IN_A_TURN: Final = 5000
_CULPRITS_AMONG: Final = 60


class Chain:
    """Counts all that resolves between two checkpoints. A long combo stays far below the limits."""

    __slots__ = ("links",)

    def __init__(self) -> None:
        self.links: list[str] = []

    def runs_away(self, card: str, depth: int) -> bool:
        self.links.append(card)
        return depth > MOST_NESTED or len(self.links) > MOST_IN_A_TURN

    def culprits(self) -> list[str]:
        return sorted(set(self.links[-_CULPRITS_AMONG:]))
