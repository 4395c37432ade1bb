"""The map, terrain, and cards that are played to tiles."""

import pytest

from tests.games.perils.scene import BLANK, enemy, hero, hit, instant, peril, scene, trap

SNARE, PIT = trap(hit(4), "Snare"), trap(hit(6), "Pit")
BRAMBLE = trap(hit(4), "Bramble", terrain={"Forest": 2, "Plains": -3})
LANE = "1 . . . O"


def laid(*others, card=SNARE, on="d1", ground=LANE, **how):
    fight = scene(hero(hand=[card]), *others, ground=ground, **how)
    fight.p1.takes_turn().places(card, on)
    return fight


@pytest.mark.rule("PE-04")
def test_only_a_peril_that_allows_it_is_played_to_a_tile_and_it_can_still_be_played_on_a_creature():
    fight = scene(hero(hand=[SNARE, peril(hit(1), "Jab"), instant(hit(1), "Zap", tile=True)])).settle()
    assert [key for key in fight.keys if key.startswith("place:")] == ["place:snare"]
    assert "play:snare" in fight.keys


@pytest.mark.rule("PE-04", "PE-R9", "PE-03")
def test_placing_takes_an_action_and_an_open_tile_in_range():
    short = trap(hit(1), "Short", range=2)
    fight = scene(hero(hand=[short]), ground="1 # . . O\n. . . . .").says("place:short")
    assert fight.keys == [f"tile:{name}" for name in ("a1", "c1", "a2", "b2")]
    assert fight.says("tile:c1").actions_left == 2


@pytest.mark.rule("PE-R6", "PE-R13")
def test_a_placed_card_shows_its_face_only_to_its_own_side():
    fight = laid(hero(), ground=f"{LANE} 2")
    assert [fight.placed(seat) for seat in ("p1", "p2")] == [[("d1", SNARE)]] * 2
    for seat in ("gm", None):
        assert fight.placed(seat) == [("d1", None)]
        assert "Snare" not in str([fight.match.view(seat), fight.lines(seat=seat), fight.match.rulings()])


@pytest.mark.rule("PE-R6")
def test_an_enemys_placed_card_is_hidden_from_the_heroes_even_while_it_could_be_triggered():
    def entering(card, other):
        fight = scene(enemy(hand=[card, other]), ground=LANE)
        fight.orc.takes_turn().places(card, "b1")
        fight.p1.takes_turn().moves("b1")
        return fight.at("react").match.view("p1"), fight.match.log("p1")

    assert entering(SNARE, PIT) == entering(PIT, SNARE)


@pytest.mark.rule("PE-05", "PE-R6", "PE-08")
def test_a_card_is_triggered_as_a_creature_enters_which_may_check_and_then_it_is_discarded():
    fight = laid(enemy(rolls="Sword Moon"), drawn="Moon")
    fight.orc.takes_turn().moves("d1")
    fight.p1.springs()
    assert (fight.orc.checks().health, fight.placed("p1")) == (18, [])
    fight.orc.ends_turn()
    assert fight.p1.discards == [SNARE]


@pytest.mark.rule("PE-05")
def test_a_card_never_goes_off_by_itself():
    fight = laid()
    fight.orc.takes_turn().moves("d1", "c1")
    assert (fight.next_round().orc.health, fight.placed("p1")) == (20, [("d1", SNARE)])


@pytest.mark.rule("PE-05", "PE-R6")
def test_a_card_is_triggered_for_no_action_on_its_users_turn_but_not_on_an_empty_tile():
    assert not laid().p1.can(SNARE)
    fight = laid(on="e1")
    fight.p1.springs()
    assert (fight.orc.declines().health, fight.actions_left) == (16, 2)


@pytest.mark.rule("PE-05", "PE-R6")
def test_a_card_is_triggered_from_any_distance_before_its_victim_can_step_off():
    fight = laid(card=trap(hit(4), "Near", range=1), on="b1", ground=". . O\n. 1 .\n. . .\n. . .")
    fight.p1.moves("b3", "b4")
    fight.orc.takes_turn().moves("b1").moves("a1")
    fight.p1.springs()
    fight.orc.declines()
    assert [kind for kind, _ in fight.story("move", "damage")][-3:] == ["move", "damage", "move"]


@pytest.mark.rule("PE-R6", "PE-R3")
def test_a_triggered_card_hits_even_an_ally_on_its_tile():
    fight = laid(hero(), ground="1 . . 2 O")
    fight.p1.springs()
    assert fight.p2.declines().health == 16


@pytest.mark.rule("PE-R6", "PE-R14")
def test_a_card_can_be_triggered_on_one_who_is_pushed_across_it():
    fight = scene(hero(hand=[SNARE, "Push target enemy 3 tiles."]), ground="1 O . . . .")
    fight.p1.places(SNARE, "c1").plays()
    fight.orc.declines()
    fight.p1.springs()
    assert (fight.orc.declines().health, fight.orc.at) == (16, "e1")


@pytest.mark.rule("PE-R14")
def test_the_range_of_a_triggered_card_is_counted_from_its_tile():
    blast = trap("Deal 2 damage to each enemy.", "Blast", range=1)
    fight = laid(enemy(), enemy(), enemy(), card=blast, on="b1", ground="1 O R I")
    fight.p1.springs()
    fight.orc.declines()
    assert (fight.rat.declines().health, fight.imp.health, fight.asked) == (18, 20, ("turn", "p1"))


@pytest.mark.rule("PE-06", "PE-R6")
@pytest.mark.parametrize(
    ("limit", "second", "left", "discards"),
    [
        ("per_user", "c1", [("c1", PIT)], [SNARE]),
        ("per_tile", "c1", [("b1", SNARE), ("c1", PIT)], []),
        ("per_tile", "b1", [("b1", PIT)], [SNARE]),
    ],
)
def test_placing_a_card_beyond_the_limit_discards_the_earlier_one(limit, second, left, discards):
    fight = scene(hero(hand=[SNARE, PIT]), ground=LANE, options={"tile_limit": limit})
    fight.p1.places(SNARE, "b1").places(PIT, second)
    assert (fight.placed("p1"), fight.p1.discards) == (left, discards)


@pytest.mark.rule("PE-06")
def test_each_user_has_a_card_of_their_own_even_on_one_tile():
    fight = laid(hero(hand=[PIT]), ground=f"{LANE} 2")
    fight.p2.takes_turn().places(PIT, "d1")
    assert fight.placed("p1") == [("d1", SNARE), ("d1", PIT)]


@pytest.mark.rule("PE-04", "PE-R9")
@pytest.mark.parametrize(("ground", "health"), [("1 O^", 14), ("1^ O", 19)])
def test_the_terrain_under_its_victim_changes_a_cards_damage(ground, health):
    fight = laid(card=BRAMBLE, on="b1", ground=ground)
    fight.p1.springs()
    assert fight.orc.declines().health == health


@pytest.mark.rule("PE-04")
def test_terrain_does_not_change_what_a_card_costs_its_user():
    fight = scene(hero(hand=[peril(f"{hit(1)} Deal 1 damage to yourself.", terrain={"Forest": 2})]), ground="1^ O^")
    fight.p1.plays()
    assert (fight.orc.declines().health, fight.p1.health) == (17, 19)


@pytest.mark.rule("PE-04", "PE-R9", "PE-R13")
def test_the_gm_has_the_last_word_on_terrain_for_a_card_on_a_tile():
    fight = laid(card=BRAMBLE, on="b1", ground="1 O^").rule("tile_strength", "p1", tile="b1", by_how_much=-1)
    fight.p1.springs()
    assert fight.orc.declines().health == 17


@pytest.mark.rule("PE-04", "PE-R9", "PE-R13")
def test_the_gm_has_the_last_word_on_terrain_for_one_play_of_a_card():
    fight = scene(hero(hand=[BRAMBLE] * 2), ground="1 O^")
    fight.p1.plays()
    assert fight.at("check").rule("terrain", by_how_much=0).orc.declines().health == 16
    fight.p1.plays()
    assert fight.orc.declines().health == 10


@pytest.mark.rule("PE-04")
def test_the_gm_is_not_offered_a_say_on_terrain_where_it_would_change_nothing():
    fight = scene(hero(hand=[BLANK]))
    fight.p1.attacks(fight.orc)
    assert (fight.can_rule("stop"), fight.can_rule("terrain")) == (True, False)


@pytest.mark.rule("PE-04")
@pytest.mark.parametrize(("ground", "score"), [("1 O^", 2), ("1^ O", 3)])
def test_a_card_can_ask_for_a_terrain(ground, score):
    card = "Deal 2 damage to target enemy. If they are in a Forest, they get -1 Fight for 2 turns."
    fight = scene(hero(hand=[card]), ground=ground)
    fight.p1.plays()
    assert fight.orc.declines().stat("Fight") == score


@pytest.mark.rule("PE-R9")
def test_a_move_is_one_step_to_an_open_tile_and_never_diagonal():
    fight = scene(ground=". # .\n^ 1 O\n. . .").settle()
    assert [key for key in fight.keys if key.startswith("move:")] == ["move:a2", "move:b3"]


@pytest.mark.rule("PE-R9")
def test_range_counts_steps():
    fight = scene(hero(hand=[peril(hit(1), "Dart", range=2)]), *[enemy()] * 3, ground="1 . O\n. R I")
    assert fight.p1.does("Dart").offered == ["Orc", "Rat"]


@pytest.mark.rule("PE-R14")
@pytest.mark.parametrize(("ground", "at"), [("1 O . # .", "c1"), ("1 O . R .", "c1"), ("1 O . .", "d1"), ("O 1", "a1")])
def test_a_push_stops_at_whatever_is_in_the_way(ground, at):
    fight = scene(hero(hand=["Push target enemy 5 tiles."]), *[enemy()] * (1 + ("R" in ground)), ground=ground)
    fight.p1.plays(at=fight.orc)
    assert fight.orc.declines().at == at
