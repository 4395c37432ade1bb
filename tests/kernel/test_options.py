import pytest

from cardtable import CardtableError
from cardtable.kernel.options import Option, read_options

CAP = Option("life_cap", None, "XX-01", "The most Life.", (1, 99), ("none",))
ORDER = Option("order", "clockwise", "XX-02", "Who goes next.", words=("clockwise", "chosen"))


def test_options_that_are_left_out_have_their_defaults():
    assert read_options([CAP, ORDER], {"life_cap": 30}) == {"life_cap": 30, "order": "clockwise"}


@pytest.mark.parametrize(("given", "value"), [(1, 1), (99, 99), (" 30 ", 30), ("None", None), (None, None)])
def test_a_value_may_come_from_a_script_or_a_command_line(given, value):
    assert CAP.read(given) == value


@pytest.mark.parametrize(
    "given", [0, 100, -1, True, 2.5, "2.5", "", "many", "\u00b2", "9" * 5000, [3]], ids=lambda given: repr(given)[:9]
)
def test_any_other_value_is_refused_with_what_the_option_takes(given):
    with pytest.raises(CardtableError, match="life_cap takes a whole number from 1 to 99 or none"):
        CAP.read(given)


def test_an_option_of_words_takes_only_those():
    assert ORDER.read("CHOSEN") == "chosen"
    for given in (1, None):
        with pytest.raises(CardtableError, match="takes clockwise or chosen"):
            ORDER.read(given)


def test_a_misspelt_option_gets_a_suggestion():
    with pytest.raises(CardtableError, match='Did you mean "life_cap"'):
        read_options([CAP, ORDER], {"lifecap": 3})
