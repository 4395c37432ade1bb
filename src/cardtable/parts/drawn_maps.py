"""Reads a map that is drawn as text, with a sign for each space."""

from collections import Counter
from collections.abc import Mapping

from cardtable.kernel.errors import InputError, quoted
from cardtable.parts.hexes import MOST_COLUMNS, MOST_ROWS


def read_map(drawing: str, signs: Mapping[str, str], place: str) -> tuple[str, ...]:
    """Its rows, without the spaces that are only there for the eye. `signs` gives the meaning of each."""
    rows = tuple(["".join(line.split()) for line in drawing.splitlines() if line.strip()])
    if not rows:
        raise InputError(f"{place}: the map is empty.")
    width = Counter(map(len, rows)).most_common(1)[0][0]
    if width > MOST_COLUMNS or len(rows) > MOST_ROWS:
        size = f"{width} wide and {len(rows)} high"
        raise InputError(f"{place}: the map is {size}. It may be {MOST_COLUMNS} wide and {MOST_ROWS} high.")
    legend = ", ".join([f'"{sign}" {meaning}' for sign, meaning in signs.items()])
    problems = []
    for number, row in enumerate(rows, 1):
        if strangers := [sign for sign in row if sign not in signs]:
            problems.append(f"{place}, row {number}: {quoted(strangers[0])} is not a sign of a map. Use {legend}.")
        elif len(row) != width:
            problems.append(f"{place}, row {number}: it has {len(row)} signs, and other rows have {width}.")
    if problems:
        raise InputError("\n".join(problems))
    return rows
