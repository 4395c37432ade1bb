"""What is not understood, or not run by the rules, is refused with a way forward."""

import pytest

from cardtable.games.knells.language.phrasebook import check_text


@pytest.mark.parametrize(
    ("card_type", "text", "hint"),
    [
        ("Attack", "Deal 2 SLICE damge to target enemy.", 'Try: "Deal 2 SLICE damage to target enemy."'),
        ("Attack", "Deal 2 damage to a nearby enemy.", "within 2 hexes"),
        ("Attack", "Range 3. Range 5. Deal 2 damage.", "two ranges"),
        ("Attack", "Range 3.", "does not do anything"),
        ("Attack", "Deal 2 damage. If you succeed, draw a card.", "Make a pull"),
        ("Attack", "Make a pull. Draw a card. If you succeed, deal 2 damage.", "straight after"),
        ("Attack", "Deal 1000 damage.", "at most 999"),
        ("Attack", "Play only if the target is PRONE. Deal 2 damage.", "only after the card is paid for"),
        ("Attack", "Give an enemy 1 FREEZE. Heal 1. If it has FREEZE, draw a card.", "just after giving it"),
        ("Attack", "Deal 2 damage to an enemy and remove all BLEED.", "whose condition"),
        ("Attack", "Deal 2 damage. This costs 1 less SP if the target is PRONE.", "cannot depend on it"),
        ("Attack", "Deal weapon damage. Combo: apply 2 BLEED.", '"Combo" is not a word'),
        ("Attack", "Bloodied: deal 5 damage.", '"Bloodied" is not a word'),
        ("Attack", "Deal 2 damage. Your weapon shatters.", '"shatters" is not a word'),
        ("Attack", "Take up to 3 damage, then deal 4 BASH damage.", "not understood"),
        ("Skill", "Whenever an enemy enters a hex adjacent to you, heal 1.", "ends a move"),
        ("Skill", "Summon a wolf. Draw a card.", '"wolf" is not a word'),
        ("Skill", "Place a trap in an adjacent hex.", "what the zone does"),
        ("Skill", "Any creature that enters it takes 1 damage.", "makes none"),
        ("Skill", "Gain resistance to that type.", "picked once, first"),
        ("Attack", "Deal 2 damage to each enemy. Choose one: apply 1 BURN or apply 1 STUN.", "once, or for each"),
        ("Attack", "Push an enemy 2. If it hits a wall, both take 2 damage.", "not understood"),
        ("Skill", "Draw 2, range 3", "names nobody"),
        ("Skill", "Reveal a HIDDEN enemy within 4 hexes.", "KN-R13"),
        ("Skill", "They gain 1 BLEED.", "nobody to refer to"),
        ("Skill", "Play this when you take damage. Heal 1.", "only on your own turn"),
        ("Skill", "Once per turn, draw a card.", "Once per turn, when"),
        ("Skill", "At the start of your turn, heal 1.", "for how long"),
        ("Skill", "Put the rest on the bottom of your deck.", "no cards have been looked at"),
        ("Skill", "If you have an Attack card in your hand, heal 1.", "not understood"),
        ("Skill", "Heal an ally 3. If they are unconscious, revive them instead.", "Revive an adjacent ally"),
        ("Wound", "Draw 1 fewer card this turn.", "have been drawn"),
        ("Skill", "Knell of Fate.", "type Knell"),
        ("Wound", "Play only if you are PRONE. Lose 1 SP.", "never played from a hand"),
        ("Armor", "Heal 2.", "never played"),
        ("Armor", "You have 1 armor for 2 rounds.", "no duration"),
        ("Weapon", "Your next Attack deals +1 damage.", "never used up"),
        ("Hero", "Each adjacent ally has 1 armor.", "its bearer"),
        ("Hero", "You have armor equal to your SP.", "plain number"),
    ],
)
def test_a_refusal_says_what_to_do(card_type, text, hint):
    assert hint in " ".join(check_text(text, card_type).problems)
