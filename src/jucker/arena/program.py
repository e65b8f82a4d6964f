"""A child process that is spoken to in lines, with a time limit."""

import os
import queue
import re
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Collection, Mapping
from contextlib import suppress

import psutil

from jucker.arena import warden
from jucker.errors import JuckerError
from jucker.text import message, printable

MAX_ANSWER_BYTES = 65_536
EXIT_SECONDS = 1.0
_ENDED = b""
_COMPLAINTS_KEPT = 30
_ERROR_LINE = re.compile(r"[\w.]*(Error|Exception)\b")


def shown(line: bytes) -> str:
    return printable(line.decode(errors="replace").strip(), 200)


class Program:
    """Threads do the reading and writing, since pipes have no portable timeout."""

    def __init__(self, command: str | list[str], settings: Mapping[str, str], echo: bool) -> None:
        """`settings` are added to its environment. With `echo`, its stderr goes on to ours."""
        pipe, env = subprocess.PIPE, {**os.environ, **settings}
        try:
            self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=env)
        except OSError as error:
            raise JuckerError("bot_cannot_start", cause=printable(error, 200)) from None
        warden.watch(self._process.pid)
        self._echo, self._closed = echo, False
        self._complaints: deque[str] = deque(maxlen=_COMPLAINTS_KEPT)
        self._requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._answers: queue.Queue[bytes] = queue.Queue(maxsize=2)
        self._family: set[psutil.Process] = set()
        self._listener = threading.Thread(target=self._listen_to_stderr, daemon=True)
        self._listener.start()
        for work in (self._write_requests, self._read_answers):
            threading.Thread(target=work, daemon=True).start()

    def send(self, request: str) -> None:
        self.check_silent(0)
        self._requests.put(f"{request}\n".encode())

    def check_silent(self, seconds: float) -> None:
        """Raises if it speaks or ends within `seconds`."""
        if unasked := self.receive(seconds):
            raise JuckerError("bot_spoke_unasked", answer=shown(unasked))

    def receive(self, seconds: float) -> bytes | None:
        """Its next line, or None if there is none in time. Raises if it has ended."""
        try:
            answer = self._answers.get(timeout=seconds)
        except queue.Empty:
            return None
        if answer != _ENDED:
            if not self._family:
                self._note_family()
            return answer
        code = self._exit_code()
        if code is None:
            raise JuckerError("bot_closed_output")
        self._listener.join(EXIT_SECONDS)
        lines = list(self._complaints)
        # Node and Java print the error first, and then lines that say little by themselves.
        lines = list(filter(_ERROR_LINE.match, lines)) or lines
        said = lines[-1] if lines else message("word.nothing")
        raise JuckerError("bot_died", exit_code=code, said=said)

    def _note_family(self) -> None:
        """Its children cannot be found once it has ended, as it may at any time."""
        with suppress(psutil.Error):
            if self._process.poll() is None:
                program = psutil.Process(self._process.pid)
                self._family = {*self._family, program, *program.children(recursive=True)}

    def _end_input(self) -> None:
        self._note_family()
        self._requests.put(None)

    def _close(self, patience: float) -> None:
        """Kills what is left, since a launcher may hide the real bot."""
        self._exit_code(patience)
        for process in self._family:
            with suppress(psutil.Error):
                process.kill()
        self._exit_code()
        self._closed = True
        if self._echo:
            self._listener.join(EXIT_SECONDS)

    def _exit_code(self, patience: float = EXIT_SECONDS) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            return self._process.wait(patience)
        return None

    def _write_requests(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as stdin:
            while request := self._requests.get():
                stdin.write(request)
                stdin.flush()

    def _read_answers(self) -> None:
        assert self._process.stdout
        with self._process.stdout as stdout:
            while not self._closed and (line := stdout.readline(MAX_ANSWER_BYTES)):
                if not line.isspace():
                    self._hand_over(line)
        self._hand_over(_ENDED)

    def _hand_over(self, line: bytes) -> None:
        """Waits for room, but not for ever: a server would keep the thread of each failed bot."""
        while True:
            with suppress(queue.Full):
                return self._answers.put(line, timeout=EXIT_SECONDS)
            if self._closed:
                return None

    def _listen_to_stderr(self) -> None:
        assert self._process.stderr
        with self._process.stderr as stderr:
            while line := stderr.readline(MAX_ANSWER_BYTES):
                if complaint := shown(line):
                    self._complaints.append(complaint)
                if self._echo:
                    with suppress(OSError, ValueError):  # Nobody may be reading any more.
                        text = line.decode(errors="replace").rstrip("\r\n")
                        print(f"{text}\n", end="", file=sys.stderr, flush=True)


def stop(programs: Collection[Program], patience: float = EXIT_SECONDS) -> None:
    """Closes their input, which should end them, and after `patience` kills what is left."""
    for program in programs:
        program._end_input()
    deadline = time.monotonic() + patience
    for program in programs:
        program._close(max(0.0, deadline - time.monotonic()))
