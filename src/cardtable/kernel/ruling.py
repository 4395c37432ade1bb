"""What a seat may do in place of an answer: the GM's rulings, table talk, and a player's proposal.

A game lists them as forms, computed from the state and from what the seat knows. The Python API, the table, the
terminal and the property tests all fill in those forms, so none of them knows a ruling.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final, TypeAlias

from cardtable.kernel.decision import Choice
from cardtable.kernel.errors import IllegalChoice, nearest, quoted

Details: TypeAlias = dict[str, int | str]

LONGEST_WORDS: Final = 500
MOST_LISTED: Final = 24
PROPOSE: Final = "propose"
NTH: Final = "nth"
"""A detail that the kernel adds to talk. It counts what was undone too, so that no roll of dice comes twice."""


@dataclass(frozen=True, slots=True)
class Blank:
    """Takes the key of one of `choices`, or a whole number in `span`, or else free words.

    With `on_board`, such as "hex" or "unit", each choice can be pointed at, as the thing `on_board:key`.
    """

    name: str
    label: str
    choices: tuple[Choice, ...] = ()
    span: tuple[int, int] | None = None
    default: int | str | None = None
    on_board: str = ""

    def read(self, given: object) -> int | str:
        if given is None and self.default is None:
            raise IllegalChoice(f"{self.name} is missing. It takes {self.takes()}.")
        value = self.default if given is None else given
        if self.choices:
            return _one_of(self.name, value, [choice.key for choice in self.choices])
        if self.span is not None:
            number = _whole(value)
            if number is not None and self.span[0] <= number <= self.span[1]:
                return number
        elif isinstance(value, str):
            words = " ".join(value.split())
            if 0 < len(words) <= LONGEST_WORDS and words.replace("\u200d", "").isprintable():
                return words
        raise IllegalChoice(f"{self.name} takes {self.takes()}, not {quoted(value)}.")

    def takes(self) -> str:
        if self.choices:
            return f"one of: {_listed([choice.key for choice in self.choices])}"
        if self.span is not None:
            return f"a whole number from {self.span[0]} to {self.span[1]}"
        return f"1 to {LONGEST_WORDS} printable characters"


@dataclass(frozen=True, slots=True)
class Form:
    """One thing that a seat may do now. Forms of one `kind` differ in what is `given`, such as the unit.

    `about` is the thing on the board that it belongs to: "unit:ID", or "card:UNIT/ZONE/NAME". With none, it is about
    the whole table. `talk` changes nothing in play.
    """

    kind: str
    label: str
    blanks: tuple[Blank, ...] = ()
    given: dict[str, str] = field(default_factory=dict)
    about: str = ""
    talk: bool = False


def pick(name: str, label: str, options: Mapping[str, str], default: str | None = None, on_board: str = "") -> Blank:
    """A blank for one of these keys, each with its label."""
    return Blank(name, label, tuple([Choice(key, text) for key, text in options.items()]), None, default, on_board)


def fill_in(forms: Sequence[Form], kind: object, asked: Mapping[str, object]) -> tuple[Form, Details]:
    """The form that is meant, and its checked details. Anything that makes no sense is refused."""
    chosen = _one_of("The ruling", kind, list(dict.fromkeys([form.kind for form in forms])))
    fitting = [form for form in forms if form.kind == chosen]
    details: Details = {}
    for name in fitting[0].given:
        keys = list(dict.fromkeys([form.given[name] for form in fitting]))
        if name not in asked:
            raise IllegalChoice(f"{name} is missing. It takes one of: {_listed(keys)}.")
        details[name] = _one_of(name, asked[name], keys)
        fitting = [form for form in fitting if form.given[name] == details[name]]
    form = fitting[0]
    known = [*details, *[blank.name for blank in form.blanks]]
    for name in asked:
        if name not in known:
            raise IllegalChoice(f"{chosen} takes {', '.join(known) or 'no details'}, and no {quoted(name)}.")
    for blank in form.blanks:
        details[blank.name] = blank.read(asked.get(blank.name))
    return form, details


def as_key(kind: str, details: Details) -> str:
    """A ruling as a step holds it."""
    return json.dumps([kind, details], sort_keys=True, separators=(",", ":"))


def from_key(key: str) -> tuple[object, dict[str, object]]:
    try:
        kind, details = json.loads(key)
        return kind, dict(details)
    except (ValueError, TypeError):
        raise IllegalChoice(f"{quoted(key)} is not a ruling.") from None


def _whole(value: object) -> int | None:
    if isinstance(value, str) and value.isascii() and value.strip().removeprefix("-").isdigit() and len(value) < 12:
        return int(value)
    return value if isinstance(value, int) and not isinstance(value, bool) else None


def _one_of(name: str, value: object, keys: list[str]) -> str:
    if isinstance(value, str):
        for key in [key for key in keys if key == value] or [key for key in keys if key.lower() == value.lower()]:
            return key
    guess = nearest(str(value), keys)
    hint = f' Did you mean "{guess}"?' if guess else ""
    raise IllegalChoice(f"{name} cannot be {quoted(value)} now.{hint} Choose from: {_listed(keys)}.")


def _listed(keys: list[str]) -> str:
    more = f" and {len(keys) - MOST_LISTED} more" if len(keys) > MOST_LISTED else ""
    return ", ".join(keys[:MOST_LISTED]) + more
