"""Shows a log's lines, each with the ids of its rules."""

from collections.abc import Iterable

from cardtable.cli.layout import hanging, show, styled
from cardtable.cli.terminal.board import card_text
from cardtable.kernel.event import PLAYED, TURN, Line
from cardtable.kernel.game import OPEN_POINT, Game
from cardtable.kernel.match import Match
from cardtable.kernel.run import UNDO


def show_lines(game: Game, lines: Iterable[Line]) -> None:
    unsettled = {rule.id for rule in game.rules if rule.open}
    for line in lines:
        mark = f" ({OPEN_POINT})" if unsettled.intersection(line.rules) and OPEN_POINT not in line.text else ""
        cited = (f"{mark} [{','.join(line.rules)}]" if line.rules else "", "dim")
        if line.kind == TURN:
            show("", styled((line.text, "bold underline"), cited))
        else:
            show(hanging(styled(("- ", "dim")), styled((line.text, "bold" if PLAYED in line.facts else ""), cited)))


class Journal:
    """How far each reader has got. None is the screen that everybody may see."""

    def __init__(self) -> None:
        self._read: dict[str | None, int] = {}
        self._known: set[tuple[str | None, str]] = set()

    def begin_at(self, number: int, readers: Iterable[str | None]) -> None:
        self._read = dict.fromkeys(readers, number)

    def note_known(self, reader: str | None, card: str) -> None:
        self._known.add((reader, card))

    def catch_up(self, match: Match, reader: str | None) -> None:
        """A card's text is given when it is played, unless the reader has already been shown it."""
        lines = match.log(reader, self._read.get(reader, 0))
        self._read[reader] = len(match.events)
        for before, line in zip([None, *lines], lines, strict=False):
            if line.kind == UNDO and before is not None and before.kind == UNDO:
                continue  # one undo also takes back the passes that were made for the player
            show_lines(match.game, [line])
            card = line.facts.get(PLAYED)
            if isinstance(card, str) and (reader, card) not in self._known:
                self.note_known(reader, card)
                show(hanging(styled("    "), styled((card_text(match, card), "italic"))))
