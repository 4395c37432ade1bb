"""Every error that a user can cause."""

from collections.abc import Iterable
from difflib import get_close_matches

LONGEST_ECHO = 60


class CardtableError(Exception):
    """Something that the user asked for cannot be done. The message says why."""


class UsageError(CardtableError):
    """The request itself is wrong: an unknown game, option, seat, deck or file. Commands exit with 2."""


class InputError(CardtableError):
    """A file or a text was read and found wanting. Commands exit with 1."""


class IllegalChoice(CardtableError):
    """The key is not one that this seat may choose now."""


def quoted(text: object) -> str:
    """A user's words, fit to be repeated in a message: short, and with no control characters."""
    plain = "".join(char if char.isprintable() else " " for char in str(text)[: LONGEST_ECHO + 1])
    return f'"{plain[:LONGEST_ECHO]}..."' if len(plain) > LONGEST_ECHO else f'"{plain}"'


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known name that `word` is most likely a slip for."""
    by_lower = {name.lower(): name for name in known}
    close = get_close_matches(word.lower()[:200], list(by_lower), n=1, cutoff=cutoff)
    return by_lower[close[0]] if close else None


def unknown(what: str, name: object, known: Iterable[str]) -> UsageError:
    """The error for a name that is not one of `known`."""
    names = list(known)
    guess = nearest(str(name), names)
    hint = f' Did you mean "{guess}"?' if guess else ""
    listing = f" Choose from: {', '.join(names)}." if names else ""
    return UsageError(f"There is no {what} {quoted(name)}.{hint}{listing}")
