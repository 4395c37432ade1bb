"""The starter pack with random accepted wordings for its texts, for the property tests to play."""

from tests.games.wordings import write_reworded_pack


def _fits(row, wording):
    return wording["type"] == (row["type"] if row["type"] in ("Peril", "Instant") else "Equippable")


def write_odd_pack(folder, seed):
    write_reworded_pack("perils", folder, seed, _fits)
