"""Finds a sheet's row of headings, and which of its columns hold the name and the number of copies."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from cardtable.cards.grids import GridRow, column_letters
from cardtable.kernel.errors import InputError, nearest, quoted

ROWS_SEARCHED: Final = 50

# Where a sheet has two of a kind, the earlier in these lists wins.
_NAME: Final = ("name", "cardname", "cardtitle", "title", "card", "names", "cards", "nom", "nombre", "nome", "titel")
_COPIES: Final = (
    *("copies", "quantity", "qty", "count", "cardcount", "numcards", "numcopies", "numberofcopies", "numberofcards"),
    *("noofcopies", "ofcopies", "ofcards", "copiesindeck", "indeck", "duplication", "duplicates", "qnty", "quant"),
    *("amount", "anzahl", "quantite", "cantidad", "quantidade"),
)
_OTHER: Final = (
    *("", "id", "no", "number", "type", "cardtype", "text", "cardtext", "rules", "rulestext", "effect", "ability"),
    *("description", "cost", "rarity", "set", "flavor", "flavour", "flavortext", "flavourtext", "image", "notes"),
)
_USUAL: Final = frozenset(_NAME + _COPIES + _OTHER)
_NUMBER: Final = re.compile(r"[-+]?[\d.,]+")


@dataclass(frozen=True, slots=True)
class Layout:
    """What each column of one table holds. `header` is None when the table has no headings."""

    header: GridRow | None
    name: int
    copies: int | None
    keys: tuple[str, ...]
    warnings: tuple[str, ...]


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def usual_headings(row: GridRow) -> int:
    """How many different headings that card sheets often have are in this row."""
    return len({_gist(cell) for cell in row.filled} & _USUAL - {""})


def names_cards(row: GridRow) -> bool:
    return _column(row, _NAME) is not None


def find_header(grid: Sequence[GridRow]) -> GridRow | None:
    top = grid[:ROWS_SEARCHED]
    widest = max((len(row.filled) for row in top), default=0)
    wordy = [row for row in top if not any(map(is_number, row.filled))]
    first_wide = [row for row in top if len(row.filled) * 2 > widest][:1]
    naming = [row for row in top if names_cards(row) and (usual_headings(row) > 1 or row in wordy)]
    # A title such as "Cards", or a line such as "Name, My game", gives way to a fuller row under it.
    ranked = (
        [row for row in naming if usual_headings(row) > 1 or len(row.filled) > 2]
        or sorted(naming, key=lambda row: -len(row.filled))
        or [row for row in first_wide if row in wordy and usual_headings(row)]
    )
    return ranked[0] if ranked else None


def starts_table(row: GridRow, layout: Layout, after_gap: bool) -> bool:
    """Whether a row among the cards is the headings again, or those of another table."""
    if layout.header is None or not (after_gap or _gist(row.cell(layout.name)) in _NAME):
        return False
    same_heading = _gist(row.cell(layout.name)) == _gist(layout.header.cell(layout.name))
    alike = same_heading or (names_cards(row) and usual_headings(row) > 1)
    return alike and not any(map(is_number, row.filled))


def layout_without_header(grid: Sequence[GridRow], source: str) -> Layout:
    width = max(len(row.cells) for row in grid)
    worded = (
        index for index in range(width) if any(row.cell(index) and not is_number(row.cell(index)) for row in grid)
    )
    name = next(worded, None)
    if name is None:
        raise InputError(f'{source} has no column of card names. Add one, under the heading "name".')
    warning = (
        f"{source} has no header row, so column {column_letters(name)} was read as the names, with one copy of each. "
        'Add a first row of headings, such as "name", "copies" and "text".'
    )
    return Layout(None, name, None, tuple(_unheaded(index) for index in range(width)), (warning,))


def layout_under(header: GridRow, source: str) -> Layout:
    place = f"{source}, row {header.number}"
    warnings = []
    name = _column(header, _NAME)
    if name is None:
        name = _likeliest_name(header, place)
        warnings.append(f'{place}: no heading says "name", so {quoted(header.cells[name])} was read as the names.')
    copies = _column(header, _COPIES)
    keys: list[str] = []
    for index, heading in enumerate(header.cells):
        key = "_".join(heading.lower().split()) or _unheaded(index)
        if key in keys:
            key = f"{key}_{column_letters(index).lower()}"
            warnings.append(f"{place}: two columns are headed {quoted(heading)}. The later was read as {quoted(key)}.")
        elif copies is None and (meant := nearest(key, ("copies", "quantity"), cutoff=0.8)):
            warnings.append(f'{place}: {quoted(heading)} was not read as the copies. Did you mean "{meant}"?')
        keys.append(key)
    return Layout(header, name, copies, tuple(keys), tuple(warnings))


def _likeliest_name(header: GridRow, place: str) -> int:
    unusual = [index for index, cell in enumerate(header.cells) if _gist(cell) not in _USUAL]
    if not unusual:
        raise InputError(f'{place}: no column holds the names of the cards. Add one, under the heading "name".')
    return next((index for index in unusual if "name" in _gist(header.cells[index])), unusual[0])


def _column(row: GridRow, headings: tuple[str, ...]) -> int | None:
    gists = [_gist(cell) for cell in row.cells]
    return next((gists.index(heading) for heading in headings if heading in gists), None)


def _gist(heading: str) -> str:
    """A heading without its case, accents, punctuation or closing remark: "Qty. (per deck)" is "qty"."""
    plain = unicodedata.normalize("NFKD", heading[:60].partition("(")[0].lower())
    return "".join(filter(str.isalnum, plain))


def _unheaded(index: int) -> str:
    return f"column_{column_letters(index).lower()}"
