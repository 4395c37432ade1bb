"""What a trial showed, in the shape that scripts read."""

from dataclasses import dataclass
from pathlib import Path

from cardtable.kernel.data import JsonObject
from cardtable.lab.tally import Tally
from cardtable.lab.trial import Bench


@dataclass(frozen=True)
class Findings:
    bench: Bench
    tally: Tally

    @property
    def decks(self) -> dict[str, tuple[int, int]]:
        """Wins and games for each deck that sat down. A player's own list goes by its path."""
        plan, tally = self.bench.plan, self.tally
        paths = {plan.decks[seat]: str(deck) for seat, deck in self.bench.trial.decks if isinstance(deck, Path)}
        decks: dict[str, tuple[int, int]] = {}
        for deck in dict.fromkeys([*[listing.id for listing in plan.pack.decks], *plan.decks.values()]):
            if tally.deck_games[deck]:
                name = paths.get(deck, deck)
                wins, games = decks.get(name, (0, 0))
                decks[name] = (wins + tally.deck_wins[deck], games + tally.deck_games[deck])
        return decks

    @property
    def endings(self) -> dict[str, int]:
        return dict(sorted(self.tally.endings.items(), key=lambda ending: (-ending[1], ending[0])))

    @property
    def played(self) -> dict[str, int]:
        names = [str(row["name"]) for row in self.bench.plan.pack.card_rows()]
        return {name: self.tally.played[name] for name in names}

    @property
    def dealt(self) -> set[str]:
        """The cards that were in some game, and so had a chance of being played."""
        return set(self.tally.dealt)

    @property
    def unplayable(self) -> set[str]:
        """The cards of each type of which none was played, such as gear and creatures."""
        rows = self.bench.plan.pack.card_rows()
        types = {str(row["type"]) for row in rows if self.tally.played[str(row["name"])]}
        return {str(row["name"]) for row in rows if str(row["type"]) not in types}

    @property
    def not_automated(self) -> list[str]:
        return [str(row["name"]) for row in self.bench.plan.pack.card_rows() if not row.get("automated", True)]

    def as_json(self) -> JsonObject:
        plan, tally = self.bench.plan, self.tally
        sides: JsonObject = {"party_wins": tally.party_wins} if plan.game.about.has_gm else {}
        return {
            "game": plan.game.about.id,
            "seed": self.bench.trial.seed,
            "scenario": self.bench.scenario,
            "bots": self.bench.bots,
            "options": plan.options,
            "games": tally.games,
            "unfinished": tally.unfinished,
            "draws": tally.draws,
            "decisions": tally.decisions,
            "mean_turns": round(tally.turns / max(1, tally.games), 2),
            "mean_rounds": round(tally.rounds / max(1, tally.games), 2),
            "mean_steps": round(tally.steps / max(1, tally.games), 2),
            "cpu_seconds": round(tally.cpu_seconds, 6),
            "wins": {seat: tally.wins[seat] for seat in plan.seats},
            **sides,
            "decks": {name: {"games": games, "wins": wins} for name, (wins, games) in self.decks.items()},
            "endings": self.endings,
            "rules": {rule.id: tally.rules[rule.id] for rule in plan.game.rules},
            "cards": {name: {"played": times} for name, times in self.played.items() if name in tally.dealt},
            "not_automated": self.not_automated,
        }
