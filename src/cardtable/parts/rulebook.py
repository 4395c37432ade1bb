"""Reads a game's list of rules."""

import tomllib
from pathlib import Path

from cardtable.kernel.game import Rule


def read_rules(folder: Path) -> list[Rule]:
    """`rules.toml` has tables by id: printed rules, any points that the rulebook calls open, and other rulings."""
    texts = tomllib.loads((folder / "rules.toml").read_text(encoding="utf-8"))
    return [
        Rule(key, text, table == "printed", table == "open")
        for table in ("printed", "open", "rulings")
        for key, text in texts.get(table, {}).items()
    ]
