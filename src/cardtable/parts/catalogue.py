"""Reads the sheets and deck lists of a pack whose rows are cards, and the units that play them."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Generic

from cardtable.cards.columns import Cells, Proofs, did_you_mean, read_sheets
from cardtable.cards.decklists import parse_decklist
from cardtable.cards.names import slug
from cardtable.cards.packs import DECKS, paths_in, reading_warnings
from cardtable.kernel.data import JsonObject
from cardtable.kernel.errors import InputError, quoted
from cardtable.kernel.game import DeckProblem, DeckVerdict
from cardtable.kernel.pile import C


class Listed(Generic[C]):
    """What a deck list names, each copy apart. `problems` are its lines that name no card."""

    def __init__(
        self, title: str | None, cards: tuple[C, ...], problems: tuple[DeckProblem, ...], notes: tuple[str, ...]
    ) -> None:
        self.title = title
        self.cards = cards
        self.problems = problems
        self.notes = notes

    def verdict(self, kind: str, more: Sequence[DeckProblem]) -> DeckVerdict:
        counts = dict(Counter([card.name for card in self.cards]))
        return DeckVerdict(kind, counts, (*self.problems, *more), self.notes)


def read_list(text: str, source: str, cards: Mapping[str, C], headings: Collection[str], rule: str) -> Listed[C]:
    listed = parse_decklist(text, source, cards, headings)
    problems: list[DeckProblem] = []
    for stranger in listed.strangers:
        hint = f' Did you mean "{stranger.suggestion}"?' if stranger.suggestion else ""
        problems.append(
            DeckProblem(rule, f"Line {stranger.line}: there is no card called {quoted(stranger.name)}.{hint}")
        )
    notes = [f"Line {line} was not read as a card: {quoted(words)}" for line, words in listed.passed_over.items()]
    named = [cards[name] for name, copies in listed.cards.items() for _ in range(copies)]
    return Listed(listed.title, tuple(named), tuple(problems), tuple(notes))


class Catalogue(Generic[C]):
    """Problems are left in `proofs`. `unused` are the deck lists that no row and no scenario has asked for."""

    def __init__(self, files: Mapping[str, str], headings: Collection[str], rule: str) -> None:
        self.files = files
        self.proofs = Proofs(warnings=reading_warnings(files))
        self.cards: dict[str, C] = {}
        self.cells: dict[str, Cells] = {}
        self.rows: list[JsonObject] = []
        self.paths = {slug(key): path for key, path in paths_in(files, DECKS).items()}
        self.unused = list(self.paths)
        self._headings = headings
        self._rule = rule

    def read_rows(self, columns: Sequence[str], others: Mapping[str, str], read: Callable[[Cells], C | None]) -> None:
        """Rows come first, and alone: a list that names a faulty row would only tell of the same slip again."""
        for sheet in read_sheets(self.files, columns, others):
            self.proofs.warnings += sheet.warnings
            for row in sheet.rows if self.proofs.has_columns(sheet, ("type", "text")) else ():
                cells = Cells(sheet, row, self.proofs)
                self.proofs.claim(row.name, cells.place("name"))
                if (card := read(cells)) is not None:
                    self.cards[card.name], self.cells[card.name] = card, cells
                    self.rows.append({"name": row.name, "copies": row.copies, **row.cells})
        self.proofs.refuse_if_wanting()

    def deck(self, given: str, place: str, judge: Callable[[Listed[C]], DeckVerdict]) -> Listed[C]:
        """`given` names a list in the decks folder, or is itself one: "2 Bite; 3 Scurry"."""
        key = slug(given.removeprefix(f"{DECKS}/").removesuffix(".txt"))
        if key in self.paths:
            self.unused = [each for each in self.unused if each != key]
            return self._checked(self.files[self.paths[key]], self.paths[key], judge)
        if re.search(r"[;\n\d]", given) or given in self.cards:
            return self.entries(given, place, judge)
        hint = did_you_mean(key, self.paths) or ' Add it, or list the cards here: "2 Bite; 3 Scurry".'
        self.proofs.problems.append(f"{place}: a deck is needed, and there is no {quoted(f'{DECKS}/{key}.txt')}.{hint}")
        return Listed(None, (), (), ())

    def entries(self, cell: str, place: str, judge: Callable[[Listed[C]], DeckVerdict]) -> Listed[C]:
        """Parted by semicolons or line ends. Commas will do where there are none, unless the cell is one name."""
        parted = re.search(r"[;\n]", cell) or slug(re.sub(r"^\d+ ?x? ", "", cell)) in map(slug, self.cards)
        parts = [part.strip() for part in re.split(r"[;\n]" if parted else ",", cell) if part.strip()]
        # A bare name that is misspelt would be passed over, as a title or a heading.
        lines = [part if re.search(r"\d", part) else f"1 {part}" for part in parts]
        return self._checked("\n".join(lines), place, judge) if lines else Listed(None, (), (), ())

    def _checked(self, text: str, source: str, judge: Callable[[Listed[C]], DeckVerdict]) -> Listed[C]:
        try:
            listed = read_list(text, source, self.cards, self._headings, self._rule)
        except InputError as error:
            self.proofs.problems.append(str(error))
            return Listed(None, (), (), ())
        self.proofs.problems += [f"{source}: {each.text} ({each.rule})" for each in judge(listed).problems]
        return listed


def most_alike(deck: Sequence[C], decks: Mapping[str, Sequence[C]]) -> str:
    """The id of the deck that shares most cards with this one."""
    shared = {key: (Counter(cards) & Counter(deck)).total() for key, cards in decks.items()}
    return max(shared, key=shared.__getitem__)
