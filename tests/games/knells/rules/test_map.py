"""Range, sight, areas and movement."""

import pytest

from tests.games.knells.scene import attack, enemy, hero, hit, move, scene, weapon

SHOT = attack(hit(2), "Shot", range=3)
STEP = move("Move up to 3 hexes.", "Step")


@pytest.mark.rule("KN-R10", "KN-R18")
@pytest.mark.parametrize(
    ("ground", "able"),
    [
        ("1 . . O .", True),
        ("1 . . . O", False),
        ("1 # . O .", False),
        ("1 + . O .", False),
        ("1+ . . O+ .", True),
        ("1 . O~ . .", True),
        ("1 . . O~ .", False),
        ("1~ ~ ~ O .", True),
    ],
)
def test_a_target_must_be_in_range_and_in_sight(ground, able):
    assert scene(hero(hand=[SHOT]), ground=ground).p1.why_not(SHOT) == (None if able else "KN-R10")


@pytest.mark.rule("KN-R10")
@pytest.mark.parametrize(("reach", "why_not"), [(1, "KN-R10"), (2, None)])
def test_an_attack_with_no_range_has_its_weapons(reach, why_not):
    card = attack(hit(2), range=0)
    assert scene(hero(hand=[card], gear=[weapon("Pike", range=reach)]), ground="1 . O").p1.why_not(card) == why_not


@pytest.mark.rule("KN-R10", "KN-R18")
@pytest.mark.parametrize(
    ("ground", "left", "ends"),
    [
        ("1 . + ~ . 2 O R", 20, ["b1", "c1", "d1"]),
        ("1 . # . . 2 O R", 20, ["b1"]),
        ("1 2 . . . . O R", 20, ["c1", "d1"]),
        ("1 . O . . 2 . R", 20, ["b1"]),
        ("1 . O . . 2 . R", 0, ["b1", "d1"]),
    ],
    ids=["cover and darkness", "a wall", "an ally", "a foe", "a fallen foe"],
)
def test_where_a_move_can_end(ground, left, ends):
    fight = scene(hero(hand=[STEP]), hero(), enemy(left=left), enemy(), ground=ground)
    fight.p1.plays(STEP)
    assert fight.p1.offered == [*ends, "stay"]
    fight.p1.aims(ends[-1])
    assert fight.p1.at == ends[-1]


@pytest.mark.rule("KN-R10")
def test_the_way_round_a_wall_counts_in_full():
    ground = """
        1 # . . O
         . . . . .
    """
    fight = scene(hero(hand=[STEP]), ground=ground)
    fight.p1.plays(STEP)
    assert sorted(fight.p1.offered) == ["a2", "b2", "c1", "c2", "stay"]
    assert fight.p1.view["board"]["aiming"]["if"]["hex:c1"]["path"] == ["a2", "b2", "c1"]


@pytest.mark.rule("KN-R18")
@pytest.mark.parametrize(
    ("verb", "ground", "end"),
    [
        ("Push", "1 O . . . R", "d1"),
        ("Push", "1 O . # . R", "c1"),
        ("Push", "1 O R . . .", "b1"),
        ("Push", "R . . 1 O .", "f1"),
        ("Pull", "1 . . . O R", "c1"),
        ("Pull", "1 . O . . R", "b1"),
    ],
)
def test_a_push_or_a_pull_goes_straight_until_something_is_in_the_way(verb, ground, end):
    fight = scene(hero(hand=[f"{verb} target enemy 2 hexes."]), enemy(), enemy(), ground=ground)
    fight.p1.plays(at=fight.orc)
    assert fight.orc.at == end


@pytest.mark.rule("KN-R18")
@pytest.mark.parametrize(
    ("card", "at"),
    [
        ("Deal 2 BOOM damage to each enemy within 3 hexes.", None),
        ("Deal 2 BOOM damage to each enemy within 2 hexes of target hex.", "b1"),
        ("Deal 2 ARC damage to each enemy in a line of 3 hexes.", "b1"),
        ("Deal 2 BLAZE damage to each enemy in a cone of 3 hexes.", "b1"),
    ],
)
@pytest.mark.parametrize(("between", "healths"), [(".", (18, 18, 20)), ("+", (18, 18, 20)), ("#", (18, 20, 20))])
def test_an_area_passes_cover_but_not_a_wall(card, at, between, healths):
    fight = scene(hero(hand=[card]), enemy(), enemy(), enemy(), ground=f"1 O {between} R I")
    fight.p1.plays(card, at=at)
    assert (fight.orc.health, fight.rat.health, fight.imp.health) == healths


@pytest.mark.rule("KN-R10")
def test_the_preview_shows_the_damage_that_would_really_land():
    fight = scene(hero(hand=[SHOT]), enemy(text="You have 1 SLICE armor."), enemy(conditions={"PRONE": 1}))
    fight.p1.plays(SHOT)
    outlooks = fight.p1.view["board"]["aiming"]["if"]
    assert [outlooks[f"target:{name}"]["hits"][0]["amount"] for name in ("Orc", "Rat")] == [1, 4]
    assert fight.match.view("gm")["board"]["aiming"] is None


@pytest.mark.rule("KN-R18")
@pytest.mark.parametrize(
    ("ground", "hexes"), [("1 . + . O", "a1 b1 c1"), ("1 . # . O", "a1 b1"), ("1 ~ ~ ~ O", "a1 b1 c1 d1")]
)
def test_an_area_is_aimed_along_a_clear_line_even_into_darkness(ground, hexes):
    bomb = attack("Deal 1 BOOM damage to each enemy within 1 hex of target hex.", range=3)
    fight = scene(hero(hand=[bomb]), ground=ground)
    fight.p1.plays(bomb)
    assert fight.p1.offered == hexes.split()
