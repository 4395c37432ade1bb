"""The exact odds, against rolling every way that the dice can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from cardtable.games.perils import dice
from cardtable.games.perils.language.terms import SYMBOLS
from cardtable.games.perils.odds import odds_before, odds_of

LOPSIDED = ("Sword", "Sword", "Shield", "Moon")


def counted(cases):
    grades = Counter(dice.grade(len(required), *dice.matches(required, rolled)) for required, rolled in cases)
    return {outcome: Fraction(grades[outcome], grades.total()) for outcome in dice.OUTCOMES}


@pytest.mark.rule("PE-R1", "PE-R2", "PE-R4")
@pytest.mark.parametrize("faces", [SYMBOLS, LOPSIDED])
@pytest.mark.parametrize(
    ("required", "burned", "free"),
    [
        ("Sword", "", 0),
        ("Sword", "", 3),
        ("Sword Moon", "", 4),
        ("Sword Sword", "Rot", 3),
        ("Sword Sun Sun", "Sun Sun Sun", 3),
        ("Moon Sword Wyld", "Wyld", 4),
        ("Moon Sword Moon Shield", "Moon Shield", 4),
        ("Sword Moon", "Sword Moon Moon", 0),
    ],
)
def test_the_odds_of_a_check_are_those_of_every_roll(required, burned, free, faces):
    required, burned = tuple(required.split()), tuple(burned.split())
    expected = counted((required, burned + rolled) for rolled in product(faces, repeat=free))
    assert odds_of(required, len(burned) + free, burned, faces) == expected


@pytest.mark.rule("PE-10", "PE-R1")
@pytest.mark.parametrize(
    ("count", "difficulty", "symbol", "faces"),
    [(3, 0, "Sun", SYMBOLS), (4, 1, "Rot", SYMBOLS), (3, 2, "Sword", SYMBOLS), (2, 3, "Moon", LOPSIDED)],
)
def test_the_odds_before_the_symbols_are_drawn_are_those_of_every_draw_and_roll(count, difficulty, symbol, faces):
    cases = product(product(SYMBOLS, repeat=difficulty), product(faces, repeat=count))
    expected = counted(((symbol, *drawn), rolled) for drawn, rolled in cases)
    assert odds_before(count, difficulty, symbol, faces) == expected
