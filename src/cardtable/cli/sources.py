"""Finds the packs and decks that a command names, and tells of what is amiss in them."""

from pathlib import Path

from cardtable.api import GM, plan_match
from cardtable.cards.packs import open_pack
from cardtable.cli.flags import split_list
from cardtable.cli.streams import warn
from cardtable.kernel.errors import UsageError
from cardtable.kernel.game import Pack
from cardtable.kernel.registry import find_game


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


def read_decks(given: str | None, game: str, players: int | None, folder: Path | None) -> dict[str, str | Path]:
    """The deck of each seat that `--decks` names. An empty place leaves its seat to be dealt."""
    if given is None:
        return {}
    plan = plan_match(game, players=players, pack=folder)
    names, seats = split_list(given), [seat for seat in plan.seats if seat != GM]
    if len(names) > len(seats):
        raise UsageError(f"{len(names)} decks are named, for {len(seats)} players. Add --players {len(names)}.")
    ids = [listing.id for listing in plan.pack.decks]
    return {
        seat: Path(name) if name.lower() not in ids and looks_like_path(name) else name
        for seat, name in zip(seats, names, strict=False)
        if name
    }


def looks_like_path(name: str) -> bool:
    """Any other name is more likely a misspelt id, and gets a suggestion."""
    try:
        return any(mark in name for mark in "./\\") or Path(name).exists()
    except OSError:
        return False
