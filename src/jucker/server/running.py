"""Starts the server, on this machine only."""

import errno
import socket
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path

import uvicorn

from jucker.bots import LEVELS
from jucker.errors import JuckerError
from jucker.server.app import make_app
from jucker.server.bodies import MAX_MESSAGE_BYTES
from jucker.tables.lobby import Lobby
from jucker.tables.store import Store
from jucker.tables.thinking import Thinkers
from jucker.text import message, printable, say

HOST = "127.0.0.1"


def run(port: int, folder: Path, seed: int | None, open_browser: bool, language: str) -> None:
    thinkers = Thinkers(LEVELS, lambda: print(say(message("game.compiling"), language), flush=True))
    with _listen(port) as listener, closing(Lobby(Store(folder), thinkers, seed)) as lobby:
        config = uvicorn.Config(
            make_app(lobby),
            log_level="warning",
            lifespan="off",
            ws_max_size=MAX_MESSAGE_BYTES,
            timeout_graceful_shutdown=3,
        )
        url = f"http://{HOST}:{listener.getsockname()[1]}/"
        config.load()  # Its imports are slow, and are best done before anyone is invited.
        ready = message("server.ready", url=url, folder=printable(folder, 300))
        print(say(ready, language), flush=True)
        if open_browser:
            # The socket already listens, so the browser's request waits for the server.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise JuckerError("port_in_use", port=port) from None
        raise JuckerError("cannot_listen", port=port, cause=error.strerror) from None
    # Connections inherit this. Without it a burst of small messages waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
