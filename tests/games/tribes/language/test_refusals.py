"""A wrong guess is worse than a refusal, and a refusal says what to write."""

import re

import pytest

from cardtable.games.tribes.language.phrasebook import check_text
from cardtable.kernel.errors import UsageError


def complaint(text, card_type="Attack"):
    verdict = check_text(text, card_type)
    assert verdict.meaning == ""
    return " ".join(verdict.problems)


@pytest.mark.parametrize(
    ("card_type", "text", "reason"),
    [
        ("Utility", "That player discards a card.", '"that player" has nobody to refer to'),
        ("Utility", "Draw a card. They heal 2.", '"they" or "their" has nobody to refer to'),
        ("Utility", "Heal 2. Otherwise, draw a card.", '"Otherwise" needs an "If"'),
        ("Utility", "If you do, draw a card.", '"If you do" needs something before it'),
        ("Utility", "Heal 4 instead.", '"instead" has nothing earlier to replace'),
        ("Utility", "Draw that many cards.", "has nothing earlier to count"),
        ("Attack", "Deal damage to an opponent.", "it does not say how much"),
        ("Attack", "Deal X damage.", "it does not say what X is"),
        ("Attack", "Deal 2 damage to the attacker.", "nothing has attacked"),
        ("Utility", "Your Attacks deal +1 damage.", "it does not say for how long"),
        ("Utility", "During that turn, you can't heal.", '"that turn" has no turn to refer to'),
        ("Utility", "Put the rest on the bottom.", "there are no cards to pick from"),
        ("Chaos", "The lowest roll takes 2 damage.", "nobody has a roll to compare"),
    ],
)
def test_a_word_with_nothing_to_refer_to_is_refused(card_type, text, reason):
    assert reason in complaint(text, card_type)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Deal 1000 damage.", "at most 999"),
        (f"Deal {'9' * 400} damage.", "at most 999"),
        ("Deal 999999d0 damage.", "a roll is of 1 to 20 dice"),
        ("Deal 1 damage 500 times.", "at most 20 times"),
        ("You can't heal for 0 turns.", "must be at least 1"),
        ("You can't heal for 1000 turns.", "lasts from 1 to 999 turns"),
        ("Heal -3.", "cannot be less than 0"),
        ("Draw a card. " * 100, "A card may have 1000"),
        ("Heal 1" + " and heal 1" * 30, "more than 70 words"),
        (" \n. ", "The card has no text"),
    ],
    ids=lambda value: value[:30],
)
def test_a_number_or_a_text_out_of_bounds_is_refused(text, reason):
    assert reason in complaint(text)


@pytest.mark.parametrize(
    ("card_type", "text", "rule"),
    [
        ("Chaos", "Each Monster heals 2.", "TR-22"),
        ("Reaction", "Cancel a Chaos card.", "TR-06"),
        ("Reaction", "Cancel a Tribal Power.", "TR-10"),
        ("Reaction", "Prevent all damage from a Chaos card.", "TR-R5"),
        ("Reaction", "When a player is eliminated, draw a card.", "TR-R4"),
    ],
)
def test_a_card_that_breaks_a_rule_is_told_which(card_type, text, rule):
    assert rule in complaint(text, card_type)


@pytest.mark.parametrize(
    ("card_type", "text"),
    [
        ("Attack", "Deal 2-4 damage."),
        ("Attack", "Deal 4 damage in total to up to two players."),
        ("Attack", "Deal 2 damage. If you are Chaotic, deal 4 damage."),
        ("Attack", "Deal 2 damage and draw a card if you are Chaotic."),
        ("Attack", "Deal 2 damage (draw a card)."),
        ("Utility", "Draw 2 cards (max 7)."),
        ("Utility", "If you have 5 or less, draw a card."),
        ("Utility", "Until your next turn, Attacks deal double damage."),
        ("Utility", "Discard Attacks."),
        ("Utility", "Discard."),
        ("Utility", "Heal 2. If you have taken damage, draw a card."),
        ("Utility", "Take 2 from target."),
        ("Utility", "Play an Attack from your discard pile. Then remove it from the game."),
        ("Utility", "Until your next turn, whenever you heal, draw a card. Deal 2 damage."),
        ("Reaction", "Cancel a Utility and add it to your hand."),
        ("Reaction", "When you discard a card, return it to your hand."),
        ("Chaos", "Every player with a Treasure must discard one."),
    ],
)
def test_a_text_that_could_be_misread_is_not_guessed_at(card_type, text):
    assert complaint(text, card_type)


def test_a_misspelt_word_is_named_and_the_sentence_offered_mended():
    assert complaint("Deal 2 damge to each opponent.") == (
        'In "Deal 2 damge to each opponent.", "damge" is not a word here. Did you mean "damage"? '
        'Try: "Deal 2 damage to each opponent."'
    )


def test_the_word_at_fault_is_the_one_that_no_rephrasing_gets_past():
    assert '"deck" is not understood after "allowed to heal"' in complaint("You are not allowed to heal deck.")


def test_each_sentence_at_fault_has_a_problem_of_its_own():
    problems = check_text("Frobnicate a card. Heal 2. Draw a wibble.", "Utility").problems
    assert [re.findall(r'"(\w+)" is not a word', problem) for problem in problems] == [["Frobnicate"], ["wibble"]]


@pytest.mark.parametrize(
    ("card_type", "text", "like"),
    [
        ("Utility", "Ransack your deck for a Reaction and put it in your hand.", "Search your deck for a Reaction"),
        ("Reaction", "Change the victim of an Attack to another legal one.", "Change the target of an Attack"),
        ("Chaos", "Each player shoves their hand leftwards.", "Each player passes their hand to the left"),
    ],
)
def test_the_wording_offered_is_like_the_one_refused_and_works(card_type, text, like):
    offered = re.findall(r'The nearest wording that works: "(.*)"', complaint(text, card_type))[0]
    assert offered.startswith(like)
    assert check_text(offered, card_type).problems == ()


def test_an_unknown_type_of_card_is_refused():
    with pytest.raises(UsageError, match="Attack"):
        check_text("Heal 2.", "Atack")
