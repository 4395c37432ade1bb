"""A small knells pack of the tests' own, so that retuning the starter pack breaks none of them."""

import csv

import pytest

from cardtable.cards.packs import open_pack
from cardtable.games.knells.game import KNELLS
from cardtable.kernel.errors import InputError

BODY = {"health": 8, "sp": 4, "hand": 3}
ROWS = {
    "Jab": {"type": "Attack", "cost": 1, "range": 9, "marks": 1, "text": "Deal 2 BASH damage to target enemy."},
    "Step": {"type": "Move", "cost": 1, "text": "Move up to 2 hexes."},
    "Gossip": {"type": "Non-combat", "marks": 2},
    "Club": {"type": "Weapon", "speed": 2, "damage": 2, "damage_type": "bash"},
    "Pike": {"type": "Weapon", "speed": 5, "damage": 3, "damage_type": "PIERCE", "range": 2, "hands": 2},
    "Mail": {"type": "Armor", "text": "You have 1 armor against SLICE damage."},
    "Doom": {"type": "Knell", "copies": 5},
    "Ann": {"type": "Hero", **BODY, "gear": "Club; Pike; Mail"},
    "Bo": {"type": "Hero", **BODY, "deck": "2 Jab; 6 Step", "size": "small"},
    "Cy": {"type": "Hero", **BODY, "deck": "ann"},
    "Rat": {"type": "Enemy", **BODY, "health_per_hero": 2, "deck": "4 Jab", "gear": "Club"},
}
FIGHT = {
    "map": '"""\n. . . # .\n . + . # #\n. . ~ . .\n"""',
    "starts": '["a1"]',
    "enemies": '[{ name = "Rat", at = "e3" }]',
}


def write_pack(folder, rows=None, fight=None, files=None):
    """Each argument changes what it names, and None takes it out."""
    changed = {name: ROWS.get(name, {}) | cells for name, cells in (rows or {}).items() if cells is not None}
    kept = {name: cells for name, cells in (ROWS | changed).items() if (rows or {}).get(name, {}) is not None}
    keys = "\n".join(f"{key} = {value}" for key, value in (FIGHT | (fight or {})).items() if value is not None)
    texts = {
        "pack.toml": 'game = "knells"\n',
        "decks/ann.txt": "6 Jab\n2 Step\n1 Gossip\n",
        "scenarios/cellar.toml": f'name = "The Cellar"\n[[fights]]\n{keys}\n',
    }
    for path, text in (texts | (files or {})).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        if text is not None:
            (folder / path).write_text(text, encoding="utf-8")
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(["name", *(key for row in kept.values() for key in row)])))
        writer.writeheader()
        writer.writerows({"name": name, **cells} for name, cells in kept.items())
    return folder


def own_pack(folder, **changes):
    return open_pack(KNELLS, write_pack(folder, **changes))


def problems(folder, **changes):
    with pytest.raises(InputError) as raised:
        own_pack(folder, **changes)
    return str(raised.value).splitlines()[1:]


def names(cards):
    return [card.name for card in cards]
