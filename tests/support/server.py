"""A real `jucker serve` process on loopback."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from socket import create_connection, create_server

from websockets.sync.client import connect

JUCKER = [sys.executable, "-m", "jucker"]
ENGLISH = {**os.environ, "JUCKER_LANG": "en"}
CLUBS = {"partner": "club", "opponents": "club"}
"""For where the level does not matter: the default partner needs a worker."""


class Server:
    def __init__(self, data, seed=1, command=JUCKER, flags=(), port=0):
        self.data, self.seed, self.port = Path(data), seed, port
        self._command, self._flags = command, flags
        self.start()

    def start(self):
        """Starts it, or starts it again on the same port and data."""
        flags = ["--port", self.port, "--data", self.data, "--no-browser", *self._flags]
        flags += [] if self.seed is None else ["--seed", self.seed]
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [*self._command, "serve", *map(str, flags)],
            stdout=pipe,
            stderr=pipe,
            encoding="utf-8",
            env=ENGLISH,
        )
        ready = self.process.stdout.readline()
        assert ready, self.process.stderr.read()
        self.url, port = re.search(r"(http://127.0.0.1:(\d+))/", ready).groups()
        self.port = int(port)

    def kill(self):
        """Ends it without warning, and returns what it wrote to stderr."""
        self.process.kill()
        return self.process.communicate()[1]

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        log = self.kill()
        assert failure or log == "", log


def patched(**constants):
    """A `jucker` command with other limits: `server_limits__MAX_SOCKETS=3`, say."""
    lines = []
    for name, value in constants.items():
        module, constant = name.split("__")
        module = f"jucker.{module.replace('_', '.', 1)}"
        lines += [f"import {module}", f"assert {module}.{constant}"]
        lines += [f"{module}.{constant} = {value!r}"]
    return [sys.executable, "-c", "\n".join([*lines, "from jucker.cli import main", "main()"])]


def free_port():
    with create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_open(port):
    with suppress(OSError), create_connection(("127.0.0.1", port)):
        return True


class Client:
    """One browser's worth of cookies."""

    def __init__(self, server, headers=None):
        self.server, self.cookie, self._headers = server, "", headers or {}

    def request(self, path, body=None, headers=None):
        connection = HTTPConnection("127.0.0.1", self.server.port, timeout=20)
        data = body if isinstance(body, bytes | None) else json.dumps(body)
        method = "GET" if body is None else "POST"
        connection.request(method, path, data, {**self._all_headers(), **(headers or {})})
        response = connection.getresponse()
        response.text = response.read().decode()
        connection.close()
        self.cookie = response.getheader("Set-Cookie", self.cookie).partition(";")[0]
        return response

    def json(self, path, body=None):
        return json.loads(self.request(path, body).text)

    def new_table(self, bots=CLUBS, **rules):
        return self.json("/api/tables", {"rules": rules, **bots})["table"]

    def socket(self, table, protocol=1, **options):
        address = f"ws://127.0.0.1:{self.server.port}/api/tables/{table}/socket?protocol={protocol}"
        if not self.cookie:
            self.request("/api/player", {})
        return connect(address, additional_headers=self._all_headers(), proxy=None, **options)

    @contextmanager
    def playing(self, table):
        """The socket of a private table, whose game is started if it has not been."""
        with self.socket(table) as socket:
            if json.loads(socket.recv(timeout=20))["version"] == 0:
                socket.send(json.dumps({"type": "deal", "version": 0}))
            yield socket

    def _all_headers(self):
        return {"Cookie": self.cookie, **self._headers}


def receive(socket):
    """The next update or refusal."""
    while True:
        received = json.loads(socket.recv(timeout=20))
        if received["type"] in ("sync", "step", "refused"):
            return received


def until_my_move(socket):
    """The updates up to the one that the player must answer."""
    updates = [receive(socket)]
    while not (updates[-1]["view"]["legal"] or updates[-1]["view"]["result"]):
        updates.append(receive(socket))
    return updates


def answer(socket, update):
    """Makes the first legal move, or asks for the next deal."""
    legal = update["view"]["legal"]
    move = {"type": "act", "action": legal[0]} if legal else {"type": "deal"}
    socket.send(json.dumps({**move, "version": update["version"]}))
