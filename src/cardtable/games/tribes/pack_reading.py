"""Reads a pack's manifest and sheets into tribes and cards. docs/packs.md describes the format."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from cardtable.cards.language.compiler import WordingError
from cardtable.cards.language.effects import ByHand, Part, Script, Whenever
from cardtable.cards.language.trees import find
from cardtable.cards.names import slug
from cardtable.cards.packs import MANIFEST, SHEET_ENDINGS, read_manifest, reading_warnings
from cardtable.cards.sheets import Row, Sheet, parse_sheet
from cardtable.games.tribes.card import Card, Printing, Tribe
from cardtable.games.tribes.language.cues import When
from cardtable.games.tribes.language.phrasebook import language
from cardtable.kernel.data import JsonObject
from cardtable.kernel.errors import InputError, nearest, quoted

SHEET_TYPES = ("Attack", "Utility", "Reaction", "Chaos", "Monster")
LONGEST_NAME = 60
MOST_CARDS = 2000
_JOINERS = re.compile("[\u200c\u200d]")  # part of the spelling in Persian, in Indic scripts and in emoji
_YES = ("yes", "y", "true", "x", "1", "expansion")
_NO = ("", "no", "n", "false", "0", "core")
_COLUMNS = ("type", "text", "plays_as", "tribe", "set", "rarity", "health", "damage", "flavour", "icon")
_OTHER_HEADINGS = {
    **dict.fromkeys(("card_text", "rules_text", "effect"), "text"),
    **dict.fromkeys(("flavor", "flavor_text", "flavour_text"), "flavour"),
    "card_type": "type",
    "expansion": "set",
    "plays-as": "plays_as",
    "playsas": "plays_as",
}


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)


class _Ability(_Entry):
    name: str = Field(min_length=1, max_length=LONGEST_NAME)
    text: str
    flavour: str = ""
    icon: str = ""
    rules: tuple[str, ...] = ()


class _Tribe(_Entry):
    name: str = Field(min_length=1, max_length=30)
    colour: str = Field("#808080", pattern=r"^#[0-9a-fA-F]{6}$")
    icon: str = ""
    summary: str = ""
    power: _Ability
    trigger: _Ability


class _Manifest(_Entry):
    game: str
    name: str = "Untitled pack"
    tribes: dict[str, _Tribe] = Field(min_length=1)


@dataclass
class Contents:
    name: str = ""
    tribes: list[Tribe] = field(default_factory=list)
    cards: dict[str, Card] = field(default_factory=dict)
    rows: list[JsonObject] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def read_contents(files: Mapping[str, str]) -> Contents:
    """Raises one InputError that lists every problem found."""
    try:
        manifest = _Manifest.model_validate(read_manifest(files))
    except ValidationError as error:
        found = [f"{MANIFEST}, {'.'.join(map(str, each['loc']))}: {each['msg']}." for each in error.errors()]
        raise InputError("\n".join(found)) from None
    reader = _Reader(manifest)
    reader.contents.warnings += reading_warnings(files)
    sheets = [
        _with_usual_headings(parse_sheet(text, path))
        for path, text in files.items()
        if "/" not in path and path.lower().endswith(SHEET_ENDINGS)
    ]
    if not sheets:
        raise InputError("The pack has no sheet of cards, such as cards.csv.")
    if sum(len(sheet.rows) for sheet in sheets) > MOST_CARDS:
        raise InputError(f"A pack may have {MOST_CARDS} different cards, and this one has more.")
    for sheet in sheets:
        reader.read_sheet(sheet)
    if reader.problems:
        raise InputError("\n".join(reader.problems))
    return reader.contents


def _with_usual_headings(sheet: Sheet) -> Sheet:
    """A misspelt heading is warned of, since the cards would load without that column, and play differently."""
    keys = {column: column for column in sheet.columns}
    for heading, column in _OTHER_HEADINGS.items():
        if heading in keys and column not in keys.values():
            keys[heading] = column
    absent = [column for column in _COLUMNS if column not in keys.values()]
    warnings = [
        f'{sheet.source}: the column {quoted(key)} has no effect on play. Did you mean "{meant}"?'
        for key in keys.values()
        if key not in _COLUMNS and (meant := nearest(key, absent, cutoff=0.75))
    ]
    rows = tuple(replace(row, cells={keys[key]: cell for key, cell in row.cells.items()}) for row in sheet.rows)
    return Sheet(sheet.source, rows, tuple(keys.values()), (*sheet.warnings, *warnings))


class _Reader:
    def __init__(self, manifest: _Manifest) -> None:
        self.contents = Contents(manifest.name)
        self.problems: list[str] = []
        self._taken: dict[str, str] = {}
        self._tribes = {"": "", "neutral": "", "none": "", "chaos": ""}
        for key, tribe in manifest.tribes.items():
            self._tribes |= dict.fromkeys(
                (key.lower(), tribe.name.lower(), tribe.name.lower().removesuffix("s")), key.lower()
            )
            self._read_tribe(key, tribe)

    def _read_tribe(self, key: str, tribe: _Tribe) -> None:
        cards = []
        for card_type, ability in (("Power", tribe.power), ("Trigger", tribe.trigger)):
            place = f"{MANIFEST}, tribes.{key}.{card_type.lower()}"
            printed = Printing(
                ability.name,
                card_type,
                ability.text,
                key.lower(),
                ability.flavour,
                ability.icon or tribe.icon,
                rules=ability.rules,
            )
            try:
                cards.append(self._add(Card(printed, language().compile(ability.text, card_type)), place))
            except WordingError as error:
                self.problems.append(f"{place}: {error}")
        if len(cards) == 2:
            static = cards[1].lastings[0].static
            assert isinstance(static, Whenever)
            assert isinstance(static.cue, When)
            self.contents.tribes.append(
                Tribe(key.lower(), tribe.name, tribe.colour, tribe.icon, tribe.summary, cards[0], cards[1], static.cue)
            )

    def _add(self, card: Card, place: str) -> Card:
        key = slug(card.name)
        if key in self._taken:
            self.problems.append(f"{place}: the name {quoted(card.name)} is already used, at {self._taken[key]}.")
        elif re.fullmatch(r"p\d|gm", key):
            self.problems.append(f"{place}: {quoted(card.name)} is the id of a seat, so it cannot name a card.")
        elif len(card.name) > LONGEST_NAME or not _JOINERS.sub("", card.name).isprintable():
            self.problems.append(f"{place}: a name is one line of at most {LONGEST_NAME} printable characters.")
        self._taken.setdefault(key, place)
        self.contents.cards[card.name] = card
        return card

    def read_sheet(self, sheet: Sheet) -> None:
        self.contents.warnings += sheet.warnings
        missing = [column for column in ("type", "text") if column not in sheet.columns]
        if missing:
            self.problems.append(
                f"{sheet.source} needs a column headed {' and one headed '.join(map(quoted, missing))}."
            )
            return
        for row in sheet.rows:
            known = len(self.problems)
            printed = self._printing(sheet, row)
            if len(self.problems) == known:
                card = self._add(self._compile(sheet, row, printed), sheet.place(row, "name"))
                columns: JsonObject = {"name": row.name, "copies": row.copies, **row.cells}
                self.contents.rows.append(columns | {"type": printed.type, "automated": card.automated})

    def _printing(self, sheet: Sheet, row: Row) -> Printing:
        def one_of(column: str, options: Mapping[str, str], expected: str) -> str:
            given = row.cells.get(column, "")
            key = " ".join(given.lower().replace("-", " ").split())
            if key not in options:
                guess = nearest(key, options)
                hint = f' Did you mean "{guess}"?' if guess else ""
                self.problems.append(f"{sheet.place(row, column)}: {quoted(given)} is not {expected}.{hint}")
            return options.get(key, "")

        def number(column: str, least: int) -> int:
            given = row.cells.get(column, "")
            if given.isascii() and given.isdigit() and len(given) <= 3 and int(given) >= least:
                return int(given)
            self.problems.append(
                f"{sheet.place(row, column)}: a Monster needs a number from {least} to 999 here, not {quoted(given)}."
            )
            return 0

        card_type = one_of("type", {name.lower(): name for name in SHEET_TYPES}, f"one of {', '.join(SHEET_TYPES)}")
        sets = dict.fromkeys(_YES, "yes") | dict.fromkeys(_NO, "")
        rarities = dict.fromkeys(("", "common", "uncommon", "rare"), "") | {"ultra rare": "yes", "ultrarare": "yes"}
        monster = card_type == "Monster"
        return Printing(
            name=row.name,
            type=card_type,
            text=row.cells["text"],
            tribe=one_of("tribe", self._tribes, f"a tribe in {MANIFEST}, or Neutral"),
            flavour=row.cells.get("flavour", ""),
            icon=row.cells.get("icon", ""),
            ultra_rare=bool(one_of("rarity", rarities, "Common, Uncommon, Rare or Ultra-Rare")),
            expansion=bool(one_of("set", sets, "Core or Expansion")),
            health=number("health", 1) if monster else 0,
            damage=number("damage", 0) if monster else 0,
        )

    def _compile(self, sheet: Sheet, row: Row, printed: Printing) -> Card:
        """A card that is not understood still loads. It is printed as it is, and does nothing by itself."""
        column = "plays_as" if row.cells.get("plays_as") else "text"
        try:
            script = language().compile(row.cells[column], printed.type)
        except WordingError as error:
            self.contents.warnings.append(f"{sheet.place(row, column)}: {row.name} is not automated. {error}")
            return Card(printed, Script(None, None, (), Part((ByHand(printed.text),))), automated=False)
        if find(ByHand, script):
            self.contents.warnings.append(f'{sheet.place(row, column)}: the "GM:" line of {row.name} is not automated.')
        return Card(printed, script, automated=not find(ByHand, script))
