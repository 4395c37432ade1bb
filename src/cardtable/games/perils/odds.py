"""The exact odds of a Peril check, by the same grading that play uses."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import TypeAlias

import icepool

from cardtable.games.perils.dice import OUTCOMES, grade
from cardtable.games.perils.language.terms import SYMBOLS

Odds: TypeAlias = dict[int, Fraction]
Faces: TypeAlias = tuple[str, ...]


def odds_of(required: Faces, dice: int, burned: Faces = (), faces: Faces = SYMBOLS) -> Odds:
    """Once the required symbols are known. Each burned card fixes one of the `dice`."""
    wanted = [(required.count(each), burned.count(each), faces.count(each)) for each in SYMBOLS if each in required]
    return _odds(tuple(sorted(wanted)), dice - len(burned), len(faces))


@lru_cache(maxsize=4096)
def odds_before(dice: int, difficulty: int, symbol: str = SYMBOLS[0], faces: Faces = SYMBOLS) -> Odds:
    """Before the random symbols are drawn, with nothing burned."""
    total: Odds = dict.fromkeys(OUTCOMES, Fraction(0))
    for drawn in combinations_with_replacement(SYMBOLS, difficulty):
        orders = factorial(difficulty) // prod([factorial(count) for count in Counter(drawn).values()])
        for outcome, chance in odds_of((symbol, *drawn), dice, (), faces).items():
            total[outcome] += chance * Fraction(orders, len(SYMBOLS) ** difficulty)
    return total


@lru_cache(maxsize=65536)
def _odds(wanted: tuple[tuple[int, int, int], ...], free: int, sides: int) -> Odds:
    """Symbols are numbered here, so that checks of one shape share their answer. -1 is any that is not required."""
    required = [symbol for symbol, (needed, _, _) in enumerate(wanted) for _ in range(needed)]
    fixed = [symbol for symbol, (_, burned, _) in enumerate(wanted) for _ in range(burned)]
    weights = {symbol: faces for symbol, (_, _, faces) in enumerate(wanted)}
    die = icepool.Die({face: count for face, count in (weights | {-1: sides - sum(weights.values())}).items() if count})
    found = _matches(die.pool(free), fixed, required)
    odds: Odds = dict.fromkeys(OUTCOMES, Fraction(0))
    for (once, again), ways in found.items():
        odds[grade(len(required), once, again)] += Fraction(ways, found.denominator())
    return odds


@icepool.multiset_function
def _matches(free, fixed, required):  # type: ignore[no-untyped-def]
    rolled = free + fixed
    return (rolled & required).size(), ((rolled - required) & required).size()
