"""The card language of tribes, put together."""

import csv
from functools import cache
from pathlib import Path

from cardtable.cards.language.compiler import Example, Language, WordingError
from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.rephrasing import Rephrasings
from cardtable.cards.language.sentence_words import add_sentence_words
from cardtable.cards.language.shared_words import add_shared_words
from cardtable.games.tribes.language.finishing import finish
from cardtable.games.tribes.language.terms import TYPES
from cardtable.games.tribes.language.words import (
    amendments,
    bans,
    boosts,
    cancelling,
    counting,
    damage,
    drawing,
    fetching,
    history,
    life,
    looking,
    moments,
    occasions,
    outcomes,
    people,
    piles,
    preventing,
    shifts,
    trading,
    turns,
)
from cardtable.kernel.errors import unknown
from cardtable.kernel.game import TextVerdict

_CHAPTERS = (
    people, counting, history, outcomes, damage, amendments, life, preventing, cancelling, piles, drawing, fetching,
    looking, trading, boosts, bans, shifts, turns, occasions, moments,
)  # fmt: skip
_SPELLINGS = {
    "hp": "life", "lp": "life", "lifepoints": "life", "opp": "opponent", "noone": "nobody", "armour": "armor",
    "opps": "opponents", "lives": "life", "eot": "end of turn", "atk": "attack",
}  # fmt: skip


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
    grammar.small_words.add("card")
    grammar.build()
    return Language(
        grammar, _SPELLINGS, Rephrasings(_SPELLINGS, Path(__file__).with_name("rephrasings.toml")), finish, examples
    )


def check_text(text: str, card_type: str | None) -> TextVerdict:
    """With no type given, the text is fine if it works on some type of card."""
    if card_type is not None and card_type.strip().title() not in TYPES:
        raise unknown("card type", card_type, TYPES)
    types = ["Utility", "Reaction", "Monster"] if card_type is None else [card_type.strip().title()]
    problems: list[tuple[str, ...]] = []
    for each in types:
        try:
            meaning = language().compile(text, each).meaning()
        except WordingError as error:
            problems.append(error.problems)
        else:
            return TextVerdict((), f"As a {each} card: {meaning}" if problems else meaning)
    return TextVerdict(problems[0], "")
