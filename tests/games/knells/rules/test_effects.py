"""Cards do what they say, and for as long as they say (KN-09, KN-R22)."""

import pytest

from tests.games.knells.scene import BLANK, MARK, armor, attack, enemy, hero, hit, move, scene, skill, weapon, wound

SWORD = weapon("Sword", damage=3)
ROW = "2 1 O R . I . ."


def played(card, *answers, ground=ROW, orc=None, **user):
    heroes = hero(**{"left": 10, "gear": [SWORD]} | user, hand=[card, MARK]), hero(left=10)
    fight = scene(*heroes, enemy(**orc or {}), enemy(), enemy(), ground=ground)
    fight.p1.does(card, *answers)
    return fight


@pytest.mark.rule("KN-R22")
@pytest.mark.parametrize(
    ("text", "answers", "lost"),
    [
        ("Deal weapon damage +1 to target enemy.", ["target:Orc"], (3, 0, 0)),
        ("Deal 2 PIERCE damage to target enemy, ignoring armor.", ["target:Orc"], (2, 0, 0)),
        ("Deal 3 SLICE damage to target enemy twice.", ["target:Orc"], (4, 0, 0)),
        ("Deal 2 ARC damage to up to 2 enemies.", ["target:Imp", "target:Rat"], (0, 2, 2)),
        ("Deal 2 ARC damage to up to 2 enemies.", ["target:Imp", "done"], (0, 0, 2)),
        ("Deal 3 ARC damage to target enemy and 2 ARC damage to each enemy adjacent to it.", ["target:Rat"], (1, 3, 0)),
        ("Deal 2 TOX damage to a random enemy within 1 hex.", [], (1, 0, 0)),
        ("Deal weapon damage to each adjacent enemy.", [], (2, 0, 0)),
        ("Push target enemy 2 hexes. If they hit an obstacle, deal 2 BASH damage to them.", ["target:Rat"], (0, 2, 0)),
        ("Push target enemy 2 hexes. If they hit an obstacle, deal 2 BASH damage to them.", ["target:Imp"], (0, 0, 0)),
    ],
)
def test_whom_an_attack_hurts(text, answers, lost):
    fight = played(attack(text), *answers, orc={"text": "You have 1 armor."})
    assert (20 - fight.orc.health, 20 - fight.rat.health, 20 - fight.imp.health) == lost
    assert fight.asked == ("turn", "p1")


@pytest.mark.rule("KN-32")
@pytest.mark.parametrize(("hidden", "health"), [(True, 14), (False, 17)])
def test_an_attack_from_hiding_counts_as_one_though_it_ends_the_hiding(hidden, health):
    card = "Deal weapon damage to target enemy. If you are HIDDEN, deal 3 more damage."
    assert played(card, "target:Orc", hidden=hidden).orc.health == health


def test_the_damage_dealt_is_what_landed():
    card = "Deal 3 SHADE damage to target enemy. Heal for the damage dealt."
    assert played(card, "target:Orc", orc={"text": "You have 1 armor."}).p1.health == 12


@pytest.mark.rule("KN-R8", "KN-09")
def test_a_condition_with_a_duration_does_not_fade_before_it():
    fight = played(skill("Target enemy gains CHARM for 2 rounds."), "target:Orc")
    fight.skip_to(fight.p1)
    assert fight.orc.conditions == {"CHARM": 1}
    fight.skip_to(fight.p1)
    assert fight.orc.conditions == {}


@pytest.mark.parametrize(
    ("text", "answers", "after"),
    [
        ("Remove 1 BURN from yourself.", [], {"BURN": 1, "POISON": 2}),
        ("Remove all BURN and POISON from yourself.", [], {}),
        ("Remove one condition from yourself.", ["condition:POISON"], {"BURN": 2}),
    ],
)
def test_cures(text, answers, after):
    assert played(text, *answers, conditions={"BURN": 2, "POISON": 2}).p1.conditions == after


def test_a_creature_can_be_proof_against_a_condition():
    card = "Give target enemy 1 POISON and 1 BLEED."
    assert played(card, "target:Orc", orc={"text": "You are immune to POISON."}).orc.conditions == {"BLEED": 1}


@pytest.mark.rule("KN-18", "KN-R6")
@pytest.mark.parametrize(("conditions", "health"), [({}, 3), ({"WOUND": 18}, 2)])
def test_a_card_that_revives_leaves_them_prone_and_heals_no_wound(conditions, health):
    card = "Revive an adjacent ally with 3 Health."
    fight = scene(hero(hand=[card]), hero(left=0, conditions=conditions))
    fight.p1.plays(card)
    assert (fight.p2.health, "PRONE" in fight.p2.conditions) == (health, True)


@pytest.mark.rule("KN-R18")
@pytest.mark.parametrize(
    ("text", "ground", "ends"),
    [
        ("Leap up to 3 hexes.", "1 O . # . 2 R I", ["c1"]),
        ("Teleport up to 4 hexes.", "1 O . # . 2 R I", ["c1"]),
        ("Move up to 2 hexes away from the nearest enemy.", "2 . 1 . O . R I", ["b1"]),
    ],
)
def test_other_ways_of_moving(text, ground, ends):
    fight = played(text, ground=ground)
    fight.p1.aims(None)
    assert fight.p1.offered == [*ends, "stay"]


def test_trading_places():
    fight = played(move("Swap places with an ally within 3 hexes."), "target:p2")
    assert (fight.p1.at, fight.p2.at) == ("a1", "b1")


def test_cards_and_stamina():
    fight = played("Draw 2 cards, then discard a card. Gain 2 SP.", MARK)
    assert (fight.p1.hand, fight.p1.discards, fight.p1.sp) == ([BLANK] * 5, [MARK], 6)


@pytest.mark.rule("KN-38")
def test_a_wound_card_is_never_taken_back_into_hand():
    fight = played("Return a card from your discard pile to your hand.", discards=[wound("", "Limp"), hit(1)])
    assert fight.p1.offered == [hit(1)]


def test_a_card_can_end_the_turn():
    fight = played("Heal 4. End your turn.")
    assert (fight.p1.health, fight.asked) == (14, ("turn", "p2"))


def test_stamina_for_a_next_turn_comes_once():
    fight = played("Target ally gains 1 SP on their next turn.", "target:p2")
    for sp in (6, 5):
        fight.skip_to(fight.p2)
        assert fight.p2.sp == sp


@pytest.mark.parametrize(("left", "why_not"), [(3, None), (2, "KN-R22")])
def test_a_cost_in_health_cannot_fell_its_payer(left, why_not):
    card = f"As an additional cost, lose 2 Health. {hit(5)}"
    assert scene(hero(left=left, hand=[card])).p1.why_not(card) == why_not


def test_a_bonus_for_the_next_attack_is_used_once():
    boost = "Your next Attack deals +2 damage."
    fight = scene(hero(hand=[boost, hit(1), hit(1)]))
    for card in (boost, hit(1), hit(1)):
        fight.p1.plays(card)
    assert fight.orc.health == 16


def test_cheaper_and_longer_attacks():
    boost, jab = "Your Attacks cost 1 less SP and have +2 range this turn.", attack(hit(1), cost=2, range=1)
    fight = scene(hero(sp=2, hand=[boost, jab]), ground="1 . . O")
    fight.p1.plays(boost)
    fight.p1.plays(jab)
    assert (fight.orc.health, fight.p1.sp) == (19, 0)


@pytest.mark.rule("KN-09")
def test_an_effect_for_the_round_ends_with_the_round_and_not_with_its_users_next_turn():
    card = "You have 2 armor until the end of the round."
    fight = scene(hero(), enemy(hand=[card]))
    fight.p1.ends_turn()
    fight.orc.plays(card)
    assert fight.orc.effects == [card]
    fight.orc.ends_turn()
    assert fight.orc.effects == []


@pytest.mark.rule("KN-09")
def test_a_card_that_waits_for_your_next_turn_works_once_as_it_is_discarded():
    card = "At the start of your next turn, heal 2."
    fight = played(card)
    for _ in range(2):
        fight.skip_to(fight.p1)
        assert (fight.p1.health, fight.p1.active) == (12, [])


@pytest.mark.rule("KN-38")
def test_a_wound_card_can_keep_you_from_moving_for_the_turn():
    step = move("Move up to 2 hexes.")
    fight = scene(hero(hand=[step], deck=[wound("You can't move this turn."), *[BLANK] * 9]))
    assert fight.p1.why_not(step) == "KN-09"
    fight.skip_to(fight.p1)
    assert fight.p1.why_not(step) is None


@pytest.mark.rule("KN-35")
def test_a_trigger_for_its_owners_fall_still_works():
    fight = played(
        hit(20), "target:Orc", orc={"text": "When you fall unconscious, deal 2 BOOM damage to each adjacent creature."}
    )
    assert (fight.p1.health, fight.rat.health, fight.p2.health) == (8, 18, 10)


@pytest.mark.parametrize(("left", "health"), [(9, 18), (10, 19)])
def test_an_effect_that_holds_only_while_something_is_so(left, health):
    text = "While you are below half Health, your Attacks deal +1 damage."
    assert played(hit(1), "target:Orc", text=text, left=left).orc.health == health


@pytest.mark.rule("KN-20")
def test_shocked_gear_has_no_triggers():
    charm = armor("Charm", "At the start of your turn, heal 1.")
    assert [scene(hero(left=5, gear=[charm], conditions=each)).p1.health for each in ({}, {"SHOCK": 1})] == [6, 5]


def test_an_exposed_creature_takes_more():
    fight = played("Target enemy takes 1 more damage from all sources for 2 rounds.", "target:Orc")
    assert fight.rule("damage", "Orc", amount=2, type="TOX").orc.health == 17


def test_healing_can_be_forbidden():
    assert played("Heal 2.", text="You can't be healed.").p1.health == 10


@pytest.mark.rule("KN-04")
def test_gear_can_change_your_speed():
    assert scene(hero(gear=[armor("Plate", "You have +1 speed.")])).turns(2) == ["Orc", "p1"]


@pytest.mark.rule("KN-08")
def test_gear_can_change_your_draw():
    assert len(scene(hero(gear=[armor("Ring", "You draw 1 more card each turn.")])).p1.hand) == 6


@pytest.mark.rule("KN-21")
def test_triggers_at_a_turns_end_come_before_burning():
    fight = scene(hero(left=1, text="At the end of your turn, heal 2.", conditions={"BURN": 1}))
    fight.p1.ends_turn()
    assert fight.p1.health == 2
