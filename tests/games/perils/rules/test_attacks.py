"""Attacks, by day and by night."""

import pytest

from tests.games.perils.scene import enemy, hero, scene, token


def exchange(attacker, defender, **how):
    """The damage that each takes."""
    fight = scene(attacker, defender, **how)
    fight.p1.attacks(fight.orc)
    return 20 - fight.p1.health, 20 - fight.orc.health


@pytest.mark.rule("PE-R12")
@pytest.mark.parametrize(
    ("face", "by_day", "by_night"),
    [("Sword", 1, 1), ("Sun", 1, 0), ("Moon", 0, 1), ("Wyld", 1, 1), ("Shield", 0, 0), ("Rot", 0, 0)],
)
def test_what_each_face_does_for_either_side(face, by_day, by_night):
    pair = hero(fight=1, rolls=face), enemy(fight=1, rolls=face)
    assert [exchange(*pair, day=day) for day in (True, False)] == [(by_day, by_day), (by_night, by_night)]


@pytest.mark.rule("PE-R12")
@pytest.mark.parametrize(
    ("attacker", "defender", "taken"),
    [
        ("Sword Sword Sword", "Shield Sword Rot", (1, 2)),
        ("Sword Shield Rot", "Shield Shield Sword", (0, 0)),
        ("Shield Rot Rot", "Sword Sword Sword", (2, 0)),
    ],
)
def test_each_takes_the_others_unblocked_hits(attacker, defender, taken):
    assert exchange(hero(rolls=attacker), enemy(rolls=defender)) == taken


@pytest.mark.rule("PE-R12")
@pytest.mark.parametrize(("spirit", "hits"), [(0, 1), (2, 3), (9, 5)])
def test_each_wyld_adds_a_die_up_to_the_rollers_spirit(spirit, hits):
    assert exchange(hero(fight=1, spirit=spirit, rolls="Wyld " * 4 + "Sword Sword"), enemy(fight=0)) == (0, hits)


@pytest.mark.rule("PE-R12")
def test_only_an_adjacent_enemy_is_attacked():
    fight = scene(hero(), hero(), enemy(), enemy(), enemy(), ground="1 O I\n2 R .")
    fight.p1.takes_turn()
    assert [key for key in fight.keys if key.startswith("attack:")] == ["attack:Orc"]


@pytest.mark.rule("PE-15", "PE-R4", "PE-R12")
def test_both_sides_and_an_adjacent_ally_may_burn_for_an_attack():
    wyld, sword, shield = token("Wyld"), token("Sword"), token("Shield")
    fight = scene(hero(hand=[wyld], rolls="Rot Sword"), hero(hand=[sword]), enemy(hand=[shield], rolls="Rot"))
    fight.p1.attacks(fight.orc).burns(wyld)
    fight.p2.burns(sword)
    assert fight.orc.burns(shield).health == 18
    assert fight.lines("attack_roll")[0].facts["rolled"] == ["Wyld", "Sword", "Rot", "Sword"]


@pytest.mark.rule("PE-R12", "PE-R10")
def test_both_blows_land_at_once_and_if_both_sides_fall_the_players_lose():
    fight = scene(hero(left=1, rolls="Sword"), enemy(left=1, rolls="Sword"))
    fight.p1.attacks(fight.orc)
    assert (fight.winners, fight.story("fall")) == (("gm",), [("fall", "Orc"), ("fall", "p1")])


@pytest.mark.rule("PE-R12")
@pytest.mark.parametrize(
    ("day_night", "first", "days"),
    [("by_round", True, [True, False, True]), ("by_round", False, [False, True, False]), ("fixed", True, [True] * 3)],
)
def test_day_and_night_alternate_by_round_unless_fixed(day_night, first, days):
    fight = scene(day=first, options={"day_night": day_night})
    assert [fight.board["day"], fight.next_round().board["day"], fight.next_round().board["day"]] == days
