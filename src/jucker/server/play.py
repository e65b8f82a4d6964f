"""One browser's WebSocket to its table. However it behaves, the table never waits for it."""

import asyncio
from contextlib import AsyncExitStack, suppress

import orjson
from fastapi import WebSocket, WebSocketDisconnect

from jucker.errors import JuckerError
from jucker.formats.fields import JsonObject
from jucker.server.bodies import parse
from jucker.server.limits import COACHING, MESSAGES, REQUESTS, TALK, Allowance, Limits
from jucker.server.requests import PROTOCOL, REQUEST, Chat, Hint, RoomRequest
from jucker.tables.lobby import Lobby
from jucker.tables.messages import refusal
from jucker.tables.table import Table

MAX_UNSENT = 200
MAX_TOO_FAST = 50
_GOODBYE_SECONDS = 5.0
_REFUSED, _RESTING, _TRY_AGAIN = 4000, 4001, 1013
_CLOSE_CODES = {
    **dict.fromkeys(("table_idle", "too_many_tabs"), _RESTING),
    **dict.fromkeys(("not_saved", "too_fast", "too_slow", "too_many_tables"), _TRY_AGAIN),
    **dict.fromkeys(("server_full", "too_many_connections", "table_crowded"), _TRY_AGAIN),
}


class Connection:
    def __init__(self, socket: WebSocket, owner: str, limits: Limits) -> None:
        self.owner, self._socket, self._limits = owner, socket, limits
        self._outbox: asyncio.Queue[str] = asyncio.Queue()
        self._ended: asyncio.Future[JuckerError | None] = asyncio.get_running_loop().create_future()
        self._in_request = False

    def send(self, message: JsonObject) -> None:
        if self._outbox.qsize() >= MAX_UNSENT:
            self.dismiss(JuckerError("too_slow"))
        elif not self._ended.done():
            self._outbox.put_nowait(_encoded(message))

    def dismiss(self, why: JuckerError | None) -> None:
        if not self._ended.done():
            self._ended.set_result(why)

    async def serve(self, table: Table) -> None:
        """Until the browser leaves. Raises the reason if it is sent away."""
        sender = asyncio.create_task(self._send_all())
        receiver = asyncio.create_task(self._receive_all(table))
        receiver.add_done_callback(lambda _: self.dismiss(None))
        try:
            why = await self._ended
        finally:
            sender.cancel()
            if not self._in_request:
                receiver.cancel()
            await asyncio.wait([receiver])
        if not receiver.cancelled():
            receiver.result()
        if why:
            raise why

    async def _send_all(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                await self._socket.send_text(await self._outbox.get())

    async def _receive_all(self, table: Table) -> None:
        allowance, too_fast = Allowance(MESSAGES), 0
        while not self._ended.done():
            received = await self._socket.receive()
            if received["type"] == "websocket.disconnect":
                return
            kind, self._in_request = None, True
            try:
                allowance.spend()
                request = parse(
                    REQUEST.validate_json, received.get("text") or received.get("bytes")
                )
                kind = request.type
                if isinstance(request, Chat | RoomRequest):
                    self._limits.allowance(TALK, self.owner).spend()
                if isinstance(request, Hint):
                    self._limits.allowance(
                        COACHING, self._limits.caller(self._socket.client)
                    ).spend()
                await request.make(table, self)
                too_fast = max(0, too_fast - 1)
            except JuckerError as error:
                self.send(refusal(error, kind))
                too_fast += error.code == "too_fast"
                if too_fast > MAX_TOO_FAST:
                    raise
            self._in_request = False
            await asyncio.sleep(0)  # A client with many messages waiting takes turns with others.


async def attend(
    socket: WebSocket, lobby: Lobby, limits: Limits, code: str, owner: str | None
) -> None:
    caller = limits.caller(socket.client)
    await socket.accept()
    try:
        limits.allowance(REQUESTS, caller).spend()
        # It may be left out, since some tunnels drop a WebSocket's query.
        if socket.query_params.get("protocol", "1") != str(PROTOCOL):
            raise JuckerError("wrong_protocol", protocol=PROTOCOL)
        if owner is None:
            raise JuckerError("no_cookie")
        connection = Connection(socket, owner, limits)
        async with AsyncExitStack() as stack:
            stack.enter_context(limits.socket(caller))
            with limits.looking_up(caller):
                table = await stack.enter_async_context(lobby.visit(code, connection))
            await connection.serve(table)
    except JuckerError as error:
        with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await socket.send_text(_encoded(refusal(error)))
                await socket.close(_CLOSE_CODES.get(error.code, _REFUSED))


def _encoded(message: JsonObject) -> str:
    """Named tuples go as lists."""
    return orjson.dumps(message, default=tuple).decode()
