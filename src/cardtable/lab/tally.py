"""Counts what happened in many games. Counts add up alike in any order, so workers cannot change them."""

from collections import Counter
from dataclasses import dataclass, field, fields
from typing import Final

from cardtable.kernel.event import PLAYED, TURN
from cardtable.kernel.eyes import EVERYONE, GM
from cardtable.kernel.match import Match

ROUND: Final = "round"
"""The kind of the event that begins a round. A game that logs none numbers its turns with this fact."""


@dataclass
class Tally:
    """A deck is counted once for each seat that it sits in. A draw is a finished game that nobody won."""

    games: int = 0
    unfinished: int = 0
    draws: int = 0
    party_wins: int = 0
    decisions: int = 0
    steps: int = 0
    turns: int = 0
    rounds: int = 0
    cpu_seconds: float = 0.0
    wins: Counter[str] = field(default_factory=Counter)
    deck_games: Counter[str] = field(default_factory=Counter)
    deck_wins: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    rules: Counter[str] = field(default_factory=Counter)
    played: Counter[str] = field(default_factory=Counter)
    dealt: Counter[str] = field(default_factory=Counter)

    def count(self, match: Match) -> None:
        result, decks = match.result, match.decks
        assert result is not None
        self.games += 1
        self.unfinished += not result.finished
        self.draws += result.finished and not result.winners
        self.party_wins += GM in match.seats and any(seat != GM for seat in result.winners)
        self.rounds += _rounds(match)
        self.steps += len(match.steps)
        self.turns += sum([event.kind == TURN for event in match.events])
        self.decisions += sum([not forced for _, _, _, forced in match.steps])
        self.wins.update(result.winners)
        self.deck_games.update(decks.values())
        self.deck_wins.update([decks[seat] for seat in result.winners if seat in decks])
        self.endings[result.ending] += 1
        self.rules.update([rule for event in match.events for rule in event.rules])
        told = [event.facts_for(EVERYONE) for event in match.events]
        self.played.update([str(facts[PLAYED]) for facts in told if PLAYED in facts])
        self.dealt.update(match.census())

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*[getattr(self, each.name) + getattr(other, each.name) for each in fields(self)])


def _rounds(match: Match) -> int:
    begun = sum([event.kind == ROUND for event in match.events])
    last = next((event.facts.get(ROUND) for event in reversed(match.events) if event.kind == TURN), None)
    return begun or (last if isinstance(last, int) else 0)
