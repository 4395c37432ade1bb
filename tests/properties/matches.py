"""Random matches of every installed game, with every number of players, scenario and deck.

A game whose tests have an `odd_packs.write_odd_pack(folder, seed)` is also played with such packs.
"""

import atexit
import random
import shutil
import tempfile
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import strategies as st

import cardtable
from cardtable.cards.packs import starter_pack
from cardtable.kernel.registry import find_game

ODD_PACKS = 4
MOST_STEPS = 200_000
CONCEDING = 0.002

every_game = pytest.mark.parametrize("game", cardtable.list_games())
seeds = st.integers(0, 2**32)


@cache
def odd_pack(game, number):
    try:
        write = import_module(f"tests.games.{game}.odd_packs").write_odd_pack
    except ModuleNotFoundError:
        return None
    folder = Path(tempfile.mkdtemp(prefix="odd-pack-"))
    atexit.register(shutil.rmtree, folder)
    write(folder, number)
    return str(folder)


def settings_for(game, seed):
    """Arguments for `new_match`, as plain data."""
    rng, rules = random.Random(seed), find_game(game)
    players = rng.randint(rules.about.fewest_players, rules.about.most_players)
    settings = {"seed": seed, "players": players, "pack": odd_pack(game, rng.randrange(ODD_PACKS))}
    if settings["pack"] is None or rng.random() < 0.35:
        pack = starter_pack(rules)
        settings["pack"] = None
        settings["scenario"] = rng.choice(pack.scenarios).id if pack.scenarios else None
        settings["decks"] = {f"p{n + 1}": rng.choice(pack.decks).id for n in range(players if pack.decks else 0)}
    return settings


def start(game, seed, ask_all=True):
    return cardtable.new_match(game, ask_all=ask_all, **settings_for(game, seed))


@dataclass(frozen=True)
class Move:
    """With no key, the seat concedes."""

    seat: str
    key: str | None

    def make(self, match):
        if self.key is None:
            match.concede(self.seat)
        else:
            match.choose(self.key, seat=self.seat)


def random_move(match, rng):
    """Now and then somebody concedes, at whatever decision the match has reached."""
    decision = match.pending
    if rng.random() < CONCEDING:
        return Move(rng.choice([seat for seat in match.seats if match.in_play(seat)]), None)
    return Move(rng.choice(decision.seats), rng.choice(decision.choices).key)


def random_moves(match, rng):
    """Gives each move just before it is made."""
    while match.pending:
        assert match.step < MOST_STEPS, "the match never ends"
        move = random_move(match, rng)
        yield move
        move.make(match)


def play_on(match, seed):
    return list(random_moves(match, random.Random(seed)))


def viewers(match):
    return (*match.seats, None)


def all_that_is_seen(match):
    return [(match.view(seat), match.log(seat)) for seat in viewers(match)]
