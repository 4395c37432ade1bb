import json
import random
from collections import Counter

import pytest

import cardtable
from tests.properties.matches import (
    MOST_STEPS,
    all_that_is_seen,
    for_random_matches,
    play_on,
    random_moves,
    start,
    viewers,
)


def accounted_for(match, cards, ruled):
    """Only a ruling can bring cards into a match, with a new unit, and not even a ruling can lose one."""
    now = match.census()
    assert now == cards or (ruled and Counter(now) > Counter(cards))
    return now


@for_random_matches(20_000)
def test_random_play_ends_with_every_decision_answerable_and_every_card_accounted_for(game, seed):
    match = start(game, seed)
    cards, ruled = match.census(), False
    for move in random_moves(match, random.Random(seed), MOST_STEPS):
        cards, ruled = accounted_for(match, cards, ruled), move.details is not None
        decision = match.pending
        keys = [choice.key for choice in decision.choices]
        assert keys
        assert len(set(keys)) == len(keys)
        assert decision.prompt
        assert all(choice.label for choice in decision.choices)
        assert all(match.in_play(seat) for seat in decision.seats)
        assert match.result is None
    accounted_for(match, cards, ruled)
    assert set(match.result.winners) <= set(match.seats)
    assert match.result.reason


@for_random_matches(5_000)
def test_every_line_of_the_log_reads_and_cites_only_rules_that_exist(game, seed):
    match = start(game, seed)
    play_on(match, seed)
    known = {rule.id for rule in match.game.rules}
    for seat in viewers(match):
        for line in match.log(seat):
            assert line.text.endswith((".", "!", "\u201d"))
            assert "None" not in line.text
            assert set(line.rules) <= known


@for_random_matches(2_000)
def test_looking_at_a_match_and_asking_for_advice_change_nothing(game, seed):
    watched, unwatched = start(game, seed), start(game, seed)
    for move in random_moves(watched, random.Random(seed)):
        for seat in viewers(watched)[watched.step % 2 :: 2]:
            view = watched.view(seat)
            assert json.loads(json.dumps(view)) == view
        watched.rulings()
        assert len(watched.advice()) == len(watched.pending.choices)
        assert watched.pending == unwatched.pending
        move.make(unwatched)
    assert watched.dump() == unwatched.dump()
    assert all_that_is_seen(watched) == all_that_is_seen(unwatched)


@for_random_matches(5_000)
def test_skipping_one_choice_decisions_gives_the_same_match(game, seed):
    brisk, thorough = start(game, seed, ask_all=False), start(game, seed)
    for move in random_moves(brisk, random.Random(seed)):
        assert len(brisk.pending.choices) > 1
        while len(thorough.pending.choices) == 1:
            thorough.choose(thorough.pending.choices[0].key)
        move.make(thorough)
    while thorough.pending:
        (only,) = thorough.pending.choices
        thorough.choose(only.key)
    assert brisk.steps == thorough.steps
    assert all_that_is_seen(brisk) == all_that_is_seen(thorough)


@for_random_matches(1_500)
def test_the_greedy_bot_plays_any_pack_to_the_end(game, seed):
    match = start(game, seed, ask_all=False)
    cardtable.play_out(match, dict.fromkeys(match.seats, cardtable.make_bot("greedy", seed)))
    assert match.result is not None


@for_random_matches(2_000)
def test_a_ruling_that_makes_no_sense_is_refused_and_changes_nothing(game, seed):
    match, rng = start(game, seed), random.Random(seed)
    for move in random_moves(match, rng):
        if move.details is not None:
            before = (match.step, match.dump(), match.pending)
            spoilt = [move.details | {name: ["nonsense"]} for name in [*move.details, "unheard_of"]]
            for kind, details in [("nonsense", {}), *[(move.key, each) for each in spoilt]]:
                with pytest.raises(cardtable.IllegalChoice):
                    match.rule(kind, seat=move.seat, **details)
            assert (match.step, match.dump(), match.pending) == before
