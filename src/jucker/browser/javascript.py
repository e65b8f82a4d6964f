"""What web/offline/app-worker.js calls. It converts between JavaScript's values and Python's."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from pyodide.ffi import JsException, to_js

from jucker.browser.host import BrowserHost, PageConnection
from jucker.browser.searcher import BrowserSearcher
from jucker.errors import JuckerError

JsValue = Any


class _Chunks:
    """The `ChunkStorage` of store.py, by web/offline/chunk-storage.js."""

    def __init__(self, module: JsValue) -> None:
        self._module = module

    async def revision(self) -> str:
        return str(await _stored(self._module.revision()))

    async def load(self) -> tuple[str, bytes]:
        revision, chunks = await _stored(self._module.load())
        return revision, b"".join(chunk.to_bytes() for chunk in chunks)

    async def save(self, old: str, new: str, count: int, changed: Mapping[int, bytes]) -> bool:
        return bool(await _stored(self._module.save(old, new, count, to_js([*changed.items()]))))


async def _stored(promise: Awaitable[JsValue]) -> JsValue:
    try:
        return await promise
    except JsException as error:
        if error.name == "QuotaExceededError":
            raise JuckerError("device_full") from None
        raise JuckerError("device_storage", cause=error.name) from None


class Host:
    def __init__(self, chunks: JsValue, search: JsValue, on_fallback: Callable[[], None]) -> None:
        async def run_in_other_worker(job: bytes) -> bytes:
            """The other worker answers with the outcome, or else with the code of an error."""
            outcome = await search(to_js(job))
            if isinstance(outcome, str):
                raise JuckerError(outcome)
            return bytes(outcome.to_bytes())

        self._host = BrowserHost(_Chunks(chunks), BrowserSearcher(run_in_other_worker, on_fallback))
        self._connections: dict[int, PageConnection] = {}

    async def request(self, address: str, body: JsValue) -> JsValue:
        return to_js(await self._host.request(address, body.to_bytes() if body else None))

    def connect(
        self, number: int, code: str, new_table: str, send: Callable[[str], None]
    ) -> Awaitable[JsValue]:
        """Not a coroutine, so that `receive` and `close` know the number as soon as it returns."""
        connection = self._connections[number] = PageConnection(send)

        async def serve() -> JsValue:
            try:
                return to_js(await self._host.connect(code, connection, new_table))
            finally:
                del self._connections[number]

        return serve()

    def receive(self, number: int, text: str) -> None:
        if connection := self._connections.get(number):
            connection.receive(text)

    def close(self, number: int) -> None:
        if connection := self._connections.get(number):
            connection.dismiss()
