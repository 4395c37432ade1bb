"""The kinds of decision in an encounter, and the choices that several share."""

from typing import Final

from cardtable.kernel.decision import PASS, WINDOW, Choice, Question

SCENE: Final = Question("scene", "getting ready", waits=True)
NEXT: Final = Question("next", "choosing who goes next")
TURN: Final = Question("turn", "choosing an action", waits=True)
REACT: Final = Question(WINDOW, "deciding on an Instant")
TILE: Final = Question("tile", "choosing a tile", part_of_move=True)
STEP: Final = Question("step", "choosing where to move")
CHECK: Final = Question("check", "deciding on a Peril check")
BURN: Final = Question("burn", "deciding what to burn")
OWN_BURN: Final = Question(BURN.kind, BURN.doing, part_of_move=True)
DISCARD: Final = Question("discard", "choosing a discard")
RECOVER: Final = Question("recover", "picking a card")

BEGIN: Final = Choice("begin", "Begin the encounter")
END: Final = Choice("end", "End the turn")
WAIT: Final = Choice(PASS, "Pass")
STAY: Final = Choice("stay", "Stay here")
DECLINE: Final = Choice("decline", "Take it as listed")
ROLL: Final = Choice("roll", "Roll the dice")
