"""What a skill deck may hold. The rulebook sets no size, and no limit on copies."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from cardtable.cards.decklists import parse_decklist
from cardtable.games.knells.card import Card
from cardtable.games.knells.card_reading import SKILL_TYPES
from cardtable.games.knells.language import terms as t
from cardtable.kernel.errors import quoted
from cardtable.kernel.game import DeckProblem, DeckVerdict

MOST_IN_A_DECK: Final = 200
MOST_GEAR: Final = 12

_HEADINGS: Final = (*t.TYPES, "Moves", "Skills", "Gear", "Weapons", "Equipment")


@dataclass(frozen=True)
class Loadout:
    """What a list names. Besides skill cards, it may name a hero, and gear."""

    verdict: DeckVerdict
    title: str | None
    hero: Card | None
    deck: tuple[Card, ...]
    gear: tuple[Card, ...]


def read_loadout(text: str, source: str, cards: Mapping[str, Card]) -> Loadout:
    listed = parse_decklist(text, source, cards, _HEADINGS)
    problems = []
    for stranger in listed.strangers:
        hint = f' Did you mean "{stranger.suggestion}"?' if stranger.suggestion else ""
        problems.append(
            DeckProblem("KN-03", f"Line {stranger.line}: there is no card called {quoted(stranger.name)}.{hint}")
        )
    named = [cards[name] for name, copies in listed.cards.items() for _ in range(copies)]
    heroes = [card for card in named if card.type == t.HERO]
    deck = tuple([card for card in named if card.type in SKILL_TYPES])
    gear = tuple([card for card in named if card.type in t.GEAR_TYPES])
    for card in dict.fromkeys(named):
        if card.is_wound:
            text = f"{card.name} is a wound card. It joins a skill deck only when a hero is badly hit."
            problems.append(DeckProblem("KN-37", text))
        elif card.type == t.ENEMY:
            problems.append(DeckProblem("KN-03", f"{card.name} is an enemy, not a card for a deck."))
    if len(heroes) > 1:
        problems.append(DeckProblem("KN-03", f"A list may name one hero. This one has {len(heroes)}."))
    problems += size_problems(deck, gear)
    notes = tuple([f"Line {line} was not read as a card: {quoted(text)}" for line, text in listed.passed_over.items()])
    verdict = DeckVerdict("skill deck", dict(listed.cards), tuple(problems), notes)
    return Loadout(verdict, listed.title, heroes[0] if heroes else None, deck, gear)


def size_problems(deck: tuple[Card, ...], gear: tuple[Card, ...]) -> list[DeckProblem]:
    problems = []
    if not any(card.type in t.PLAYED_TYPES for card in deck):
        problems.append(DeckProblem("KN-03", "The deck has no Attack, Move or Skill, so nothing to draw in combat."))
    if len(deck) > MOST_IN_A_DECK:
        problems.append(DeckProblem("KN-03", f"The deck has {len(deck)} cards. It may have {MOST_IN_A_DECK}."))
    if len(gear) > MOST_GEAR:
        problems.append(DeckProblem("KN-R21", f"That is {len(gear)} pieces of gear. One may carry {MOST_GEAR}."))
    return problems
