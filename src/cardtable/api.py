"""Starts and loads matches."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Final, TypeAlias

from cardtable.cards.packs import compile_pack, open_pack, with_deck
from cardtable.cards.text_files import read_bytes
from cardtable.kernel.errors import InputError, UsageError, quoted, unknown
from cardtable.kernel.eyes import GM
from cardtable.kernel.game import Game, Pack, Setup
from cardtable.kernel.match import Match, read_path, read_seed
from cardtable.kernel.options import Value, read_options
from cardtable.kernel.registry import find_game, list_games
from cardtable.kernel.resume import resume

if TYPE_CHECKING:
    from cardtable.kernel.saves import Save

FilePath: TypeAlias = str | PathLike[str]

LONGEST_NAME: Final = 30


@dataclass(frozen=True)
class Plan:
    """The checked settings of a match, from which any number can be started."""

    game: Game
    pack: Pack
    seats: tuple[str, ...]
    options: dict[str, Value]
    decks: dict[str, str]
    names: dict[str, str]
    scenario: str | None
    party: tuple[str, ...]

    def start(self, seed: int | None, ask_all: bool = False, decks: Mapping[str, str] | None = None) -> Match:
        chosen = dict(self.decks if decks is None else decks)
        setup = Setup(self.seats, read_seed(seed), self.options, chosen, dict(self.names), self.scenario, self.party)
        self.pack.complete(setup)
        return Match.begin(self.game, self.pack, setup, bool(ask_all))


def new_match(
    game: str,
    *,
    seed: int | None = None,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    pack: FilePath | None = None,
    scenario: str | None = None,
    party: Sequence[str] | None = None,
    decks: Mapping[str, FilePath] | None = None,
    names: Mapping[str, str] | None = None,
    ask_all: bool = False,
) -> Match:
    """Start a match. A deck is the id of one in the pack, or the `Path` of a deck list."""
    plan = plan_match(
        game, players=players, options=options, pack=pack, scenario=scenario, party=party, decks=decks, names=names
    )
    return plan.start(seed, ask_all)


def plan_match(
    game: str,
    *,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    pack: FilePath | None = None,
    scenario: str | None = None,
    party: Sequence[str] | None = None,
    decks: Mapping[str, FilePath] | None = None,
    names: Mapping[str, str] | None = None,
) -> Plan:
    rules = find_game(game)
    seats = _seats(rules, players)
    values = read_options(rules.options, _mapping("options", options))
    cards = open_pack(rules, None if pack is None else read_path(pack))
    chosen = {}
    for seat, deck in _by_seat("decks", decks, seats).items():
        if isinstance(deck, PathLike):
            chosen[seat] = f"own-{seat}"
            cards = with_deck(rules, cards, chosen[seat], Path(deck))
        else:
            chosen[seat] = _listed("deck", deck, [listing.id for listing in cards.decks])
    if scenario is not None:
        scenario = _listed("scenario", scenario, [listing.id for listing in cards.scenarios])
    if party is not None and (isinstance(party, str) or not isinstance(party, Sequence)):
        raise UsageError(f"A party is a list of characters, not {quoted(party)}.")
    called = {seat: _name(name) for seat, name in _by_seat("names", names, seats).items()}
    return Plan(rules, cards, seats, values, chosen, called, scenario, tuple(map(str, party or ())))


def load(path: FilePath) -> Match:
    """Open a saved match, to play on from where it stopped."""
    game, save = read_save(path)
    return resume(game, compile_pack(game, save.pack), save)


def read_save(path: FilePath) -> tuple[Game, "Save"]:
    from cardtable.kernel.saves import LARGEST_SAVE, parse_save

    file = read_path(path)
    save = parse_save(read_bytes(file, LARGEST_SAVE), str(file))
    if save.game not in list_games():
        raise InputError(f"{file} is a match of {quoted(save.game)}, which is not installed.")
    return find_game(save.game), save


def _seats(game: Game, players: object) -> tuple[str, ...]:
    about = game.about
    count = (about.usual_players or about.fewest_players) if players is None else players
    if isinstance(count, bool) or not isinstance(count, int) or not about.fewest_players <= count <= about.most_players:
        span = f"{about.fewest_players} to {about.most_players}"
        raise UsageError(f"{about.id} is for {span} players, not {quoted(players)}.")
    seats = tuple([f"p{number}" for number in range(1, count + 1)])
    return (GM, *seats) if about.has_gm else seats


def _mapping(what: str, given: object) -> Mapping[str, object]:
    if given is None:
        return {}
    if not isinstance(given, Mapping):
        raise UsageError(f"{what} must be a dictionary, not {quoted(given)}.")
    return given


def _by_seat(what: str, given: object, seats: tuple[str, ...]) -> Mapping[str, object]:
    mapping = _mapping(what, given)
    for seat in mapping:
        if seat not in seats:
            raise unknown("seat", seat, seats)
    return mapping


def _listed(what: str, given: object, ids: list[str]) -> str:
    if not isinstance(given, str) or given.lower() not in ids:
        raise unknown(what, given, ids)
    return given.lower()


def _name(given: object) -> str:
    name = " ".join(given.split()) if isinstance(given, str) else ""
    if not 0 < len(name) <= LONGEST_NAME or not name.replace("\u200d", "").isprintable():
        raise UsageError(f"A name is 1 to {LONGEST_NAME} printable characters, not {quoted(given)}.")
    return name
