"""Wordings beyond the recorded ones: what each means, and some that must be refused and not guessed at."""

import pytest

from cardtable.games.deckmaster.language.phrasebook import check_text

MEANINGS = [
    (
        "Action",
        "Steal 1 Power from the target.",
        "You choose 1 target: any enemy. From now on: the target's Power is lower by 1. From now on: your Power is"
        " higher by 1.",
    ),
    (
        "Action",
        "If it is round 3 or later, advance the Debate Counter by 2.",
        "If the number of the round is at least 3, the Debate Counter moves 2 steps in favour of your side.",
    ),
    ("Action", "Shift the Debate Counter 1 point your way.", "The Debate Counter moves 1 step in favour of your side."),
    (
        "Action",
        "If you are losing the debate, draw a card.",
        "If the Debate Counter's lead for your side is less than 0, you draw 1 card.",
    ),
    (
        "Action",
        "If this overcomes the Obstacle, gain 1 Valuable.",
        "If the number brought to 0 is at least 1, you gain 1 Valuable.",
    ),
    ("Action", "Costs 1 Karma to play.", "To play it, you spend 1 Karma."),
    (
        "Action",
        "The target is pulled into your section.",
        "You choose 1 target: any enemy. You pull the target across one border toward you.",
    ),
    (
        "Action",
        "Against Creatures, this attack gains Piercing 2.",
        "Before the dice are rolled, and for this play only: until this turn ends, once only: your Piercing "
        "against each Creature is higher by 2.",
    ),
    (
        "Action",
        "Frozen - target can't Move for 1 round",
        "You choose 1 target: any enemy. Until your next turn starts: the target can't move.",
    ),
    (
        "Action",
        "If the enemy has 5 HP or less left after this, defeat it.",
        "You choose 1 target: any enemy. If the target's Health is at most 5, you deal damage equal to (the "
        "target's Health) to the target, which nothing reduces.",
    ),
    (
        "Strategy",
        "Give an ally 1 Incantation charge.",
        "You choose 1 target: any ally. The target gains 1 Incantation charge.",
    ),
    (
        "Strategy",
        "Skip your Action Phase this turn. Regain 3 HP.",
        "Until this turn ends: you can't play Actions. You regain 3 points.",
    ),
    (
        "Strategy",
        "Enemies can't leave your section until your next turn.",
        "Until your next turn starts: each enemy (where the number of borders between you and that one is 0) can't"
        " move.",
    ),
    (
        "Strategy",
        "Increase your Power or Aim by 1.",
        "You choose 1 of these: (1) from now on: your Power is higher by 1; (2) from now on: your Aim is higher by 1.",
    ),
    ("Reaction", "Counterattack for 1d6 damage.", "You deal damage equal to (a roll of 1d6) to the one who did it."),
    ("Reaction", "If you Endure, regain 2 EP.", "You regain 2 points."),
    (
        "Assist",
        "Ally Searches: add 1d6 to their roll.",
        "Play it when any ally searches. Until this turn ends, once only: the Search roll of the one it happened "
        "to is higher by a roll of 1d6.",
    ),
    (
        "Assist",
        "When an ally is attacked, add your Guard to their Miss roll.",
        "Play it when any ally is targeted. Until this turn ends, once only: the Evasion roll of the one it "
        "happened to is higher by your Guard.",
    ),
    (
        "Interrupt",
        "When an enemy attacks someone other than you, it takes 2 damage.",
        "Play it when any ally is targeted from any enemy. You deal 2 damage to the one who did it.",
    ),
    (
        "Interrupt",
        "When an enemy tries to move, it stays where it is.",
        "Play it when any enemy tries to move. What this answers is stopped, and has no effect.",
    ),
    (
        "Interrupt",
        "If a Trap is triggered in your region, cancel its attack.",
        "Play it when any one is targeted from any Trap (where the number of borders between you and that one is "
        "0). What this answers is stopped, and has no effect.",
    ),
    ("Gear", "Resist Fire 2.", "From now on: your Resistance (only Fire) is higher by 2."),
    (
        "Gear",
        "Draw an additional card during your Draw Phase.",
        "From now on: whenever you start a turn, you draw 1 card.",
    ),
    ("Gear", "You can hold 1 extra card in your hand.", "From now on: your Hand Limit is higher by 1."),
]


@pytest.mark.parametrize(("card_type", "text", "meaning"), MEANINGS)
def test_a_wording_has_its_meaning(card_type, text, meaning):
    assert check_text(text, card_type).meaning == meaning


@pytest.mark.parametrize(
    ("card_type", "text"),
    [
        ("Action", "The target gets -1 to all rolls until the end of their next turn."),
        ("Action", "The target must Move to an adjacent section."),
        ("Action", "Allies get +2 to Hit against the target until your next turn."),
        ("Action", "Stun, the target gets -1 Aim."),
        ("Action", "Deal half damage to Obstacles."),
        ("Action", "+1 Power on hit."),
        ("Action", "Choose up to two other enemies in the target's section. Each of them suffers 1d4 damage."),
        ("Reaction", "Counter: deal 1d4 damage to the attacker."),
        ("Gear", "Whenever you enter a new region, regain 1 EP."),
    ],
)
def test_a_doubtful_wording_is_refused(card_type, text):
    assert check_text(text, card_type).problems
