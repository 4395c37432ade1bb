"""The card language of knells, put together."""

import csv
from functools import cache
from pathlib import Path

from cardtable.cards.language.compiler import Example, Language, WordingError
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.rephrasing import Rephrasings
from cardtable.cards.language.sentence_words import add_sentence_words
from cardtable.cards.language.shared_words import add_shared_words
from cardtable.games.knells.language import terms as t
from cardtable.games.knells.language.finishing import finish
from cardtable.games.knells.language.flavour import Flavour
from cardtable.games.knells.language.words import (
    areas,
    arms,
    blows,
    boons,
    care,
    counting,
    creatures,
    decks,
    dials,
    footwork,
    guards,
    idioms,
    mat,
    names,
    occasions,
    riders,
    shortcuts,
    sparing,
    strikes,
    turns,
    zones,
)
from cardtable.kernel.errors import unknown
from cardtable.kernel.game import TextVerdict

_CHAPTERS = (
    names,
    creatures,
    areas,
    counting,
    blows,
    care,
    footwork,
    mat,
    boons,
    dials,
    guards,
    riders,
    strikes,
    occasions,
    idioms,
    shortcuts,
    arms,
    decks,
    zones,
    sparing,
    turns,
)
_SPELLINGS = {
    "hp": "health",
    "armour": "armor",
    "figure": "creature",
    "figures": "creatures",
    "activation": "turn",
    "los": "line of sight",
    "adj": "adjacent",
    "inflicting": "inflict",
    "applying": "apply",
    "giving": "give",
    "pushing": "push",
    "knocking": "knock",
    "stunning": "stun",
    "blinding": "blind",
    "pulling": "pull",
    "aoe": "area",
    "rng": "range",
    "removing": "remove",
    "restoring": "restore",
    "|": "and",
    "stam": "sp",
    "atk": "attack",
}


@cache
def examples() -> tuple[Example, ...]:
    """Wordings that work. The docs' phrasebook is made of them, and errors offer the nearest."""
    with Path(__file__).with_name("phrasebook.csv").open(encoding="utf-8", newline="") as file:
        return tuple(Example(row["topic"], row["type"], row["text"]) for row in csv.DictReader(file))


@cache
def language() -> Language:
    grammar = Grammar()
    add_shared_words(grammar)
    for words in _CHAPTERS:
        words.add(grammar)
    add_sentence_words(grammar)
    grammar.build()
    rephrasings = Rephrasings(_SPELLINGS, Path(__file__).with_name("rephrasings.toml"))
    flavour = Flavour(grammar.words | rephrasings.words, _SPELLINGS)
    return Language(grammar, _SPELLINGS, rephrasings, finish, examples, flavour.plainer)


def check_text(text: str, card_type: str | None) -> TextVerdict:
    """With no type given, the text is fine if it works on some type of card."""
    types = [t.SKILL, t.ATTACK]
    if card_type is not None:
        types = [each for each in t.TYPES if each.lower() == card_type.strip().lower()]
        if not types:
            raise unknown("card type", card_type, t.TYPES)
    problems: list[tuple[str, ...]] = []
    for each in types:
        try:
            return TextVerdict((), language().compile(text, each).meaning())
        except WordingError as error:
            problems.append(error.problems)
    return TextVerdict(problems[0], "")
