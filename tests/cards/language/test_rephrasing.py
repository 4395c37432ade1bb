"""A sentence with no reading is mended as little as possible."""

import pytest

from cardtable.cards.language.grammar import Grammar
from cardtable.cards.language.rephrasing import Rephrasings
from cardtable.cards.language.tokens import split_sentences

TABLE = """
"" = ["gently", "quietly"]
"feed" = ["serve", "see to"]
"walk" = ["see to", "stroll"]
"""


@pytest.fixture
def read(tmp_path):
    (tmp_path / "table.toml").write_text(TABLE, encoding="utf-8")
    rephrasings, grammar = Rephrasings({}, tmp_path / "table.toml"), Grammar()
    grammar.small_words.add("the")
    grammar.phrase("sentence", "words=((feed | walk | stroll) the dog [instead])", lambda words: words)
    grammar.build()
    return lambda text: rephrasings.read(grammar, split_sentences(text, {})[0].tokens)


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("Stroll the dog", "stroll the dog"),
        ("Quietly, gently serve the dog gently", "feed the dog"),
        ("Instead, walk the dog", "walk the dog instead"),
        ("Gently serve dog", "feed dog"),
    ],
)
def test_a_sentence_is_changed_only_as_much_as_it_must_be(read, text, reading):
    assert read(text).readings == [reading]


def test_two_ways_to_mend_a_sentence_are_both_kept(read):
    assert sorted(read("See to the dog").readings) == ["feed the dog", "walk the dog"]


def test_it_is_stuck_at_a_word_of_the_sentence_as_typed(read):
    attempt = read("Gently see to the cat")
    assert (attempt.readings, attempt.stuck_at) == ([], 4)
