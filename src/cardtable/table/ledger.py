"""What the GM could take back. A match's steps do not say which ones the table made on their behalf."""

from dataclasses import dataclass


@dataclass
class Deed:
    """A ruling or a whole move, which began with this `step`. It is `overtaken` once any other step has followed.

    Forced steps count too, or the GM would learn who had had a choice.
    """

    step: int
    words: str
    overtaken: bool = False


class Ledger:
    def __init__(self) -> None:
        self._deeds: list[Deed] = []

    @property
    def last(self) -> Deed | None:
        return self._deeds[-1] if self._deeds else None

    def enter(self, step: int, words: str) -> None:
        self._deeds.append(Deed(step, words))

    def overtake(self) -> None:
        if self._deeds:
            self._deeds[-1].overtaken = True

    def strike(self) -> None:
        self._deeds.pop()
