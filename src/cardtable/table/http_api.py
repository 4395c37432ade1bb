"""The HTTP API, for scripts and remote bots. The home page makes its tables through it too."""

import secrets
from typing import Final

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from cardtable.kernel.data import Json, JsonObject
from cardtable.kernel.parties import party_text
from cardtable.kernel.ruling import Form
from cardtable.table.hall import Hall
from cardtable.table.orders import ANSWER, NEW_TABLE, RULING, SEAT, UNDO, read
from cardtable.table.pace import Pace, Speed
from cardtable.table.refusals import BadToken, NotYours, Stopped, TooLarge
from cardtable.table.room import STOPPED, Room
from cardtable.table.tokens import digest

LARGEST_BODY: Final = 64 * 1024
LARGEST_WITH_PARTY: Final = 1024 * 1024
SETTLING_SECONDS: Final = 1.0


def api_routes(hall: Hall, host_key: str | None) -> APIRouter:
    router = APIRouter()
    host_digest = None if host_key is None else digest(host_key)

    @router.get("/healthz")
    async def health() -> JSONResponse:
        return JSONResponse({"ok": True})

    @router.post("/api/tables")
    async def create(request: Request) -> JSONResponse:
        if host_digest is not None and not secrets.compare_digest(digest(_token(request) or ""), host_digest):
            raise BadToken("Making a table on this server takes the host's key, which it printed when it started.")
        body = await _body(request, LARGEST_WITH_PARTY)
        order = read(NEW_TABLE, body)
        _check_size(body, LARGEST_BODY if order.party is None else LARGEST_WITH_PARTY)
        room, tokens = hall.open(order)
        await _settle(room)
        return JSONResponse({"id": room.id, "tokens": tokens}, 201, {"Location": f"/api/tables/{room.id}"})

    @router.get("/api/tables/{table_id}")
    async def look(request: Request, table_id: str) -> JSONResponse:
        room = hall.find(table_id)
        return JSONResponse(_state(room, room.seat_of(_token(request))))

    @router.post("/api/tables/{table_id}/choices")
    async def choose(request: Request, table_id: str) -> JSONResponse:
        room = hall.find(table_id)
        seat = room.seat_of(_token(request))
        answer = read(ANSWER, await _body(request))
        await room.move(seat, answer.step, [answer.key])
        await _settle(room)
        return JSONResponse(_state(room, seat))

    @router.get("/api/tables/{table_id}/rulings")
    async def list_rulings(request: Request, table_id: str) -> JSONResponse:
        room = hall.find(table_id)
        return JSONResponse(_powers(room, room.seat_of(_token(request))))

    @router.post("/api/tables/{table_id}/rulings")
    async def rule(request: Request, table_id: str) -> JSONResponse:
        order, room = read(RULING, await _body(request)), hall.find(table_id)
        seat = room.seat_of(_token(request))
        room.rule(seat, order.kind, order.details, order.step)
        await _settle(room)
        return JSONResponse(_state(room, seat))

    @router.post("/api/tables/{table_id}/undo")
    async def undo(request: Request, table_id: str) -> JSONResponse:
        order, room = read(UNDO, await _body(request)), hall.find(table_id)
        seat = room.seat_of(_token(request))
        room.undo(seat, order.step, order.sure)
        await _settle(room)
        return JSONResponse(_state(room, seat))

    @router.post("/api/tables/{table_id}/seats")
    async def fill_seat(request: Request, table_id: str) -> JSONResponse:
        order, room = read(SEAT, await _body(request)), hall.find(table_id)
        token = room.fill_seat(room.seat_of(_token(request)), order.seat, order.bot)
        return JSONResponse({"seat": order.seat, "token": token})

    @router.get("/api/tables/{table_id}/party")
    async def party(request: Request, table_id: str) -> Response:
        room = hall.find(table_id)
        if room.seat_of(_token(request)) is None:
            raise NotYours("A spectator cannot save the party. Send your seat's token.")
        return Response(party_text(room.match), media_type="application/json")

    return router


def _powers(room: Room, seat: str | None) -> JsonObject:
    rules = seat is not None and seat == room.seating.ruler
    deed = room.ledger.last if rules else None
    return {
        "step": room.match.step,
        "forms": [_form(form) for form in room.forms(seat)],
        "undo": None if deed is None else {"step": deed.step, "text": deed.words, "overtaken": deed.overtaken},
        "vacant": list(room.seating.vacant) if rules else [],
    }


def _form(form: Form) -> JsonObject:
    blanks: list[Json] = [
        {
            "name": blank.name,
            "label": blank.label,
            "choices": [{"key": choice.key, "label": choice.label} for choice in blank.choices],
            "span": None if blank.span is None else list(blank.span),
            "default": blank.default,
        }
        for blank in form.blanks
    ]
    named: JsonObject = {"kind": form.kind, "label": form.label, "about": form.about, "talk": form.talk}
    return named | {"given": dict(form.given), "blanks": blanks}


def _state(room: Room, seat: str | None) -> JsonObject:
    if room.stopped:
        raise Stopped(STOPPED)
    match = room.match
    pending: JsonObject | None = None
    if match.pending is not None and room.asks(seat):
        choices = [choice.as_json() for choice in match.pending.choices]
        pending = {"seat": seat, "kind": match.pending.kind, "prompt": match.pending.prompt, "choices": choices}
    result = None if match.result is None else match.result.as_json()
    view = match.view(seat if seat in match.seats else None)  # an undo may have taken the seat away meanwhile
    return {"step": match.step, "view": view, "pending": pending, "result": result}


async def _settle(room: Room) -> None:
    """Where nothing rests, the reply waits for the next question, which spares the client a round of polling."""
    if room.terms.pace is Pace.QUICK and room.speed is Speed.INSTANT and room.chairs:
        await room.settle(SETTLING_SECONDS)


def _token(request: Request) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise BadToken('Send the token as "Authorization: Bearer TOKEN".')
    return token.strip()


async def _body(request: Request, largest: int = LARGEST_BODY) -> bytes:
    body = b""
    async for chunk in request.stream():
        body += chunk
        _check_size(body, largest)
    return body


def _check_size(body: bytes, largest: int) -> None:
    if len(body) > largest:
        raise TooLarge(f"This request may be {largest} bytes long.")
