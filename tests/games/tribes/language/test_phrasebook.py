"""Texts that have been accepted keep their meaning, and the docs show what the compiler says today."""

import json
from itertools import groupby

import pytest

from cardtable.games.tribes.language.phrasebook import check_text, examples
from tests.games.tribes.language.phrasebook_page import PAGE, render
from tests.games.tribes.odd_packs import WORDINGS

RECORDED = [json.loads(line) for line in WORDINGS.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("card_type", sorted({row["type"] for row in RECORDED}))
def test_a_recorded_wording_keeps_its_meaning(card_type):
    recorded = {row["text"]: row["meaning"] for row in RECORDED if row["type"] == card_type}
    assert {text: check_text(text, card_type).meaning for text in recorded} == recorded


def test_every_example_is_understood():
    assert [problem for each in examples() for problem in check_text(each.text, each.card_type).problems] == []


def test_each_topic_of_the_examples_is_in_one_place():
    topics = [topic for topic, _ in groupby(each.topic for each in examples())]
    assert len(topics) == len(set(topics))


def test_the_page_in_the_docs_is_current():
    assert PAGE.read_text(encoding="utf-8") == render(), "Run: python -m tests.games.tribes.language.phrasebook_page"
