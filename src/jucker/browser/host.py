"""What a server is to the page, inside the browser: requests, and a connection to a table."""

import asyncio
import json
import logging
from collections.abc import Callable
from typing import get_args

from jucker.app import App
from jucker.app.interfaces import Quota, Searcher
from jucker.app.table_requests import TableRequest
from jucker.app.table_session import TableSession
from jucker.browser import backup
from jucker.browser.routes import answer, create_table
from jucker.browser.store import BrowserStore, ChunkStorage
from jucker.errors import JuckerError
from jucker.formats.fields import JsonObject
from jucker.storage.saved_tables import has_table
from jucker.tables.messages import refusal

_REQUESTS = {kind.type: kind for kind in get_args(TableRequest)}
_FOR_GOOD = ("no_such_table", "table_damaged", "not_your_table")
_DO_NOT_RETRY, _RETRY_WHEN_ASKED = 4000, 4001
_log = logging.getLogger(__name__)


class DeviceOwner:
    """The `Caller` of app/interfaces.py. All that a browser stores is one player's."""

    owner = "device"

    def spend(self, quota: Quota) -> None:
        """Nobody else shares the device, so there are no limits."""


class PageConnection(DeviceOwner):
    """The `Connection` of app/interfaces.py."""

    def __init__(self, send_text: Callable[[str], None]) -> None:
        self._send_text = send_text
        self._inbox: asyncio.Queue[str | JuckerError | None] = asyncio.Queue()

    def send(self, message: JsonObject) -> None:
        self._send_text(json.dumps(message))

    def dismiss(self, why: JuckerError | None = None) -> None:
        self._inbox.put_nowait(why)

    def receive(self, text: str) -> None:
        self._inbox.put_nowait(text)

    async def serve(self, session: TableSession) -> None:
        """Handles requests in order until it is dismissed, and raises the reason, if any."""
        while isinstance(received := await self._inbox.get(), str):
            fields = json.loads(received)
            try:
                await session.handle(_REQUESTS[fields["type"]](**fields))
            except JuckerError as error:
                self.send(refusal(error, fields["type"]))
        if received:
            raise received


class BrowserHost:
    def __init__(self, storage: ChunkStorage, searcher: Searcher) -> None:
        self._connections: set[PageConnection] = set()
        self._store = BrowserStore(storage, self._dismiss_all)
        self._app, self._searcher = App(self._store, searcher), searcher

    async def request(self, address: str, body: bytes | None) -> tuple[bool, str]:
        """Whether it went well, and the answer or the error as JSON."""
        try:
            if address == "export":
                return True, await backup.export_data(self._store, json.loads(body or b"{}"))
            if address == "import":
                added = backup.import_data(self._store, self._searcher, DeviceOwner(), body or b"")
                return True, json.dumps(await added)
            return True, await answer(self._app, DeviceOwner(), address, body)
        except JuckerError as error:
            failure = error
        except Exception as error:  # Such as a value of the wrong type in a damaged score sheet.
            _log.exception("A request failed")
            failure = JuckerError("bad_request", where=address, cause=type(error).__name__)
        return False, json.dumps({"error": failure.message})

    async def connect(
        self, code: str, connection: PageConnection, new_table: str = ""
    ) -> tuple[int, str] | None:
        """Serves a connection to its end. If it was sent away: the close code, and the refusal.

        `new_table` is a request as JSON, from which the table is made if it does not exist yet.
        """
        self._connections.add(connection)
        try:
            if new_table and not await self._store.read(has_table, code):
                await create_table(self._app, connection, new_table.encode(), code)
            async with self._app.lobby.connect(code, connection) as session:
                await connection.serve(session)
        except JuckerError as error:
            close_code = _DO_NOT_RETRY if error.code in _FOR_GOOD else _RETRY_WHEN_ASKED
            return close_code, json.dumps(refusal(error))
        finally:
            self._connections.remove(connection)
        return None

    def _dismiss_all(self, why: JuckerError) -> None:
        for connection in self._connections:
            connection.dismiss(why)
