"""What a game that has exact odds gives to `cardtable odds`. A game with none simply lacks `Reckoning`'s members."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol, runtime_checkable

from cardtable.kernel.data import Json
from cardtable.kernel.errors import UsageError, quoted


@dataclass(frozen=True, slots=True)
class Flag:
    """`--name KIND`, where `kind` is such as "N" or "DICE"."""

    name: str
    kind: str
    meaning: str


@dataclass(frozen=True, slots=True)
class Figures:
    """`data` is for `--json`. For people there is a `title`, and `rows` of cells."""

    data: Json
    title: str
    rows: list[list[str]]


@runtime_checkable
class Reckoning(Protocol):
    def odds_flags(self) -> Sequence[Flag]: ...

    def odds(self, given: Mapping[str, str]) -> Figures:
        """`given` has the flags that were passed, by name. A bad one raises UsageError."""


def whole_flag(given: Mapping[str, str], name: str, least: int, most: int) -> int | None:
    text = given.get(name)
    if text is None:
        return None
    if text.isascii() and text.isdigit() and len(text) < 10 and least <= int(text) <= most:
        return int(text)
    raise UsageError(f"--{name} takes a whole number from {least} to {most}, not {quoted(text)}.")


def percent(chance: Fraction) -> str:
    return f"{float(chance):.1%}"
