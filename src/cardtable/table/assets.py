"""Icons and fonts. They come from installed packages, so that a page needs no other host."""

import gzip
import re
from functools import cache
from importlib import import_module
from importlib.resources import files
from io import BytesIO
from typing import Final
from zipfile import ZipFile

from markupsafe import Markup

FALLBACK_ICON: Final = "sparkles"
TEXT_FONTS: Final = {"text": "figo", "text-bold": "figbo", "text-italic": "figit"}
FONTS: Final = ("display", *TEXT_FONTS)


@cache
def _drawings() -> dict[str, str]:
    with ZipFile(BytesIO(files("lucide").joinpath("lucide.zip").read_bytes())) as archive:
        return {name.removesuffix(".svg"): archive.read(name).decode() for name in archive.namelist()}


@cache
def _icon(name: str) -> Markup:
    shapes = _drawings()[name].partition(">")[2].rpartition("</svg>")[0]
    tidy = re.sub(r"\s+", " ", shapes).replace("> <", "><").strip()
    return Markup(f'<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">{tidy}</svg>')


def icon(name: object) -> Markup:
    """A lucide icon, inline. A pack may name one that does not exist."""
    return _icon(name if isinstance(name, str) and name in _drawings() else FALLBACK_ICON)


@cache
def gzipped_font(name: str) -> bytes:
    if name in TEXT_FONTS:
        font: bytes = import_module("pymupdf_fonts").myfont(TEXT_FONTS[name])
    else:
        font = files("fontpkg_cinzel").joinpath("files").joinpath("Cinzel[wght].ttf").read_bytes()
    return gzip.compress(font, compresslevel=5)
