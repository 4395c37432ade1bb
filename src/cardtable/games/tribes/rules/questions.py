"""The kinds of decision in a duel, and the small ones that many effects share."""

from typing import Final

from cardtable.games.tribes.units import Player
from cardtable.kernel.decision import Choice, Decision, Play, Question, ask

TURN: Final = Question("turn", "choosing a play", waits=True)
REACT: Final = Question("react", "deciding whether to react")
TARGET: Final = Question("target", "choosing a target")
MODE: Final = Question("mode", "choosing an option")
AMOUNT: Final = Question("amount", "choosing how much")
MAY: Final = Question("may", "deciding")
DISCARD: Final = Question("discard", "choosing a discard")
PICK: Final = Question("pick", "picking a card")
# The same, when they finish the move that playing a card began.
MOVE_TARGET: Final = Question(TARGET.kind, TARGET.doing, part_of_move=True)
MOVE_MODE: Final = Question(MODE.kind, MODE.doing, part_of_move=True)
MOVE_AMOUNT: Final = Question(AMOUNT.kind, AMOUNT.doing, part_of_move=True)

END: Final = Choice("end", "End your turn")
PASS: Final = Choice("pass", "Pass")
DONE: Final = Choice("done", "No more")
NOTHING: Final = Choice("done", "None")
YES: Final = Choice("yes", "Yes")
NO: Final = Choice("no", "No")

MOST_AMOUNTS: Final = 40


def decision(player: Player, question: Question, prompt: str, choices: list[Choice], about: object) -> Decision | None:
    """Nothing is asked of a player who is out, or when there is nothing to choose."""
    if player.out or not choices:
        return None
    return Decision(question, player.id, player.seats, prompt, tuple(choices), about)


def ask_amount(player: Player, question: Question, prompt: str, least: int, most: int, about: object) -> Play[int]:
    """From a very long range, the lowest amounts and the highest are offered."""
    amounts = [*range(least, min(most, least + MOST_AMOUNTS)), most]
    choices = [Choice(f"amount:{amount}", str(amount)) for amount in amounts]
    choice = yield from ask(decision, player, question, prompt, choices, about)
    return least if choice is None else int(choice.label)
