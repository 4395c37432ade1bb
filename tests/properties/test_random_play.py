import json
import random

from hypothesis import given, settings

import cardtable
from tests.properties.matches import all_that_is_seen, every_game, play_on, random_moves, seeds, start, viewers


@every_game
@settings(max_examples=200)
@given(seed=seeds)
def test_random_play_ends_with_every_decision_answerable_and_every_card_accounted_for(game, seed):
    match = start(game, seed)
    cards = match.census()
    for _ in random_moves(match, random.Random(seed)):
        decision = match.pending
        keys = [choice.key for choice in decision.choices]
        assert keys
        assert len(set(keys)) == len(keys)
        assert decision.prompt
        assert all(choice.label for choice in decision.choices)
        assert all(match.in_play(seat) for seat in decision.seats)
        assert match.result is None
        assert match.census() == cards
    assert match.census() == cards
    assert set(match.result.winners) <= set(match.seats)
    assert match.result.reason


@every_game
@given(seed=seeds)
def test_every_line_of_the_log_reads_and_cites_only_rules_that_exist(game, seed):
    match = start(game, seed)
    play_on(match, seed)
    known = {rule.id for rule in match.game.rules}
    for seat in viewers(match):
        for line in match.log(seat):
            assert line.text.endswith((".", "!"))
            assert "None" not in line.text
            assert set(line.rules) <= known


@every_game
@settings(max_examples=40)
@given(seed=seeds)
def test_looking_at_a_match_and_asking_for_advice_change_nothing(game, seed):
    watched, unwatched = start(game, seed), start(game, seed)
    for move in random_moves(watched, random.Random(seed)):
        for seat in viewers(watched):
            view = watched.view(seat)
            assert json.loads(json.dumps(view)) == view
        assert len(watched.advice()) == len(watched.pending.choices)
        assert watched.pending == unwatched.pending
        move.make(unwatched)
    assert watched.dump() == unwatched.dump()
    assert all_that_is_seen(watched) == all_that_is_seen(unwatched)


@every_game
@given(seed=seeds)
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


@every_game
@given(seed=seeds)
def test_the_greedy_bot_plays_any_pack_to_the_end(game, seed):
    match = start(game, seed, ask_all=False)
    cardtable.play_out(match, dict.fromkeys(match.seats, cardtable.make_bot("greedy", seed)))
    assert match.result is not None
