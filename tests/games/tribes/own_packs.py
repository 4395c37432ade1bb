"""A designer's own pack on disk, with plain cards, so that retuning the starter pack changes no test."""

import csv
import shutil

from cardtable.games.tribes.game import FOLDER

TRIBE_IDS = ("vampires", "dwarves")
PLAIN = {
    "Attack": (13, "Deal 3 damage to target player."),
    "Utility": (8, "Heal 1."),
    "Reaction": (4, "Prevent 1 damage."),
}
COLUMNS = ("name", "type", "tribe", "text", "plays_as", "rarity", "set", "health", "damage")


def plain_rows():
    """Row 2 of the sheet is "Vampires Attack 1". The last is the Monster "Ogre", on row 81."""
    rows = [
        {"name": f"{tribe.title()} {card_type} {number}", "type": card_type, "tribe": tribe, "text": text}
        for tribe in TRIBE_IDS
        for card_type, (count, text) in PLAIN.items()
        for number in range(1, count + 1)
    ]
    rows += [{"name": f"Omen {number}", "type": "Chaos", "tribe": "chaos", "text": "Heal 1."} for number in range(29)]
    ogre = {"name": "Ogre", "type": "Monster", "tribe": "chaos", "text": "Heal 1.", "health": "5", "damage": "1"}
    return [*rows, ogre]


def write_pack(folder, changes=None, extra=()):
    """`changes` gives cells by a card's name. `extra` rows are in no deck."""
    (folder / "decks").mkdir(parents=True)
    shutil.copy(FOLDER / "starter" / "pack.toml", folder)
    rows = plain_rows()
    for deck in (*TRIBE_IDS, "chaos"):
        lines = [f"1 {row['name']}\n" for row in rows if row["tribe"] == deck]
        (folder / "decks" / f"{deck}.txt").write_text("".join(lines), encoding="utf-8")
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as sheet:
        writer = csv.DictWriter(sheet, COLUMNS)
        writer.writeheader()
        writer.writerows([*(row | (changes or {}).get(row["name"], {}) for row in rows), *extra])
    return folder


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
