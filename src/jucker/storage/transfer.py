"""Copying all games and evenings out of one database and into another, which keeps its own."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from operator import eq
from typing import Any

from jucker.storage.database import Database, MemoryDatabase
from jucker.storage.evenings import delete_evening
from jucker.storage.saved_tables import has_table

Rows = Mapping[str, Sequence[Sequence[Any]]]
"""By the name of an SQL table. A device's rows all begin with a table's or evening's code."""


def all_rows(db: Database) -> Rows:
    return {name: db.read(f"SELECT * FROM {name}") for name in _names(db)}


def database_of(rows: Rows, schema: int) -> MemoryDatabase:
    """The rows in a database of their own, migrated from `schema`. They must fit its columns.

    `rows` must have every SQL table. Any other name in it is passed over.
    """
    db = MemoryDatabase(schema=schema)
    with db.transaction():
        _insert(db, {name: rows[name] for name in _names(db)})
    for name in _names(db):
        _check_values(db, name)
    return MemoryDatabase(db.image())


def _check_values(db: Database, name: str) -> None:
    """SQLite stores a value of any type in any column. A code goes into addresses as it is."""
    for column, kind in db.read("SELECT name, lower(type) FROM pragma_table_info(?)", name):
        is_wrong = f"typeof({column}) NOT IN ('null', '{kind}')"
        if column == "code":
            is_wrong = "coalesce(code, '') = '' OR code GLOB '*[^A-Z0-9]*'"
        if db.read(f"SELECT 1 FROM {name} WHERE {is_wrong} LIMIT 1"):
            raise ValueError(f"A value does not fit {name}.{column}.")


def _insert(db: Database, rows: Rows, on_conflict: str = "ABORT") -> None:
    for name, its_rows in rows.items():
        for row in its_rows:
            marks = ", ".join("?" * len(row))
            db.write(f"INSERT OR {on_conflict} INTO {name} VALUES ({marks})", *row)


def merge(db: Database, source: Database) -> int:
    """Adds what only `source` has, and returns how many games and evenings are new or longer."""
    names = _names_keyed_by_code(db)
    changed = _merge_evenings(db, source, names)
    # A table comes before its branches, whose codes are longer.
    for code, secret in source.read("SELECT code, secret FROM tables ORDER BY length(code)"):
        theirs = _steps(source, code)
        target, shared = _target(db, code, secret, theirs)
        rows = _rows_under(source, names, code, target)
        games = {game for game, _, _ in theirs[shared:]}
        if shared:  # The games before the first new step are listed and counted here already.
            rows["players"] = [row for row in rows["players"] if row[1] in games]
        _insert(db, rows, "REPLACE" if games else "IGNORE")
        changed += len(games)
    return changed


def _merge_evenings(db: Database, source: Database, names: Sequence[str]) -> int:
    """One that is further along replaces ours. One that went differently is kept both ways."""
    changed = 0
    for code, secret in source.read("SELECT code, secret FROM evenings ORDER BY length(code)"):
        theirs = _trail(source, code)
        branches = db.read("SELECT code FROM evenings WHERE secret = ?", secret)
        trails = {branch: _trail(db, branch) for (branch,) in branches}
        if any(ours[: len(theirs)] == theirs for ours in trails.values()):
            continue
        target = code
        while db.read("SELECT 1 FROM evenings WHERE code = ?", target):
            target += "B"
        target = next((at for at, ours in trails.items() if theirs[: len(ours)] == ours), target)
        delete_evening(db, target)
        _insert(db, _rows_under(source, names, code, target))
        changed += 1
    return changed


def _trail(db: Database, code: str) -> list[Any]:
    return db.read("SELECT entry FROM evening_trail WHERE code = ? ORDER BY revision", code)


def _rows_under(
    source: Database, names: Sequence[str], code: str, target: str
) -> dict[str, list[tuple[Any, ...]]]:
    """The rows in those SQL tables that have `code`, with `target` in its place."""
    query = "SELECT * FROM {} WHERE code = ?"
    return {
        name: [(target, *row[1:]) for row in source.read(query.format(name), code)]
        for name in names
    }


def _target(db: Database, code: str, secret: str, theirs: list[Any]) -> tuple[str, int]:
    """The code under which a table's steps belong, and how many of them are stored already.

    A table that was played on differently in two places has a branch for each way. They share its
    secret, but their codes may differ between devices.
    """
    shared, can_extend = 0, None
    for (branch,) in db.read("SELECT code FROM tables WHERE secret = ?", secret):
        ours = _steps(db, branch)
        same = len(list(takewhile(bool, map(eq, ours, theirs))))
        if same == len(theirs):
            return branch, same
        if same == len(ours):
            can_extend = branch, same
        shared = max(shared, same)
    while has_table(db, code):
        code += "B"
    return can_extend or (code, shared)


def _steps(db: Database, code: str) -> list[Any]:
    return db.read("SELECT game, version, step FROM steps WHERE code = ? ORDER BY version", code)


def _names(db: Database) -> list[str]:
    """In the order of their making, in which each comes after those that it refers to."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid"
    return [name for (name,) in db.read(query)]


def _names_keyed_by_code(db: Database) -> list[str]:
    query = "SELECT name FROM pragma_table_info(?) LIMIT 1"
    return [name for name in _names(db) if db.read(query, name) == [("code",)]]
