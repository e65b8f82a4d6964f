"""Starts the server, and prints where it can be reached."""

import asyncio
import errno
import socket
import sys
import threading
import webbrowser
from contextlib import AbstractContextManager, closing, suppress
from functools import partial
from pathlib import Path

import uvicorn

from jucker.app import App
from jucker.background.searcher import BackgroundSearcher
from jucker.background.store import ThreadedStore
from jucker.bots import LEVELS
from jucker.bots.outside.roster import Roster
from jucker.errors import JuckerError
from jucker.formats.files import file_errors
from jucker.formats.locks import lock
from jucker.server.addresses import Addresses, lan_addresses
from jucker.server.asgi import make_asgi_app
from jucker.server.event_loop import loop_name, room_for_connections
from jucker.server.gc_tuning import collect_when_grown
from jucker.server.operation import Operation, keep_up, log_events
from jucker.server.qr import print_qr
from jucker.server.rate_limits import MAX_SOCKETS, RateLimits
from jucker.server.timeouts import HttpProtocol, SocketProtocol
from jucker.server.websocket import MAX_MESSAGE_BYTES
from jucker.storage.database import Database
from jucker.text import message, printable, say

_LOOPBACK = "127.0.0.1"
_LOCK_NAME = "server.lock"
_PING_SECONDS = 10.0
_CONNECTIONS_A_SOCKET = 2
"""Connections to allow for each WebSocket: itself, and one for the pages' requests."""


def run(
    addresses: Addresses,
    port: int,
    folder: Path,
    roster: Roster,
    seed: int | None,
    *,
    open_browser: bool,
    language: str,
    site: Path | None,
    operation: Operation,
) -> None:
    """Serves until Ctrl+C. `language` is that of what is printed, and `site` the offline app."""
    announce_compiling = partial(print, say(message("game.compiling"), language), flush=True)
    max_connections = room_for_connections(MAX_SOCKETS * _CONNECTIONS_A_SOCKET)
    limits = RateLimits(bool(addresses.public_origin), max_connections // _CONNECTIONS_A_SOCKET)
    with (
        _listen(addresses, port) as listener,
        _lock_folder(folder),
        closing(ThreadedStore(Database(folder))) as store,
        closing(BackgroundSearcher(LEVELS, roster, announce_compiling)) as searcher,
    ):
        app = App(store, searcher, roster.names, seed)
        asgi = make_asgi_app(app, addresses, limits, operation, site)
        config = uvicorn.Config(
            asgi,
            loop=loop_name(),
            http=HttpProtocol.limited_to(max_connections),
            ws=SocketProtocol,
            log_level="error",  # Its warnings are of clients' mistakes, which would fill a log.
            lifespan="off",
            server_header=False,
            proxy_headers=bool(addresses.public_origin),
            forwarded_allow_ips=_LOOPBACK,
            ws_max_size=MAX_MESSAGE_BYTES,
            ws_ping_interval=_PING_SECONDS,
            ws_ping_timeout=_PING_SECONDS,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=3,
        )
        if operation.metrics_port is not None:
            from jucker.server.metrics import serve_metrics

            serve_metrics(operation.metrics_port, asgi, app, limits)
        if operation.log:
            log_events()
        port = listener.getsockname()[1]
        url = f"http://{_LOOPBACK}:{port}/"
        config.load()  # Its imports are slow, and are best done before anyone is invited.
        ready = message("server.ready", url=url, folder=printable(folder, 300))
        print(say(ready, language))
        _print_invitation(addresses, port, seed, language)
        sys.stdout.flush()
        if open_browser:
            # The socket already listens, so the browser's request waits for the server.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            _Server(config, app, operation, folder).run([listener])


class _Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, app: App, operation: Operation, folder: Path
    ) -> None:
        super().__init__(config)
        self._app, self._operation, self._folder = app, operation, folder

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._app.evenings.stop_waiting()
        self._app.matchmaker.stop_waiting()
        await super().shutdown(sockets)

    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        collector = asyncio.create_task(collect_when_grown(self.server_state.connections))
        await self._app.online_rounds.resume()
        upkeep = asyncio.create_task(keep_up(self._app, self._operation, self._folder))
        await super().serve(sockets)
        collector.cancel()
        upkeep.cancel()


def _print_invitation(addresses: Addresses, port: int, seed: int | None, language: str) -> None:
    links = [f"http://{address}:{port}/" for address in lan_addresses()] if addresses.lan else []
    lines = []
    if addresses.lan:
        lines.append(message("server.lan", url=links[0]) if links else message("server.no_network"))
    if links[1:]:
        lines.append(message("server.other_addresses", urls=" ".join(links[1:])))
    if addresses.public_origin:
        links.insert(0, f"{addresses.public_origin}/")
        lines.append(message("server.public", url=links[0], port=port))
    if links and seed is not None:
        lines.append(message("server.seeded"))
    for line in lines:
        print(say(line, language))
    if links:
        print_qr(links[0])


def _lock_folder(folder: Path) -> AbstractContextManager[None]:
    """Two servers on one folder would each keep a table in memory, and overwrite the other's."""
    with file_errors("cannot_write", folder):
        folder.mkdir(parents=True, exist_ok=True)
    return lock(folder / _LOCK_NAME, JuckerError("data_in_use", path=printable(folder, 300)))


def _listen(addresses: Addresses, port: int) -> socket.socket:
    try:
        listener = socket.create_server(("" if addresses.lan else _LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise JuckerError("port_in_use", port=port) from None
        raise JuckerError("cannot_listen", port=port, cause=error.strerror) from None
    # Connections inherit this. Without it a burst of small messages waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
