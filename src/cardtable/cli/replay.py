"""`cardtable replay`"""

from pathlib import Path
from typing import Annotated

import typer


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved match.")],
    seat: Annotated[
        str | None, typer.Option("--seat", metavar="SEAT", help="See what this seat saw. By default, a spectator.")
    ] = None,
    step: Annotated[bool, typer.Option("--step", help="Show the board and wait after each move.")] = False,
) -> None:
    """Watch a saved match."""
    from cardtable.api import read_save
    from cardtable.cli.terminal.watching import show_replay

    game, save = read_save(file)
    show_replay(game, save, seat, step)
