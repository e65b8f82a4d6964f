"""A lock on a file, which ends with its process, however that ends."""

import sys
from typing import BinaryIO

_BEYOND_ANY_END = 2**31 - 2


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
