import random
import tempfile
from pathlib import Path

from hypothesis import strategies as st

import cardtable
from cardtable.api import read_save
from cardtable.kernel.resume import watch
from tests.properties.matches import all_that_is_seen, for_random_matches, play_on, random_moves, start, viewers

FOLLOWED_FOR = 8
"""Every fork is followed for this many more moves, and a few of them to the end."""


def assert_goes_on_alike(copy, moves, finished):
    for move in moves:
        move.make(copy)
    assert copy.result == finished.result
    assert copy.dump() == finished.dump()
    assert copy.steps == finished.steps


@for_random_matches(2_500, ask_all=st.booleans())
def test_a_fork_taken_at_any_decision_goes_on_as_the_original_does(game, seed, ask_all):
    match, forks, moves = start(game, seed, ask_all), [], []
    for move in random_moves(match, random.Random(seed)):
        forks.append(match.fork())
        assert forks[-1].pending == match.pending
        moves.append(move)
    original = start(game, seed, ask_all)
    for number, move in enumerate(moves):
        move.make(original)
        for fork in forks[max(0, number - FOLLOWED_FOR) : number + 1]:
            move.make(fork)
            assert fork.pending == original.pending
        if number >= FOLLOWED_FOR:
            assert forks[number - FOLLOWED_FOR].dump() == original.dump()
    for taken_at in {0, *random.Random(seed).choices(range(len(moves)), k=4)}:
        assert_goes_on_alike(forks[taken_at], moves[taken_at + FOLLOWED_FOR + 1 :], match)
    assert all_that_is_seen(forks[0]) == all_that_is_seen(match)


@for_random_matches(3_000, ask_all=st.booleans())
def test_playing_a_fork_leaves_the_original_alone(game, seed, ask_all):
    match, untouched = start(game, seed, ask_all), start(game, seed, ask_all)
    for number, move in enumerate(random_moves(match, random.Random(seed))):
        if number % 25 == seed % 25:
            play_on(match.fork(), number, 80)
            play_on(match.fork(as_seen_by=move.seat, seed=number), number, 80)
        move.make(untouched)
    assert match.dump() == untouched.dump()
    assert all_that_is_seen(match) == all_that_is_seen(untouched)


@for_random_matches(1_000, ask_all=st.booleans())
def test_a_save_taken_at_any_decision_goes_on_as_the_original_does(game, seed, ask_all):
    moves = play_on(finished := start(game, seed, ask_all), seed)
    moments = set(random.Random(seed).choices(range(len(moves) + 1), k=5))
    match = start(game, seed, ask_all)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "match.json")
        for number in range(len(moves) + 1):
            if number in moments:
                match.save(path)
                loaded = cardtable.load(path)
                assert loaded.pending == match.pending
                assert all_that_is_seen(loaded) == all_that_is_seen(match)
                assert_goes_on_alike(cardtable.load(path), moves[number:], finished)
                match = loaded  # so that later saves are of a match that was itself loaded
            for move in moves[number : number + 1]:
                move.make(match)
    assert all_that_is_seen(match) == all_that_is_seen(finished)


@for_random_matches(800)
def test_a_save_shows_each_seat_what_it_saw_at_every_step(game, seed):
    match = start(game, seed)
    seen = [{seat: match.view(seat) for seat in viewers(match)} for _ in random_moves(match, random.Random(seed))]
    seen.append({seat: match.view(seat) for seat in viewers(match)})
    with tempfile.TemporaryDirectory() as folder:
        match.save(Path(folder, "match.json"))
        rules, save = read_save(Path(folder, "match.json"))
    for seat in viewers(match):
        moments = list(watch(rules, save, seat))
        assert [moment.view for moment in moments] == [views.get(seat, views[None]) for views in seen]
        assert [line for moment in moments for line in moment.lines] == match.log(seat)


@for_random_matches(2_000)
def test_any_choice_and_then_an_undo_gives_an_equal_state(game, seed):
    match = start(game, seed, ask_all=False)
    for move in random_moves(match, random.Random(seed)):
        before, step = (match.dump(), match.pending, match.view(move.seat)), match.step
        move.make(match)
        match.undo()
        assert (match.dump(), match.pending, match.view(move.seat)) == before
        assert match.step > step
