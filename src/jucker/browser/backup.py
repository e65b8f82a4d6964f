"""All of a player's data as one file, `jucker-data/1`. docs/offline.md describes it."""

import hashlib
import json
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from jucker.app import App
from jucker.app.daily import Day
from jucker.app.interfaces import Caller, Searcher, Store
from jucker.app.validation import LARGEST_NUMBER
from jucker.errors import JuckerError
from jucker.formats.fields import JsonObject
from jucker.storage.database import Database
from jucker.storage.migrations import MIGRATIONS
from jucker.storage.transfer import all_rows, database_of, merge

FORMAT = "jucker-data/1"
MAX_BYTES = 100_000_000
"""Enough for several thousand games."""
_Args = TypeVarTuple("_Args")
_Value = TypeVar("_Value")


async def export_data(store: Store, page_data: JsonObject) -> str:
    """`page_data` is what the page keeps itself, such as the settings and the score sheet."""
    content = {"schema": len(MIGRATIONS), "rows": await store.read(all_rows), "page": page_data}
    return json.dumps({"format": FORMAT, "sha256": _checksum(content), "content": content})


async def import_data(store: Store, searcher: Searcher, caller: Caller, data: bytes) -> JsonObject:
    """Adds the file's games to the stored ones. Returns how many changed, and the page's data."""
    content = _read_content(data)
    try:
        source = database_of(content["rows"], content["schema"])
        await _try_lists(App(_TrialStore(source), searcher), caller)
        page_data = {key: dict(value) for key, value in content["page"].items()}
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        raise JuckerError("backup_damaged") from None
    counts = []

    def add_games(db: Database) -> None:
        counts.append(merge(db, source))

    await store.write(add_games)
    return {"games": counts[-1], "page": page_data}


class _TrialStore:
    """The `Store` of app/interfaces.py, around a file's own database."""

    def __init__(self, db: Database) -> None:
        self._db = db

    async def read(self, work: Callable[[Database, *_Args], _Value], /, *args: *_Args) -> _Value:
        return work(self._db, *args)

    async def write(self, work: Callable[[Database, *_Args], None], /, *args: *_Args) -> None:
        work(self._db, *args)


async def _try_lists(app: App, caller: Caller) -> None:
    """One bad row would break a list for all the device's games, and no import can be undone."""
    lists = (
        await app.history.past_games(caller, limit=LARGEST_NUMBER),
        await app.statistics.summary(caller),
        await app.coaching.own_mistakes(caller, None),
        await app.daily.summary(caller, Day()),
        await app.evenings.listed(caller),
    )
    json.dumps(lists, allow_nan=False)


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
    if type(schema := content.get("schema")) is not int or schema < 1:
        raise JuckerError("backup_damaged")
    if schema > len(MIGRATIONS):
        raise JuckerError("app_too_old")
    return content


def _checksum(content: JsonObject) -> str:
    """It is of the values, so a file that an editor has laid out anew still passes."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
