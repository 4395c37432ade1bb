"""The `cardtable` command. Each command imports what it needs when it runs, so that `--help` answers at once."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from typing import Annotated, Final

import typer

from cardtable.cli import cards, deck, play, replay, rules, scenarios, serve, simulate
from cardtable.cli.exits import CLOSED_PIPE, FOUND_WANTING, INTERRUPTED, WRONG_COMMAND
from cardtable.cli.streams import warn
from cardtable.kernel.errors import CardtableError, UsageError

NAME: Final = "cardtable"

app = typer.Typer(
    help="Indie tabletop card games, with every rule enforced and explained.",
    add_completion=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _command in (serve.serve, play.play, replay.replay, rules.rules, scenarios.scenarios, simulate.simulate):
    app.command()(_command)
app.add_typer(cards.app, name="cards")
app.add_typer(deck.app, name="deck")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(NAME, version(NAME))
        raise typer.Exit


@app.callback()
def _before_any_command(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    pass


def main() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # it was closed before we started
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        code = run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        code = INTERRUPTED
    except OSError as error:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        code = CLOSED_PIPE if error.errno == errno.EPIPE else FOUND_WANTING
        if code != CLOSED_PIPE:
            warn(f"Error: {error}")
    sys.exit(code)


def run(arguments: Sequence[str]) -> int:
    """Run one command, and give its exit code. Typer's own runner would echo a mistyped argument's escapes."""
    command = typer.main.get_command(app)
    try:
        with command.make_context(NAME, list(arguments) or ["--help"]) as context:
            command.invoke(context)
    except typer.Exit as leaving:
        return leaving.exit_code
    except typer.TyperException as error:
        warn(f"Error: {error.format_message()}")
        if (failed := getattr(error, "ctx", None)) is not None:
            warn(f'See "{failed.command_path} --help".')
        return WRONG_COMMAND
    except CardtableError as error:
        warn(f"Error: {error}")
        return WRONG_COMMAND if isinstance(error, UsageError) else FOUND_WANTING
    return 0
