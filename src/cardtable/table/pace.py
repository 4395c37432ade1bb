"""When a person is asked, and how long the table rests so that play can be followed and hands stay hidden."""

from collections.abc import Sequence
from enum import StrEnum
from random import SystemRandom
from typing import Final

from cardtable.kernel.decision import PASS, Decision
from cardtable.kernel.event import PLAYED, TURN, Line

BEAT: Final = (0.35, 1.1)
"""The shortest and the longest that a whole reaction window lasts at the steady pace, in seconds."""

LONGEST_REST: Final = 3.6


class Pace(StrEnum):
    STEADY = "steady"
    QUICK = "quick"


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


STRETCH: Final = {Speed.SLOW: 1.7, Speed.NORMAL: 1.0, Speed.FAST: 0.45, Speed.INSTANT: 0.0}


def answer_for(decision: Decision, in_browser: bool, armed: bool) -> str | None:
    """The key that the room chooses on a person's behalf, or None if they must be asked."""
    choices = decision.choices
    if in_browser and decision.question.waits:
        return None  # even with nothing to play, they get to see their hand
    if len(choices) == 1:
        return choices[0].key
    if in_browser and not armed:
        others = [choice.key for choice in choices if not choice.standby]
        return PASS if others == [PASS] else None
    return None


def beat(seats: int) -> float:
    """One seat's share of a window. It owes nothing to the match's own luck, which must stay secret."""
    return SystemRandom().uniform(*BEAT) / seats


def moments(lines: Sequence[Line], speed: Speed) -> list[float]:
    """The seconds that each line is given on screen. A long run of them is squeezed."""
    wanted = [_moment(line) for line in lines]
    squeeze = min(1.0, LONGEST_REST / sum(wanted)) if wanted else 1.0
    return [seconds * squeeze * STRETCH[speed] for seconds in wanted]


def _moment(line: Line) -> float:
    if PLAYED in line.facts:
        return 1.5
    if "rolls" in line.facts:
        return 1.0
    if line.kind == TURN:
        return 0.7
    if "rolled" in line.facts:
        return 2.0 if "outcome" in line.facts else 1.1
    return 0.6 if "amount" in line.facts or "card" in line.facts else 0.25
