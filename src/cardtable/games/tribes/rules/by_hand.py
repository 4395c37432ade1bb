"""Text that is not automated (TR-R25, TR-R27)."""

from functools import partial

from cardtable.games.tribes.acts import Act
from cardtable.games.tribes.state import Duel
from cardtable.kernel.data import JsonObject
from cardtable.kernel.decision import Play
from cardtable.parts.judging import resolve_by_hand


def by_hand(duel: Duel, act: Act, text: str) -> Play[None]:
    if _judge(duel) is None:
        duel.log("by_hand", ("TR-R25",), {"card": act.card.name, "text": text})
    else:
        act.done = yield from resolve_by_hand(partial(_judge, duel), partial(_log, duel), act.card.name, text)


def _judge(duel: Duel) -> str | None:
    """Play never waits for a player who is out."""
    seat = duel.settings.referee
    return seat if seat and not duel.player(seat).out else None


def _log(duel: Duel, kind: str, facts: JsonObject) -> None:
    duel.log(kind, ("TR-R27",), facts)
