"""Jinja, with everything escaped. A game's own templates are found under `game/`."""

import hashlib
import re
from functools import cache
from pathlib import Path
from typing import Final

from jinja2 import BaseLoader, ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup

from cardtable.bots import DEFAULT_BOT
from cardtable.kernel.game import JOINER, OPEN_POINT, Game, part_lists
from cardtable.kernel.ruling import LONGEST_WORDS
from cardtable.table.assets import icon

FOLDER: Final = Path(__file__).parent


def has_templates(game: Game) -> bool:
    """Someone else's game may have none, and is then played only through the API."""
    return (game.about.folder / "templates").is_dir()


def render(game: Game | None, template: str, /, **context: object) -> str:
    return _environment(game).get_template(template).render(context)


@cache
def _environment(game: Game | None) -> Environment:
    loaders: list[BaseLoader] = [FileSystemLoader(FOLDER / "templates")]
    if game is not None:
        loaders.append(PrefixLoader({"game": FileSystemLoader(game.about.folder / "templates")}))
    environment = Environment(
        loader=ChoiceLoader(loaders),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(icon=icon, default_bot=DEFAULT_BOT, longest_words=LONGEST_WORDS, open_point=OPEN_POINT)
    if game is not None:
        environment.globals.update(game=game, about=game.about, part_lists=part_lists, joiner=JOINER)
        environment.globals["open_rules"] = {rule.id for rule in game.rules if rule.open}
    environment.filters.update(scatter=_scatter, handle=handle, bold_numbers=_bold_numbers)
    return environment


def _scatter(name: str) -> list[int]:
    """Thirty-two numbers below 256 that are always the same for a name, from which a card's art can be drawn."""
    return list(hashlib.sha256(name.encode()).digest())


def handle(name: str) -> str:
    """Any text, made fit to be part of an element's id."""
    return hashlib.sha256(name.encode()).hexdigest()[:10]


def _bold_numbers(text: str) -> Markup:
    parts = re.split(r"((?<!\b[a-z])(?<!\b[a-z]\d)[+-]?\d+(?:d\d+)?)", text)
    return Markup().join(Markup("<b>{}</b>").format(part) if index % 2 else part for index, part in enumerate(parts))
