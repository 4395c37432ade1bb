"""The starter pack with random accepted wordings for its texts, for the property tests to play."""

import csv
import json
import random
import shutil
from pathlib import Path

from cardtable.games.knells.game import FOLDER

WORDINGS = Path(__file__).parent / "language" / "wordings.jsonl"
RECORDED = [json.loads(line) for line in WORDINGS.read_text(encoding="utf-8").splitlines()]
ALWAYS_HOLD = ("Weapon", "Shield", "Armor", "Hero", "Enemy", "Non-combat")


def _family(card_type):
    return "standing" if card_type in ALWAYS_HOLD else "Wound" if card_type == "Knell" else card_type


def write_odd_pack(folder, seed):
    rng = random.Random(seed)
    shutil.copytree(FOLDER / "starter", folder, dirs_exist_ok=True)
    wordings = [each for each in RECORDED if "Knell of Fate" not in each["text"]]
    for sheet in sorted(folder.glob("*.csv")):
        with sheet.open(encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file))
        for row in rows:
            if row["text"] or rng.random() < 0.3:
                alike = [each["text"] for each in wordings if _family(each["type"]) == _family(row["type"])]
                row["text"] = rng.choice(alike)
        with sheet.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]))
            writer.writeheader()
            writer.writerows(rows)
