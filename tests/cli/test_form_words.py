import pytest

from cardtable.cli.terminal.form_words import Words, meant
from cardtable.kernel.ruling import Blank, pick

UNITS = {"p1": "Wren", "Rat": "Rat", "Rat 2": "Rat 2", "Rat King": "Rat King"}


@pytest.mark.parametrize(
    ("line", "unit", "rest"),
    [
        ("wren 3", "p1", "3"),
        ("P1", "p1", ""),
        ("wr 3", "p1", "3"),
        ("rat 2 5", "Rat 2", "5"),
        ("rat 5", "Rat", "5"),
        ('"Rat" 2', "Rat", "2"),
        ('"rat king" 2', "Rat King", "2"),
        ("ra 2", None, "ra 2"),
    ],
)
def test_the_longest_run_of_words_that_names_a_thing_is_taken(line, unit, rest):
    words = Words(line)
    assert (words.take_option(UNITS), words.rest) == (unit, rest)


def test_a_name_that_ends_in_a_number_is_never_short_for_another():
    assert meant("d1", {"d10": "d10", "e1": "e1"}) is None


def test_a_number_may_run_into_the_next_word():
    words = Words("2d6 secretly")
    assert (words.take_number(), words.rest) == ("2", "d6 secretly")


def test_text_keeps_its_quotes_and_equals_signs_unless_they_mark_a_blank():
    words = Words('"Run" she said, as x=1 unit=wren')
    words.set_aside(["unit"])
    assert words.take(Blank("text", "Text"), True) == '"Run" she said, as x=1'
    assert words.take(pick("unit", "Who", UNITS), True) == "p1"


def test_quotes_end_a_text_that_other_blanks_follow():
    words = Words('"Swing on the rope" 2')
    assert (words.take_text(False), words.rest) == ("Swing on the rope", "2")
