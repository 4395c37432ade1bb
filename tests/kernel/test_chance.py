from collections import Counter
from hashlib import blake2b
from itertools import permutations

import pytest

from cardtable.kernel.chance import Chance


def rolls(chance, stream, count=20):
    return [chance.roll(20, stream) for _ in range(count)]


def chi_squared(counts, outcomes):
    expected = counts.total() / len(outcomes)
    return sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)


def test_a_number_is_blake2b_of_the_seed_the_stream_and_a_counter():
    """Saved matches depend on this staying as it is."""
    chance = Chance("7")
    blocks = [int.from_bytes(blake2b(b"7\0deck\0" + count).digest(), "big") for count in (b"0", b"1")]
    assert [chance.below(10**9, "deck") for _ in blocks] == [block % 10**9 for block in blocks]


def test_seeds_and_streams_each_give_their_own_luck():
    assert rolls(Chance("a"), "x") == rolls(Chance("a"), "x")
    assert rolls(Chance("a"), "x") != rolls(Chance("b"), "x")
    assert rolls(Chance("a"), "x") != rolls(Chance("a"), "y")


def test_drawing_on_one_stream_leaves_the_others_as_they_were():
    busy = Chance("a")
    rolls(busy, "y")
    assert rolls(busy, "x") == rolls(Chance("a"), "x")


def test_a_copy_goes_on_alike_and_apart():
    chance = Chance("a")
    rolls(chance, "x")
    copy = chance.copy()
    assert rolls(copy, "x") == rolls(chance, "x") != rolls(Chance("a"), "x")


def test_a_die_is_fair():
    chance = Chance("die")
    counts = Counter(chance.roll(6, "x") for _ in range(6000))
    assert set(counts) == {1, 2, 3, 4, 5, 6}
    assert chi_squared(counts, range(1, 7)) < 20.5  # 5 degrees of freedom, p = 0.001


def test_every_order_of_a_shuffle_is_as_likely():
    chance, counts = Chance("shuffle"), Counter()
    for _ in range(4800):
        cards = [0, 1, 2, 3]
        chance.shuffle(cards, "x")
        counts[tuple(cards)] += 1
    assert chi_squared(counts, list(permutations(range(4)))) < 49.7  # 23 degrees of freedom, p = 0.001


def test_a_pile_too_big_for_one_block_is_shuffled_to_its_bottom():
    chance, counts = Chance("big"), Counter()
    for _ in range(400):
        cards = list(range(200))
        chance.shuffle(cards, "x")
        counts[cards[0] // 50] += 1
    assert chi_squared(counts, range(4)) < 16.3  # 3 degrees of freedom, p = 0.001


@pytest.mark.parametrize("size", [0, 1, 2, 500])
def test_a_shuffle_keeps_every_card(size):
    cards = list(range(size))
    Chance("a").shuffle(cards, "x")
    assert sorted(cards) == list(range(size))
