"""Copies the database while a server uses it."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from jucker.errors import JuckerError
from jucker.formats.files import file_errors
from jucker.storage.database import FILE_NAME
from jucker.text import printable


def stored_file(folder: Path) -> Path:
    with file_errors("cannot_read", folder):
        if not (folder / FILE_NAME).is_file():
            raise JuckerError("no_database", path=printable(folder, 300))
    return folder / FILE_NAME


def back_up(folder: Path, target: Path) -> None:
    """The copy is of one moment, and takes the place of an older one only once it is whole."""
    source = stored_file(folder).resolve()
    if target.resolve().parent == source.parent and target.name.startswith(FILE_NAME):
        raise JuckerError("backup_over_database")
    with (
        file_errors("cannot_write", target),
        tempfile.TemporaryDirectory(dir=target.parent) as work,
    ):
        partial = Path(work, FILE_NAME)
        partial.touch(0o600)
        try:
            with closing(sqlite3.connect(source)) as db, closing(sqlite3.connect(partial)) as copy:
                db.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # So that it is one file.
        except sqlite3.Error as error:
            raise JuckerError("storage", path=printable(source, 300), cause=str(error)) from None
        partial.replace(target)
