"""The order in which a card and its triggers resolve, and chains of them."""

import pytest

from cardtable.cards.language.compiler import WordingError
from tests.games.knells.scene import armor, attack, enemy, hero, hit, scene, weapon

THORNS = "Whenever you take damage, deal 1 PIERCE damage to the attacker."
PARRY = "Whenever you are attacked, deal 3 SLICE damage to the attacker."


@pytest.mark.rule("KN-R22")
def test_a_target_is_picked_when_it_is_first_needed():
    lunge = attack(f"Move up to 2 hexes. {hit(3)}", "Lunge", range=1)
    fight = scene(hero(hand=[lunge]), ground="1 . . O")
    fight.p1.plays(lunge, at=["c1", fight.orc])
    assert fight.orc.health == 17


@pytest.mark.rule("KN-R22")
def test_triggers_wait_for_the_whole_card_even_if_it_draws():
    card = f"{hit(2)} Draw a card. Heal 5."
    fight = scene(hero(left=1, hand=[card]), enemy(text=THORNS))
    fight.p1.plays(card)
    assert fight.story("damage", "heal") == [("damage", "Orc"), ("heal", "p1"), ("damage", "p1")]


@pytest.mark.rule("KN-R22", "KN-35")
@pytest.mark.parametrize(("left", "health"), [(4, 15), (3, 20)])
def test_a_card_stops_if_its_user_falls(left, health):
    fight = scene(hero(left=left, hand=[hit(5)]), hero(), enemy(text=PARRY))
    fight.p1.plays()
    assert fight.orc.health == health


@pytest.mark.rule("KN-R22")
def test_a_lasting_effect_stays_with_those_who_fitted_when_it_began():
    cover, step = "Each adjacent ally has 2 SLICE armor.", "Move up to 3 hexes."
    fight = scene(hero(hand=[cover, step]), hero(), hero(), ground="2 1 . . 3 O")
    fight.p1.plays(cover)
    fight.p1.plays(step, at="d1")
    assert (fight.p2.effects, fight.p3.effects) == ([cover], [])


@pytest.mark.rule("KN-35")
def test_the_triggers_of_the_unconscious_are_not_set_off():
    fight = scene(hero(hand=[hit(1)]), enemy(left=0, text=THORNS), enemy())
    fight.p1.plays(at=fight.orc)
    assert fight.p1.health == 20


@pytest.mark.rule("KN-R22")
def test_swapping_gear_does_not_renew_what_works_once_a_turn():
    charm = armor("Charm", "Once per turn, when you play a card, heal 1.")
    fight = scene(hero(left=5, gear=[charm, weapon("Pike", hands=2), weapon("Knife")]))
    fight.p1.plays()
    fight.p1.does("swap:knife/pike")
    fight.p1.plays()
    assert fight.p1.health == 6
    fight.skip_to(fight.p1)
    fight.p1.plays()
    assert fight.p1.health == 7


@pytest.mark.parametrize(("span", "healed"), [("turn", 4), ("round", 2)])
def test_once_in_a_turn_or_in_a_round(span, healed):
    fight = scene(hero(left=5, text=f"Once per {span}, when an enemy plays a card, heal 1."), enemy(), enemy())
    for foe in [fight.orc, fight.rat] * 2:
        fight.skip_to(foe)
        foe.plays()
        foe.plays()
    assert fight.p1.health == 5 + healed


def test_gear_cannot_carry_prevention_which_every_swap_would_renew():
    with pytest.raises(WordingError, match="never used up"):
        scene(hero(gear=[armor("Charm", "Prevent the next 3 damage to you.")]))


@pytest.mark.rule("KN-R12")
def test_an_endless_chain_stops_play_and_names_its_cards():
    spite = armor("Spite", "Whenever you take damage, heal 1 and deal 1 PIERCE damage to the attacker.")
    fight = scene(hero(gear=[spite], hand=[hit(1)]), enemy(gear=[spite]))
    fight.p1.plays()
    assert (fight.winners, fight.result.finished, fight.result.ending) == ((), False, "endless chain")
    assert "Spite" in fight.result.reason


@pytest.mark.rule("KN-R12")
def test_a_long_chain_with_an_end_is_played_out():
    fight = scene(hero(health=999, text=THORNS, hand=[hit(1)]), enemy(health=900, text=THORNS))
    fight.p1.plays()
    assert (fight.winners, len(fight.lines("damage"))) == (("p1",), 900 + 899)
