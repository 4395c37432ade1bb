"""Decisions a second under random play: two-player tribes against catanatron, interleaved in one run, in CPU time.

    pip install catanatron==3.2.1
    python benchmarks/speed.py

Only our decisions with two or more choices count. All of catanatron's do, forced ones too. Set-up is timed for both.
"""

import argparse
import random
from collections.abc import Callable
from functools import partial
from statistics import median
from time import process_time

import cardtable


def our_game(rng: random.Random) -> int:
    match, decisions = cardtable.new_match("tribes", seed=rng.getrandbits(64), players=2), 0
    while decision := match.pending:
        decisions += len(decision.choices) > 1
        match.choose(rng.choice(decision.choices).key)
    return decisions


def catanatron_game(rng: random.Random) -> int:
    from catanatron import Color, Game, RandomPlayer
    from catanatron.game import TURNS_LIMIT

    game, decisions = Game([RandomPlayer(colour) for colour in Color], rng.randrange(1, 2**31)), 0
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
        game.execute(rng.choice(game.state.playable_actions), validate_action=False)
        decisions += 1
    return decisions


def rate(play: Callable[[], int], seconds: float) -> float:
    start, decisions = process_time(), 0
    while (spent := process_time() - start) < seconds:
        decisions += play()
    return decisions / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--batches", type=int, default=9, help="batches of one CPU second, for each engine")
    batches = parser.parse_args().batches
    ours, theirs = partial(our_game, random.Random(1)), partial(catanatron_game, random.Random(1))
    ours(), theirs()  # imports and the pack's compiling are not play
    pairs = [(rate(ours, 1.0), rate(theirs, 1.0)) for _ in range(batches)]
    ratios = sorted(our / their for our, their in pairs)
    print(f"tribes      {median(our for our, _ in pairs):8,.0f} decisions a second")
    print(f"catanatron  {median(their for _, their in pairs):8,.0f} decisions a second")
    print(f"ratio       {median(ratios):8.2f} (median of {batches} batches, from {ratios[0]:.2f} to {ratios[-1]:.2f})")


if __name__ == "__main__":
    main()
