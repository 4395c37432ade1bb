"""Each row is a plain wording, then others that people use for the same card."""

import pytest

from cardtable.games.tribes.language.phrasebook import language

ALIKE = [
    ("Attack", "Deal 2 damage to target player.", "deal two damage", "2 dmg", "Target opponent takes 2 damage!"),
    ("Attack", "Deal 2 damage to target player.", "Deal 2 damage to the target.", "Hit someone for 2."),
    ("Attack", "Deal 2 damage to each opponent.", "2 to all opps", "Everybody except you takes 2 damage."),
    ("Attack", "Drain 3 from an opponent.", "Steal 3 HP from another player.", "Deal 3 damage. Lifesteal."),
    (
        "Attack",
        "If you are Chaotic, deal 4 damage. Otherwise, deal 2 damage.",
        "Deal 2 damage. If you're Chaotic, deal 4 instead.",
        "Deal 2 damage, plus 2 more if you are Chaotic.",
        "Deal 2 damage, doubled if you are Chaotic.",
        "2 dmg (4 if Chaotic)",
        "2 damage. If Chaotic, +2.",
    ),
    (
        "Attack",
        "Deal 1 damage for each card in your hand.",
        "Deal X damage, where X is the number of cards in your hand.",
        "Damage = # of cards in hand",
    ),
    (
        "Attack",
        "Deal 5 damage to target player unless they discard a card.",
        "Deal 5 damage to target player. They may discard a card to prevent this damage.",
    ),
    (
        "Attack",
        "Target player chooses one: discard a card; or take 3 damage.",
        "Target player can either discard a card or take 3 damage.",
        "Target player discards a card or takes 3 damage.",
    ),
    (
        "Attack",
        "Target player takes 2 damage and discards a card.",
        "Target player takes 2 damage and must discard a card.",
        "Deal 2 damage to target player, who is forced to discard a card.",
    ),
    ("Attack", "Pay any amount of Life. Deal that much damage.", "Pay X Life. Deal X damage."),
    (
        "Attack",
        "Deal 3 damage to an opponent and 1 damage to a different opponent.",
        "Deal 3 damage to a player. Then deal 1 damage to another player.",
    ),
    ("Utility", "Heal 3.", "You gain 3 Life Points.", "Restore three HP", "+3 Life", "You get 3 life back."),
    ("Utility", "Draw a Chaos card.", "Draw 1 Chaos", "Draw the top card of the Chaos Deck."),
    (
        "Utility",
        "Choose one: heal 4; draw 2 cards; or deal 2 damage.",
        "Choose one: heal 4, draw 2, or deal 2 damage.",
        "Choose one —\n• Heal 4.\n• Draw 2 cards.\n• Deal 2 damage.",
    ),
    (
        "Utility",
        "Look at the top 3 cards of your deck. Put one into your hand and discard the rest.",
        "Draw 3 cards. Keep 1 and discard the other 2.",
        "Look at top 3, take 1, discard rest.",
    ),
    (
        "Utility",
        "Your Attacks deal +1 damage this turn.",
        "Until the end of your turn, your Attack cards deal 1 additional damage.",
        "Attacks +1 this turn",
    ),
    (
        "Reaction",
        "When you would take damage, prevent 2 of it.",
        "Block 2.",
        "Play when you are about to take damage. Reduce the amount of damage you take by 2.",
    ),
    ("Reaction", "Prevent half of the damage, rounded up.", "Take only half the damage (rounded down)."),
    (
        "Reaction",
        "If you would be eliminated, your Life becomes 1 instead.",
        "If you would be reduced to 0 Life, you are instead left with 1 Life.",
        "Would die: stay at 1.",
    ),
    ("Chaos", "Each player discards a card.", "All discard 1.", "Everyone has to throw away a card."),
    ("Chaos", "Until your next turn, all Attacks deal +1 damage.", "Attacks deal +1 damage until your next turn."),
    ("Chaos", "Each player loses 1 Life for each card in their hand.", "Everyone loses 1 Life per card in hand."),
    ("Monster", "Your Attacks deal +1 damage.", "Treasure: Attacks deal +1 damage.", "Ongoing: +1 damage on Attacks"),
    ("Monster", "While you are Chaotic, your Attacks deal +2 damage.", "If Chaotic, your Attacks deal +2 damage."),
    ("Monster", "Once per turn, heal 1.", "1/turn: heal 1"),
]


@pytest.mark.parametrize(
    ("card_type", "plain", "other"), [(card_type, plain, other) for card_type, plain, *more in ALIKE for other in more]
)
def test_two_wordings_mean_the_same(card_type, plain, other):
    assert language().compile(other, card_type).meaning() == language().compile(plain, card_type).meaning()
