"""The track, Disengaging, forced movement and Parting Blows."""

import pytest

from tests.games.activations.scene import (
    BLANK,
    SWORD,
    character,
    enemy,
    equipment,
    friendly,
    hit,
    level,
    neutral,
    scene,
    skill,
    weapon,
)

PUSH = "Push target enemy 1 step."
DUCK = "When you would take damage, prevent 2 of it."
RIPOSTE = "When an enemy damages you, Hit them."
THORNS = level("Thorns 2.")


@pytest.mark.rule("AC-23")
def test_each_step_costs_one_discard():
    fight = scene(character(at="Far", hand=[BLANK] * 2))
    assert (fight.p1.advances().place, fight.p1.hand) == ("Near", [BLANK])
    assert (fight.p1.advances().place, fight.p1.hand, fight.keys) == ("Engaged", [], ["end"])


@pytest.mark.rule("AC-23")
def test_movement_that_is_part_of_an_effect_costs_nothing_more():
    fight = scene(character(at="Far", hand=["Move to Engaged, then Hit target enemy.", BLANK], gear=[SWORD]))
    assert (fight.p1.plays().place, fight.orc.health, fight.p1.hand) == ("Engaged", 18, [BLANK])


@pytest.mark.rule("AC-R8")
@pytest.mark.parametrize(("at", "moves"), [("Engaged", ["out"]), ("Near", ["in", "out"]), ("Far", ["in"])])
def test_the_track_has_three_places(at, moves):
    fight = scene(character(at=at, hand=[BLANK])).settle()
    assert [key.removeprefix("move:") for key in fight.keys if key.startswith("move:")] == moves


@pytest.mark.rule("AC-R8")
@pytest.mark.parametrize(
    ("reach", "at", "targets"),
    [
        ("Engaged", "Engaged", ["Orc"]),
        ("Engaged", "Near", []),
        ("Near", "Near", ["Orc", "Rat"]),
        ("Near", "Far", []),
        ("Far", "Far", ["Orc", "Rat", "Imp"]),
    ],
)
def test_a_weapon_needs_both_within_its_reach(reach, at, targets):
    foes = [enemy(at=place) for place in ("Engaged", "Near", "Far")]
    fight = scene(character(at=at, hand=[BLANK], gear=[weapon("Pole", reach=reach)]), *foes)
    assert (fight.p1.does("Pole").offered if fight.p1.can("Pole") else []) == targets


@pytest.mark.rule("AC-30")
def test_switching_between_engaged_targets_costs_no_movement():
    fight = scene(character(hand=[BLANK] * 3, gear=[SWORD]), enemy(), enemy())
    fight.p1.uses(at=fight.orc).uses(at=fight.rat).uses(at=fight.orc)
    assert (fight.orc.health, fight.rat.health, fight.p1.health, fight.story("move")) == (16, 18, 20, [])


@pytest.mark.rule("AC-24", "AC-25", "AC-R8")
@pytest.mark.parametrize("strength", [1, 5])
def test_disengaging_brings_one_hit_before_the_move_however_many_are_engaged(strength):
    fight = scene(character(hand=[BLANK]), enemy(might=9), enemy(), parting_blows=strength)
    assert (fight.p1.withdraws().health, fight.p1.place) == (20 - strength, "Near")
    assert fight.story("pay", "damage", "move") == [("pay", "p1"), ("damage", "p1"), ("move", "p1")]


@pytest.mark.rule("AC-R8", "AC-24")
def test_enemies_take_parting_blows_too_even_from_a_friendly_npc():
    fight = scene(character(at="Far"), friendly(), enemy(hand=[BLANK]))
    assert fight.orc.takes_turn().withdraws().health == 17


@pytest.mark.rule("AC-R8", "AC-24")
@pytest.mark.parametrize("other", [enemy(left=0), enemy(at="Near"), neutral(), friendly()])
def test_there_are_no_parting_blows_unless_an_able_enemy_is_engaged(other):
    fight = scene(character(hand=[BLANK]), enemy(at="Far"), other)
    assert (fight.p1.withdraws().health, fight.p1.place) == (20, "Near")


@pytest.mark.rule("AC-24")
def test_no_other_step_brings_parting_blows():
    fight = scene(character(at="Near", hand=[BLANK] * 3), enemy(), enemy(at="Near"), enemy(at="Far"))
    assert (fight.p1.withdraws().advances().advances().health, fight.p1.place) == (20, "Engaged")


@pytest.mark.rule("AC-24")
@pytest.mark.parametrize(
    ("text", "health", "place"),
    [("Safely Disengage.", 20, "Near"), ("Move to Near.", 17, "Near"), ("Move to Far.", 17, "Far")],
)
def test_a_move_that_a_card_includes_brings_parting_blows_once_unless_it_is_safe(text, health, place):
    fight = scene(character(hand=[text]))
    assert (fight.p1.plays().health, fight.p1.place) == (health, place)


@pytest.mark.rule("AC-24", "AC-23")
def test_one_who_can_always_safely_disengage_still_pays_for_the_step():
    fight = scene(character(hand=[BLANK], gear=[level("You can always Safely Disengage.")]))
    assert (fight.p1.withdraws().health, fight.p1.place, fight.p1.hand) == (20, "Near", [])


@pytest.mark.rule("AC-24", "AC-28")
def test_an_ability_to_safely_disengage_is_no_help_against_being_forced_out():
    fight = scene(character(hand=[PUSH]), enemy(gear=[level("You can always Safely Disengage.")]))
    fight.p1.plays()
    assert (fight.orc.health, fight.orc.place) == (17, "Near")


@pytest.mark.rule("AC-24")
def test_a_player_is_warned_of_parting_blows_before_moving():
    fight = scene(character(left=2, hand=[BLANK], text="You have +1 mitigation.")).settle()
    assert fight.p1.view["board"]["outlook"]["move:out"] == {"parting_blows": 2, "fells": True}


@pytest.mark.rule("AC-25")
def test_one_who_withdraws_is_still_engaged_while_the_hit_resolves():
    fight = scene(character(hand=[BLANK], text="While you are Engaged, you have +2 mitigation."))
    assert (fight.p1.withdraws().health, fight.p1.place) == (19, "Near")


@pytest.mark.rule("AC-25", "AC-27", "AC-13")
@pytest.mark.parametrize(("left", "state", "place"), [(4, "able", "Near"), (3, "incapacitated", "Engaged")])
def test_one_felled_by_parting_blows_stays_and_gets_no_card_back(left, state, place):
    fight = scene(character(left=left, hand=[BLANK]), character())
    assert (fight.p1.withdraws().state, fight.p1.place, fight.p1.hand, fight.p1.discards) == (state, place, [], [BLANK])


@pytest.mark.rule("AC-25", "AC-27")
def test_a_card_stops_when_the_parting_blows_of_its_own_move_fell_its_user():
    card = "Move to Near. Draw a card."
    fight = scene(character(left=3, hand=[card]), character())
    assert (fight.p1.plays().place, fight.p1.hand, fight.p1.discards) == ("Engaged", [], [card])


@pytest.mark.rule("AC-27", "AC-13")
def test_a_disengage_that_is_cancelled_once_paid_for_is_not_refunded():
    fight = scene(character(hand=[BLANK]), enemy(hand=["When an enemy has paid for an action, cancel it."]))
    fight.p1.withdraws()
    fight.orc.reacts()
    assert (fight.p1.place, fight.p1.health, fight.p1.discards) == ("Engaged", 20, [BLANK])


@pytest.mark.rule("AC-25", "AC-27")
def test_one_who_is_pinned_during_the_parting_blows_stays():
    pin = "When an enemy takes damage, they can't move until the end of the Round."
    fight = scene(character(hand=[BLANK]), enemy(hand=[pin]))
    fight.p1.withdraws()
    fight.orc.reacts()
    assert (fight.p1.place, fight.p1.health, fight.p1.hand) == ("Engaged", 17, [])


@pytest.mark.rule("AC-26", "AC-25")
def test_armour_and_reactions_lessen_parting_blows_and_can_save_the_move():
    mail = equipment("You have +1 mitigation.")
    fight = scene(character(left=3, hand=[DUCK, BLANK], gear=[mail]), parting_blows=5)
    assert (fight.p1.withdraws().reacts().health, fight.p1.place) == (1, "Near")


@pytest.mark.rule("AC-26")
@pytest.mark.parametrize("answer", [RIPOSTE, "When you take damage, deal 2 damage to the attacker."])
def test_parting_blows_allow_no_counterattack_and_set_off_no_thorns(answer):
    fight = scene(character(hand=[answer, BLANK], gear=[SWORD, THORNS]))
    assert not fight.p1.withdraws().can_react()
    assert (fight.p1.health, fight.orc.health, fight.story("trigger")) == (17, 20, [])


@pytest.mark.rule("AC-26", "AC-28")
def test_whoever_forces_the_move_is_not_the_attacker_in_its_parting_blows():
    fight = scene(character(hand=[PUSH], text="You deal 2 more damage."), enemy(hand=[RIPOSTE], gear=[SWORD, THORNS]))
    fight.p1.plays()
    assert (fight.orc.can_react(), fight.orc.health, fight.p1.health) == (False, 17, 20)


@pytest.mark.rule("AC-28")
def test_forced_movement_costs_its_target_no_card_but_brings_parting_blows():
    fight = scene(character(hand=[BLANK]), enemy(hand=[PUSH]))
    fight.orc.takes_turn().plays()
    assert (fight.p1.place, fight.p1.health, fight.p1.hand) == ("Near", 17, [BLANK])
    assert fight.story("damage", "move") == [("damage", "p1"), ("move", "p1")]


@pytest.mark.rule("AC-28")
@pytest.mark.parametrize(
    ("text", "at", "place", "health"),
    [
        ("Force an Engaged enemy back to Near. This does not trigger Parting Blows.", "Engaged", "Near", 20),
        ("Push target enemy 2 steps.", "Engaged", "Far", 17),
        (PUSH, "Near", "Far", 20),
        (PUSH, "Far", "Far", 20),
        ("Pull target enemy 1 step.", "Engaged", "Engaged", 20),
        ("Pull target enemy to Engaged.", "Far", "Engaged", 20),
    ],
)
def test_only_being_forced_out_of_engaged_brings_parting_blows_unless_prevented(text, at, place, health):
    fight = scene(character(hand=[text]), enemy(at=at))
    fight.p1.plays()
    assert (fight.orc.place, fight.orc.health) == (place, health)


@pytest.mark.rule("AC-28")
def test_one_who_is_immune_to_parting_blows_takes_none_when_forced():
    fight = scene(character(hand=[PUSH]), enemy(text="You are immune to Parting Blows."))
    fight.p1.plays()
    assert (fight.orc.place, fight.orc.health) == ("Near", 20)


@pytest.mark.rule("AC-28")
@pytest.mark.parametrize(
    ("text", "place", "health"), [("You can't move.", "Near", 17), ("You can't be forced to move.", "Engaged", 20)]
)
def test_only_a_ban_on_being_forced_stops_a_push(text, place, health):
    fight = scene(character(hand=[PUSH]), enemy(text=text))
    fight.p1.plays()
    assert (fight.orc.place, fight.orc.health) == (place, health)


@pytest.mark.rule("AC-29")
def test_forced_movement_completes_though_parting_blows_fell_its_target_and_the_card_goes_on():
    fight = scene(character(hand=["Push target enemy 2 steps. Draw a card."]), enemy(left=3), enemy())
    fight.p1.plays(at=fight.orc)
    assert (fight.orc.state, fight.orc.place, fight.p1.hand) == ("incapacitated", "Far", [BLANK])


@pytest.mark.rule("AC-29")
def test_the_last_enemy_is_moved_before_the_encounter_ends():
    fight = scene(character(hand=[PUSH]), enemy(left=3))
    fight.p1.plays()
    assert [kind for kind, _ in fight.story("fall", "move", "end")] == ["fall", "move", "end"]


@pytest.mark.rule("AC-29", "AC-R7")
def test_one_who_has_already_fallen_is_pushed_with_no_parting_blows():
    fight = scene(character(hand=[skill(f"{hit(20)} Push them 1 step.")]), enemy(), enemy())
    fight.p1.plays(at=fight.orc)
    assert (fight.orc.place, len(fight.lines("damage"))) == ("Near", 1)
