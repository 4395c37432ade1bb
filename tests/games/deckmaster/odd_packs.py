"""The starter pack with random accepted wordings for its texts, for the property tests to play."""

import csv
import random
import shutil

from cardtable.games.deckmaster.game import FOLDER
from cardtable.games.deckmaster.language.phrasebook import examples
from cardtable.games.deckmaster.language.terms import STANDING_TYPES


def _family(card_type):
    return "standing" if card_type in STANDING_TYPES else card_type


def write_odd_pack(folder, seed):
    rng = random.Random(seed)
    shutil.copytree(FOLDER / "starter", folder, dirs_exist_ok=True)
    wordings = [(each.card_type, each.text) for each in examples()]
    for sheet in sorted(folder.glob("*.csv")):
        with sheet.open(encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file))
        for row in rows:
            if row["text"] or rng.random() < 0.4:
                row["text"] = rng.choice([text for kind, text in wordings if _family(kind) == _family(row["type"])])
        with sheet.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]))
            writer.writeheader()
            writer.writerows(rows)
