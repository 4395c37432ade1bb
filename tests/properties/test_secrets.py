"""Two matches that differ only in what a seat does not know must be the same to that seat, now and in its forks."""

import json
import random

from tests.properties.matches import for_random_matches, play_on, random_moves, start


def all_that_it_is_given(match, seat, since=0):
    asked = match.pending is not None and seat in match.pending.seats
    decision = (match.pending, match.advice(seat)) if asked else match.pending and match.pending.seats
    return json.dumps(match.view(seat)), match.log(seat, since), decision, match.rulings(seat)


@for_random_matches(2_000)
def test_a_seat_cannot_tell_apart_matches_that_differ_only_in_secrets(game, seed):
    match, rng = start(game, seed), random.Random(seed)
    really_differed = False
    for _ in random_moves(match, rng):
        seat = rng.choice(match.seats)
        twin = match.fork(as_seen_by=seat, seed=rng.getrandbits(32))
        since = max(0, len(match.events) - 20) if match.step % 50 else 0
        assert all_that_it_is_given(twin, seat, since) == all_that_it_is_given(match, seat, since)
        assert twin.view(None) == match.view(None)
        assert twin.census() == match.census()
        really_differed = really_differed or any(twin.view(other) != match.view(other) for other in match.seats)
    assert really_differed or match.step < 20


@for_random_matches(2_000)
def test_such_matches_are_dealt_anew_into_the_same_future(game, seed):
    match, rng = start(game, seed), random.Random(seed)
    for number, _ in enumerate(random_moves(match, rng)):
        seat = rng.choice(match.seats)
        twin = match.fork(as_seen_by=seat, seed=number)
        futures = [each.fork(as_seen_by=seat, seed=seed) for each in (match, twin)]
        assert futures[0].dump() == futures[1].dump()
        assert futures[0].pending == futures[1].pending
        if rng.random() < 0.05:
            assert play_on(futures[0], number, 80) == play_on(futures[1], number, 80)
            assert all_that_it_is_given(futures[0], seat) == all_that_it_is_given(futures[1], seat)
            assert futures[0].dump() == futures[1].dump()


@for_random_matches(1_500)
def test_a_fork_as_seen_by_a_seat_tells_nothing_more_through_other_seats_or_further_forks(game, seed):
    match, rng = start(game, seed), random.Random(seed)
    for number, _ in enumerate(random_moves(match, rng)):
        if number % 20 == 0:
            seat, other = rng.sample(match.seats, 2)
            twin = match.fork(as_seen_by=seat, seed=number)
            forks = [each.fork(as_seen_by=seat, seed=seed) for each in (match, twin)]
            assert forks[0].fork().dump() == forks[0].dump()
            assert forks[0].view(other) == forks[1].view(other)
            known = zip(forks[0].log(other), match.log(seat), match.log(None), strict=True)
            assert all(line.facts in (own.facts, public.facts) for line, own, public in known)
