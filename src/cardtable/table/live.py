"""The WebSocket that carries a visit. The token comes in the first message, so that it is never part of an address."""

import asyncio
from contextlib import suppress
from typing import Final

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from cardtable.kernel.data import JsonObject
from cardtable.kernel.errors import CardtableError
from cardtable.table.hall import Hall
from cardtable.table.orders import HELLO, MESSAGE, read
from cardtable.table.refusals import Full, TooLarge, status_of
from cardtable.table.visit import Visit

LARGEST_MESSAGE: Final = 8 * 1024
MOST_SPECTATORS: Final = 40
MOST_VISITS: Final = 64
MOST_PINGS: Final = 8
HELLO_SECONDS: Final = 20


def live_routes(hall: Hall) -> APIRouter:
    router = APIRouter()

    @router.websocket("/tables/{table_id}/live")
    async def live(socket: WebSocket, table_id: str) -> None:
        await socket.accept()
        with suppress(WebSocketDisconnect):
            try:
                await _stay(socket, await _admit(socket, hall, table_id))
            except TimeoutError:
                await socket.close()
            except CardtableError as error:
                await socket.send_json({"type": "shut", "status": status_of(error), "text": str(error)})
                await socket.close()

    return router


async def _admit(socket: WebSocket, hall: Hall, table_id: str) -> Visit:
    hello = read(HELLO, await asyncio.wait_for(_receive(socket), HELLO_SECONDS))
    room = hall.find(table_id)
    seat = room.seat_of(hello.token)
    # Spectators are turned away first, so that a crowd cannot lock a player out.
    if len(room.watchers) >= (MOST_SPECTATORS if seat is None else MOST_VISITS):
        raise Full("Too many pages have this table open.")
    if seat is not None:
        room.open_in_browser(seat)
    return Visit(hall, room, seat)


async def _stay(socket: WebSocket, visit: Visit) -> None:
    outdated = asyncio.Event()
    outdated.set()
    pings: asyncio.Queue[JsonObject] = asyncio.Queue(MOST_PINGS)

    def look(seat: str, thing: str) -> None:
        if visit.shows(thing) and not pings.full():
            pings.put_nowait({"type": "ping", "thing": thing, "name": visit.room.match.names[seat]})

    visit.room.watchers.add(outdated.set)
    visit.room.onlookers.add(look)
    tasks = [asyncio.create_task(work(socket, visit, outdated)) for work in (_listen, _show)]
    tasks.append(asyncio.create_task(_relay(socket, pings)))
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        visit.room.watchers.discard(outdated.set)
        visit.room.onlookers.discard(look)
        visit.desk.close()
        for task in tasks:
            task.cancel()


async def _listen(socket: WebSocket, visit: Visit, outdated: asyncio.Event) -> None:
    while True:
        text = await _receive(socket)
        try:
            await visit.obey(read(MESSAGE, text))
        except CardtableError as error:
            await socket.send_json({"type": "refused", "status": status_of(error), "text": str(error)})
        outdated.set()


async def _show(socket: WebSocket, visit: Visit, outdated: asyncio.Event) -> None:
    """Nothing queues up for a slow client: it gets the table as it stands when it is next ready."""
    while True:
        await outdated.wait()
        outdated.clear()
        await socket.send_json(visit.frame())


async def _relay(socket: WebSocket, pings: asyncio.Queue[JsonObject]) -> None:
    while True:
        await socket.send_json(await pings.get())


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text: str | bytes = message.get("text") or message.get("bytes") or ""
    if len(text) > LARGEST_MESSAGE:
        raise TooLarge(f"A message may be {LARGEST_MESSAGE} bytes long.")
    return text
