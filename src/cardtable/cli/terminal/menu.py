"""A decision's choices, numbered, and the one that an answer means."""

from collections.abc import Sequence
from typing import Final

from rich.text import Text

from cardtable.cli.layout import columns, hanging, show, styled
from cardtable.cli.terminal.board import card_text, outlooks
from cardtable.kernel.decision import PASS, WINDOW, Choice, Decision
from cardtable.kernel.match import Match

PLACE: Final = "hex:"
"""How the key of a place on the map begins. There are too many to number, so each is chosen by its name."""
SHORTEST_BEGINNING: Final = 3


class Menu:
    def __init__(self, decision: Decision) -> None:
        self.decision = decision
        self.places = {each.label.casefold(): each for each in decision.choices if each.key.startswith(PLACE)}
        choices = [choice for choice in decision.choices if not choice.key.startswith(PLACE)]
        # Amounts go by their own numbers, or typing 1 might choose 0.
        amounts = [choice.label.partition(" ")[0] for choice in choices]
        if not all(map(str.isdecimal, amounts)) or len(set(amounts)) < len(amounts):
            amounts = [str(place) for place, _ in enumerate(choices, 1)]
        self.numbered = dict(zip(amounts, choices, strict=True))

    @property
    def default(self) -> Choice | None:
        """What Enter alone chooses."""
        choices = self.decision.choices
        if len(choices) == 1:
            return choices[0]
        may_pass = self.decision.kind == WINDOW or any(choice.standby for choice in choices)
        return next((choice for choice in choices if may_pass and choice.key == PASS), None)

    @property
    def expected(self) -> str:
        return (
            "a hex that the map names" + " or a number" * bool(self.numbered) if self.places else "one of the numbers"
        )

    def show(self, match: Match, seat: str) -> None:
        show("", styled((self.decision.prompt, "bold yellow")))
        if self.places:
            example = (next(iter(self.places.values())).label, "bold cyan")
            show(hanging(styled("  "), styled("Type a hex that the map names, such as ", example, ".")))
        elif all(number == choice.label for number, choice in self.numbered.items()):
            show(styled("  Type an amount: ", (", ".join(self.numbered), "bold cyan")))
            return
        notes = outlooks(match, seat, [choice.key for choice in self.numbered.values()])
        rows = [
            (styled((number, "bold cyan")), self._entry(choice, match, notes[choice.key]))
            for number, choice in self.numbered.items()
        ]
        if rows:
            show(columns(rows, right=(0,)))

    def _entry(self, choice: Choice, match: Match, outlook: str) -> Text:
        note = (" (Enter)" if choice is self.default else "", "dim")
        text = outlook or card_text(match, choice.card)
        return styled((choice.label, "bold"), note, f" - {text}" if text else "")

    def answer_for(self, choice: Choice) -> str:
        return next((number for number, each in self.numbered.items() if each is choice), choice.label)

    def find(self, answer: str) -> Choice | None:
        """By its number, its key or its place."""
        if not answer:
            return self.default
        key = {"y": "yes", "n": "no"}.get(answer.lower(), answer.lower())
        by_key = next((each for each in self.decision.choices if each.key.lower() == key), None)
        return self.numbered.get(answer) or self.places.get(key) or by_key

    def find_by_name(self, answer: str) -> Choice | None:
        """By its label or its card, or how either begins, if that tells it from the others."""
        name, choices = " ".join(answer.casefold().split()), list(self.numbered.values())
        found = [each for each in choices if name in _names(each)]
        if not found and len(name) >= SHORTEST_BEGINNING:
            found = [each for each in choices if any(full.startswith(name) for full in _names(each))]
        return found[0] if name and len(found) == 1 else None


def _names(choice: Choice) -> Sequence[str]:
    return choice.label.casefold(), (choice.card or "").casefold()
