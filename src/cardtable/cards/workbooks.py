"""Reads the tabs of an Excel or OpenDocument workbook into cells of text."""

import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from cardtable.cards.grids import GridRow, make_grid
from cardtable.cards.text_files import MEGABYTE, size_in_words
from cardtable.kernel.errors import InputError, quoted

LARGEST_UNPACKED: Final = 50 * MEGABYTE
LARGEST_AREA: Final = 5_000_000

_FILLED_CELL: Final = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]{1,7})(\d{1,10})["'][^<>]*(?<!/)>""")
_UNCALCULATED: Final = re.compile(
    rb'<c r="(\w+)"(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)
_ERROR_CELL: Final = re.compile(rb'<c r="(\w+)"[^<>]*t="e"')
_ODS_SPAN: Final = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)\b(?!-)([^<>]*)>")
_ODS_REPEAT: Final = re.compile(rb"""-repeated=["'](\d{1,12})""")


class Workbook:
    """The visible tabs of a workbook, each read only when it is asked for."""

    def __init__(self, data: bytes, source: str) -> None:
        self.source = source
        self.warnings: list[str] = []
        with self._reading():
            if data.startswith(b"PK"):
                self._inspect(zipfile.ZipFile(io.BytesIO(data)))
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        self.tabs = [
            tab.name
            for tab in self._book.sheets_metadata
            if tab.typ == SheetTypeEnum.WorkSheet and tab.visible == SheetVisibleEnum.Visible
        ]

    def label(self, tab: str) -> str:
        return self.source if len(self.tabs) == 1 else f"{self.source}, tab {quoted(tab)}"

    def grid(self, tab: str, rows: int | None = None) -> list[GridRow]:
        with self._reading():
            sheet = self._book.get_sheet_by_name(tab)
            self._check_area(sheet.total_height, sheet.total_width)
            values = sheet.to_python(skip_empty_area=False, nrows=rows)
        records = ((number, [_as_text(value) for value in row]) for number, row in enumerate(values, 1))
        return make_grid(records, self.label(tab))

    def _inspect(self, archive: zipfile.ZipFile) -> None:
        """Calamine sets aside memory for a tab's whole rectangle, and aborts the process if there is not enough."""
        parts = [part for part in archive.infolist() if "/media/" not in part.filename]
        if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            raise InputError(f"{self.source} is too large: the limit is {size_in_words(LARGEST_UNPACKED)}, unpacked.")
        for part in parts:
            if part.filename == "content.xml":
                self._check_area(*_ods_extent(archive.read(part)))
            elif "worksheets/" in part.filename:
                xml = archive.read(part)
                self._check_area(*_xlsx_extent(xml))
                if formula := _UNCALCULATED.search(xml):
                    self.warnings.append(
                        f"{self.source}, cell {formula[1].decode()}: formulas with no saved result were read as empty. "
                        "Open the workbook in a spreadsheet program and save it."
                    )
                if error := _ERROR_CELL.search(xml):
                    self.warnings.append(
                        f"{self.source}, cell {error[1].decode()}: errors such as #DIV/0! were read as empty."
                    )

    def _check_area(self, height: int, width: int) -> None:
        if height * width > LARGEST_AREA:
            raise InputError(
                f"{self.source} is too large: its cells reach row {height:,} and column {width:,}, and a tab may span "
                f"{LARGEST_AREA:,} cells. Look for a stray cell far from the cards."
            )

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except PasswordError:
            raise InputError(f"{self.source} is protected by a password. Save a copy without one.") from None
        except (CalamineError, zipfile.BadZipFile, zlib.error, OSError, EOFError, ValueError, RuntimeError) as error:
            raise self._unreadable() from error
        except BaseException as error:
            # A Rust panic arrives as a BaseException whose class cannot be imported.
            if type(error).__name__ == "PanicException":
                raise self._unreadable() from error
            raise

    def _unreadable(self) -> InputError:
        return InputError(
            f"{self.source} cannot be read as a workbook: it is damaged, has a password, or is another kind of file. "
            "Save it again as .xlsx, .ods or .csv."
        )


def _xlsx_extent(xml: bytes) -> tuple[int, int]:
    cells = _FILLED_CELL.findall(xml)
    width = 0
    for letter in max({letters.upper() for letters, _ in cells}, key=lambda name: (len(name), name), default=b""):
        width = width * 26 + letter - ord("A") + 1
    return max((int(row) for _, row in cells), default=0), width


def _ods_extent(xml: bytes) -> tuple[int, int]:
    height = width = row = column = 0
    for tag, attributes in _ODS_SPAN.findall(xml):
        repeat = int(repeated[1]) if (repeated := _ODS_REPEAT.search(attributes)) else 1
        if tag == b"table":
            row = 0
        elif tag == b"table-row":
            row, column = row + repeat, 0
        else:
            column += repeat
            if b"office:" in attributes:
                height, width = max(height, row), max(width, column)
    return height, width


def _as_text(value: object) -> str:
    """A cell as the spreadsheet shows it, short of its number format."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return str(value)
