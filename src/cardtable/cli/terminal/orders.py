"""The words that can be typed at any prompt, in place of a choice."""

from enum import StrEnum
from typing import Final

from cardtable.cli.layout import columns, show, styled


class Order(StrEnum):
    HELP = "help"
    HINT = "hint"
    WHY = "why"
    CARD = "card"
    RULE = "rule"
    BOARD = "board"
    LOG = "log"
    SKIP = "skip"
    DISARM = "disarm"
    ARM = "arm"
    UNDO = "undo"
    SAVE = "save"
    CONCEDE = "concede"
    QUIT = "quit"


_OTHER_WORDS: Final = {"?": "help", "h": "help", "q": "quit", "exit": "quit", "rules": "rule", "hand": "board"}

_FIRST: Final = (
    ("2", "Choose by number. A key or a card's name works too."),
    ("Enter", "Pass in a reaction window, or make the only choice."),
    ("hint", "Ask what the game's advice would choose."),
    ("why [CARD]", "Why a card cannot be played now."),
    ("card NAME", "Read any card."),
    ("rule ID", "Read a rule. Each line of the log ends with its ids."),
    ("board", "Show the board in full, and the choices again."),
    ("log", "Show all that has happened."),
)
_ALONE: Final = (
    ("skip", "Until your next turn, pass if your Power is all you could use."),
    ("disarm, arm", "The same until further notice, and an end to it."),
    ("undo", "Take back your last move."),
)
_TOGETHER: Final = (("skip, arm", "Nobody reacts until a person's next turn, and an end to that."),)
_LAST: Final = (("save [FILE]", "Save the match."), ("concede", "Give up."), ("quit", "Leave, with an offer to save."))


def read_order(answer: str) -> tuple[Order | None, str]:
    """The order that an answer begins with, and the rest of it."""
    first, _, rest = answer.partition(" ")
    word = _OTHER_WORDS.get(first.lower(), first.lower())
    return next((order for order in Order if order == word), None), rest.strip()


def show_help(shares_keyboard: bool) -> None:
    rows = (*_FIRST, *(_TOGETHER if shares_keyboard else _ALONE), *_LAST)
    show(columns([(styled((word, "cyan")), meaning) for word, meaning in rows]))
