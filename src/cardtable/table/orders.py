"""What clients send, checked at the edge."""

from typing import Annotated, Literal, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict, Field, JsonValue, TypeAdapter, ValidationError

from cardtable.kernel.errors import UsageError, quoted
from cardtable.table.pace import Pace, Speed

T = TypeVar("T")

LONGEST_MOVE = 64


class Order(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class NewTable(Order):
    """A deck is only ever an id here, and there is no seed or pack: a client must not pick the luck or name a file.

    For the same reason a `party` is the text of its file.
    """

    game: str
    players: int | None = None
    scenario: str | None = None
    options: dict[str, JsonValue] | None = None
    decks: dict[str, str] | None = None
    bots: dict[str, str] | None = None
    names: dict[str, str] | None = None
    party: str | None = None
    pace: Pace | None = None
    speed: Speed | None = None
    browser: bool = False


class Answer(Order):
    step: int
    key: str


class RulingOrder(Order):
    """With a `step`, one that is sent twice is made once."""

    kind: str
    details: dict[str, int | str] = {}
    step: int | None = None


class UndoOrder(Order):
    step: int
    sure: bool = False


class SeatOrder(Order):
    seat: str
    bot: str | None = None


class Hello(Order):
    token: str | None


class Move(Order):
    """The whole draft so far, so that a message which arrives twice means the same. No keys drops the draft."""

    type: Literal["move"]
    step: int
    keys: Annotated[list[str], Field(max_length=LONGEST_MOVE)]
    sure: bool = False


class Arm(Order):
    type: Literal["arm"]
    armed: bool


class SetSpeed(Order):
    type: Literal["speed"]
    speed: Speed


class OpenDesk(Order):
    """All that the ruling tools show. `at` is a thing, or one of the menus that belong to none."""

    type: Literal["desk"]
    ruling: bool = False
    at: str | None = None
    form: str | None = None


class Ruling(Order):
    type: Literal["rule"]
    kind: str
    details: dict[str, int | str]


class Undo(UndoOrder):
    type: Literal["undo"]


class FillSeat(SeatOrder):
    type: Literal["seat"]


class Delegate(Order):
    type: Literal["delegate"]
    to_bot: bool


class Point(Order):
    type: Literal["point"]
    thing: str


class Command(Order):
    type: Literal["hint", "concede", "rematch"]


Message: TypeAlias = Move | Arm | SetSpeed | OpenDesk | Ruling | Undo | FillSeat | Delegate | Point | Command

NEW_TABLE = TypeAdapter(NewTable)
ANSWER = TypeAdapter(Answer)
RULING = TypeAdapter(RulingOrder)
UNDO = TypeAdapter(UndoOrder)
SEAT = TypeAdapter(SeatOrder)
HELLO = TypeAdapter(Hello)
MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def read(shape: TypeAdapter[T], text: str | bytes) -> T:
    try:
        return shape.validate_json(text)
    except ValidationError as error:
        problem = error.errors()[0]
    field = quoted(".".join(map(str, problem["loc"])))
    if problem["type"] == "extra_forbidden":
        raise UsageError(f"The field {field} is not accepted here.")
    if problem["type"] == "missing":
        raise UsageError(f"The field {field} is required.")
    if not problem["loc"]:
        raise UsageError("Send one JSON object, of a kind that this address takes.")
    raise UsageError(f"The field {field} is wrong. {problem['msg']}.")
