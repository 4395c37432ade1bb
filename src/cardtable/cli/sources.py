"""Finds the packs and decks that a command names, and tells of what is amiss in them."""

import os
from pathlib import Path

from cardtable.api import plan_match
from cardtable.cards.packs import game_of, open_pack, read_pack_files
from cardtable.cards.sheets import read_sheet
from cardtable.cli.flags import split_list
from cardtable.cli.streams import warn
from cardtable.kernel.data import JsonObject
from cardtable.kernel.errors import InputError, UsageError, quoted, unknown
from cardtable.kernel.eyes import GM
from cardtable.kernel.game import Pack
from cardtable.kernel.registry import find_game, list_games


def load_pack(game: str, folder: Path | None) -> Pack:
    pack = open_pack(find_game(game), folder)
    warn_about(pack)
    return pack


def warn_about(pack: Pack) -> None:
    for warning in pack.warnings:
        warn(f"Warning: {warning}")
    rows = pack.card_rows()
    automated = sum([bool(row.get("automated", True)) for row in rows])
    if automated < len(rows):
        warn(f"{automated} of {len(rows)} cards automated. The others do nothing by themselves.")


def read_card_rows(source: str, folder: Path | None, tab: str | None) -> list[JsonObject]:
    """The cards of a game's pack, a pack's folder or a sheet."""
    path = Path(source)
    if source not in list_games() and not looks_like_path(source):
        raise unknown("game, folder or file", source, list_games())
    if source not in list_games() and folder is not None:
        raise UsageError("--pack goes with a game's id. A pack's folder can be the SOURCE itself.")
    if source in list_games() or os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        if tab is not None:
            raise UsageError("--tab goes with a workbook, not with a pack.")
        return (load_pack(source, folder) if source in list_games() else load_pack(_game_of(path), path)).card_rows()
    sheet = read_sheet(path, tab)
    for warning in sheet.warnings:
        warn(f"Warning: {warning}")
    return [{"name": row.name, "copies": row.copies, **row.cells} for row in sheet.rows]


def _game_of(folder: Path) -> str:
    game = game_of(read_pack_files(folder))
    if game not in list_games():
        raise InputError(f"The pack in {folder} is for the game {quoted(game)}, which is not installed.")
    return game


def by_seat(what: str, given: str | None, game: str, players: int | None, folder: Path | None) -> dict[str, str]:
    """A flag's list, shared out among the players' seats. An empty place leaves its seat out."""
    if given is None:
        return {}
    seats = [seat for seat in plan_match(game, players=players, pack=folder).seats if seat != GM]
    names = split_list(given)
    if len(names) > len(seats):
        raise UsageError(f"{len(names)} {what} are given, for {len(seats)} players. --players says how many play.")
    return {seat: name for seat, name in zip(seats, names, strict=False) if name}


def read_decks(given: str | None, game: str, players: int | None, folder: Path | None) -> dict[str, str | Path]:
    """The id or the file of each deck that `--decks` names."""
    ids = [listing.id for listing in open_pack(find_game(game), folder).decks]
    return {
        seat: Path(name) if name.lower() not in ids and looks_like_path(name) else name
        for seat, name in by_seat("decks", given, game, players, folder).items()
    }


def read_party(given: str | None, game: str, folder: Path | None) -> tuple[str, ...] | Path | None:
    """The ids or the file that `--party` names."""
    if given is None:
        return None
    ids = [listing.id for listing in open_pack(find_game(game), folder).decks]
    return Path(given) if given.lower() not in ids and looks_like_path(given) else split_list(given)


def count_players(game: str, players: int | None, party: tuple[str, ...] | Path | None, folder: Path | None) -> int:
    return len([seat for seat in plan_match(game, players=players, pack=folder, party=party).seats if seat != GM])


def looks_like_path(name: str) -> bool:
    """Any other name is more likely a misspelt id, and gets a suggestion."""
    return any(mark in name for mark in "./\\") or os.path.lexists(name)
