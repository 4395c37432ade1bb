"""What happens outside a unit's own activation: Reactions, counterattacks, Thorns and other triggers."""

import pytest

from tests.games.activations.scene import BLANK, SWORD, character, enemy, hit, level, reaction, scene, skill

DUCK = "When you would take damage, prevent 3 of it."
SHELTER = "When an ally would take damage, prevent 3 of it."
COVER = "When an ally would take damage, you take it instead."
RIPOSTE = "When an enemy damages you, Hit them."
THORNS = level("Thorns 2.")


def struck(*figures, by=5, at="Engaged"):
    """The Orc aims a Hit at the last character."""
    fight = scene(*figures, enemy(hand=[hit(by)], at=at))
    fight.orc.takes_turn().plays(at=getattr(fight, f"p{len(figures)}"))
    return fight


@pytest.mark.rule("AC-20", "AC-19")
def test_a_reaction_that_was_kept_is_played_in_an_enemys_activation():
    fight = struck(character(hand=[DUCK]))
    assert (fight.p1.reacts().health, fight.p1.discards, fight.asked) == (18, [DUCK], ("turn", "Orc"))


@pytest.mark.rule("AC-20", "AC-12")
@pytest.mark.parametrize("spare", [0, 1])
def test_a_reaction_needs_its_cost(spare):
    dear = reaction(DUCK, "Dear", cost=1)
    assert struck(character(hand=[dear, *[BLANK] * spare])).p1.can_react() == bool(spare)


@pytest.mark.rule("AC-R7")
def test_one_who_is_incapacitated_does_not_react():
    assert not struck(character(left=0, hand=[SHELTER]), character()).p1.can_react()
    assert not struck(character(), character(left=5, hand=[RIPOSTE], gear=[SWORD])).p2.can_react()


@pytest.mark.rule("AC-R12")
def test_each_hand_answers_a_hit_once():
    fight = struck(character(hand=[SHELTER] * 2), character(hand=[DUCK] * 2), by=9)
    assert not fight.p1.reacts().can_react()
    assert not fight.p2.reacts().can_react()
    assert fight.p2.health == 17


@pytest.mark.rule("AC-R12")
def test_nobody_is_asked_to_prevent_a_hit_that_is_already_prevented():
    fight = struck(character(hand=[SHELTER]), character(hand=[DUCK]), by=3)
    fight.p1.reacts()
    assert (fight.p2.can_react(), fight.p2.health) == (False, 20)


@pytest.mark.rule("AC-R12")
def test_a_hit_that_is_taken_for_another_is_no_longer_theirs_to_duck():
    fight = struck(character(hand=[COVER], text="You have +1 mitigation."), character(hand=[DUCK, SHELTER]))
    fight.p1.reacts()
    assert not fight.p2.can_react(DUCK)
    assert (fight.p2.reacts(SHELTER).health, fight.p1.health) == (20, 19)


@pytest.mark.rule("AC-20", "AC-26")
def test_a_hit_with_an_attacker_can_be_countered_and_sets_off_thorns():
    fight = struck(character(might=1, hand=[RIPOSTE], gear=[SWORD, THORNS]))
    assert (fight.p1.reacts().health, fight.orc.health) == (15, 15)


@pytest.mark.rule("AC-R8", "AC-12")
def test_a_counterattack_that_cannot_reach_is_not_offered():
    assert not struck(character(hand=[RIPOSTE], gear=[SWORD]), at="Near").p1.can_react()


@pytest.mark.rule("AC-R12")
def test_thorns_have_no_attacker_so_nothing_answers_them():
    fight = scene(character(hand=[hit(1), RIPOSTE], gear=[SWORD, THORNS]), enemy(gear=[THORNS]))
    assert not fight.p1.plays().can_react()
    assert (fight.p1.health, fight.orc.health) == (18, 19)


@pytest.mark.rule("AC-R12")
def test_a_move_can_be_answered():
    brace = "When an enemy moves to Engaged, Hit them."
    fight = scene(character(at="Far", hand=[BLANK] * 2), enemy(hand=[brace], gear=[SWORD]))
    fight.p1.advances()
    assert not fight.orc.can_react()
    fight.p1.advances()
    fight.orc.reacts()
    assert fight.p1.health == 18


@pytest.mark.rule("AC-R11", "AC-R12")
def test_a_target_that_is_picked_after_a_move_can_still_answer():
    rush, dodge = "Move to Engaged, then Hit target enemy.", "When you are targeted by an enemy, Safely Disengage."
    fight = scene(character(at="Near", hand=[rush], gear=[SWORD]), enemy(hand=[dodge]))
    fight.p1.plays()
    assert (fight.orc.reacts().place, fight.orc.health) == ("Near", 20)


@pytest.mark.rule("AC-R12", "AC-20")
def test_a_trigger_on_being_targeted_comes_before_the_hit():
    wary = level("Whenever you are targeted by an enemy, you get +2 mitigation until the end of the Round.")
    assert struck(character(gear=[wary])).p1.health == 17


@pytest.mark.rule("AC-R4", "AC-20")
def test_the_gm_says_which_enemy_reacts_from_the_shared_hand():
    fight = scene(character(hand=[hit(5)]), enemy(hand=[SHELTER]), enemy(), enemy())
    fight.p1.plays(at=fight.orc)
    assert [each.unit for each in fight.at("react").match.pending.choices] == ["Rat", "Imp", None]


@pytest.mark.rule("AC-20")
def test_being_asked_to_react_tells_nothing_of_a_hand():
    holding, lacking = struck(character(hand=[DUCK], deck=[BLANK])), struck(character(hand=[BLANK], deck=[DUCK]))
    assert holding.at("react").match.view("gm") == lacking.at("react").match.view("gm")


@pytest.mark.rule("AC-R10")
def test_an_endless_chain_stops_play_and_names_its_cards():
    mend = level("Whenever you take damage, restore 1 Health.", "Mend")
    ache = level("Whenever you are healed, deal 1 damage to yourself.", "Ache")
    fight = struck(character(gear=[mend, ache], deck=[]))
    assert (fight.result.finished, fight.result.reason.endswith("Ache, Mend.")) == (False, True)


@pytest.mark.rule("AC-R10")
def test_a_long_chain_that_ends_is_played_out():
    ache = level("Whenever you take damage, deal 1 damage to yourself.", "Ache")
    fight = scene(character(hand=[skill(hit(1))]), enemy(health=300, gear=[ache]))
    fight.p1.plays()
    assert fight.winners == ("p1",)
