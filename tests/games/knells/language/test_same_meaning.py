"""Wordings that a designer would take to be the same card compile to the same script."""

import pytest

from cardtable.games.knells.language.phrasebook import check_text

ALIKE = [
    ("Attack", "Deal 2 RIME damage to target enemy within 5 hexes and give them 1 FREEZE.",
     "Range 5. One enemy takes 2 RIME damage and gains FREEZE 1.", "2 rime, freeze 1, range 5",
     "Deal 2 Rime damage and 1 Freeze to an enemy within 5."),
    ("Attack", "Deal weapon damage to target enemy.", "Make a weapon attack.", "Attack an enemy with your weapon."),
    ("Attack", "Deal 2 BASH damage. If the target is PRONE, deal 4 BASH damage instead.",
     "2 BASH. +2 if target is PRONE.", "Deal 2 Bash damage. Deals double damage against Prone targets."),
    ("Attack", "Deal 2 TOX damage to an enemy and 1 TOX damage to each enemy adjacent to it.",
     "Deal 2 Tox damage to an enemy and 1 to all enemies next to it."),
    ("Attack", "Deal weapon damage. If this knocks them unconscious, draw a card.",
     "Deal weapon damage. If the target falls unconscious, draw a card."),
    ("Attack", "Deal weapon damage. If you are HIDDEN, deal 3 PIERCE damage.",
     "Deal weapon damage. If you are HIDDEN, deal an extra 3 PIERCE damage."),
    ("Attack", "Deal 2 GALE damage to target enemy and give them DEAFEN.", "2 gale, deafen"),
    ("Wound", "Gain 2 STUN.", "Stun 2."),
    ("Move", "MOVE up to 4 hexes.", "move 4", "Move four spaces."),
    ("Move", "Move 2. If an enemy is adjacent to you, draw a card.",
     "Move 2. If you are adjacent to an enemy, draw a card."),
    ("Skill", "You have resistance to BLAZE and are vulnerable to TIDE. Lasts 3 rounds.",
     "For 3 rounds, you have resistance to BLAZE and are vulnerable to TIDE.",
     "You have resistance to BLAZE and are vulnerable to TIDE for 3 rounds."),
    ("Skill", "Gain 2 armor.", "You have 2 armor until the start of your next turn."),
    ("Skill", "Your next Attack deals +1 damage.", "Next attack +1."),
    ("Skill", "Target enemy loses 1 SP.", "Target enemy loses 1 SP on their next turn."),
    ("Wound", "Lose 1 SP.", "You have 1 less SP this turn.", "When you draw this card, lose 1 stamina."),
    ("Attack", "Deal 2 TOX damage. If you are HIDDEN, deal 4 TOX damage instead.",
     "Deal 2 TOX damage. If you are HIDDEN, deal 4 instead."),
    ("Skill", "Heal an ally 2 and remove all BLEED from them.", "Heal an ally 2 and remove all BLEED."),
]  # fmt: skip


@pytest.mark.parametrize("wordings", ALIKE, ids=lambda wordings: wordings[1])
def test_these_are_one_card(wordings):
    card_type, plain, *others = wordings
    verdict = check_text(plain, card_type)
    assert verdict.meaning
    assert {text: check_text(text, card_type) for text in others} == dict.fromkeys(others, verdict)
