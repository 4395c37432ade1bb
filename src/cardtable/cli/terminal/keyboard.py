"""Reads answers, from a terminal or a pipe, and hides the screen between people."""

import sys
from typing import Final

from rich.console import Console

from cardtable.cli.streams import one_line

_LONGEST_ANSWER: Final = 4096
_ERASE_SCROLLBACK: Final = "\x1b[3J"


def is_live() -> bool:
    """Whether someone is typing, and so can be asked to confirm."""
    return sys.stdin.isatty()


def read_answer(prompt: str) -> str:
    """Raises EOFError at the end of the input."""
    print(prompt, end="", flush=True)
    line = sys.stdin.readline()
    answer = line[:_LONGEST_ANSWER].strip()
    if not (line and is_live() and sys.stdout.isatty()):
        print(one_line(answer))  # no terminal has echoed it
    if not line:
        raise EOFError
    return answer


def confirm(question: str) -> bool:
    return read_answer(f"{question} [y/N] ").lower() in ("y", "yes")


def clear_screen() -> None:
    if not sys.stdout.isatty():
        print("\n" + "-" * 40)
        return
    console = Console(file=sys.stdout, force_terminal=True)
    if console.is_dumb_terminal:
        print("\n" * 200)
        return
    console.clear()
    if not console.legacy_windows:
        print(_ERASE_SCROLLBACK, end="", flush=True)
