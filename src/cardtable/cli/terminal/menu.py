"""A decision's choices, numbered, and the one that an answer means."""

from rich.text import Text

from cardtable.cli.layout import columns, show, styled
from cardtable.cli.terminal.board import card_text
from cardtable.kernel.decision import PASS, WINDOW, Choice, Decision
from cardtable.kernel.match import Match


class Menu:
    def __init__(self, decision: Decision) -> None:
        self.decision = decision
        choices = decision.choices
        # Amounts go by their own numbers, or typing 1 might choose 0.
        amounts = all(choice.label.isdecimal() for choice in choices)
        self.numbered = {choice.label if amounts else str(place): choice for place, choice in enumerate(choices, 1)}

    @property
    def default(self) -> Choice | None:
        """What Enter alone chooses."""
        choices = self.decision.choices
        if len(choices) == 1:
            return choices[0]
        return next((choice for choice in choices if self.decision.kind == WINDOW and choice.key == PASS), None)

    def show(self, match: Match) -> None:
        show("", styled((self.decision.prompt, "bold yellow")))
        if all(number == choice.label for number, choice in self.numbered.items()):
            show(styled("  Type an amount: ", (", ".join(self.numbered), "bold cyan")))
            return
        rows = [(styled((number, "bold cyan")), self._entry(choice, match)) for number, choice in self.numbered.items()]
        show(columns(rows, right=(0,)))

    def _entry(self, choice: Choice, match: Match) -> Text:
        note = (" (Enter)" if choice is self.default else "", "dim")
        text = card_text(match, choice.card)
        return styled((choice.label, "bold"), note, f" - {text}" if text else "")

    def number_of(self, choice: Choice) -> str:
        return next(number for number, each in self.numbered.items() if each is choice)

    def find(self, answer: str) -> Choice | None:
        """By its number or its key."""
        if not answer:
            return self.default
        key = {"y": "yes", "n": "no"}.get(answer.lower(), answer.lower())
        return self.numbered.get(answer) or next((each for each in self.decision.choices if each.key == key), None)

    def find_by_name(self, answer: str) -> Choice | None:
        """By its label or its card, if that tells it from the others."""
        name = " ".join(answer.casefold().split())
        found = [
            each for each in self.decision.choices if name in (each.label.casefold(), (each.card or "").casefold())
        ]
        return found[0] if name and len(found) == 1 else None
