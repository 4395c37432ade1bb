"""Puts the shared words and a game's own together into a language."""

import csv
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path

from cardtable.cards.language.compiler import Example, Language, WordingError
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.rephrasing import Rephrasings
from cardtable.cards.language.sentence_words import add_sentence_words
from cardtable.cards.language.shared_words import add_shared_words
from cardtable.kernel.errors import unknown
from cardtable.kernel.game import TextVerdict
from cardtable.parts.scripting.language.words import boosts, cards, counting, figures, guards, harm, occasions, people
from cardtable.parts.scripting.language.words.finishing import finish
from cardtable.parts.scripting.language.words.vocabulary import Vocabulary

_OPTIONAL_RULES = ("element", "versus", "setting", "whither", "headword")
_SPELLINGS = {"hp": "health", "armour": "armor", "defence": "defense", "favour": "favor", "adj": "adjacent"}


@cache
def examples_in(folder: Path) -> tuple[Example, ...]:
    """Wordings that work. The docs' phrasebook is made of them, and errors offer the nearest."""
    with (folder / "phrasebook.csv").open(encoding="utf-8", newline="") as file:
        return tuple(Example(row["topic"], row["type"], row["text"]) for row in csv.DictReader(file))


def assemble(v: Vocabulary, add_own: Callable[[Grammar], None], spellings: Mapping[str, str], folder: Path) -> Language:
    """`folder` holds the game's phrasebook.csv and rephrasings.toml."""
    grammar, spelt = Grammar(), {**_SPELLINGS, **spellings}
    grammar.phrases |= {rule: [] for rule in _OPTIONAL_RULES}
    add_shared_words(grammar)
    for words in (people, counting, harm, cards):
        words.add(grammar)
    guards.add(grammar, v)
    figures.add(grammar, v)
    boosts.add(grammar, v)
    occasions.add(grammar, v)
    add_own(grammar)
    add_sentence_words(grammar)
    grammar.shorthand(once_a_game="<once> (game | <fight>) | once (during | in) the <fight>")
    grammar.build()
    rephrasings = Rephrasings(spelt, Path(__file__).with_name("rephrasings.toml"), folder / "rephrasings.toml")
    return Language(grammar, spelt, rephrasings, partial(finish, v), partial(examples_in, folder))


def type_named(card_type: str, types: Sequence[str]) -> str:
    for each in types:
        if each.lower() == card_type.strip().lower():
            return each
    raise unknown("card type", card_type, types)


def verdict(language: Language, tries: Sequence[tuple[str, str]]) -> TextVerdict:
    """Of the first text and card type that work, or else the problems of the first that were tried."""
    problems: list[tuple[str, ...]] = []
    for text, card_type in tries:
        try:
            return TextVerdict((), language.compile(text, card_type).meaning())
        except WordingError as error:
            problems.append(error.problems)
    return TextVerdict(problems[0], "")
