"""Saves the match in play, without writing over a file by accident."""

import os
import shlex
from itertools import count
from pathlib import Path

from cardtable.bots import DEFAULT_BOT
from cardtable.cli.layout import show
from cardtable.cli.streams import one_line
from cardtable.cli.terminal.company import Company
from cardtable.cli.terminal.keyboard import confirm, read_answer
from cardtable.kernel.errors import CardtableError
from cardtable.kernel.match import Match, read_path


class Saver:
    def __init__(self, company: Company, file: Path | None, step: int) -> None:
        self._company = company
        self._file = file
        self._saved_step = None if file is None else step

    def is_saved(self, match: Match) -> bool:
        return self._saved_step == match.step

    def save(self, match: Match, name: str) -> None:
        name = name.strip("\"'")
        file = read_path(os.path.expanduser(name)) if name else self._usual_file(match)  # noqa: PTH111 (Path's raises)
        if file != self._file and os.path.lexists(file) and not confirm(f"{one_line(file)} exists. Replace it?"):
            show("Not saved.")
            return
        match.save(file)
        self._file, self._saved_step = file, match.step
        show(f"Saved. To {'play on' if match.pending else 'watch it'}: {self._command(match, file)}")

    def offer(self, match: Match) -> None:
        """Asks until the match is saved or the offer is declined."""
        while not self.is_saved(match):
            answer = read_answer(f'Save to {one_line(self._usual_file(match))}? [y/n, or "save FILE"] ')
            word, _, name = answer.partition(" ")
            if word.lower() in ("y", "yes", "save"):
                try:
                    self.save(match, name.strip())
                except CardtableError as error:
                    show(str(error))
            elif word.lower() in ("n", "no", "q", "quit") or match.pending is None:
                return

    def _usual_file(self, match: Match) -> Path:
        names = (f"{match.game.about.id}-{number}.json" for number in count(1))
        return self._file or Path(next(name for name in names if not os.path.lexists(name)))

    def _command(self, match: Match, file: Path) -> str:
        """A save does not say which seats were people's, so the command does."""
        path = f'"{file}"' if os.name == "nt" else shlex.quote(str(file))
        if match.pending is None:
            return f"cardtable replay {path}"
        company = self._company
        people = f" --people {len(company.people)}" if company.shares_keyboard else ""
        names = list(company.bot_names.values())
        bots = f" --bots {','.join(names)}" if set(names) - {DEFAULT_BOT} else ""
        return f"cardtable play --resume {path}{people}{bots}"
