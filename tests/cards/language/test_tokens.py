import pytest

from cardtable.cards.language.tokens import split_sentences


def words(text, **spellings):
    sentences = split_sentences(text, spellings)
    return [" ".join(token.pause + token.word for token in sentence.tokens) for sentence in sentences]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Draw THREE cards", ["draw 3 cards"]),
        ("Heal 2. Draw 1!", ["heal 2", "draw 1"]),
        ("You cannot, can not, can\u2019t", ["you can't ,can't ,can't"]),
        ("an opponent's and all players' hands", ["an opponent 's and all players 's hands"]),
        ("Heal 2 (max. 5)", ["heal 2 (max 5"]),
        ("non-Attack, -1", ["non attack ,- 1"]),
        ("# of card(s) <= 3 -> 2d6", ["number of cards at most 3 :2d6"]),
        ("Draw a\ncard.\nHeal 1", ["draw a card", "heal 1"]),
        ("Choose one:\n- Heal 1.\n- Draw 1. Heal 2.", ["choose 1 :heal 1 ;draw 1 ,then heal 2"]),
        ("Heal 1. Or draw 1.", ["heal 1 ;or draw 1"]),
        (" . \n", []),
    ],
)
def test_spelling_and_punctuation_are_evened_out(text, expected):
    assert words(text) == expected


def test_a_game_brings_spellings_of_its_own():
    assert words("2 HP", hp="hit points") == ["2 hit points"]


def test_a_token_keeps_what_was_typed():
    first, _, third = split_sentences("Discards TWO, Utilities", {})[0].tokens
    assert (first.stem, third.stem, first.up_to(third)) == ("discard", "utility", "Discards TWO")
