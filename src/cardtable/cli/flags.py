"""The arguments and flags that several commands share, and the reading of them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from cardtable.kernel.errors import UsageError, quoted

GameId = Annotated[str, typer.Argument(metavar="GAME", help="The id of an installed game.", show_default=False)]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]
PackFolder = Annotated[
    Path | None, typer.Option("--pack", metavar="DIR", help="A pack to use in place of the starter.")
]
Players = Annotated[int | None, typer.Option("--players", metavar="N", help="How many play, not counting a GM.")]
Scenario = Annotated[str | None, typer.Option("--scenario", metavar="ID", help='One of "cardtable scenarios GAME".')]
Seed = Annotated[int | None, typer.Option("--seed", metavar="S", help="The same seed gives the same luck.")]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help='Change an option of "cardtable rules GAME". May be repeated.'),
]
Decks = Annotated[
    str | None,
    typer.Option("--decks", metavar="A,B", help="Deck ids or deck-list files, in seat order. The rest are dealt."),
]
Party = Annotated[
    str | None,
    typer.Option("--party", metavar="A,B|FILE", help="Characters' ids, in seat order, or a saved party."),
]


def split_list(given: str | None) -> tuple[str, ...]:
    return () if given is None else tuple([name.strip() for name in given.split(",")])


def read_settings(settings: Sequence[str] | None) -> dict[str, str]:
    options = {}
    for setting in settings or ():
        name, equals, value = setting.partition("=")
        if not equals:
            raise UsageError(f"--set takes NAME=VALUE, not {quoted(setting)}.")
        options[name.strip()] = value
    return options
