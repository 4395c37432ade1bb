"""Finds games through the `cardtable.games` entry point, so that a game can be someone else's package."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

from cardtable.kernel.errors import unknown
from cardtable.kernel.game import Game


@cache
def _installed() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group="cardtable.games")}


@cache
def _load(game_id: str) -> Game:
    game: Game = _installed()[game_id].load()
    return game


def list_games() -> list[str]:
    """The ids of the installed games."""
    return sorted(_installed())


def find_game(game_id: object) -> Game:
    if not isinstance(game_id, str) or game_id not in _installed():
        raise unknown("game", game_id, list_games())
    return _load(game_id)
