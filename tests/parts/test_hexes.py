"""Hex geometry. Every second row lies half a hex to the right:

a1 b1 c1
 a2 b2 c2
a3 b3 c3
"""

from itertools import combinations, product
from random import Random

import pytest

from cardtable.parts.hexes import HexGrid, path_to

GRID = HexGrid(7, 7)
EVERY_HEX = range(GRID.size)


def at(name):
    return GRID.by_name[name]


def hexes(names):
    return [at(name) for name in names.split()]


def names(found):
    return " ".join(GRID.names[each] for each in found)


def test_hexes_are_named_by_column_and_row():
    assert HexGrid(3, 2).names == ["a1", "b1", "c1", "a2", "b2", "c2"]
    assert HexGrid(26, 26).names[-1] == "z26"


@pytest.mark.parametrize(
    ("centre", "around"),
    [
        ("c3", "b2 c2 b3 d3 b4 c4"),
        ("c2", "c1 d1 b2 d2 c3 d3"),
        ("a1", "b1 a2"),
        ("g1", "f1 f2 g2"),
        ("g2", "g1 f2 g3"),
        ("a7", "a6 b7"),
    ],
)
def test_neighbours_do_not_wrap_round_the_edge(centre, around):
    assert names(sorted(GRID.neighbours[at(centre)])) == around


@pytest.mark.parametrize(
    ("start", "end", "apart"),
    [("a1", "a1", 0), ("a1", "g1", 6), ("a1", "a3", 2), ("a1", "b3", 2), ("a1", "c3", 3), ("a1", "g7", 9)],
)
def test_distance(start, end, apart):
    assert GRID.distance(at(start), at(end)) == GRID.distance(at(end), at(start)) == apart


def test_distance_is_the_fewest_steps_on_an_empty_map():
    for start in EVERY_HEX:
        routes = GRID.routes(start, 99, ())
        assert [len(path_to(end, routes)) for end in EVERY_HEX] == GRID.distances(start)


@pytest.mark.parametrize(
    ("start", "through", "length", "line"),
    [
        ("a1", "b1", 3, "b1 c1 d1"),
        ("a1", "a2", 4, "a2 b3 b4 c5"),
        ("e1", "f1", 5, "f1 g1"),
        ("a1", "g1", 2, "b1 c1"),
        ("d4", "d4", 3, ""),
        ("a1", "c2", 3, "b1 b2 c2"),
    ],
)
def test_a_line_runs_on_past_its_mark_until_the_map_ends(start, through, length, line):
    assert names(GRID.line(at(start), at(through), length)) == line


def test_a_line_along_an_edge_leans_to_either_side():
    assert {names(GRID.line(at("c1"), at("c3"), 2, lean)) for lean in (1, -1)} == {"b2 c3", "c2 c3"}


def test_a_line_reaches_its_mark_one_neighbour_at_a_time_even_along_the_side_of_the_map():
    for start, end in product(EVERY_HEX, EVERY_HEX):
        line = [start, *GRID.line(start, end, GRID.distance(start, end))]
        assert line[-1] == end, (GRID.names[start], GRID.names[end])
        assert all(line[index + 1] in GRID.neighbours[each] for index, each in enumerate(line[:-1]))


@pytest.mark.parametrize(
    ("start", "end", "blocked", "clear"),
    [
        ("a1", "c1", "b1", False),
        ("a1", "c1", "a1 c1 a2 b2", True),
        ("a1", "b1", "a1 b1", True),
        ("c1", "c3", "b2", True),
        ("c1", "c3", "c2", True),
        ("c1", "c3", "b2 c2", False),
        ("a1", "a3", "", True),
        ("a1", "a3", "a2", False),
        ("g2", "g4", "g3", False),
    ],
)
def test_only_what_lies_between_blocks_a_line(start, end, blocked, clear):
    assert GRID.is_clear(at(start), at(end), hexes(blocked)) is clear


@pytest.mark.parametrize("seed", range(6))
def test_sight_is_the_same_both_ways(seed):
    walls = set(Random(seed).sample(EVERY_HEX, 2 * seed))
    for one, other in combinations(EVERY_HEX, 2):
        assert GRID.is_clear(one, other, walls) == GRID.is_clear(other, one, walls)


@pytest.mark.parametrize(
    ("toward", "length", "cone"),
    [("e4", 1, "e4"), ("e4", 2, "f3 e4 f4 f5"), ("g4", 2, "f3 e4 f4 f5"), ("d2", 2, "c2 d2 e2 d3 e3"), ("d4", 2, "")],
)
def test_a_cone_is_sixty_degrees_wide(toward, length, cone):
    assert names(GRID.cone(at("d4"), at(toward), length)) == cone


def test_a_cone_is_as_large_in_all_six_directions():
    assert [len(GRID.cone(at("d4"), toward, 3)) for toward in GRID.neighbours[at("d4")]] == [7] * 6


def test_routes_go_round_what_is_blocked_nearest_first():
    routes = GRID.routes(at("a1"), 3, hexes("b1 a3 b3"))
    assert names(routes) == "a1 a2 b2 c2 c3 c1"
    assert names(path_to(at("c1"), routes)) == "a2 b2 c1"


def test_with_no_steps_or_no_way_out_a_route_stays_where_it_is():
    assert list(GRID.routes(at("a1"), 0, ())) == list(GRID.routes(at("a1"), 9, hexes("b1 a2"))) == [at("a1")]


def test_a_route_may_circle_what_is_shunned_but_never_steps_closer():
    feared = at("d4")
    routes = GRID.routes(at("b4"), 6, (), [feared])
    assert at("f4") in routes
    for end in routes:
        gaps = [GRID.distance(feared, each) for each in [at("b4"), *path_to(end, routes)]]
        assert gaps == sorted(gaps)
