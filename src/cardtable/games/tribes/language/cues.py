"""The things that happen in a duel which a card can wait for."""

from dataclasses import dataclass, field
from typing import Final

from cardtable.cards.language.who import SOURCE_SLOT, SUBJECT_SLOT, YOU, Group, Pick, Who

DAMAGE: Final = "damage"
HEAL: Final = "heal"
DRAIN: Final = "drain"
LOSE_LIFE: Final = "lose life"
PREVENT: Final = "prevent"
REFLECT: Final = "reflect"
DRAW: Final = "draw"
DISCARD: Final = "discard"
PLAY: Final = "play"
AIM: Final = "aim"
CANCEL: Final = "cancel"
DRAW_CHAOS: Final = "draw chaos"
SUMMON: Final = "summon"
DEFEAT: Final = "defeat"
ELIMINATE: Final = "eliminate"
GO_CHAOTIC: Final = "go chaotic"
TURN_START: Final = "turn start"
TURN_END: Final = "turn end"

_VERBS: Final = {
    DAMAGE: "take damage",
    HEAL: "heal",
    DRAIN: "drain",
    LOSE_LIFE: "lose Life, by damage or otherwise",
    PREVENT: "prevent or reflect damage",
    REFLECT: "reflect damage",
    DRAW: "draw a card",
    DISCARD: "discard a card",
    AIM: "are targeted or threatened",
    CANCEL: "cancel a card",
    DRAW_CHAOS: "draw a Chaos card",
    SUMMON: "enter play",
    DEFEAT: "are defeated",
    ELIMINATE: "are eliminated",
    GO_CHAOTIC: "go Chaotic",
    TURN_START: "start a turn",
    TURN_END: "end a turn",
}


@dataclass(frozen=True, slots=True)
class When:
    """Something of a `kind` happens to `unit`, caused by `by` with one of `cards`. None is anyone, or anything."""

    kind: str
    unit: Who | None = None
    by: Who | None = None
    cards: Group | None = None
    would: bool = False
    lethal: bool = False
    at_least: int = 0
    may_be_once: bool = field(default=False, compare=False)  # "your turn", and not "each of your turns"
    answering: Group | None = None  # a Reaction has to be in answer to such a card of yours

    def occasion(self) -> str:
        card = "a card" if self.cards is None else f"any {self.cards.noun}"
        if self.kind == PLAY:
            answer = "" if self.answering is None else f" in answer to your {self.answering.noun}"
            return _one(self.unit, f"play {card}") + answer
        verb = _VERBS[self.kind]
        if self.lethal or self.at_least:
            verb = verb.replace("damage", "lethal damage" if self.lethal else f"at least {self.at_least} damage")
        causes = [] if self.cards is None else [card]
        causes += [] if self.by is None else [_one(self.by, "").strip()]
        because = f" because of {' from '.join(causes)}" if causes else ""
        return _one(self.unit, f"would {verb.replace('are ', 'be ')}" if self.would else verb) + because

    def parties(self) -> tuple[Who, ...]:
        named = []
        if self.kind in (DAMAGE, AIM, PREVENT, REFLECT, DRAIN, CANCEL, DEFEAT, DISCARD) and self.by != YOU:
            kinds = -1 if self.by is None else self.by.group.kinds
            noun = "the other party" if self.kind in (DRAIN, CANCEL) else "the one who caused it"
            named.append(Who(Pick.BOUND, Group(noun, kinds), slot=SOURCE_SLOT))
        if self.unit != YOU:
            group = Group("one", -1) if self.unit is None else self.unit.group
            subject = Who(Pick.BOUND, Group(f"that {group.noun}", group.kinds), slot=SUBJECT_SLOT)
            named.insert(0 if self.kind == DEFEAT else len(named), subject)
        return tuple(named)


ANY_TIME: Final = When("any time")


def _one(who: Who | None, verb: str) -> str:
    """In a cue, "each opponent" is any one of them."""
    someone = who or Who(Pick.BOUND, Group("anyone", -1))
    text = someone.does(verb) if verb else someone.name()
    return "any" + text.removeprefix("each") if text.startswith("each ") else text
