"""The starter pack with random accepted wordings for its texts, for the property tests to play."""

from tests.games.wordings import write_reworded_pack


def _fits(row, wording):
    if row["type"] in ("Skill", "Reaction"):
        return wording["type"] == row["type"]
    if row["type"] == "Equipment" and row["cost"] not in ("", "0"):
        return ("On a weapon:" if row["damage"] else "With a cost:") in wording["meaning"]
    return wording["type"] in ("Passive", "Level") or "With no cost:" in wording["meaning"]


def write_odd_pack(folder, seed):
    write_reworded_pack("activations", folder, seed, _fits)
