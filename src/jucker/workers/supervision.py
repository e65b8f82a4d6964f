"""Supervision of child processes. Workers and outside bots all start and stop through here.

A child does not receive Ctrl+C, which is the parent's to handle. It is asked to end by closing its
stdin, and is killed, with its own children, if it does not. If the parent itself is killed,
`orphan_watchdog.py` does that.
"""

import io
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import BinaryIO

import psutil

from jucker.workers import orphan_watchdog

EXIT_SECONDS = 1.0
"""How long a process usually gets to end by itself."""


class ChildProcess:
    """A process that is spoken to through its stdin. A subclass reads its stdout."""

    def __init__(
        self, command: str | list[str], variables: Mapping[str, str], stderr: int | None = None
    ) -> None:
        """`variables` are added to its environment. Raises OSError if it cannot start."""
        self._popen = _start_with_interrupts_blocked(command, {**os.environ, **variables}, stderr)
        orphan_watchdog.watch(self._popen.pid)
        self._process_tree: set[psutil.Process] = set()
        self._input: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        threading.Thread(target=self._write_input, daemon=True).start()

    def _write(self, data: bytes) -> None:
        """Returns at once, even if the process reads nothing."""
        self._input.put(data)

    def _write_input(self) -> None:
        assert self._popen.stdin
        with suppress(OSError), self._popen.stdin as stdin:
            while data := self._input.get():
                stdin.write(data)
                stdin.flush()

    def _note_process_tree(self) -> None:
        """Remembers its children, which cannot be found once it has ended."""
        with suppress(psutil.Error):
            if self._popen.poll() is None:
                root = psutil.Process(self._popen.pid)
                self._process_tree = {*self._process_tree, root, *root.children(recursive=True)}

    def _close_input(self) -> None:
        self._note_process_tree()
        self._input.put(None)

    def _kill_after(self, seconds: float) -> None:
        """Kills its children too, since a launcher script may hide the real program."""
        self._exit_code(seconds)
        for process in self._process_tree:
            with suppress(psutil.Error):
                process.kill()
        self._exit_code()

    def _exit_code(self, seconds: float = EXIT_SECONDS) -> int | None:
        """None if it is still running after `seconds`."""
        with suppress(subprocess.TimeoutExpired):
            return self._popen.wait(seconds)
        return None


def stop(processes: Collection[ChildProcess], grace_seconds: float = EXIT_SECONDS) -> None:
    """Asks them all to end, and kills what is left after a wait. Any thread may call it."""
    for process in processes:
        process._close_input()
    deadline = time.monotonic() + grace_seconds
    for process in processes:
        process._kill_after(max(0.0, deadline - time.monotonic()))


def take_standard_streams() -> tuple[io.BufferedReader, BinaryIO]:
    """Reserves a child's stdin and stdout for talking to its parent.

    Afterwards all other code, C too, reads nothing and prints to stderr.
    """
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(nothing := os.open(os.devnull, os.O_RDONLY), 0)
    os.close(nothing)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, answers


def _start_with_interrupts_blocked(
    command: str | list[str], env: Mapping[str, str], stderr: int | None
) -> subprocess.Popen[bytes]:
    """The child inherits the signal mask, so Ctrl+C cannot reach it even while it starts."""
    pipe = subprocess.PIPE
    if sys.platform == "win32":
        new_group = subprocess.CREATE_NEW_PROCESS_GROUP
        return subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=stderr, env=env, creationflags=new_group
        )
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=stderr, env=env)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
