"""A lock on a file, which ends with its process, however that ends."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from jucker.errors import JuckerError
from jucker.formats.files import file_errors
from jucker.text import message, printable

_BEYOND_ANY_END = 2**31 - 2


@contextmanager
def held_file(path: Path) -> Iterator[BinaryIO]:
    """Open to read and append, by this process alone. If it is new and stays empty, it goes."""
    with file_errors("cannot_write", path):
        is_new = not path.exists()
        if not (is_new or path.is_file() or path.is_dir()):  # Opening reports a folder.
            cause = message("os.not_file")
            raise JuckerError("cannot_write", path=printable(path, 300), cause=cause)
        file = path.open("a+b")
    if held_by_another(file):
        file.close()
        raise JuckerError("file_in_use", path=printable(path, 300))
    try:
        yield file
    finally:
        with suppress(OSError):  # A write that failed fails again here, and is already reported.
            file.close()
        with suppress(OSError):
            if is_new and not path.stat().st_size:
                path.unlink()


def held_by_another(file: BinaryIO) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(_BEYOND_ANY_END)  # Windows lets nobody else read a locked byte.
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:  # Any other means that this file system has no locks.
        return isinstance(error, BlockingIOError | PermissionError)
    return False
