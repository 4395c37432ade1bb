"""Draws a view with its game's `templates/board.txt`.

The template has two macros: `table(view, in_full)`, and `face(card)`, which is one plain line. It may have two
more: `closeup(view)`, drawn in place of the table in the middle of a move, and `outlook(view, key)`, one plain line on
what a choice would come to. Its filter `paint(style)` takes a rich style, and `colour` makes one from a pack's
"#rrggbb". A tab in a line marks where its wrapped part lines up.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Final

from jinja2 import Environment, StrictUndefined, TemplateError
from rich.text import Text

from cardtable.cli.layout import hanging, show
from cardtable.cli.streams import one_line
from cardtable.kernel.data import Json
from cardtable.kernel.errors import InputError, UsageError
from cardtable.kernel.game import Game
from cardtable.kernel.match import Match

# Styles are marked with control characters, which `_cleaned` has taken out of all that users wrote.
_PAINTED: Final = re.compile("\x01(.*?)\x02(.*?)\x03")
_COLOUR: Final = re.compile("#[0-9a-fA-F]{6}")


def show_board(game: Game, view: Json, in_full: bool = False) -> None:
    _show_drawn(_draw(game, "table", _cleaned(view), in_full))


def show_closeup(game: Game, view: Json) -> None:
    if hasattr(_template(game), "closeup") and (drawn := _draw(game, "closeup", _cleaned(view))).strip():
        _show_drawn(drawn)


def outlooks(match: Match, seat: str, keys: Sequence[str]) -> dict[str, str]:
    if not hasattr(_template(match.game), "outlook"):
        return dict.fromkeys(keys, "")
    view = _cleaned(match.view(seat))
    return {key: one_line(_draw(match.game, "outlook", view, one_line(key))) for key in keys}


def card_text(match: Match, name: str | None) -> str:
    face = None if name is None else match.pack.face(name)
    return "" if face is None else one_line(_draw(match.game, "face", face))


def _draw(game: Game, macro: str, *arguments: object) -> str:
    try:
        return str(getattr(_template(game), macro)(*arguments))
    except (TemplateError, TypeError, ValueError) as error:
        raise InputError(f"The board cannot be drawn, as this view is not in the shape expected: {error}.") from None


def _show_drawn(drawn: str) -> None:
    lines = [line.partition("\t") for line in drawn.rstrip("\n").split("\n")]
    show("", *[hanging(_text(lead), _text(body)) if tab else _text(lead) for lead, tab, body in lines])


@cache
def _template(game: Game) -> object:
    path = game.about.folder / "templates" / "board.txt"
    if not path.is_file():
        raise UsageError(f"{game.about.id} has no board for the terminal. Play it in the browser: cardtable serve.")
    environment = Environment(
        undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.do"]
    )
    environment.filters["paint"] = lambda text, style: f"\x01{style}\x02{text}\x03"
    environment.filters["colour"] = lambda colour: colour if _COLOUR.fullmatch(colour) else "default"
    return environment.from_string(path.read_text(encoding="utf-8")).module


def _cleaned(value: Json) -> Json:
    if isinstance(value, str):
        return one_line(value)
    if isinstance(value, Mapping):
        return {one_line(key): _cleaned(inner) for key, inner in value.items()}
    if isinstance(value, Sequence):
        return [_cleaned(inner) for inner in value]
    return value


def _text(line: str) -> Text:
    plain, *rest = _PAINTED.split(line)
    text = Text(plain)
    for style, painted, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        text.append(painted, style).append(after)
    return text
