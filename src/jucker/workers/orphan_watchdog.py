"""A small process that kills a parent's children once the parent is gone.

A child should end when its stdin closes, but one that hangs never notices.
"""

import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache
from typing import IO

import psutil

_GRACE_SECONDS = 1.0

_lock = threading.Lock()


def watch(pid: int) -> None:
    with _lock, suppress(OSError):  # The child can do its work unwatched.
        _pipe_to_watchdog().write(b"%d\n" % pid)


@cache
def _pipe_to_watchdog() -> IO[bytes]:
    """One watchdog serves this process, and acts when the pipe closes."""
    watchdog = subprocess.Popen(
        [sys.executable, "-P", __file__],  # As a script, so that it does not load Jucker.
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        # Out of reach of Ctrl+C, on POSIX and on Windows.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )
    assert watchdog.stdin
    return watchdog.stdin


def _main() -> None:
    children: list[psutil.Process] = []
    for line in sys.stdin:
        with suppress(psutil.Error):
            children = [*(one for one in children if one.is_running()), psutil.Process(int(line))]
    for child in list(children):
        with suppress(psutil.Error):
            children += child.children(recursive=True)
    for child in psutil.wait_procs(children, _GRACE_SECONDS)[1]:
        with suppress(psutil.Error):
            child.kill()


if __name__ == "__main__":
    _main()
