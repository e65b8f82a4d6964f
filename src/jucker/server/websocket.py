"""One browser's WebSocket to its table. However the browser behaves, the table never waits."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from typing import Annotated

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import Field, TypeAdapter

from jucker.app.table_requests import PROTOCOL, TableRequest
from jucker.app.table_session import TableSession
from jucker.errors import JuckerError
from jucker.formats.fields import JsonObject
from jucker.server.identity import HttpCaller, app_of
from jucker.server.parsing import parse_json
from jucker.server.rate_limits import MESSAGES, REQUESTS, TokenBucket
from jucker.tables.messages import refusal

MAX_MESSAGE_BYTES = 4096
MAX_UNSENT = 200
MAX_TOO_FAST = 50
_GOODBYE_SECONDS = 5.0
_DO_NOT_RETRY, _RETRY_WHEN_ASKED, _RETRY_LATER = 4000, 4001, 1013
_CLOSE_CODES = {
    **dict.fromkeys(("table_idle", "too_many_tabs", "saves_damaged"), _RETRY_WHEN_ASKED),
    **dict.fromkeys(("not_saved", "saves_locked", "sign_in_changed"), _RETRY_LATER),
    **dict.fromkeys(("too_fast", "too_slow", "too_many_tables"), _RETRY_LATER),
    **dict.fromkeys(("server_full", "too_many_connections", "table_crowded"), _RETRY_LATER),
}
_REQUEST: TypeAdapter[TableRequest] = TypeAdapter(
    Annotated[TableRequest, Field(discriminator="type")]
)

router = APIRouter(prefix="/api")


@router.websocket("/tables/{code}/socket")
async def table_socket(code: str, socket: WebSocket) -> None:
    connection = SocketConnection(socket)
    await socket.accept()
    try:
        connection.limits.bucket(REQUESTS, connection.address).spend()
        # It may be left out, since some tunnels drop a WebSocket's query.
        if socket.query_params.get("protocol", "1") != str(PROTOCOL):
            raise JuckerError("wrong_protocol", protocol=PROTOCOL)
        if not (await connection.identify()).has_cookie:
            raise JuckerError("no_cookie")
        async with AsyncExitStack() as stack:
            stack.enter_context(connection.limits.counting_socket(connection.address))
            with connection.trying_code():
                connecting = app_of(socket).lobby.connect(code, connection)
                session = await stack.enter_async_context(connecting)
            await connection.serve(session)
    except JuckerError as error:
        with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
            async with asyncio.timeout(_GOODBYE_SECONDS):
                await socket.send_text(_encoded(refusal(error)))
                await socket.close(_CLOSE_CODES.get(error.code, _DO_NOT_RETRY))


class SocketConnection(HttpCaller):
    """The `Connection` of app/interfaces.py. Messages wait in a bounded queue of its own."""

    def __init__(self, socket: WebSocket) -> None:
        super().__init__(socket)
        self._socket = socket
        self._note_move_seconds: Callable[[float], None] | None = socket.app.state.note_move_seconds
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

    async def serve(self, session: TableSession) -> None:
        """Runs until the browser leaves. If it is dismissed instead, this raises the reason."""
        sender = asyncio.create_task(self._send_all())
        receiver = asyncio.create_task(self._receive_all(session))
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

    async def _receive_all(self, session: TableSession) -> None:
        bucket, too_fast = TokenBucket(MESSAGES), 0
        while not self._ended.done():
            received = await self._socket.receive()
            if received["type"] == "websocket.disconnect":
                return
            kind, self._in_request = None, True
            try:
                bucket.spend()
                request = parse_json(_REQUEST, received.get("text") or received.get("bytes") or "")
                kind = request.type
                await self._handle(session, request)
                too_fast = max(0, too_fast - 1)
            except JuckerError as error:
                self.send(refusal(error, kind))
                too_fast += error.code == "too_fast"
                if too_fast > MAX_TOO_FAST:
                    raise
            self._in_request = False
            await asyncio.sleep(0)  # A client with many messages waiting takes turns with others.

    async def _handle(self, session: TableSession, request: TableRequest) -> None:
        if self._note_move_seconds is None or request.type != "act":
            await session.handle(request)
            return
        began = time.perf_counter()
        await session.handle(request)
        self._note_move_seconds(time.perf_counter() - began)


def _encoded(message: JsonObject) -> str:
    """Named tuples go as lists."""
    return orjson.dumps(message, default=tuple).decode()
