"""The SQLite file: opening it, migrating it, and turning its failures into JuckerErrors."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jucker.errors import JuckerError
from jucker.storage.migrations import APPLICATION_ID, MIGRATIONS
from jucker.text import printable

FILE_NAME = "jucker.sqlite3"
_FAULTS = {
    # With no code, Python could not decode a text. A plain error is a missing table or column.
    **dict.fromkeys((0, sqlite3.SQLITE_ERROR), "damaged"),
    **dict.fromkeys((sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB), "damaged"),
    **dict.fromkeys((sqlite3.SQLITE_BUSY, sqlite3.SQLITE_READONLY), "locked"),
}
"""By SQLite's primary result code, the `fault` in a `storage` error. Any other has None."""


class Database:
    """Use it from one thread at a time, and write within a `transaction`."""

    def __init__(self, folder: Path) -> None:
        path = folder / FILE_NAME
        self._shown_path = printable(path, 300)
        # SQLite would not say why it fails, as after a backup was restored by another user.
        if path.exists() and not os.access(path, os.R_OK | os.W_OK):
            raise JuckerError("database_denied", path=self._shown_path)
        with self._errors():
            self._db = sqlite3.connect(path, check_same_thread=False)
            # On macOS a plain fsync leaves the data in the drive's cache. Others ignore this.
            self._db.execute("PRAGMA fullfsync = ON")
            self._db.execute("PRAGMA cache_size = -32000")  # In kB. It holds a busy club's pages.
            self._migrate()
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            self._db.execute("PRAGMA foreign_keys = ON")

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """When the block ends, all that was written in it is on disk, or else none of it is."""
        with self._errors(), self._db:
            yield

    def read(self, query: str, *values: object) -> list[Any]:
        with self._errors():
            return self._db.execute(query, values).fetchall()

    def write(self, statement: str, *values: object) -> None:
        self._db.execute(statement, values)

    def _migrate(self, up_to: int | None = None) -> None:
        ((version,),) = self.read("PRAGMA user_version")
        is_empty = not version and not self.read("SELECT 1 FROM sqlite_master")
        if not is_empty and self.read("PRAGMA application_id") != [(APPLICATION_ID,)]:
            raise JuckerError("data_foreign", path=self._shown_path)
        if version > len(MIGRATIONS):
            raise JuckerError("data_too_new", path=self._shown_path)
        for number, script in enumerate(MIGRATIONS[version:up_to], version + 1):
            with self._db:
                self._db.executescript(f"BEGIN; {script} PRAGMA user_version = {number};")

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            fault = _FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
            details = {"path": self._shown_path, "cause": str(error), "fault": fault}
            raise JuckerError("storage", **details) from None


class MemoryDatabase(Database):
    """A database for a host that has no files, and saves its `image` instead."""

    def __init__(self, image: bytes = b"", schema: int | None = None) -> None:
        """With `schema` it is migrated only to that version, to take rows from an older release."""
        self._shown_path = "memory"
        with self._errors():
            self._db = sqlite3.connect(":memory:")
            if image:
                self._db.deserialize(image)
            self._migrate(schema)
            self._db.execute("PRAGMA foreign_keys = ON")

    def image(self) -> bytes:
        """The bytes that its file would have."""
        return self._db.serialize()
