"""One browser's WebSocket to its table."""

import asyncio
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

from jucker.errors import JuckerError
from jucker.narration.scene import Json
from jucker.server.bodies import PROTOCOL, Move, parse
from jucker.tables.lobby import Lobby
from jucker.tables.table import Table, refusal

MAX_UNSENT = 200
REFUSED = 4000
"""The close code after which connecting again will not help."""
_TRY_AGAIN = 1013


async def attend(socket: WebSocket, lobby: Lobby, table_id: str, token: str) -> None:
    await socket.accept()
    outbox: asyncio.Queue[Json] = asyncio.Queue()
    try:
        if socket.query_params.get("protocol") != str(PROTOCOL):
            raise JuckerError("wrong_protocol", protocol=PROTOCOL)
        async with lobby.sit(table_id, token, outbox.put_nowait) as (table, seat):
            sender = asyncio.create_task(_send_all(socket, outbox))
            try:
                await _receive_all(socket, table, seat, outbox)
            finally:
                sender.cancel()
    except JuckerError as error:
        with suppress(WebSocketDisconnect):
            await socket.send_json(refusal(error))
            await socket.close(_TRY_AGAIN if error.code == "storage" else REFUSED)


async def _send_all(socket: WebSocket, outbox: asyncio.Queue[Json]) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await socket.send_json(await outbox.get())


async def _receive_all(
    socket: WebSocket, table: Table, seat: int, outbox: asyncio.Queue[Json]
) -> None:
    """Ends when the browser leaves, or sends on without reading its answers."""
    while outbox.qsize() < MAX_UNSENT:
        received = await socket.receive()
        if received["type"] == "websocket.disconnect":
            return
        try:
            move = parse(Move, received.get("text") or received.get("bytes") or "")
            if move.type == "deal":
                await table.deal(move.version)
            else:
                await table.act(seat, move.version, move.action)
        except JuckerError as error:
            outbox.put_nowait(refusal(error))
