"""Which reaction windows, and other chances to act out of turn, people are spared."""

from cardtable.kernel.decision import PASS, WINDOW, Decision
from cardtable.kernel.event import TURN
from cardtable.kernel.match import Match


def offers_only_standbys(decision: Decision) -> bool:
    return [each.key for each in decision.choices if not each.standby] == [PASS] and not decision.question.waits


def offers_only_power(decision: Decision) -> bool:
    return decision.kind == WINDOW and offers_only_standbys(decision)


class Windows:
    """`armed` is about standby choices in reaction windows. Elsewhere, only the seats `on_call` stop for them."""

    def __init__(self) -> None:
        self.armed = True
        self.on_call: set[str] = set()
        self._skipped_in_turn: int | None = None
        self._waved_on: tuple[int, str] | None = None
        self._passed: set[str] = set()
        self._spared_steps: set[int] = set()

    @property
    def skipping(self) -> bool:
        return self._skipped_in_turn is not None

    def arm(self, seat: str | None) -> None:
        self.armed, self._skipped_in_turn = True, None
        self.on_call |= set() if seat is None else {seat}

    def disarm(self) -> None:
        self.armed, self.on_call = False, set()

    def skip(self, match: Match) -> None:
        self._skipped_in_turn = _turns(match)

    def notice(self, match: Match, decision: Decision) -> None:
        """Skipping ends when a person begins a later turn."""
        if self.skipping and decision.kind == TURN and _turns(match) != self._skipped_in_turn:
            self._skipped_in_turn = None

    def spares(self, decision: Decision) -> bool:
        """A reaction window is spared only to someone who plays alone, and so has nobody to hide a hand from."""
        wanted = self.armed if decision.kind == WINDOW else decision.seat in self.on_call
        return offers_only_standbys(decision) and (self.skipping or not wanted or len(decision.choices) == 1)

    def spare(self, match: Match) -> str:
        self._spared_steps.add(match.step)
        return PASS

    def was_spared(self, match: Match, step: int) -> bool:
        """A choice that was made for a person, or that would be now, is no move to go back to. `match` is before it."""
        decision = match.pending
        if decision is None or match.steps[step][1] != decision.kind:
            return False
        return step in self._spared_steps or decision.for_bot or self.spares(decision)

    def wave_on(self, match: Match, decision: Decision) -> None:
        """Everyone at the keyboard passes in this window."""
        self._waved_on, self._passed = (len(match.events), decision.prompt), {decision.seat}

    def take_wave(self, match: Match, decision: Decision) -> bool:
        """Whether this seat has already passed. It is a new window if anything has happened, or a seat comes again."""
        if self._waved_on != (len(match.events), decision.prompt) or decision.seat in self._passed:
            self._waved_on = None
            return False
        self._passed.add(decision.seat)
        return True


def _turns(match: Match) -> int:
    return sum([event.kind == TURN for event in match.events])
