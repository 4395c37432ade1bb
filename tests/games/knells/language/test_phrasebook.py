"""Texts that have been accepted keep their meaning, and the docs show what the compiler says today."""

import pytest

from cardtable.games.knells.language.phrasebook import check_text, examples
from cardtable.kernel.errors import UsageError
from tests.games.knells.language.phrasebook_page import PAGE, render
from tests.games.knells.odd_packs import RECORDED


@pytest.mark.parametrize("card_type", sorted({row["type"] for row in RECORDED}))
def test_a_recorded_wording_keeps_its_meaning(card_type):
    recorded = {row["text"]: row["meaning"] for row in RECORDED if row["type"] == card_type}
    assert {text: check_text(text, card_type).meaning for text in recorded} == recorded


def test_every_example_is_understood():
    assert [problem for each in examples() for problem in check_text(each.text, each.card_type).problems] == []


def test_the_page_in_the_docs_is_current():
    assert PAGE.read_text(encoding="utf-8") == render()


def test_a_type_may_be_left_out_or_typed_in_any_case():
    assert check_text("Heal 2.", None).meaning == check_text("Heal 2.", " skill").meaning == "You regain 2 Health."


def test_an_unknown_type_gets_a_suggestion():
    with pytest.raises(UsageError, match="Attack"):
        check_text("Heal 2.", "Atack")
