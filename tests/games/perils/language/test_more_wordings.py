"""Wordings of dice, distance and lost actions, and their near neighbours that would only be guesses."""

import pytest

from cardtable.games.perils.language.phrasebook import check_text

UNDERSTOOD = [
    (
        "Equippable",
        "+1 defense die.",
        "From now on: the extra dice of your rolls in an attack (only defence) is higher by 1.",
    ),
    (
        "Equippable",
        "+1 die to all rolls.",
        "From now on: the extra dice of your Peril checks is higher by 1. From now on: the extra dice of your "
        "rolls in an attack is higher by 1.",
    ),
    (
        "Equippable",
        "Your attacks gain a Sword.",
        "From now on: the number of Swords added to your rolls (only attack) is higher by 1.",
    ),
    (
        "Equippable",
        "Perils deal 1 less damage to you.",
        "From now on: the extra damage of each hit on you (only Peril) is lower by 1.",
    ),
    ("Equippable", "You may hold 1 extra card.", "From now on: your hand size is higher by 1."),
    (
        "Equippable",
        "Enemies you hit are pushed 1 tile.",
        "From now on: whenever any enemy takes damage (only attack) from you, the one it happened to is pushed 1 "
        "tile away from you.",
    ),
    (
        "Equippable",
        "+1 Fight while adjacent to an ally.",
        "From now on, only while there is some ally (where that one is adjacent to you): your Fight is higher by 1.",
    ),
    (
        "Equippable",
        "Heal 1 at the end of your turn if you're in a Forest.",
        "From now on: whenever you end a turn, if you are on a Forest tile, you regain 1 point.",
    ),
    (
        "Instant",
        "Your next attack rolls 2 extra dice.",
        "From now on, once only: the extra dice of your rolls in an attack (only attack) is higher by 2.",
    ),
    (
        "Instant",
        "When a Peril targets you, roll 2 extra dice.",
        "Play it when you are targeted (only Peril). From now on, once only: the extra dice of your Peril checks "
        "is higher by 2.",
    ),
    (
        "Instant",
        "When you are attacked, add 2 dice to your roll.",
        "Play it when you are attacked. From now on, once only: the extra dice of your rolls in an attack is "
        "higher by 2.",
    ),
    ("Instant", "Blink to an empty tile within 3 tiles.", "You leap up to 3 tiles."),
    (
        "Instant",
        "Cancel target Spell or Trick.",
        "Play it when any enemy plays a card (only spell or trick). What this answers is stopped, and has no effect.",
    ),
    ("Instant", "Draw 2 cards, then burn 1.", "You draw 2 cards. You burn 1 card from hand."),
    (
        "Peril",
        "Deal 3 damage to an enemy at least 3 tiles away.",
        "You choose 1 target: any enemy (where the distance in tiles from you to that one is at least 3). You deal"
        " 3 damage to the target.",
    ),
    (
        "Peril",
        "Deal 2 damage to the target and 1 damage to creatures on neighbouring tiles.",
        "You choose 1 target: any enemy. You deal 2 damage to the target. You deal 1 damage to each creature "
        "(where that one is adjacent to the target).",
    ),
    (
        "Peril",
        "Deal 2 damage to an enemy, pushing it 1 tile.",
        "You choose 1 target: any enemy. You deal 2 damage to the target. The target is pushed 1 tile away from you.",
    ),
    (
        "Peril",
        "Deal 3 damage, or 5 against a target in a Swamp.",
        "You choose 1 target: any enemy. If the target is on a Swamp tile, you deal 5 damage to the target; "
        "otherwise you deal 3 damage to the target.",
    ),
    (
        "Peril",
        "When an enemy steps on this tile, deal 3 damage to it.",
        "You choose 1 target: any enemy. You deal 3 damage to the target.",
    ),
    (
        "Peril",
        "Target cannot act on their next turn.",
        "You choose 1 target: any enemy. During the target's next turn: the target's number of actions in a turn "
        "is lower by 99.",
    ),
    (
        "Peril",
        "Target discards down to 2 cards.",
        "You choose 1 target: any enemy. The target discards cards equal to (the number of cards in the target's "
        "hand less 2) of their choice.",
    ),
    ("Peril", "You and the target swap places.", "You choose 1 target: any enemy. You trade places with the target."),
]
REFUSED = [
    ("Peril", "Target unequips one Equippable of your choice."),
    ("Instant", "Add 2 dice to your roll."),
    ("Instant", "Add 2 dice to your next roll."),
    ("Peril", "Burn 2 cards. Deal 2 damage for each card burned."),
    ("Peril", "Deal 2 damage. Burn 2."),
    ("Peril", "Deal 2 damage to an enemy a tile away."),
    ("Peril", "Deal 2 damage to each enemy, or 4 against targets in Water."),
    ("Peril", "Play on a Water tile. Deal 4 damage."),
]


@pytest.mark.parametrize(("card_type", "text", "meaning"), UNDERSTOOD, ids=[row[1] for row in UNDERSTOOD])
def test_a_wording_has_its_meaning(card_type, text, meaning):
    assert check_text(text, card_type).meaning == meaning


@pytest.mark.parametrize(("card_type", "text"), REFUSED)
def test_a_doubtful_wording_is_refused(card_type, text):
    assert check_text(text, card_type).problems
