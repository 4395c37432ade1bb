"""Counts what happened in many games. Counts add up alike in any order, so workers cannot change them."""

from collections import Counter
from dataclasses import dataclass, field, fields

from cardtable.kernel.event import PLAYED, TURN
from cardtable.kernel.match import Match


@dataclass
class Tally:
    """A deck is counted once for each seat that it sits in. A draw is a finished game that nobody won."""

    games: int = 0
    unfinished: int = 0
    draws: int = 0
    decisions: int = 0
    steps: int = 0
    turns: int = 0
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
        self.steps += len(match.steps)
        self.turns += sum([event.kind == TURN for event in match.events])
        self.decisions += sum([not forced for _, _, _, forced in match.steps])
        self.wins.update(result.winners)
        self.deck_games.update(decks.values())
        self.deck_wins.update([decks[seat] for seat in result.winners if seat in decks])
        self.endings[result.ending] += 1
        self.rules.update([rule for event in match.events for rule in event.rules])
        self.played.update([str(event.facts[PLAYED]) for event in match.events if PLAYED in event.facts])
        self.dealt.update(match.census())

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*[getattr(self, each.name) + getattr(other, each.name) for each in fields(self)])
