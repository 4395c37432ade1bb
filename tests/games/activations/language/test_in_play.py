"""What some wordings do at the table, where the meaning alone does not show it."""

from tests.games.activations.scene import BLANK, character, enemy, hit, reaction, scene, skill

BLOW = skill(hit(4), "Blow")


def test_only_the_next_attack_ignores_mitigation():
    aim = skill("Your next attack ignores mitigation.")
    fight = scene(character(hand=[aim, BLOW, BLOW]), enemy(text="You have 3 mitigation."))
    for card in (aim, BLOW, BLOW):
        fight.p1.plays(card)
    assert fight.orc.health == 15


def test_a_trigger_that_is_limited_to_once_a_round_waits_for_the_next():
    thorny = enemy(text="The first time you take damage each Round, heal 3.")
    fight = scene(character(hand=[BLOW] * 3), thorny)
    fight.p1.plays(BLOW)
    fight.p1.plays(BLOW)
    assert fight.orc.health == 15
    fight.next_round()
    fight.p1.plays(BLOW)
    assert fight.orc.health == 14


def test_cards_that_are_discarded_one_by_one_add_up():
    purge = skill("Discard up to 3 cards. Deal 2 damage to target enemy for each card discarded.")
    fight = scene(character(hand=[purge, BLANK, BLANK, BLANK]))
    fight.p1.plays(purge)
    fight.p1.does("yes", "yes", "no")
    assert fight.orc.health == 16


def test_a_last_stand_leaves_1_health():
    stand = reaction("When you would be incapacitated, you drop to 1 Health instead.")
    fight = scene(character(hand=[stand], left=3), enemy(hand=[BLOW]))
    fight.orc.takes_turn()
    fight.orc.plays(BLOW)
    fight.p1.reacts(stand)
    assert fight.p1.health == 1
