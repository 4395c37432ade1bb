"""The kinds of decision in an encounter, and the choices that several share."""

from typing import Final

from cardtable.kernel.decision import PASS, WINDOW, Choice, Decision, Question
from cardtable.kernel.eyes import GM

SCENE: Final = Question("scene", "playing freely, outside Rounds", waits=True)
SURPRISE: Final = Question("surprise", "saying who begins")
NEXT: Final = Question("next", "choosing who activates")
NEUTRAL: Final = Question("neutral", "deciding on a neutral NPC")
TURN: Final = Question("turn", "choosing an action", waits=True)
REACT: Final = Question(WINDOW, "deciding whether to react")
PAY: Final = Question("pay", "paying")
COMPLICATION: Final = Question("complication", "ruling on a cost that cannot be paid")
ORDER: Final = Question("order", "ordering effects")
DISCARD: Final = Question("discard", "choosing a discard")
RECOVER: Final = Question("recover", "picking a card")
WAY: Final = Question("way", "choosing a position")

BEGIN: Final = Choice("begin", "Begin a Round")
END: Final = Choice("end", "End the activation")
WAIT: Final = Choice(PASS, "Pass")
NOT_NOW: Final = Choice("none", "None, for now")
GM_BEGINS: Final = Choice("side:gm", "The GM's side begins")
PLAYERS_BEGIN: Final = Choice("side:players", "The players begin")
GOES_AHEAD: Final = Choice("ahead", "It goes ahead, for all that is left")
FAILS: Final = Choice("fails", "It fails, and nothing is paid")
FAILS_DEARLY: Final = Choice("dearly", "It fails, and all that is left is lost")


def for_the_gm(question: Question, prompt: str, choices: list[Choice], about: object = None) -> Decision:
    return Decision(question, GM, (GM,), prompt, tuple(choices), about)
