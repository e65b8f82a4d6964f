"""A child process that answers in lines of text, with a time limit: an outside bot."""

import queue
import re
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Mapping
from contextlib import suppress

from jucker.errors import JuckerError
from jucker.text import message, printable
from jucker.workers.supervision import EXIT_SECONDS, ChildProcess

MAX_ANSWER_BYTES = 65_536
_END_OF_OUTPUT = b""
_STDERR_LINES_KEPT = 30
_ERROR_LINE = re.compile(r"[\w.]*(Error|Exception)\b")


def printable_line(line: bytes) -> str:
    return printable(line.decode(errors="replace").strip(), 200)


class StdioProcess(ChildProcess):
    """Threads do the reading, since pipes have no portable timeout."""

    def __init__(self, command: str | list[str], variables: Mapping[str, str], echo: bool) -> None:
        """With `echo`, its stderr is copied to ours."""
        try:
            super().__init__(command, variables, stderr=subprocess.PIPE)
        except OSError as error:
            raise JuckerError("bot_cannot_start", cause=printable(error, 200)) from None
        self._echo, self._stopped = echo, False
        self._stderr_tail: deque[str] = deque(maxlen=_STDERR_LINES_KEPT)
        self._answers: queue.Queue[bytes] = queue.Queue(maxsize=2)
        self._stderr_reader = threading.Thread(target=self._read_stderr, daemon=True)
        self._stderr_reader.start()
        threading.Thread(target=self._read_answers, daemon=True).start()

    def send(self, request: str) -> None:
        self.check_silent(0)
        self._write(f"{request}\n".encode())

    def check_silent(self, seconds: float) -> None:
        """Raises if it prints a line or ends within `seconds`."""
        if unasked := self.receive(seconds):
            raise JuckerError("bot_spoke_unasked", answer=printable_line(unasked))

    def receive(self, seconds: float) -> bytes | None:
        """Its next line, or None if there is none in time. Raises if it has ended."""
        try:
            answer = self._answers.get(timeout=seconds)
        except queue.Empty:
            return None
        if answer != _END_OF_OUTPUT:
            if not self._process_tree:
                self._note_process_tree()
            return answer
        code = self._exit_code()
        if code is None:
            raise JuckerError("bot_closed_output")
        self._stderr_reader.join(EXIT_SECONDS)
        lines = list(self._stderr_tail)
        # Node and Java print the error first, and then lines that say little by themselves.
        lines = list(filter(_ERROR_LINE.match, lines)) or lines
        said = lines[-1] if lines else message("word.nothing")
        raise JuckerError("bot_died", exit_code=code, said=said)

    def _kill_after(self, seconds: float) -> None:
        super()._kill_after(seconds)
        self._stopped = True
        if self._echo:
            self._stderr_reader.join(EXIT_SECONDS)

    def _read_answers(self) -> None:
        assert self._popen.stdout
        with self._popen.stdout as stdout:
            while not self._stopped and (line := stdout.readline(MAX_ANSWER_BYTES)):
                if not line.isspace():
                    self._queue_answer(line)
        self._queue_answer(_END_OF_OUTPUT)

    def _queue_answer(self, line: bytes) -> None:
        """Waits for room, but not for ever: a server would keep the thread of each failed bot."""
        while True:
            with suppress(queue.Full):
                return self._answers.put(line, timeout=EXIT_SECONDS)
            if self._stopped:
                return None

    def _read_stderr(self) -> None:
        assert self._popen.stderr
        with self._popen.stderr as stderr:
            while line := stderr.readline(MAX_ANSWER_BYTES):
                if shown := printable_line(line):
                    self._stderr_tail.append(shown)
                if self._echo:
                    with suppress(OSError, ValueError):  # Nobody may be reading any more.
                        text = line.decode(errors="replace").rstrip("\r\n")
                        print(f"{text}\n", end="", file=sys.stderr, flush=True)
