"""The GM's voice: narration, whispers and dice. None of it changes play."""

from collections.abc import Mapping
from typing import Final

from cardtable.kernel.chance import Chance
from cardtable.kernel.data import JsonObject
from cardtable.kernel.event import Event, Voice
from cardtable.kernel.eyes import eyes_of
from cardtable.kernel.ruling import NTH, Blank, Details, Form, pick

NARRATE: Final = "narrate"
WHISPER: Final = "whisper"
ROLL: Final = "roll"
TALK_KINDS: Final = (NARRATE, WHISPER, ROLL)

_DICE: Final = (
    Blank("dice", "How many", span=(1, 20), default=1),
    pick("die", "Die", {f"d{sides}": f"d{sides}" for sides in (2, 4, 6, 8, 10, 12, 20, 100)}, "d20"),
    pick("shown", "Who sees it", {"openly": "Everyone", "secretly": "Only you"}, "openly"),
)


def talk_forms(company: Mapping[str, str], speaker: str) -> list[Form]:
    others = {seat: name for seat, name in company.items() if seat != speaker}
    return [
        Form(NARRATE, "Narrate", (Blank("text", "What everyone is told"),), talk=True),
        Form(WHISPER, "Whisper", (pick("to", "To", others), Blank("text", "What only they are told")), talk=True),
        Form(ROLL, "Roll dice", _DICE, talk=True),
    ]


def talk(seats: tuple[str, ...], speaker: str, kind: str, details: Details, chance: Chance, rule: str) -> Event:
    """The dice have luck of their own, so that a roll changes no later shuffle."""
    said: JsonObject = {"by": speaker}
    own_eyes = eyes_of(seats, speaker)
    if kind == NARRATE:
        return Event(kind, (rule,), said | {"text": details["text"]})
    if kind == WHISPER:
        secret: JsonObject = {"to": details["to"], "text": details["text"]}
        return Event(kind, (rule,), said, secret, own_eyes | eyes_of(seats, str(details["to"])))
    dice = Chance(f"{chance.seed} table dice {details[NTH]}")
    rolls = [dice.roll(int(str(details["die"])[1:]), "") for _ in range(int(details["dice"]))]
    rolled: JsonObject = {"dice": f"{details['dice']}{details['die']}", "rolls": rolls, "total": sum(rolls)}
    if details["shown"] == "openly":
        return Event(kind, (rule,), said | rolled)
    return Event(kind, (rule,), said, rolled | {"in_secret": True}, own_eyes)


def tell_talk(kind: str, facts: JsonObject, voice: Voice) -> str:
    speaker = voice.subject(facts["by"])
    if kind == NARRATE:
        return f"{speaker} said: {in_quotes(facts['text'])}"
    if kind == WHISPER:
        if "text" not in facts:
            return f"{speaker} whispered to someone."
        return f"{speaker} whispered to {voice.name(facts['to'])}: {in_quotes(facts['text'])}"
    rolls = facts.get("rolls")
    if not isinstance(rolls, list):
        return f"{speaker} rolled dice in secret."
    working = f"{' + '.join([str(roll) for roll in rolls])} = " if len(rolls) > 1 else ""
    return f"{speaker} rolled {facts['dice']}{' in secret' if 'in_secret' in facts else ''}: {working}{facts['total']}."


def in_quotes(words: object) -> str:
    """A person's words, to end a line of the log with."""
    return f"\u201c{words}\u201d"
