import csv
import io
import json
import shutil
import sys
from dataclasses import dataclass

import pytest

from cardtable.cli.app import run
from cardtable.kernel.registry import find_game


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


class Typist(io.TextIOBase):
    """Standard input whose answers come from a function of all that has been printed."""

    def __init__(self, answer, screen):
        self.answer, self.screen = answer, screen

    def readline(self):
        answer = self.answer(self.screen.getvalue())
        return "" if answer is None else f"{answer}\n"


@pytest.fixture
def cli(monkeypatch, tmp_path):
    """Runs a command in an empty folder. `typed` is the lines of its input, or a function that gives each."""
    monkeypatch.chdir(tmp_path)

    def command(*arguments, typed=()):
        out, err, lines = io.StringIO(), io.StringIO(), iter(() if callable(typed) else typed)
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", Typist(typed if callable(typed) else lambda _: next(lines, None), out))
            patch.setattr(sys, "stdout", out)
            patch.setattr(sys, "stderr", err)
            code = run([str(argument) for argument in arguments])
        return Ran(code, out.getvalue(), err.getvalue())

    return command


@pytest.fixture
def make_pack(tmp_path):
    """A copy of the starter pack, with each row of its sheet passed through `change`."""

    def make(change=lambda row: row):
        folder = shutil.copytree(find_game("tribes").about.folder / "starter", tmp_path / "pack")
        with (folder / "cards.csv").open(encoding="utf-8", newline="") as file:
            rows = [change(row) for row in csv.DictReader(file)]
        with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]))
            writer.writeheader()
            writer.writerows(rows)
        return folder

    return make


@pytest.fixture
def plain_pack(make_pack):
    """Every card of a type has the same text, so that retuning the starter pack changes no test."""
    texts = {"Attack": "Deal 3 damage to target player.", "Reaction": "Prevent 1 damage."}
    return make_pack(lambda row: row | {"text": texts.get(row["type"], "Heal 1.")})
