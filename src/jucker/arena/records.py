"""The `--records` file: each game of a run as a record a line, in order."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from jucker.arena.duplicate import Match, SetResult
from jucker.errors import JuckerError
from jucker.formats.files import file_errors, is_json_lines
from jucker.formats.locks import open_exclusively
from jucker.text import printable


@contextmanager
def open_records(
    path: Path | None, match: Match, sets_done: int | None = None
) -> Iterator[Callable[[SetResult], None]]:
    """Gives a function that adds a set. The file is new, or holds a checkpoint's `sets_done`."""
    if path is None:
        yield lambda _: None
        return
    shown = printable(path, 300)
    if not is_json_lines(path):
        raise JuckerError("records_suffix", path=shown)

    def add(result: SetResult) -> None:
        with file_errors("cannot_write", path):
            file.write("".join(f"{record}\n" for record in result.records).encode())
            file.flush()

    with open_exclusively(path) as file:
        with file_errors("cannot_write", path):
            file.seek(0)
            if sets_done is not None:
                _resume(file, match, sets_done * match.rules.sides, shown)
            elif file.read(1):
                raise JuckerError("records_exist", path=shown)
        yield add


def _resume(file: BinaryIO, match: Match, games: int, shown: str) -> None:
    """A set is recorded before the checkpoint has it, so one more may be here. It is dropped."""
    found, end, last = 0, 0, b""
    for last in islice(file, games):
        found, end = found + 1, end + len(last)
    extra = list(islice(file, match.rules.sides + 1))
    if not (
        found == games
        and (not games or _is_game(last, match, games))
        and len(extra) <= match.rules.sides
        and all(
            _is_game(line, match, number) or _is_torn(line)
            for number, line in enumerate(extra, games + 1)
        )
    ):
        raise JuckerError("records_differ", path=shown, games=games)
    file.seek(file.truncate(end))


def _is_game(line: bytes, match: Match, number: int) -> bool:
    wanted = {**match.notes(number), "rules": match.rules.spelled_out()}
    try:
        record = json.loads(line)
        return line.endswith(b"\n") and all(record[key] == wanted[key] for key in wanted)
    except (ValueError, LookupError, TypeError, RecursionError):
        return False


def _is_torn(line: bytes) -> bool:
    opening = b'{"format": '
    return not line.endswith(b"\n") and line[: len(opening)] == opening[: len(line)]
