"""All of a player's data as one file, `jucker-data/1`. docs/offline.md describes it."""

import hashlib
import json

from jucker.app.interfaces import Store
from jucker.errors import JuckerError
from jucker.formats.fields import JsonObject
from jucker.storage.database import Database, MemoryDatabase
from jucker.storage.migrations import MIGRATIONS
from jucker.storage.transfer import all_rows, insert_rows, merge

FORMAT = "jucker-data/1"
MAX_BYTES = 100_000_000
"""Enough for several thousand games."""


async def export_data(store: Store, page_data: JsonObject) -> str:
    """`page_data` is what the page keeps itself, such as the settings and the score sheet."""
    content = {"schema": len(MIGRATIONS), "rows": await store.read(all_rows), "page": page_data}
    return json.dumps({"format": FORMAT, "sha256": _checksum(content), "content": content})


async def import_data(store: Store, data: bytes) -> JsonObject:
    """Adds the file's games to the stored ones. Returns how many changed, and the page's data."""
    content = _read_content(data)
    try:
        source = MemoryDatabase(schema=content["schema"])
        with source.transaction():
            insert_rows(source, content["rows"])
        source, page_data = MemoryDatabase(source.image()), dict(content["page"])
    except (ValueError, TypeError, LookupError):
        raise JuckerError("backup_damaged") from None
    counts = []

    def add_games(db: Database) -> None:
        counts.append(merge(db, source))

    await store.write(add_games)
    return {"games": counts[-1], "page": page_data}


def _read_content(data: bytes) -> JsonObject:
    if len(data) > MAX_BYTES:
        raise JuckerError("too_large", megabytes=MAX_BYTES // 1_000_000)
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        began_well = FORMAT.encode() in data[:100]
        raise JuckerError("backup_damaged" if began_well else "not_a_backup") from None
    name = str(document.get("format")) if isinstance(document, dict) else ""
    if not name.startswith("jucker-data/"):
        raise JuckerError("not_a_backup")
    content = document.get("content")
    if name != FORMAT:
        raise JuckerError("app_too_old")
    if not isinstance(content, dict) or document.get("sha256") != _checksum(content):
        raise JuckerError("backup_damaged")
    if content.get("schema") not in range(1, len(MIGRATIONS) + 1):
        raise JuckerError("app_too_old")
    return content


def _checksum(content: JsonObject) -> str:
    """It is of the values, so a file that an editor has laid out anew still passes."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
