"""What a Skill deck may hold. The rulebook sets no size, and no limit on copies."""

from typing import Final

from cardtable.games.activations.card import Card
from cardtable.games.activations.language import terms as t
from cardtable.kernel.game import DeckProblem, DeckVerdict
from cardtable.parts.catalogue import Listed

HEADINGS: Final = (*t.TYPES, "Skills", "Reactions")
MOST_IN_A_DECK: Final = 200
MOST_GEAR: Final = 12


def judge_deck(listed: Listed[Card]) -> DeckVerdict:
    problems = [
        DeckProblem("AC-02", f"{card.name} is not a Skill or a Reaction, so it does not go in a deck.")
        for card in dict.fromkeys(listed.cards)
        if card.type not in t.DECK_TYPES
    ]
    if not 0 < len(listed.cards) <= MOST_IN_A_DECK:
        problems.append(
            DeckProblem("AC-R6", f"The deck has {len(listed.cards)} cards. It may have 1 to {MOST_IN_A_DECK}.")
        )
    return listed.verdict("Skill deck", problems)


def judge_gear(listed: Listed[Card]) -> DeckVerdict:
    problems = [
        DeckProblem("AC-17", f"{card.name} is not Equipment or a Level card.")
        for card in dict.fromkeys(listed.cards)
        if card.type not in (t.EQUIPMENT, t.LEVEL)
    ]
    if len(listed.cards) > MOST_GEAR:
        problems.append(DeckProblem("AC-17", f"That is {len(listed.cards)} cards. A unit may have {MOST_GEAR}."))
    return listed.verdict("gear", problems)
