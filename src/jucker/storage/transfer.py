"""Copying all games out of one database and into another, which keeps its own."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any

from jucker.storage.database import Database

Rows = Mapping[str, Sequence[Sequence[Any]]]
"""By the name of an SQL table. Every row begins with the code of a game's table."""


def all_rows(db: Database) -> Rows:
    return {name: db.read(f"SELECT * FROM {name}") for name in _names(db)}


def insert_rows(db: Database, rows: Rows, on_conflict: str = "ABORT") -> None:
    for name in _names(db):
        for row in rows[name]:
            marks = ", ".join("?" * len(row))
            db.write(f"INSERT OR {on_conflict} INTO {name} VALUES ({marks})", *row)


def merge(db: Database, source: Database) -> int:
    """Adds what only `source` has, and returns the number of games that are new or got further."""
    names, changed = _names(source), 0
    for (code,) in source.read("SELECT code FROM tables"):
        rows = {name: source.read(f"SELECT * FROM {name} WHERE code = ?", code) for name in names}
        changed += _merge_table(db, code, rows, _steps(source, code))
    return changed


def _merge_table(db: Database, code: str, rows: Rows, theirs: list[Any]) -> int:
    ours = _steps(db, code)
    fork = next((step for step, own in zip(theirs, ours, strict=False) if step != own), None)
    if fork is None:
        further = theirs[len(ours) :]
        insert_rows(db, rows, "REPLACE" if further else "IGNORE")
        return len({game for game, _, _ in further})
    # The table was played on differently in two places, so theirs becomes a second table. Its code
    # follows from the first step that differs, and so a second import finds it again.
    copy = code + hashlib.sha256(repr(fork).encode()).hexdigest()[:4].upper()
    copied = {name: [(copy, *row[1:]) for row in table] for name, table in rows.items()}
    # The games before the fork are the same in both, and are listed and counted only once.
    copied["players"] = [row for row in copied["players"] if row[1] >= fork[0]]
    return min(_merge_table(db, copy, copied, theirs), theirs[-1][0] - fork[0] + 1)


def _steps(db: Database, code: str) -> list[Any]:
    return db.read("SELECT game, version, step FROM steps WHERE code = ? ORDER BY version", code)


def _names(db: Database) -> list[str]:
    """In the order of their making, in which each comes after those that it refers to."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid"
    return [name for (name,) in db.read(query)]
