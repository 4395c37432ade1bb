"""Writes docs/phrasebook-knells.md from the examples: `python -m tests.games.knells.language.phrasebook_page`."""

from itertools import groupby
from pathlib import Path

from cardtable.games.knells.language.phrasebook import examples, language

PAGE = Path(__file__).parents[4] / "docs" / "phrasebook-knells.md"
OPENING = """# Phrasebook of knells

Wordings that work in `knells`, each with what `cardtable cards check` says it means. Change the numbers, and mix the
sentences. [The card language](card-language.md) explains how a text is read.

This page is made from `src/cardtable/games/knells/language/phrasebook.csv` by
`python -m tests.games.knells.language.phrasebook_page`, and a test keeps it current.
"""


def render():
    sections = [OPENING]
    for topic, rows in groupby(examples(), key=lambda example: example.topic):
        lines = [f"## {topic}", "", "| type | text | meaning |", "|---|---|---|"]
        for row in rows:
            meaning = language().compile(row.text, row.card_type).meaning()
            lines.append(f"| {row.card_type} | **{row.text}** | {meaning} |")
        sections.append("\n".join(lines) + "\n")
    return "\n".join(sections)


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8")
