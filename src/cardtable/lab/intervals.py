"""How far a share that was measured may be from the true one."""

from math import sqrt
from typing import Final

_Z_95: Final = 1.959964


def wilson(hits: int, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval, which stays sound for few trials and for shares near 0 or 1."""
    if trials == 0:
        return 0.0, 1.0
    square = _Z_95 * _Z_95
    middle = (hits + square / 2) / (trials + square)
    reach = _Z_95 * sqrt(hits * (trials - hits) / trials + square / 4) / (trials + square)
    return max(0.0, middle - reach), min(1.0, middle + reach)
