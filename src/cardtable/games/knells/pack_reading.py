"""Reads a pack's manifest, sheets and deck lists into cards, heroes and enemies. docs/packs.md describes the format."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Final

from pydantic import Field

from cardtable.cards.columns import LONGEST_NAME, Cells, Proofs, did_you_mean, read_sheets
from cardtable.cards.names import slug
from cardtable.cards.packs import DECKS, MANIFEST, paths_in, reading_warnings
from cardtable.cards.toml_files import Entry, Manifest, read_entry
from cardtable.games.knells.card import Build, Card, Printing
from cardtable.games.knells.card_reading import CREATURE_TYPES, SPANS, read_card
from cardtable.games.knells.deckbuilding import Loadout, read_loadout, size_problems
from cardtable.games.knells.language import terms as t
from cardtable.kernel.data import JsonObject
from cardtable.kernel.errors import InputError, quoted

MOST_WOUNDS: Final = 200

_COLUMNS: Final = (
    *("type", "text", "plays_as", "flavour", "icon", "colour", "damage_type", "size", "gear", "deck", "summary"),
    *SPANS,
)
_OTHER_HEADINGS: Final = {
    "color": "colour",
    "sp_cost": "cost",
    "success_marks": "marks",
    "hp": "health",
    "stamina": "sp",
    "hand_limit": "hand",
    "hand_size": "hand",
    "equipment": "gear",
}


class _Unarmed(Entry):
    name: str = Field("Bare Hands", min_length=1, max_length=LONGEST_NAME)
    speed: int = Field(3, ge=SPANS["speed"][0], le=SPANS["speed"][1])
    damage: int = Field(1, ge=0, le=SPANS["damage"][1])
    damage_type: str = "BASH"
    flavour: str = ""


class _Manifest(Manifest):
    scenario: str = ""
    unarmed: _Unarmed = _Unarmed.model_validate({})


@dataclass
class Contents:
    """`heroes` are by id. `variants` are the ids that come from a deck list which no row asks for."""

    name: str
    usual_scenario: str
    unarmed: Card
    proofs: Proofs
    cards: dict[str, Card] = field(default_factory=dict)
    rows: list[JsonObject] = field(default_factory=list)
    wound_deck: list[Card] = field(default_factory=list)
    heroes: dict[str, Build] = field(default_factory=dict)
    enemies: dict[str, Build] = field(default_factory=dict)
    summaries: dict[str, str] = field(default_factory=dict)
    variants: dict[str, str] = field(default_factory=dict)


def read_contents(files: Mapping[str, str]) -> Contents:
    """Problems are left in its proofs. A row at fault leaves a blank card, so that one slip is told only once."""
    manifest, proofs = read_entry(_Manifest, files, MANIFEST), Proofs(warnings=reading_warnings(files))
    contents = Contents(manifest.name, manifest.scenario.lower(), _unarmed(manifest.unarmed, proofs), proofs)
    contents.cards[contents.unarmed.name] = contents.unarmed
    creatures: list[tuple[Card, Cells]] = []
    faulty: list[str] = []
    for sheet in read_sheets(files, _COLUMNS, _OTHER_HEADINGS):
        proofs.warnings += sheet.warnings
        has_columns = proofs.has_columns(sheet, ("type", "text"))
        for row in sheet.rows:
            cells = Cells(sheet, row, proofs)
            if not has_columns or (card := read_card(cells)) is None:
                faulty.append(row.name)
                continue
            _add(contents, card, cells)
            if card.type in CREATURE_TYPES:
                creatures.append((card, cells))
    if len(contents.wound_deck) > MOST_WOUNDS:
        proofs.problems.append(f"The sheets have over {MOST_WOUNDS} wound cards, with their copies. That is the most.")
    _Outfitter(contents, files, faulty).build_all(creatures)
    return contents


def _unarmed(entry: _Unarmed, proofs: Proofs) -> Card:
    kind = entry.damage_type.upper()
    if kind not in t.DAMAGE_TYPES:
        cause = f"{quoted(entry.damage_type)} is not a damage type.{did_you_mean(kind, t.DAMAGE_TYPES)}"
        proofs.problems.append(f"{MANIFEST}, unarmed.damage_type: {cause}")
    proofs.claim(entry.name, f"{MANIFEST}, unarmed")
    printed = Printing(entry.name, t.WEAPON, "", entry.flavour, "hand", range=1, damage_type=kind)
    return Card(replace(printed, speed=entry.speed, damage=entry.damage))


def _add(contents: Contents, card: Card, cells: Cells) -> None:
    """A Knell counts once (KN-R5), so each copy of one is a card of its own."""
    row = cells.row
    copies = [card] * min(row.copies, MOST_WOUNDS + 1) if card.is_wound else []
    for index in range(1, len(copies) if card.type == t.KNELL else 0):
        copies[index] = Card(replace(card.printed, name=f"{card.name} {index + 1}"), card.script, card.automated)
    for each in dict.fromkeys([card, *copies]):
        contents.proofs.claim(each.name, cells.place("name"))
        contents.cards[each.name] = each
    contents.wound_deck += copies
    columns: JsonObject = {"name": row.name, "copies": row.copies, **row.cells}
    contents.rows.append(columns | {"type": card.type, "automated": card.automated})


class _Outfitter:
    """Gives each hero and enemy its deck and its gear."""

    def __init__(self, contents: Contents, files: Mapping[str, str], faulty: list[str]) -> None:
        self.contents = contents
        self.problems = contents.proofs.problems
        self.files = files
        self.faulty = {name: Card(Printing(name, t.SKILL)) for name in faulty}
        self.known = self.faulty | contents.cards
        self.paths = {slug(key): path for key, path in paths_in(files, DECKS).items()}
        self.lists = {key: self._read(files[path], path) for key, path in self.paths.items()}
        self.unused = [key for key in self.lists if key not in map(slug, faulty)]

    def build_all(self, creatures: list[tuple[Card, Cells]]) -> None:
        contents = self.contents
        for card, cells in creatures:
            loadout = self._deck(card, cells)
            gear = self._gear(cells) + (loadout.gear if loadout else ())
            build = Build(card, loadout.deck if loadout else (), gear)
            for problem in size_problems(build.deck, gear) if loadout and not loadout.verdict.problems else []:
                cells.fault("gear", problem.text)
            if card.type == t.HERO:
                contents.heroes[card.key] = build
                contents.summaries[card.name] = cells.text("summary") or card.printed.flavour
            else:
                contents.enemies[card.name] = build
        contents.enemies |= {name: Build(card, (), ()) for name, card in self.faulty.items()}
        if not contents.heroes and not self.faulty:
            self.problems.append('The pack has no hero. Add a row whose type is "Hero".')
        ready_made = list(contents.heroes.values())
        for key in self.unused if ready_made else []:
            self._add_variant(key, ready_made)

    def _add_variant(self, key: str, heroes: list[Build]) -> None:
        """It is for the hero that it names, or else the one whose deck it is most like."""
        loadout = self.lists[key]
        if loadout is None:
            return
        if key in self.contents.heroes:
            self.problems.append(f"{self.paths[key]}: it is named after a hero whose row gives another deck.")
            return
        fitting = [hero for hero in heroes if loadout.hero in (None, hero.card)] or heroes
        hero = max(fitting, key=lambda each: (Counter(each.deck) & Counter(loadout.deck)).total())
        self.contents.heroes[key] = Build(hero.card, loadout.deck, loadout.gear or hero.gear)
        self.contents.variants[key] = loadout.title or f"{hero.card.name} ({key})"

    def _read(self, text: str, source: str) -> Loadout | None:
        try:
            loadout = read_loadout(text, source, self.known)
        except InputError as error:
            self.problems.append(str(error))
            return None
        self.problems += [f"{source}: {each.text} ({each.rule})" for each in loadout.verdict.problems]
        return loadout

    def _deck(self, card: Card, cells: Cells) -> Loadout | None:
        """The cell names a list in the decks folder, or is itself a list. An empty one stands for the row's name."""
        given = cells.text("deck")
        key = slug(given.removeprefix(f"{DECKS}/").removesuffix(".txt") or card.name)
        if key in self.lists:
            self.unused = [each for each in self.unused if each != key]
            return self.lists[key]
        entries = self._entries(given)
        if len(entries) > 1 or re.search(r"\d", given) or given in self.known:
            return self._read("\n".join(map(_counted, entries)), cells.place("deck"))
        hint = did_you_mean(key, self.lists) or ' Add it, or list the cards in this cell: "2 Bite; 3 Scurry".'
        cells.fault("deck", f"{card.name} needs a deck, and there is no {quoted(f'{DECKS}/{key}.txt')}.{hint}")
        return None

    def _gear(self, cells: Cells) -> tuple[Card, ...]:
        by_key = {card.key: card for card in self.known.values()}
        names = [card.name for card in self.known.values() if card.type in t.GEAR_TYPES]
        gear: list[Card] = []
        for entry in self._entries(cells.text("gear")):
            counted = None if slug(entry) in by_key else re.fullmatch(r"([1-9]\d?) ?x? (.+)", entry)
            copies, name = (int(counted[1]), counted[2]) if counted else (1, entry)
            card = by_key.get(slug(name))
            if card is not None and card.type in t.GEAR_TYPES:
                gear += [card] * copies
            elif card is None or card.name not in self.faulty:
                cells.fault("gear", f"there is no weapon, shield or armor {quoted(name)}.{did_you_mean(name, names)}")
        return tuple(gear)

    def _entries(self, cell: str) -> list[str]:
        """Parted by semicolons or line ends. Commas will do where there are none, unless the cell is one name."""
        whole = slug(re.sub(r"^\d+ ?x? ", "", cell)) in map(slug, self.known) if "," in cell else True
        parts = re.split(r"[;\n]" if whole or re.search(r"[;\n]", cell) else ",", cell)
        return [part.strip() for part in parts if part.strip()]


def _counted(entry: str) -> str:
    """A bare name that is misspelt would be passed over, as a title or a heading."""
    return entry if re.search(r"\d", entry) else f"1 {entry}"
