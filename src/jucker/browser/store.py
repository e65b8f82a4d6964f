"""The app's store in a browser: SQLite in memory, saved in chunks before a write returns.

Each tab has its own copy of the database. A save succeeds only if no other tab has saved since the
copy was loaded, and otherwise the write is made again on a fresh copy. So no tab holds a lock,
which a tab that the phone has frozen could keep for ever.
"""

import asyncio
import secrets
from collections.abc import Callable, Mapping
from typing import Protocol, TypeVar, TypeVarTuple

from jucker.errors import JuckerError
from jucker.storage.database import Database, MemoryDatabase

CHUNK_BYTES = 32_768
_Args = TypeVarTuple("_Args")
_Value = TypeVar("_Value")


class ChunkStorage(Protocol):
    """A durable file in numbered chunks, with a revision token. Its failures are JuckerErrors."""

    async def revision(self) -> str:
        """Empty if nothing has been saved."""

    async def load(self) -> tuple[str, bytes]:
        """The revision, and the whole file."""

    async def save(self, old: str, new: str, count: int, changed: Mapping[int, bytes]) -> bool:
        """Saves all or nothing, and leaves `count` chunks. False if the revision is not `old`."""


class BrowserStore:
    """The `Store` of app/interfaces.py."""

    def __init__(self, storage: ChunkStorage, on_conflict: Callable[[JuckerError], None]) -> None:
        """`on_conflict` is told when another tab has played on at a table that is open here."""
        self._storage, self._on_conflict = storage, on_conflict
        self._lock = asyncio.Lock()
        self._db: MemoryDatabase | None = None
        self._revision, self._saved = "", b""

    async def read(self, work: Callable[[Database, *_Args], _Value], /, *args: *_Args) -> _Value:
        async with self._lock:
            db = await self._latest()
            try:
                return work(db, *args)
            except JuckerError as error:
                raise _for_players(error) from None

    async def write(self, work: Callable[[Database, *_Args], None], /, *args: *_Args) -> None:
        async with self._lock:
            while True:
                db = await self._latest()
                try:
                    with db.transaction():
                        work(db, *args)
                except JuckerError as error:
                    if (reworded := _for_players(error)).code == "open_in_other_tab":
                        self._on_conflict(reworded)
                    raise reworded from None
                self._db = None  # Until it is saved, this copy is ahead of what is stored.
                if await self._save(db.image()):
                    self._db = db
                    return

    async def _latest(self) -> MemoryDatabase:
        if self._db is None or await self._storage.revision() != self._revision:
            self._db = None
            self._revision, self._saved = await self._storage.load()
            try:
                self._db = MemoryDatabase(self._saved)
            except JuckerError as error:
                raise _for_players(error) from None
        return self._db

    async def _save(self, image: bytes) -> bool:
        starts = range(0, len(image), CHUNK_BYTES)
        changed = {
            number: chunk
            for number, start in enumerate(starts)
            if (chunk := image[start : start + CHUNK_BYTES])
            != self._saved[start : start + CHUNK_BYTES]
        }
        revision = secrets.token_hex(8)
        if not await self._storage.save(self._revision, revision, len(starts), changed):
            return False
        self._revision, self._saved = revision, image
        return True


def _for_players(error: JuckerError) -> JuckerError:
    """The database's own errors speak of files and flags, which a browser does not have."""
    if error.code == "data_too_new":
        return JuckerError("app_too_old")
    if error.code not in ("storage", "data_foreign"):
        return error
    cause = str(error.message.args.get("cause", error.code))
    # A step's key is its table, game and version, so two tabs cannot both store the next one.
    if cause.startswith("UNIQUE constraint failed: steps."):
        return JuckerError("open_in_other_tab")
    return JuckerError("device_storage", cause=cause)
