"""The file in which a server lists the tables that it has in memory, for `jucker admin prune`.

A table's time in the database changes only between deals, so it does not show that people are back.
"""

from pathlib import Path

from jucker.formats.files import file_errors, write_file

_FILE_NAME = "open-tables.txt"


def read_open_tables(folder: Path) -> set[str]:
    """Their codes. After the server has stopped, they are those that it had open last."""
    path = folder / _FILE_NAME
    with file_errors("cannot_read", path):
        return set(path.read_text("ascii", "ignore").split()) if path.exists() else set()


def write_open_tables(folder: Path, codes: set[str]) -> None:
    write_file(folder / _FILE_NAME, "\n".join(codes))
