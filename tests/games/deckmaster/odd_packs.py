"""The starter pack with random accepted wordings for its texts, for the property tests to play."""

from cardtable.games.deckmaster.language.terms import STANDING_TYPES
from tests.games.wordings import write_reworded_pack


def _fits(row, wording):
    return wording["type"] in STANDING_TYPES if row["type"] in STANDING_TYPES else wording["type"] == row["type"]


def write_odd_pack(folder, seed):
    write_reworded_pack("deckmaster", folder, seed, _fits)
