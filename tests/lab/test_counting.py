import pytest

import cardtable
from cardtable.lab.intervals import wilson
from cardtable.lab.tally import Tally
from cardtable.lab.trial import seed_for


@pytest.mark.parametrize(
    ("hits", "trials", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_wilson_intervals_are_the_textbook_ones(hits, trials, interval):
    assert wilson(hits, trials) == pytest.approx(interval, abs=1e-4)


def test_neighbouring_seeds_share_no_game_and_no_bot():
    seeds = [seed_for(run, number, user) for run in (1, 2, 11) for number in range(200) for user in ("game", "p1")]
    assert len(set(seeds)) == len(seeds)


def test_only_decisions_with_two_or_more_choices_are_counted():
    match, sizes = cardtable.new_match("tribes", seed=1, ask_all=True), []
    while decision := match.pending:
        sizes.append(len(decision.choices))
        match.choose(decision.choices[0].key)
    tally = Tally()
    tally.count(match)
    assert (tally.decisions, tally.steps) == (sum(size > 1 for size in sizes), len(sizes))
    assert tally.rules.total() == sum(len(line.rules) for line in match.log(None))
