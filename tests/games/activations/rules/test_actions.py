"""What an active unit can do with its cards, and what that costs."""

import pytest

from tests.games.activations.scene import (
    BLANK,
    SWORD,
    character,
    enemy,
    equipment,
    hit,
    level,
    scene,
    skill,
    weapon,
)

DEAR = skill(hit(5), "Dear", cost=2)
FURY = skill(hit(9), "Fury", burn=2, burn_attribute="Might")
TRIP = "When an enemy declares an action, they discard a card at random."
SPOIL = "When an enemy has paid for an attack, cancel it."
FORESTALL = "When an enemy declares an attack, cancel it."


@pytest.mark.rule("AC-11")
def test_a_unit_acts_for_as_long_as_it_can_pay():
    fight = scene(character(hand=[BLANK] * 9, gear=[SWORD]))
    for _ in range(9):
        fight.p1.uses(SWORD)
    assert (fight.orc.health, fight.keys) == (2, ["end"])


@pytest.mark.rule("AC-16")
def test_a_skill_does_what_is_printed_and_is_discarded():
    fight = scene(character(left=10, hand=[text := f"{hit(4)} Restore 3 Health."]))
    fight.p1.plays()
    assert (fight.orc.health, fight.p1.health, fight.p1.hand, fight.p1.discards) == (16, 13, [], [text])


@pytest.mark.rule("AC-17")
def test_the_player_picks_the_cards_that_pay_for_an_attack_and_gets_none_of_their_effects():
    fight = scene(character(hand=[FURY, DEAR, BLANK], gear=[weapon("Maul", 3, cost=2)]))
    fight.p1.uses("Maul").pays(FURY, DEAR)
    assert (fight.orc.health, fight.p1.hand, fight.p1.discards) == (17, [BLANK], [FURY, DEAR])


@pytest.mark.rule("AC-17")
def test_an_ability_is_paid_for_in_discards_and_its_equipment_stays():
    salve = equipment("Restore 2 Health.", "Salve", cost=1)
    fight = scene(character(left=10, hand=[BLANK] * 2, gear=[salve]))
    assert (fight.p1.uses(salve).uses(salve).health, fight.p1.discards) == (14, [BLANK] * 2)


@pytest.mark.rule("AC-18")
def test_a_card_can_be_discarded_for_nothing():
    fight = scene(character(hand=[FURY]))
    fight.p1.lets_go(FURY)
    assert (fight.p1.discards, fight.p1.hand, fight.orc.health, fight.p1.attribute("Might")) == ([FURY], [], 20, 0)


@pytest.mark.rule("AC-12")
@pytest.mark.parametrize(("spare", "why_not"), [(1, "AC-12"), (2, None)])
def test_a_skill_cannot_pay_for_itself_and_a_shortage_has_no_consequence(spare, why_not):
    fight = scene(character(hand=[DEAR, *[BLANK] * spare]))
    assert (fight.p1.why_not(DEAR), "play:dear" in fight.keys) == (why_not, why_not is None)
    assert (fight.asked, fight.story("unpayable")) == (("turn", "p1"), [])


@pytest.mark.rule("AC-12")
@pytest.mark.parametrize(("spare", "why_not"), [(1, "AC-12"), (2, None)])
def test_a_cost_in_the_text_needs_cards_beyond_the_printed_cost(spare, why_not):
    card = skill(f"As an additional cost, discard a card. {hit(3)}", cost=1)
    assert scene(character(hand=[card, *[BLANK] * spare])).p1.why_not(card) == why_not


@pytest.mark.rule("AC-12")
@pytest.mark.parametrize(("at", "why_not"), [("Engaged", "AC-12"), ("Near", None)])
def test_an_action_must_meet_its_condition(at, why_not):
    card = f"Play only if no enemy is Engaged. {hit(1)}"
    assert scene(character(hand=[card]), enemy(at=at)).p1.why_not(card) == why_not


@pytest.mark.rule("AC-12", "AC-20")
def test_a_skill_waits_for_its_owners_activation_and_a_reaction_for_its_cue():
    fight = scene(character(hand=[hit(1), SPOIL]), enemy(hand=[hit(2)]))
    assert fight.p1.why_not(SPOIL) == "AC-20"
    fight.orc.takes_turn().plays()
    assert (fight.p1.can(SPOIL), fight.p1.can(hit(1))) == (True, False)


@pytest.mark.rule("AC-R5", "AC-12")
def test_a_limit_on_repeats_comes_from_the_card_and_lasts_one_activation():
    fight = scene(character(hand=[BLANK] * 5, gear=[weapon("Needle", limit=2)]))
    assert fight.p1.uses().uses().why_not("Needle") == "AC-R5"
    assert fight.next_round().p1.why_not("Needle") is None


@pytest.mark.rule("AC-R11")
def test_no_discount_makes_equipment_or_a_move_free():
    fight = scene(character(gear=[SWORD, level("Your actions cost 1 less.")], hand=[BLANK] * 3, at="Near"))
    assert fight.p1.advances().uses().hand == [BLANK]


@pytest.mark.rule("AC-R11")
def test_an_action_is_declared_answered_paid_for_answered_and_resolved():
    early, late = "When an enemy declares an action, draw a card.", "When an enemy has paid for an action, draw a card."
    fight = scene(character(hand=[BLANK], gear=[SWORD]), enemy(hand=[early, late]))
    fight.p1.uses()
    fight.orc.reacts(early).reacts(late)
    steps = [kind for kind, _ in fight.story("declare", "react", "pay", "damage")]
    assert steps == ["declare", "react", "pay", "react", "damage"]


@pytest.mark.rule("AC-13")
def test_what_was_paid_stays_spent_when_the_action_is_cancelled():
    fight = scene(character(hand=[DEAR, BLANK, BLANK]), enemy(hand=[SPOIL]))
    fight.p1.plays(DEAR)
    fight.orc.reacts()
    assert (fight.orc.health, fight.p1.hand, fight.p1.discards) == (20, [], [BLANK, BLANK, DEAR])


@pytest.mark.rule("AC-13")
def test_what_was_paid_stays_spent_when_its_payer_is_felled():
    smite = "When an enemy has paid for an attack, deal 20 damage to them."
    fight = scene(character(hand=[BLANK], gear=[SWORD]), character(), enemy(hand=[smite]))
    fight.p1.uses()
    fight.orc.reacts()
    assert (fight.orc.health, fight.p1.discards, fight.asked) == (20, [BLANK], ("turn", "Orc"))


@pytest.mark.rule("AC-13", "AC-R12")
def test_nothing_of_a_paid_action_reaches_a_target_that_got_away():
    heave = skill("Deal 2 damage to target enemy, then push them 1 step.", cost=1, reach="Engaged")
    fight = scene(character(hand=[heave, BLANK]), enemy(hand=["When you are targeted by an enemy, Safely Disengage."]))
    fight.p1.plays(heave)
    fight.orc.reacts()
    assert (fight.orc.health, fight.orc.place, fight.p1.discards) == (20, "Near", [BLANK, heave])


@pytest.mark.rule("AC-R11")
def test_a_skill_that_is_stopped_before_it_is_paid_for_goes_back_to_hand():
    fight = scene(character(hand=[BLANK, BLANK, DEAR]), enemy(hand=[FORESTALL]))
    fight.p1.plays(DEAR)
    fight.orc.reacts()
    assert (fight.orc.health, fight.p1.hand, fight.p1.discards) == (20, [BLANK, BLANK, DEAR], [])


def tripped(spare):
    fight = scene(character(hand=[DEAR, *[BLANK] * spare]), enemy(hand=[TRIP]))
    fight.p1.plays(DEAR)
    fight.orc.reacts()
    return fight


@pytest.mark.rule("AC-14")
@pytest.mark.parametrize(
    ("verdict", "health", "hand"), [("fails", 20, [BLANK, DEAR]), ("dearly", 20, [DEAR]), ("ahead", 15, [])]
)
def test_the_gm_rules_on_a_cost_that_has_become_unpayable(verdict, health, hand):
    fight = tripped(spare=2)
    assert fight.asked == ("complication", "gm")
    assert (fight.says(verdict).orc.health, fight.p1.hand, fight.asked) == (health, hand, ("turn", "p1"))


@pytest.mark.rule("AC-14", "AC-22")
def test_the_gm_can_make_the_complication_a_serious_one():
    fight = tripped(spare=2).at("complication").rule("damage", "p1", amount=4).rule("move", "p1", to="Far")
    assert (fight.says("fails").p1.health, fight.p1.place) == (16, "Far")


@pytest.mark.rule("AC-14")
def test_there_is_no_complication_while_the_cost_can_still_be_paid():
    fight = tripped(spare=3)
    assert (fight.orc.health, fight.story("unpayable")) == (15, [])


@pytest.mark.rule("AC-15", "AC-R7")
def test_burns_add_up_on_their_own_attribute_for_every_later_hit():
    fight = scene(character(might=1, hand=[FURY, FURY, *[BLANK] * 3], gear=[SWORD]))
    fight.p1.uses().burn().burn().uses().uses()
    assert [line.facts["amount"] for line in fight.lines("damage")] == [3, 7, 7]
    assert (fight.p1.attribute("Finesse"), fight.p1.burns, fight.p1.discards) == (0, [FURY] * 2, [BLANK] * 3)


@pytest.mark.rule("AC-15", "AC-20")
def test_there_is_no_burning_in_a_reaction_or_once_an_action_is_declared():
    duck = "When you would take damage, prevent 1 of it."
    fight = scene(character(hand=[FURY, duck, BLANK], gear=[SWORD]), enemy(hand=[hit(2)]))
    fight.p1.uses()
    assert not any(key.startswith("burn") for key in fight.at("pay").keys)
    fight.orc.takes_turn().plays()
    assert (fight.p1.can(duck), fight.p1.can(FURY)) == (True, False)


@pytest.mark.rule("AC-21")
def test_a_burn_outlasts_its_activation_and_expires_with_the_round():
    hot = skill("", "Hot", burn=3, burn_attribute="Might", burn_exhausts=True)
    fight = scene(character(might=1, hand=[FURY, hot]))
    fight.p1.burn(FURY).burn(hot).ends_turn()
    assert (fight.p1.attribute("Might"), fight.p1.discards) == (6, [])
    fight.orc.ends_turn()
    assert (fight.p1.attribute("Might"), fight.p1.burns, fight.p1.discards, fight.p1.exhausted) == (
        1,
        [],
        [FURY],
        [hot],
    )


@pytest.mark.rule("AC-R7")
@pytest.mark.parametrize(("mitigation", "health"), [(1, 16), (5, 20), (6, 20)])
def test_a_hit_is_damage_plus_attribute_less_mitigation_and_never_heals(mitigation, health):
    armour = equipment(f"You have +{mitigation} mitigation.")
    fight = scene(character(might=3, finesse=9, hand=[BLANK], gear=[SWORD]), enemy(health=30, left=20, gear=[armour]))
    fight.p1.uses()
    assert fight.orc.health == health


@pytest.mark.rule("AC-R7")
def test_the_log_shows_the_working_of_a_hit():
    fight = scene(character(might=3, hand=[BLANK], gear=[SWORD]), enemy(text="You have +1 mitigation."))
    fight.p1.uses()
    assert fight.told("damage") == [
        "Orc took 4 damage (2 Sword + 3 Might, less 1 mitigation) from Ann's Sword, leaving 16."
    ]


@pytest.mark.rule("AC-R7", "AC-15")
@pytest.mark.parametrize(("might", "health"), [(1, 19), (2, 15), (3, 15)])
def test_a_test_counts_burns_and_passes_on_a_tie(might, health):
    trial = "Test Might against 4. If you pass, deal 5 damage to target enemy. Otherwise deal 1 damage to them."
    fight = scene(character(might=might, hand=[FURY, trial]))
    fight.p1.burn().plays(trial)
    assert fight.orc.health == health


@pytest.mark.rule("AC-16")
def test_a_bonus_to_the_next_attack_is_spent_by_it():
    fight = scene(character(hand=["Your next attack deals 3 more damage.", BLANK, BLANK], gear=[SWORD]))
    fight.p1.plays().uses().uses()
    assert [line.facts["amount"] for line in fight.lines("damage")] == [5, 2]


@pytest.mark.rule("AC-16")
def test_what_lasts_until_the_next_activation_of_one_who_falls_ends_with_the_round():
    curse = "Target enemy gets -1 Might until the start of your next activation."
    fight = scene(character(hand=[curse]), character(), enemy(might=3))
    fight.p1.plays()
    assert fight.settle().rule("damage", "p1", amount=20).orc.attribute("Might") == 2
    assert fight.next_round().orc.attribute("Might") == 3
