"""Reads the details of a ruling from one line: in the form's order, or as NAME=VALUE."""

import re
from collections.abc import Collection, Mapping
from typing import Final

from cardtable.kernel.errors import IllegalChoice, nearest, quoted
from cardtable.kernel.ruling import MOST_LISTED, Blank

_WORD: Final = re.compile(r'"([^"]*)"(?!\S)|\S+')
_NAMED: Final = re.compile(r'(?<!\S)(\w+)=(?:"([^"]*)"|(\S+))')
_NUMBER: Final = re.compile(r"-?[0-9]{1,11}(?![0-9])")


class Words:
    """What is left of a line. Each `take` gives None, and takes nothing, if the next words do not fit."""

    def __init__(self, line: str) -> None:
        self.rest = line.strip()
        self.named: dict[str, str] = {}

    def set_aside(self, names: Collection[str]) -> None:
        """Take out each NAME=VALUE that has one of these names."""
        for found in reversed(list(_NAMED.finditer(self.rest))):
            if found[1] in names:
                self.named[found[1]] = found[3] or found[2]
                self.rest = f"{self.rest[: found.start()]}{self.rest[found.end() :]}".strip()

    def take_option(self, options: Mapping[str, str]) -> str | None:
        """The longest run of words that is a key or a label; or else a word that only one of them begins with."""
        words = list(_WORD.finditer(self.rest))
        longest = max([len(f"{key} {label}".split()) for key, label in options.items()], default=0)
        longest = 1 if words and words[0][1] is not None else longest  # quotes say where a name ends
        for count in range(min(len(words), longest), 0, -1):
            said = " ".join([word[1] or word[0] for word in words[:count]])
            if (key := meant(said, options, in_full=count > 1)) is not None:
                self.rest = self.rest[words[count - 1].end() :].strip()
                return key
        return None

    def take_number(self) -> str | None:
        """It may run into the next word, as in "2d6"."""
        found = _NUMBER.match(self.rest)
        if found is not None:
            self.rest = self.rest[found.end() :].strip()
        return found and found[0]

    def take_text(self, is_last: bool) -> str | None:
        """All the rest, unless it begins in quotes and another blank follows."""
        first = _WORD.match(self.rest)
        if first is not None and first[1] is not None and (not is_last or first.end() == len(self.rest)):
            text, self.rest = first[1], self.rest[first.end() :].strip()
        else:
            text, self.rest = self.rest, ""
        return text or None

    def take(self, blank: Blank, is_last: bool) -> str | None:
        options = options_of(blank)
        if blank.name in self.named:
            given = self.named.pop(blank.name)
            return meant(given, options) or given
        if options:
            return self.take_option(options)
        return self.take_text(is_last) if blank.span is None else self.take_number()

    def misfit(self, blank: Blank) -> IllegalChoice:
        options, word = options_of(blank), self.rest.split()[0]
        guess = nearest(word, [*options, *options.values()])
        shown = list(dict.fromkeys(options.values()))
        takes = f"one of: {', '.join(shown)}" if 0 < len(shown) <= MOST_LISTED else blank.takes()
        hint = f'Did you mean "{guess}"?' if guess and not blank.on_board else f"It takes {takes}."
        return IllegalChoice(f"{quoted(word)} does not fit {blank.name or 'any ruling'}. {hint}")


def options_of(blank: Blank) -> dict[str, str]:
    return {choice.key: choice.label for choice in blank.choices}


def meant(said: str, options: Mapping[str, str], in_full: bool = False) -> str | None:
    """The key that is said, by itself, by its label, or by enough of the beginning of either."""
    wanted = " ".join(said.casefold().split())
    names = [(key.casefold(), key) for key in options] + [(label.casefold(), key) for key, label in options.items()]
    exact = next((key for name, key in names if name == wanted), None)
    if exact is not None or in_full or not wanted or wanted[-1].isdecimal():
        return exact  # "d1" is not short for "d10"
    begun = {key for name, key in names if name.startswith(wanted)}
    return begun.pop() if len(begun) == 1 else None


def as_typed(value: object) -> str:
    return f'"{value}"' if " " in str(value) else str(value)
