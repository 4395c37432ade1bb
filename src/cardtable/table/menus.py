"""A seat's forms, sorted into the small menus that open on things."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final

from cardtable.kernel.ruling import Blank, Form, as_key
from cardtable.table.render import handle

# The menus that belong to no thing.
TABLE: Final = "table"
TALK: Final = "talk"
UNDO: Final = "undo"
SEATS: Final = "seats"


@dataclass(frozen=True)
class Entry:
    """A form as a menu shows it. Opened on a hex, it has that hex among what is `given`."""

    kind: str
    label: str
    given: Mapping[str, str]
    blanks: tuple[Blank, ...]

    @property
    def id(self) -> str:
        return handle(as_key(self.kind, dict(self.given)))

    @property
    def dial(self) -> Blank | None:
        """Its only blank, if that is a number, which a stepper can set without leaving the menu."""
        return self.blanks[0] if len(self.blanks) == 1 and self.blanks[0].span is not None else None

    @property
    def closer(self) -> Blank | None:
        """The blank whose answer makes the ruling, with no further press."""
        if any(not blank.choices and blank.span is None for blank in self.blanks):
            return None
        choosing = [blank for blank in self.blanks if blank.choices]
        pointed = [blank for blank in choosing if blank.on_board]
        unanswered = [blank for blank in choosing if blank.default is None or len(self.blanks) == 1]
        return next(iter(pointed or unanswered[::-1]), None)


@dataclass(frozen=True)
class Menu:
    """`leads` are other things that have menus, by heading, so that one which is not drawn can still be reached."""

    title: str
    entries: list[Entry]
    leads: dict[str, dict[str, str]] = field(default_factory=dict)

    def open_at(self, entry_id: str | None) -> Entry | None:
        """The form to fill in. A menu of one is no menu, and goes straight to it."""
        if len(self.entries) == 1 and self.entries[0].blanks and not self.leads:
            return self.entries[0]
        return next((entry for entry in self.entries if entry.id == entry_id), None)


def entry_of(form: Form) -> Entry:
    return Entry(form.kind, form.label, form.given, form.blanks)


def things_in(forms: Sequence[Form]) -> list[str]:
    """Every thing whose menu has something in it."""
    blanks = {id(blank): blank for form in forms for blank in form.blanks if blank.on_board}
    pointed = [f"{blank.on_board}:{choice.key}" for blank in blanks.values() for choice in blank.choices]
    return list(dict.fromkeys([form.about for form in forms if form.about] + pointed))


def menu_at(at: str, forms: Sequence[Form], names: Mapping[str, str]) -> Menu:
    if at == TALK:
        return Menu("", [entry_of(form) for form in forms if form.talk])
    if at == TABLE:
        owners = dict.fromkeys([f"unit:{_owner(form.about)}" for form in forms if form.about])
        units = {"Rule on": {owner: _name(owner, names) for owner in owners}} if owners else {}
        return Menu("The table", [entry_of(form) for form in forms if not form.about and not form.talk], units)
    cards: dict[str, dict[str, str]] = {}
    for form in forms:
        if form.about.startswith("card:") and at == f"unit:{_owner(form.about)}":
            zone = form.about.split("/")[1].replace("_", " ").capitalize()
            cards.setdefault(zone, {})[form.about] = _name(form.about, names)
    own = [entry_of(form) for form in forms if form.about == at]
    return Menu(_name(at, names), own or _pointing_at(at, forms, names), cards)


def _pointing_at(thing: str, forms: Sequence[Form], names: Mapping[str, str]) -> list[Entry]:
    sort, _, key = thing.partition(":")
    entries = []
    for form in forms:
        for blank in form.blanks:
            if blank.on_board == sort and any(choice.key == key for choice in blank.choices):
                label = f"{form.label} {_name(form.about, names)} here" if form.about else f"{form.label} here"
                rest = tuple([other for other in form.blanks if other is not blank])
                entries.append(Entry(form.kind, label, form.given | {blank.name: key}, rest))
    return entries


def _owner(thing: str) -> str:
    sort, _, key = thing.partition(":")
    return key.partition("/")[0] if sort == "card" else key


def _name(thing: str, names: Mapping[str, str]) -> str:
    sort, _, key = thing.partition(":")
    if sort == "card":
        return key.split("/", 2)[-1]
    return names.get(key, key[:1].upper() + key[1:]) if sort == "unit" else f"{sort.capitalize()} {key}"
