"""A small process that ends outside bots if the process that started them is killed.

A bot should end when its stdin closes, but one that hangs never notices.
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
    with _lock, suppress(OSError):  # The bot can play without it.
        _pipe_to_warden().write(b"%d\n" % pid)


@cache
def _pipe_to_warden() -> IO[bytes]:
    """One warden serves this process, and acts when the pipe closes."""
    warden = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # Out of reach of Ctrl+C, where the system has sessions.
    )
    assert warden.stdin
    return warden.stdin


def _keep_watch() -> None:
    bots: list[psutil.Process] = []
    for line in sys.stdin:
        with suppress(psutil.Error):
            bots = [*(bot for bot in bots if bot.is_running()), psutil.Process(int(line))]
    for bot in list(bots):
        with suppress(psutil.Error):
            bots += bot.children(recursive=True)
    for bot in psutil.wait_procs(bots, _GRACE_SECONDS)[1]:
        with suppress(psutil.Error):
            bot.kill()


if __name__ == "__main__":
    _keep_watch()
