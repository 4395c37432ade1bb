"""The conditions that have levels, and how all of them fade."""

import pytest

from tests.games.knells.scene import BLANK, MARK, armor, attack, enemy, hero, hit, scene, shield, skill, weapon

SWORD = weapon("Sword", speed=1, damage=4)
BOW = weapon("Bow", speed=2, damage=3, hands=2)
BUCKLER = shield("Buckler", "You have 1 SLICE armor.")
MAIL = armor("Mail", "You have 2 SLICE armor.")
SWING = "Deal weapon damage to target enemy."
NEVER = {"conditions_fade": "never"}
LEVELLED = ["STUN", "WOUND", "BLEED", "SHOCK", "BURN", "FREEZE", "POISON", "CONFUSE"]


@pytest.mark.rule("KN-17", "KN-R15")
@pytest.mark.parametrize(("held", "stun", "after"), [(0, 1, 4), (0, 2, 3), (3, 1, 4), (3, 2, 3), (3, 4, 3), (5, 1, 5)])
def test_stun_draws_a_card_fewer_for_each_level(held, stun, after):
    assert len(scene(hero(hand=[MARK] * held, conditions={"STUN": stun})).p1.hand) == after


@pytest.mark.rule("KN-17", "KN-R15")
def test_stun_does_not_shorten_a_new_hand():
    fight = scene(hero(conditions={"STUN": 2}))
    fight.p1.does("redraw")
    assert len(fight.p1.hand) == 5


@pytest.mark.rule("KN-18")
def test_wound_takes_no_health_by_itself():
    fight = scene(hero(hand=["Give target enemy 3 WOUND."]))
    fight.p1.plays()
    assert (fight.orc.health, fight.orc.conditions) == (20, {"WOUND": 3})


@pytest.mark.rule("KN-19")
def test_bleed_hurts_as_each_of_the_bearers_own_turns_starts():
    fight = scene(enemy(conditions={"BLEED": 2}), options=NEVER)
    healths = []
    for _ in range(4):
        healths.append(fight.orc.health)
        fight.turns(1)
    assert healths == [20, 18, 18, 16]


@pytest.mark.rule("KN-21", "KN-R1")
def test_burn_hurts_as_each_of_the_bearers_own_turns_ends():
    fight = scene(enemy(conditions={"BURN": 2}), options=NEVER)
    healths = []
    for _ in range(5):
        healths.append(fight.orc.health)
        fight.turns(1)
    assert healths == [20, 20, 18, 18, 16]


@pytest.mark.rule("KN-R1", "KN-R8")
def test_burn_counts_its_own_levels_and_hurts_before_it_fades():
    fight = scene(hero(conditions={"BLEED": 1, "BURN": 3}))
    assert fight.p1.health == 19
    fight.p1.ends_turn()
    assert (fight.p1.health, fight.p1.conditions) == (16, {"BURN": 2})


@pytest.mark.rule("KN-19", "KN-35")
def test_one_who_bleeds_out_gets_no_further_into_the_turn():
    fight = scene(hero(left=2, conditions={"BLEED": 2, "BURN": 1}), hero())
    assert (fight.asked, fight.p1.state, fight.p1.hand) == (("turn", "p2"), "unconscious", [])
    assert len(fight.lines("damage")) == 1


@pytest.mark.rule("KN-20")
@pytest.mark.parametrize(("levels", "unusable"), [(1, 1), (2, 2), (3, 3), (4, 3)])
def test_shock_takes_a_piece_of_equipment_for_each_level(levels, unusable):
    fight = scene(hero(gear=[SWORD, BUCKLER, MAIL, BOW], conditions={"SHOCK": levels}))
    assert len(fight.p1.shocked) == unusable
    assert BOW not in fight.p1.shocked


@pytest.mark.rule("KN-20")
def test_shock_picks_at_random_and_what_it_picks_stops_working():
    outcomes = set()
    for seed in range(12):
        shocked = hero(gear=[SWORD, BUCKLER, MAIL], hand=[SWING], conditions={"SHOCK": 1})
        fight = scene(shocked, enemy(hand=[hit(5)]), options=NEVER, seed=seed)
        fight.p1.plays(SWING)
        fight.p1.ends_turn()
        fight.orc.plays()
        outcomes.add((*fight.p1.shocked, 20 - fight.orc.health, 20 - fight.p1.health))
    assert outcomes == {(SWORD, 1, 2), (BUCKLER, 4, 3), (MAIL, 4, 4)}


@pytest.mark.rule("KN-20", "KN-R17")
def test_shock_keeps_its_pick_until_the_level_goes():
    fight = scene(hero(gear=[SWORD, BUCKLER, MAIL], conditions={"SHOCK": 2}))
    first = fight.p1.shocked
    fight.skip_to(fight.p1)
    assert len(fight.p1.shocked) == 1
    assert fight.p1.shocked[0] in first
    fight.p1.ends_turn()
    assert fight.p1.shocked == []


@pytest.mark.rule("KN-20", "KN-R17")
def test_shocked_gear_is_not_mended_by_stowing_it_and_a_fading_level_picks_nothing_new():
    fight = scene(hero(gear=[BOW, SWORD], conditions={"SHOCK": 3}))
    fight.p1.does("swap:sword/bow", "end")
    assert (fight.p1.weapon, fight.p1.shocked) == (SWORD, [BOW])
    fight.orc.ends_turn()
    fight.p1.does("swap:bow/sword")
    assert fight.p1.weapon == "Fists"


@pytest.mark.rule("KN-R21")
def test_a_shocked_weapon_still_sets_the_order():
    fight = scene(hero(gear=[weapon("Maul", speed=6)], conditions={"SHOCK": 1}))
    assert (fight.p1.weapon, fight.turns(2)) == ("Fists", ["Orc", "p1"])


@pytest.mark.rule("KN-22", "KN-R15")
@pytest.mark.parametrize(("levels", "sp"), [(1, 4), (2, 3), (5, 0), (7, 0)])
def test_freeze_takes_one_stamina_for_each_level(levels, sp):
    fight = scene(hero(hand=[f"Give target enemy {levels} FREEZE."]))
    fight.p1.plays()
    assert fight.orc.sp == sp
    fight.p1.ends_turn()
    assert (fight.asked, fight.orc.sp) == (("turn", "Orc"), sp)


@pytest.mark.rule("KN-23")
@pytest.mark.parametrize(("levels", "cards"), [(1, 2), (2, 1), (3, 0), (4, 0)])
def test_poison_draws_a_card_fewer_for_a_check_and_for_nothing_else(levels, cards):
    fight = scene(hero(conditions={"POISON": levels})).settle().rule("check", "p1")
    assert (fight.p1.discards, len(fight.p1.hand)) == ([BLANK] * cards, 5)


@pytest.mark.rule("KN-24", "KN-R16")
@pytest.mark.parametrize("levels", [1, 2])
def test_the_confused_attack_an_ally_once_for_each_level_before_anything_else(levels):
    fight = scene(hero(hand=[hit(2)] * 3, conditions={"CONFUSE": levels}), hero()).settle()
    for _ in range(levels):
        assert (fight.p1.offered, fight.p1.why_not(BLANK)) == ([hit(2)], "KN-24")
        assert "propose" not in [form.kind for form in fight.match.rulings("p1")]
        fight.p1.plays()
    assert fight.p1.can("end")
    fight.p1.plays(hit(2))
    assert (fight.p2.health, fight.orc.health) == (20 - 2 * levels, 18)


@pytest.mark.rule("KN-24", "KN-R16")
def test_confusion_is_owed_anew_in_each_turn():
    fight = scene(hero(hand=[hit(2)] * 3, conditions={"CONFUSE": 1}), hero(), options=NEVER)
    fight.p1.plays()
    fight.skip_to(fight.p1)
    assert fight.p1.offered == [hit(2)]


@pytest.mark.rule("KN-24", "KN-R16")
@pytest.mark.parametrize(
    ("card", "ally"),
    [
        (attack(hit(2), range=1), {}),
        (attack(hit(2), cost=6), {}),
        (skill(hit(2)), {}),
        (attack(hit(2)), {"left": 0}),
    ],
    ids=["out of range", "too dear", "not an attack", "nobody awake"],
)
def test_the_confused_who_cannot_attack_an_ally_act_freely(card, ally):
    fight = scene(hero(hand=[card], conditions={"CONFUSE": 1}), hero(**ally), ground="1 O 2 . . .")
    assert fight.p1.can("end")


@pytest.mark.rule("KN-24")
def test_a_confused_attack_on_any_creature_must_still_be_aimed_at_an_ally():
    card = "Deal 2 PSY damage to target creature."
    fight = scene(hero(hand=[card], conditions={"CONFUSE": 1}), hero(), hero(), hero(left=0))
    fight.p1.plays(card)
    assert fight.p1.offered == ["p2", "p3"]


@pytest.mark.rule("KN-24")
def test_a_confused_area_must_be_put_where_it_catches_an_ally():
    card = "Deal 2 BOOM damage to each creature within 1 hex of target hex."
    fight = scene(hero(hand=[card], conditions={"CONFUSE": 1}), hero(), ground="1 . O . . 2 . .")
    fight.p1.plays(card)
    assert fight.p1.offered == ["e1", "f1", "g1"]


@pytest.mark.rule("KN-24")
@pytest.mark.parametrize("text", ["Give target enemy 1 BLEED.", f"Draw a card. {hit(1)}", "Push target enemy 1 hex."])
def test_any_attack_will_do_for_the_confused_whatever_it_starts_with(text):
    fight = scene(hero(hand=[attack(text)], conditions={"CONFUSE": 1}), hero()).settle()
    assert fight.p1.offered == [text]


@pytest.mark.rule("KN-24", "KN-26")
def test_the_confused_and_restrained_cannot_attack():
    fight = scene(hero(hand=[hit(2)], conditions={"CONFUSE": 1, "RESTRAIN": 1}), hero()).settle()
    assert fight.p1.offered == ["end"]


@pytest.mark.rule("KN-R8")
@pytest.mark.parametrize(
    ("options", "after"), [({}, dict.fromkeys(LEVELLED, 1) | {"WOUND": 2}), (NEVER, dict.fromkeys(LEVELLED, 2))]
)
def test_levels_fade_by_one_as_their_bearers_turn_ends(options, after):
    fight = scene(enemy(conditions=dict.fromkeys(LEVELLED, 2)), options=options)
    fight.p1.ends_turn()
    assert fight.orc.conditions == dict.fromkeys(LEVELLED, 2)
    fight.orc.ends_turn()
    assert fight.orc.conditions == after


@pytest.mark.rule("KN-R8")
def test_of_the_conditions_without_levels_only_prone_and_hidden_stay():
    plain = dict.fromkeys(["BLIND", "RESTRAIN", "DEAFEN", "PRONE", "HIDDEN", "SURPRISED"], 1)
    fight = scene(hero(conditions=plain | {"CHARM": "Orc", "FRIGHTEN": "Orc"}))
    fight.p1.ends_turn()
    assert fight.p1.conditions == {"PRONE": 1, "HIDDEN": 1}


@pytest.mark.rule("KN-R8")
def test_a_condition_gained_in_your_own_turn_first_fades_in_the_next():
    fight = scene(hero(hand=["You gain 1 STUN."]))
    fight.p1.plays()
    fight.skip_to(fight.p1)
    assert fight.p1.conditions == {"STUN": 1}
    fight.p1.ends_turn()
    assert fight.p1.conditions == {}


@pytest.mark.rule("KN-R8")
def test_levels_add_up():
    fight = scene(hero(hand=["Give target enemy 2 BLEED."]), enemy(conditions={"BLEED": 1}))
    fight.p1.plays()
    assert fight.orc.conditions == {"BLEED": 3}


@pytest.mark.rule("KN-R8")
@pytest.mark.parametrize("condition", ["BLIND", "RESTRAIN", "CHARM", "FRIGHTEN", "DEAFEN"])
def test_some_conditions_do_not_stack(condition):
    fight = scene(hero(hand=[f"Give target enemy {condition}."] * 2))
    fight.p1.plays()
    fight.p1.plays()
    assert fight.orc.conditions == {condition: 1}
    fight.turns(2)
    assert fight.orc.conditions == {}


@pytest.mark.rule("KN-20", "KN-R17")
def test_as_shock_fades_the_piece_that_was_picked_last_recovers_first():
    fight = scene(enemy(gear=[BUCKLER, MAIL], conditions={"SHOCK": 1}))
    first = fight.orc.shocked
    fight.rule("give", "Orc", condition="SHOCK").turns(2)
    assert fight.orc.shocked == first
