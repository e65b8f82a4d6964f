"""SQLite storage. A table is its rules, its seats and the steps of its game, in order."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from jucker.errors import JuckerError
from jucker.formats.files import file_errors
from jucker.formats.record import read_layout, write_layout
from jucker.game.match import Game, start_game
from jucker.game.rules import make_rules
from jucker.tables.seats import Seat
from jucker.text import printable

FILE_NAME = "jucker.sqlite3"

# Entry N takes the schema from version N to N + 1. Never change one that has been released.
_MIGRATIONS = (
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        rules TEXT NOT NULL,
        seed TEXT,
        updated REAL NOT NULL
    );
    CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables,
        seat INTEGER NOT NULL,
        bot TEXT,
        owner TEXT,
        PRIMARY KEY (table_id, seat)
    );
    CREATE INDEX seats_by_owner ON seats (owner);
    CREATE TABLE steps (
        table_id TEXT NOT NULL REFERENCES tables,
        number INTEGER NOT NULL,
        step TEXT NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    """,
)


class Saved(NamedTuple):
    game: Game
    seats: tuple[Seat, ...]
    version: int
    """The number of steps so far: deals and actions."""


class Store:
    """Use it from one thread at a time."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        with file_errors("cannot_write", folder):
            folder.mkdir(parents=True, exist_ok=True)
        with self._errors():
            self._db = sqlite3.connect(self._path, check_same_thread=False)
            self._migrate()
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            self._db.execute("PRAGMA foreign_keys = ON")

    def close(self) -> None:
        self._db.close()

    def count(self) -> int:
        with self._errors():
            return int(self._db.execute("SELECT count(*) FROM tables").fetchone()[0])

    def create(self, table_id: str, game: Game, seats: tuple[Seat, ...]) -> None:
        rules = json.dumps(game.rules.spelled_out())
        seed = None if game.seed is None else str(game.seed)
        with self._errors(), self._db:
            self._db.execute(
                "INSERT INTO tables VALUES (?, ?, ?, ?)", (table_id, rules, seed, time.time())
            )
            self._db.executemany(
                "INSERT INTO seats VALUES (?, ?, ?, ?)",
                [(table_id, number, *seat) for number, seat in enumerate(seats)],
            )

    def append(self, table_id: str, version: int, game: Game) -> None:
        """Save the step that led to `game`. It is on disk when this returns."""
        assert game.current is not None
        history = game.current.history
        step = history[-1][1] if history else write_layout(game.current.layout)
        with self._errors(), self._db:
            self._db.execute(
                "INSERT INTO steps VALUES (?, ?, ?)", (table_id, version, json.dumps(step))
            )
            self._db.execute("UPDATE tables SET updated = ? WHERE id = ?", (time.time(), table_id))

    def load(self, table_id: str) -> Saved:
        key = (table_id,)
        with self._errors():
            row = self._db.execute("SELECT rules, seed FROM tables WHERE id = ?", key).fetchone()
            seats = self._db.execute(
                "SELECT bot, owner FROM seats WHERE table_id = ? ORDER BY seat", key
            ).fetchall()
            steps = self._db.execute(
                "SELECT step FROM steps WHERE table_id = ? ORDER BY number", key
            ).fetchall()
        if row is None:
            raise JuckerError("no_such_table")
        try:
            game = start_game(make_rules(json.loads(row[0])), seed=row[1] and int(row[1]))
            for (text,) in steps:
                step = json.loads(text)
                is_deal = isinstance(step, dict)
                game = game.deal_as(read_layout(step, game.rules)) if is_deal else game.act(step)
        except ValueError:
            raise JuckerError("table_damaged") from None
        return Saved(game, tuple(Seat(*seat) for seat in seats), len(steps))

    def recent(self, owner: str, limit: int) -> list[tuple[str, float]]:
        """The owner's tables and when each last changed, newest first."""
        query = """
            SELECT id, updated FROM tables JOIN seats ON table_id = id
            WHERE owner = ? ORDER BY updated DESC LIMIT ?
        """
        with self._errors():
            return self._db.execute(query, (owner, limit)).fetchall()

    def _migrate(self) -> None:
        version = self._db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(_MIGRATIONS):
            raise JuckerError("data_too_new", path=printable(self._path, 300))
        for number, script in enumerate(_MIGRATIONS[version:], version + 1):
            self._db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise JuckerError(
                "storage", path=printable(self._path, 300), cause=str(error)
            ) from None
