"""Reads a game's list of rules."""

import tomllib
from pathlib import Path

from cardtable.kernel.game import Rule


def read_rules(folder: Path) -> list[Rule]:
    """`rules.toml` has a table of printed rules and one of rulings, each by id."""
    texts = tomllib.loads((folder / "rules.toml").read_text(encoding="utf-8"))
    return [
        Rule(key, text, table == "printed") for table in ("printed", "rulings") for key, text in texts[table].items()
    ]
