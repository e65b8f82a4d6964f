"""Deleting tables, and finding those that are abandoned."""

from jucker.storage.database import Database

_PARTS = (
    *("daily_grades", "daily_tries", "aided_turns", "report_cards", "players", "steps", "games"),
    *("chat", "visitors", "standing_tables", "tables"),
)
"""Each comes before those that it refers to."""
_IS_UNUSED = """
    NOT EXISTS (
        SELECT 1 FROM games WHERE games.code = tables.code
        AND (updated >= ? OR (NOT ? AND (winner IS NOT NULL OR drawn)))
    ) AND code NOT IN (SELECT code FROM standing_tables)
    AND CASE WHEN json_valid(room) THEN json_extract(room, '$.fixture') IS NULL END
"""
_LOOKED_AT = 500


def delete_table(db: Database, code: str) -> None:
    for name in _PARTS:
        db.write(f"DELETE FROM {name} WHERE code = ?", code)


def unused_tables(
    db: Database, before: float, finished_too: bool, after: str
) -> tuple[list[str], str | None]:
    """Among the next few codes `after` one, those not played since; and where to go on from.

    A table is abandoned if it has no finished game. Standing tables, evenings' tables and the
    daily deals are never listed.
    """
    query = f"SELECT code, {_IS_UNUSED} FROM tables WHERE code > ? ORDER BY code LIMIT ?"
    rows = db.read(query, before, finished_too, after, _LOOKED_AT)
    return [code for code, unused in rows if unused], rows[-1][0] if rows else None


def is_unused(db: Database, before: float, finished_too: bool, code: str) -> bool:
    """Whether `unused_tables` would list the table now."""
    query = f"SELECT 1 FROM tables WHERE {_IS_UNUSED} AND code = ?"
    return bool(db.read(query, before, finished_too, code))


def delete_closed_reports(db: Database, before: float) -> None:
    db.write("DELETE FROM reports WHERE closed AND time < ?", before)
