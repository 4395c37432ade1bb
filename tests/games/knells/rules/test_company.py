"""Latecomers, absentees, and those who concede."""

import pytest

from cardtable.games.knells.game import KNELLS
from cardtable.kernel.errors import IllegalChoice
from cardtable.kernel.resume import watch
from tests.games.knells.scene import MARK, camp, enemy, hero, hit, scene

SCALED = enemy("Wolf", health=10, health_per_hero=1)
LATE = hero(spare=True, deck=[MARK] * 9)


@pytest.mark.rule("KN-R23")
def test_a_latecomer_who_joins_in_camp_fights_and_is_counted():
    fight = camp(hero(), LATE, SCALED).rule("join", hero="bob").begin()
    assert (fight.match.names["p2"], fight.p2.hand, fight.wolf.health) == ("Bob", [MARK] * 5, 12)
    assert fight.turns(3) == ["p1", "p2", "Wolf"]


@pytest.mark.rule("KN-R23")
def test_a_latecomer_who_comes_during_a_fight_waits_for_the_next():
    fight = scene(hero(), LATE, later=[[SCALED]]).settle().rule("join", hero="bob")
    assert (fight.p2.state, fight.turns(4)) == ("away", ["p1", "Orc", "p1", "Orc"])
    assert fight.rule("end_fight").begin().turns(3) == ["p1", "p2", "Wolf"]
    assert fight.rule("end_fight").winners == ("p1", "p2")


@pytest.mark.rule("KN-R23")
def test_a_latecomer_is_saved_loaded_and_watched(tmp_path):
    fight = camp(hero(), LATE).rule("join", hero="bob").begin()
    fight.turns(4)
    loaded = fight.settle().reloaded(tmp_path)
    assert (loaded.match.seats, loaded.p2.view, loaded.asked) == (("gm", "p1", "p2"), fight.p2.view, ("turn", "p2"))
    moments = list(watch(KNELLS, fight.save(tmp_path), "p2"))
    assert (moments[0].view["seat"], moments[-1].view) == (None, fight.p2.view)
    assert [line.text for moment in moments for line in moment.lines] == fight.told(seat="p2")


def test_undoing_a_latecomers_arrival_frees_the_seat():
    fight = camp(hero(), LATE).rule("join", hero="bob")
    fight.match.undo()
    assert (fight.match.seats, fight.told()[-1]) == (
        ("gm", "p1"),
        "GM took a move back. Play returned to just before it.",
    )


@pytest.mark.rule("KN-R23")
def test_an_absentee_misses_a_fight_is_not_counted_and_can_come_back():
    fight = camp(hero(), hero(), SCALED, later=[[SCALED]]).rule("sit_out", "p2", seat="p2")
    assert fight.match.pending.seats == ("gm", "p1")
    assert (fight.begin().wolf.health, fight.turns(3)) == (11, ["p1", "Wolf", "p1"])
    assert fight.rule("come_back", "p2", seat="p2").p2.state == "away"
    assert (fight.rule("end_fight").begin().wolf.health, fight.p2.state) == (12, "standing")


@pytest.mark.rule("KN-R23")
def test_nobody_sits_out_of_a_fight_that_has_begun():
    fight = scene(hero(), hero(), later=[[enemy()]]).settle().rule("sit_out", "p2")
    assert fight.p2.state == "standing"
    assert fight.rule("end_fight").p2.state == "away"


def test_a_player_cannot_make_another_sit_out():
    with pytest.raises(IllegalChoice):
        camp(hero(), hero()).rule("sit_out", "p2", seat="p1")


@pytest.mark.rule("KN-R23")
def test_if_all_would_sit_out_none_does():
    fight = camp(hero(), hero()).rule("sit_out", "p1").rule("sit_out", "p2").begin()
    assert fight.turns(3) == ["p1", "p2", "Orc"]


@pytest.mark.rule("KN-R23")
def test_a_player_who_concedes_in_the_middle_of_a_card_leaves_for_good():
    fight = scene(hero(hand=[hit(5)]), hero(), later=[[enemy()]])
    fight.p1.does(hit(5))
    fight.match.concede("p1")
    assert (fight.orc.health, fight.turns(3)) == (20, ["p2", "Orc", "p2"])
    assert fight.rule("end_fight").begin().p1.state == "conceded"
    assert fight.rule("end_fight").winners == ("p2",)


@pytest.mark.rule("KN-R23")
@pytest.mark.parametrize("start", [camp, scene])
@pytest.mark.parametrize(("leaver", "winners"), [("gm", ("p1",)), ("p1", ("gm",))])
def test_when_the_gm_or_the_last_hero_concedes_the_other_side_wins(start, leaver, winners):
    fight = start()
    fight.match.concede(leaver)
    assert fight.winners == winners
