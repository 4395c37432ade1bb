"""A game's house rules: typed settings, each with a default and the rule that it belongs to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from cardtable.kernel.errors import UsageError, quoted, unknown

Value: TypeAlias = int | str | None


@dataclass(frozen=True, slots=True)
class Option:
    """Takes one of `words`, or a whole number in `span`. The word "none" is read as None."""

    name: str
    default: Value
    rule: str
    meaning: str
    span: tuple[int, int] | None = None
    words: tuple[str, ...] = ()

    @property
    def takes(self) -> str:
        numbers = [f"a whole number from {self.span[0]} to {self.span[1]}"] if self.span else []
        return " or ".join([*numbers, *self.words])

    def read(self, given: object) -> Value:
        """The value that a script or a command line means by `given`."""
        text = "none" if given is None else given.strip().lower() if isinstance(given, str) else ""
        if text in self.words:
            return None if text == "none" else text
        number = int(text) if text.isascii() and text.isdigit() and len(text) < 12 else given
        whole = isinstance(number, int) and not isinstance(number, bool)
        if whole and isinstance(number, int) and self.span and self.span[0] <= number <= self.span[1]:
            return number
        raise UsageError(f"The option {self.name} takes {self.takes}, not {quoted(given)}.")


def switch(name: str, rule: str, meaning: str, *words: str) -> Option:
    """An option that takes one of these words, of which the first is its default."""
    return Option(name, words[0], rule, meaning, None, words)


def read_options(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, Value]:
    """Every option's value: the given one, checked, or else its default."""
    values = {option.name: option.default for option in options}
    for name, value in given.items():
        option = next((option for option in options if option.name == name), None)
        if option is None:
            raise unknown("option", name, values)
        values[name] = option.read(value)
    return values
