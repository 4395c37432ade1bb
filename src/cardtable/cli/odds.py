"""`cardtable odds`"""

from collections.abc import Sequence
from typing import Annotated, Final

import typer

from cardtable.cli import flags
from cardtable.cli.streams import print_json
from cardtable.kernel.errors import UsageError, quoted, unknown

# Each game has flags of its own, so they are read here and not by typer.
CONTEXT: Final = {"ignore_unknown_options": True, "allow_extra_args": True}


def odds(
    context: typer.Context,
    game: flags.GameId,
    as_json: flags.AsJson = False,
    list_flags: Annotated[bool, typer.Option("--flags", help="List this game's own flags.")] = False,
) -> None:
    """Work out the exact odds of a game's dice. Each game has its own flags."""
    from cardtable.cli.layout import columns, show, styled
    from cardtable.kernel.odds import Reckoning
    from cardtable.kernel.registry import find_game, list_games

    rules = find_game(game)
    if not isinstance(rules, Reckoning):
        others = [each for each in list_games() if isinstance(find_game(each), Reckoning)]
        raise UsageError(f"{game} has no dice to give odds for. These games do: {', '.join(others) or 'none'}.")
    if list_flags:
        show(columns([(f"--{flag.name} {flag.kind}", flag.meaning) for flag in rules.odds_flags()]))
        return
    figures = rules.odds(_read(context.args, [f"--{flag.name}" for flag in rules.odds_flags()]))
    if as_json:
        print_json(figures.data)
    else:
        show(styled((figures.title, "bold")), columns(figures.rows, right=range(1, len(figures.rows[0]))))


def _read(arguments: Sequence[str], known: Sequence[str]) -> dict[str, str]:
    given, rest = {}, iter(arguments)
    for argument in rest:
        flag, equals, value = argument.partition("=")
        if flag not in known:
            raise unknown("flag", flag, known)
        text = value if equals else next(rest, None)
        if text is None:
            raise UsageError(f"{quoted(flag)} needs a value.")
        given[flag.removeprefix("--")] = text
    return given
