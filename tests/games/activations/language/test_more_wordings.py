"""Other ways to say what the rules can do, and near misses that must not be guessed at."""

import pytest

from cardtable.games.activations.language.phrasebook import check_text
from tests.games.activations.scene import character, enemy, hit, scene, skill

MEANINGS = [
    (
        "Skill",
        "Make two weapon attacks.",
        "You choose 1 target: any enemy. 2 times, separately: you Hit the target for your weapon's damage plus its"
        " Attribute.",
    ),
    (
        "Skill",
        "Deal weapon damage +2 to an Engaged enemy.",
        "You choose 1 target: any enemy (where that one is Engaged). You Hit the target for your weapon's damage "
        "plus its Attribute, plus 2.",
    ),
    (
        "Skill",
        "Make a weapon attack, adding your Spirit to the damage.",
        "You choose 1 target: any enemy. You Hit the target for your weapon's damage plus its Attribute, plus your"
        " Spirit.",
    ),
    (
        "Skill",
        "Weapon attack, +2 damage.",
        "You choose 1 target: any enemy. You Hit the target for your weapon's damage plus its Attribute, plus 2.",
    ),
    (
        "Skill",
        "Melee: Might + 3 damage.",
        "Play it only if you are Engaged. You choose 1 target: any enemy (where that one is Engaged). You deal "
        "damage equal to (your Might plus 3) to the target.",
    ),
    (
        "Skill",
        "Deal 3 damage to a non-Engaged enemy.",
        "You choose 1 target: any enemy (where that one is Near or Far). You deal 3 damage to the target.",
    ),
    (
        "Skill",
        "Deal 3 damage to an enemy in melee.",
        "You choose 1 target: any enemy (where that one is Engaged). You deal 3 damage to the target.",
    ),
    (
        "Skill",
        "Deal damage equal to your highest Attribute to an enemy.",
        "You choose 1 target: any enemy. You deal damage equal to ((your Might, but at least your Finesse), but at"
        " least your Spirit) to the target.",
    ),
    (
        "Skill",
        "Deal 2 damage to each enemy in one position of your choice.",
        "You choose 1 target: any enemy. You deal 2 damage to each enemy (where that one is in the same position "
        "as the target).",
    ),
    (
        "Skill",
        "Move to an ally's position.",
        "You choose 1 target: any ally. If the target is Engaged, you move to Engaged; otherwise if the target is "
        "Near, you move to Near; otherwise you move to Far.",
    ),
    ("Skill", "You and an ally swap positions.", "You choose 1 target: any ally. You trade positions with the target."),
    (
        "Skill",
        "Target enemy cannot Disengage this Round.",
        "You choose 1 target: any enemy. Until this round ends, only while the target is Engaged: the target can't"
        " move.",
    ),
    (
        "Skill",
        "Give an ally Thorns 2.",
        "You choose 1 target: any ally. Until this round ends: whenever the target takes damage (only melee) from "
        "any enemy, you deal 2 damage to the one who did it.",
    ),
    (
        "Skill",
        "If you pass a Might Test against 4, deal 5 damage.",
        "You choose 1 target: any enemy. Your Might is Tested, and passes at 4 or more. If that was done, you deal"
        " 5 damage to the target.",
    ),
    (
        "Skill",
        "Choose a card in your Exhaust pile and put it into your Hand.",
        "You return 1 Exhausted card to your Hand.",
    ),
    ("Skill", "Another player draws 2 cards.", "You choose 1 target: any ally. The target draws 2 cards."),
    ("Skill", "Requires Might 3. Draw a card.", "Play it only if your Might is at least 3. You draw 1 card."),
    (
        "Reaction",
        "When an enemy enters your position, deal 2 damage to it.",
        "Play it when any enemy (where that one is in the same position as you) moves. You deal 2 damage to the "
        "one it happened to.",
    ),
    (
        "Reaction",
        "When you trigger Parting Blows, ignore them.",
        "Play it when you would take damage (only Parting Blows). Of that damage, all is prevented.",
    ),
    (
        "Reaction",
        "When you get Hit and your Finesse is 4 or more, negate the Hit.",
        "Play it when you would take damage (only attack). Play it only if your Finesse is at least 4. Of that "
        "damage, all is prevented.",
    ),
    (
        "Reaction",
        "When an enemy declares a ranged attack, cancel it.",
        "Play it when any one is targeted (only ranged) from any enemy. What this answers is stopped, and has no "
        "effect.",
    ),
    (
        "Level",
        "Your first Skill each Round costs 1 less.",
        "From now on, at most once a round: the change to the cost of your actions (only Skill) is lower by 1.",
    ),
    (
        "Level",
        "Cards you Burn for Spirit give +1 more.",
        "From now on: whenever you Burn a card (only attribute Spirit), until this round ends: your Spirit is "
        "higher by 1.",
    ),
]


@pytest.mark.parametrize(("card_type", "text", "meaning"), MEANINGS)
def test_a_wording_is_understood(card_type, text, meaning):
    assert check_text(text, card_type).meaning == meaning


@pytest.mark.parametrize(
    ("card_type", "text"),
    [
        ("Skill", "Make two attacks against different enemies."),
        ("Skill", "Choose an enemy. Deal 2 damage to each enemy in another position."),
        ("Reaction", "When an ally attacks, you may also attack the same target."),
    ],
)
def test_a_near_miss_is_refused(card_type, text):
    assert check_text(text, card_type).problems


def test_mitigation_that_is_lost_stops_nothing():
    sunder, blow = skill("Target enemy loses all mitigation this Round."), skill(hit(4), "Blow")
    fight = scene(character(hand=[sunder, blow]), enemy(text="You have 3 mitigation."))
    fight.p1.plays(sunder)
    fight.p1.plays(blow)
    assert fight.orc.health == 16


def test_only_the_first_attack_of_a_round_ignores_mitigation():
    blow = skill(hit(4), "Blow")
    keen = character(hand=[blow, blow], text="Your first Hit each Round ignores mitigation.")
    fight = scene(keen, enemy(text="You have 3 mitigation."))
    fight.p1.plays(blow)
    fight.p1.plays(blow)
    assert fight.orc.health == 15


def test_one_who_cannot_disengage_stays_engaged():
    rooted = skill("Move to Engaged. You can't Disengage this Round. Safely move to Far.")
    probe = skill("If you are Engaged, deal 4 damage to target enemy.", "Probe")
    fight = scene(character(hand=[rooted, probe]))
    fight.p1.plays(rooted)
    fight.p1.plays(probe)
    assert fight.orc.health == 16
