"""Keeps a file or a folder to one process. A lock ends with its process, however that ends."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from filelock import lock_descriptor

from jucker.errors import JuckerError
from jucker.formats.files import file_errors
from jucker.text import message, printable


@contextmanager
def lock(path: Path, in_use: JuckerError) -> Iterator[None]:
    """Locks a file, which is made if need be. Raises `in_use` if another process has the lock."""
    with file_errors("cannot_write", path):
        file = path.open("a+b")
    with file:
        with suppress(OSError):  # Some file systems have no locks.
            if not lock_descriptor(file.fileno(), blocking=False):
                raise in_use
        yield


@contextmanager
def open_exclusively(path: Path) -> Iterator[BinaryIO]:
    """Opens a file to read and append. If it is new and stays empty, it is removed again."""
    shown = printable(path, 300)
    with file_errors("cannot_write", path):
        is_new = not path.exists()
        if not (is_new or path.is_file() or path.is_dir()):  # Opening reports a folder.
            raise JuckerError("cannot_write", path=shown, cause=message("os.not_file"))
        file = path.open("a+b")
    # Windows lets nobody read a locked file, so there the lock is on an empty one beside it.
    lock_path = path.with_name(f"{path.name}.lock") if sys.platform == "win32" else path
    disposable = set()
    try:
        with lock(lock_path, JuckerError("file_in_use", path=shown)):
            disposable = {path, lock_path} if is_new else {lock_path} - {path}
            yield file
    finally:
        with suppress(OSError):  # A write that failed fails again here, and is already reported.
            file.close()
        for one in disposable:
            with suppress(OSError):
                if not one.stat().st_size:
                    one.unlink()
