"""What comes to the GM to judge: a player's proposal, and text that is resolved by hand."""

from collections.abc import Callable
from typing import Final

from cardtable.kernel.data import JsonObject
from cardtable.kernel.decision import Choice, Decision, Play, Question, ask
from cardtable.kernel.event import Voice
from cardtable.kernel.ruling import PROPOSE, Blank, Form
from cardtable.parts.talk import in_quotes

PROPOSAL: Final = Form(PROPOSE, "Propose an action", (Blank("text", "What do you try to do?"),))

PRICE: Final = Question("price", "judging a proposal")
BY_HAND: Final = Question("by_hand", "resolving something by hand")

ALLOW: Final = Choice("allow", "Allow it, for free")
REFUSE: Final = Choice("refuse", "Refuse it")
RESOLVED: Final = Choice("resolved", "It is resolved")
NO_EFFECT: Final = Choice("nothing", "Nothing comes of it")

# The kinds of event.
PROPOSED: Final = "proposed"
JUDGED: Final = "judged"
HANDED_OVER: Final = "handed_over"
SETTLED: Final = "settled"
JUDGING_KINDS: Final = (PROPOSED, JUDGED, HANDED_OVER, SETTLED)

Log = Callable[[str, JsonObject], None]
Judge = Callable[[], str | None]
"""The seat that judges, or None if it has left the match."""


def judge_proposal(judge: Judge, log: Log, unit: str, name: str, text: str, most: int, coin: str) -> Play[int | None]:
    """The price in `coin` that is put on it, from 0 to `most`, or None if it is refused."""
    log(PROPOSED, {"unit": unit, "text": text})
    prices = [Choice(f"price:{price}", f"{price} {coin}") for price in range(1, most + 1)]
    prompt = f"{name} proposes: {in_quotes(text)} What does it cost?"
    choice = yield from ask(_to_judge, judge, PRICE, prompt, (ALLOW, *prices, REFUSE))
    if choice is None:
        return None
    price = None if choice is REFUSE else 0 if choice is ALLOW else int(choice.key.partition(":")[2])
    log(JUDGED, {"by": judge(), "unit": unit, "price": price, "coin": coin})
    return price


def resolve_by_hand(judge: Judge, log: Log, source: str, text: str) -> Play[bool]:
    """Play waits while the judge makes whatever rulings the text calls for. False if nothing came of it."""
    log(HANDED_OVER, {"by": judge(), "source": source, "text": text})
    prompt = f"{source}: {in_quotes(text)} Make any rulings that it calls for, then go on."
    choice = yield from ask(_to_judge, judge, BY_HAND, prompt, (RESOLVED, NO_EFFECT))
    if choice is not None:
        log(SETTLED, {"by": judge(), "source": source, "worked": choice is RESOLVED})
    return choice is RESOLVED


def judging_advice(decision: Decision) -> list[float] | None:
    """A bot cannot read, so it charges nothing and makes nothing happen. None for any other kind of decision."""
    if decision.question is not PRICE and decision.question is not BY_HAND:
        return None
    return [float(choice is ALLOW or choice is NO_EFFECT) for choice in decision.choices]


def tell_judging(kind: str, facts: JsonObject, voice: Voice) -> str:
    if kind == PROPOSED:
        return f"{voice.subject(facts['unit'])} proposed: {in_quotes(facts['text'])}"
    if kind == HANDED_OVER:
        return f"{facts['source']} came to {voice.name(facts['by'])}, to resolve by hand: {in_quotes(facts['text'])}"
    judge = voice.subject(facts["by"])
    if kind == SETTLED:
        return f"{judge} {'finished resolving it' if facts['worked'] else 'let nothing come of it'}."
    proposal = f"{voice.whose(facts['unit'])} proposal"
    if facts["price"] is None:
        return f"{judge} refused {proposal}."
    if facts["price"] == 0:
        return f"{judge} allowed {proposal}, for free."
    return f"{judge} priced {proposal} at {facts['price']} {facts['coin']}."


def _to_judge(judge: Judge, question: Question, prompt: str, choices: tuple[Choice, ...]) -> Decision | None:
    seat = judge()
    return None if seat is None else Decision(question, seat, (seat,), prompt, choices)
