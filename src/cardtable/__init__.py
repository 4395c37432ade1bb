"""Indie tabletop card games, with every rule enforced and explained. docs/python.md says what is public."""

from cardtable.api import load, new_match
from cardtable.bots import Bot, Seat, make_bot, play_out
from cardtable.kernel.decision import Choice, Decision, Result
from cardtable.kernel.errors import CardtableError, IllegalChoice
from cardtable.kernel.event import Line
from cardtable.kernel.match import Match
from cardtable.kernel.registry import list_games

__all__ = [
    "Bot",
    "CardtableError",
    "Choice",
    "Decision",
    "IllegalChoice",
    "Line",
    "Match",
    "Result",
    "Seat",
    "list_games",
    "load",
    "make_bot",
    "new_match",
    "play_out",
]
