"""What comes to the Deck Master to judge (DM-01, DM-R24)."""

from functools import partial

from cardtable.games.deckmaster.entity import Entity
from cardtable.games.deckmaster.state import Quest
from cardtable.kernel.data import JsonObject
from cardtable.kernel.decision import Play
from cardtable.kernel.eyes import GM
from cardtable.parts.forms import Errand
from cardtable.parts.judging import judge_proposal, resolve_by_hand

PHASES = 2
COIN = "of the turn's phases"


def by_hand(quest: Quest, source: str, text: str) -> Play[bool]:
    return (yield from resolve_by_hand(_the_deck_master, partial(_log, quest), source, text))


def propose(quest: Quest, pc: Entity, text: str) -> Play[None]:
    """What is priced waits among the PC's choices, for them to pay for or not. Between scenarios there is no price."""
    most = PHASES if quest.kind else 0
    log = partial(_log, quest)
    price = yield from judge_proposal(_the_deck_master, log, pc.id, pc.name, text, most, COIN)
    if price:
        quest.errands.append(Errand(quest.next_serial(), text, price, pc.id))
    elif price is not None:
        yield from by_hand(quest, "An improvised action", text)


def _the_deck_master() -> str | None:
    return GM


def _log(quest: Quest, kind: str, facts: JsonObject) -> None:
    quest.announce(kind, ("DM-01", "DM-R24"), facts)
