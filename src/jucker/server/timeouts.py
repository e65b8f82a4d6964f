"""Idle timeouts: ends connections that hold a socket unused, which uvicorn alone would keep."""

import asyncio
import ipaddress
from collections import Counter
from typing import ClassVar

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

REQUEST_SECONDS = 30.0
MAX_HTTP_CONNECTIONS_AN_ADDRESS = 200


class HttpProtocol(H11Protocol):
    """Each request has `REQUEST_SECONDS` to arrive, and its answer to be taken."""

    _open: ClassVar[Counter[str]] = Counter()
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._peer = self.client[0] if self.client else "127.0.0.1"
        self._open[self._peer] += 1
        self._restart_deadline()
        crowded = self._open[self._peer] > MAX_HTTP_CONNECTIONS_AN_ADDRESS
        if crowded and not ipaddress.ip_address(self._peer).is_loopback:
            transport.abort()

    def on_response_complete(self) -> None:
        if self._deadline:
            self._restart_deadline()
        super().on_response_complete()

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._release()
        super().handle_websocket_upgrade(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self._release()
        super().connection_lost(exc)

    def _restart_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = self.loop.call_later(REQUEST_SECONDS, self.transport.abort)

    def _release(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
            self._open[self._peer] -= 1
            if not self._open[self._peer]:
                del self._open[self._peer]


class SocketProtocol(WebSocketsSansIOProtocol):
    """Aborts where uvicorn would close, since that waits for ever if the client reads nothing."""

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        if self.transport.get_write_buffer_size():
            self.loop.call_later(self.close_timeout, self.transport.abort)

    def handle_ping(self) -> None:
        """A client that pings and reads nothing is cut off, since its pongs would pile up."""
        if self.writable.is_set():
            super().handle_ping()
        else:
            self.transport.abort()
