"""A small process that ends the own bots if their server is killed.

A bot should end when its stdin closes, but one that hangs never notices.
"""

import subprocess
import sys
from contextlib import suppress

import psutil

_GRACE_SECONDS = 1.0


class Warden:
    """Its process starts with the first bot."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def watch(self, pid: int) -> None:
        with suppress(OSError):  # The bot can play without it.
            self._process = self._process or subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # Out of reach of Ctrl+C, where the system has sessions.
            )
            assert self._process.stdin
            self._process.stdin.write(b"%d\n" % pid)

    def close(self) -> None:
        if self._process:
            self._process.communicate()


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
