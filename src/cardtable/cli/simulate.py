"""`cardtable simulate`"""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Annotated

import typer

from cardtable.cli import flags
from cardtable.cli.exits import INTERRUPTED
from cardtable.cli.streams import print_json, warn


def simulate(
    game: flags.GameId,
    games: Annotated[int, typer.Option("--games", metavar="N", min=1, help="How many games to play.")] = 1000,
    seed: flags.Seed = None,
    players: flags.Players = None,
    scenario: flags.Scenario = None,
    pack: flags.PackFolder = None,
    bots: Annotated[
        str | None,
        typer.Option("--bots", metavar="A,B", help="greedy or random, in seat order. The last fills the rest."),
    ] = None,
    decks: flags.Decks = None,
    party: flags.Party = None,
    settings: flags.Settings = None,
    workers: Annotated[
        int | None, typer.Option("--workers", metavar="N", min=1, max=512, help="Processes. By default, one a core.")
    ] = None,
    as_json: flags.AsJson = False,
) -> None:
    """Let bots play many games, and report on them."""
    import secrets

    from cardtable.cli.sources import count_players, read_decks, read_party, warn_about
    from cardtable.cli.summary import show_summary
    from cardtable.kernel.match import read_seed
    from cardtable.lab.findings import Findings
    from cardtable.lab.tally import Tally
    from cardtable.lab.trial import Bench, Trial
    from cardtable.lab.workers import count_workers, play_batches

    members = read_party(party, game, pack)
    players = count_players(game, players, members, pack)
    trial = Trial(
        game=game,
        seed=secrets.randbelow(10**9) if seed is None else read_seed(seed),
        players=players,
        scenario=scenario,
        pack=pack,
        bots=flags.split_list(bots),
        options=tuple(flags.read_settings(settings).items()),
        decks=tuple(read_decks(decks, game, players, pack).items()),
        party=members,
    )
    bench = Bench(trial)
    warn_about(bench.plan.pack)
    workers = count_workers(games, workers, long_games=bench.plan.game.about.has_gm)
    tally, began = Tally(), time.perf_counter()
    try:
        with _progress(games) as advance, closing(play_batches(bench, games, workers)) as batches:
            for batch in batches:
                tally += batch
                advance(batch.games)
    except KeyboardInterrupt:
        warn(f"Stopped after {tally.games:,} of {games:,} games.")
    if as_json:
        print_json(Findings(bench, tally).as_json())
    elif tally.games:
        show_summary(Findings(bench, tally), time.perf_counter() - began, workers)
    if tally.games < games:
        raise typer.Exit(INTERRUPTED)


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    parts = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*parts, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=games)
        yield lambda played: bar.advance(task, played)
