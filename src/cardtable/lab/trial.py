"""The settings of a run of bot games, and the playing of any one of them."""

from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from time import process_time

from cardtable.api import Plan, plan_match
from cardtable.bots import make_bot, play_out, seat_bots
from cardtable.kernel.eyes import GM
from cardtable.kernel.game import Setup
from cardtable.lab.dealing import deal
from cardtable.lab.tally import Tally


@dataclass(frozen=True)
class Trial:
    """Plain values only, as it is sent to other processes."""

    game: str
    seed: int
    players: int | None = None
    scenario: str | None = None
    pack: Path | None = None
    bots: tuple[str, ...] = ()
    options: tuple[tuple[str, str], ...] = ()
    decks: tuple[tuple[str, str | Path], ...] = ()
    party: tuple[str, ...] | Path | None = None


class Bench:
    """A trial, checked and ready to play."""

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.plan: Plan = plan_match(
            trial.game,
            players=trial.players,
            options=dict(trial.options),
            pack=trial.pack,
            scenario=trial.scenario,
            party=trial.party,
            decks=dict(trial.decks),
        )
        self.bots = seat_bots(trial.bots, self.plan.seats)
        self._players = [seat for seat in self.plan.seats if seat != GM]
        self._decks = [listing.id for listing in self.plan.pack.decks if listing.usual]

    @property
    def scenario(self) -> str | None:
        """The one that was asked for, or else the pack's usual one."""
        plan = self.plan
        setup = Setup(plan.seats, 0, plan.options, dict(plan.decks), dict(plan.names), plan.scenario, plan.party)
        plan.pack.complete(setup)
        return setup.scenario

    def play(self, numbers: range) -> Tally:
        tally = Tally()
        for number in numbers:
            began = process_time()
            decks = deal(self._decks, self._players, self.plan.decks, number)
            match = self.plan.start(seed_for(self.trial.seed, number, "game"), decks=decks)
            bots = {seat: make_bot(name, seed_for(self.trial.seed, number, seat)) for seat, name in self.bots.items()}
            try:
                play_out(match, bots)
            except Exception as error:
                error.add_note(f"This was game {number + 1} of the run with seed {self.trial.seed}, dealt {decks}.")
                raise
            tally.cpu_seconds += process_time() - began
            tally.count(match)
        return tally


def seed_for(run_seed: int, number: int, user: str) -> int:
    """Hashed, because with `run_seed + number` two runs on neighbouring seeds would share nearly every game."""
    return int.from_bytes(blake2b(f"{run_seed} {number} {user}".encode(), digest_size=16).digest(), "big")
