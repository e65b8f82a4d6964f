"""An outside bot: a program that answers one JSON line for each request line."""

import os
import queue
import shlex
import subprocess
import threading
from contextlib import suppress

import psutil

from jucker.errors import JuckerError, located
from jucker.formats import fields
from jucker.formats.request import write_request
from jucker.game import referee
from jucker.game.actions import Action
from jucker.game.view import View
from jucker.text import message, printable

PREFIX = "cmd:"
START_UP_SECONDS = 5.0
"""Added to the move time for a program's first answer."""
MAX_ANSWER_BYTES = 65_536
EXIT_SECONDS = 1.0
_ENDED = b""


def command_of(name: str) -> str | list[str]:
    command = name.removeprefix(PREFIX)
    try:
        # Windows programs split their own command line.
        words = command.strip() if os.name == "nt" else shlex.split(command)
    except ValueError:
        raise JuckerError("bot_command_quotes") from None
    if not words:
        raise JuckerError("bot_command_empty")
    return words


def _shown(line: bytes) -> str:
    return printable(line.decode(errors="replace").strip(), 200)


class OutsideBot:
    """Threads do the reading and writing, since pipes have no portable timeout."""

    def __init__(self, name: str, move_time: float) -> None:
        pipe = subprocess.PIPE
        try:
            self._process = subprocess.Popen(command_of(name), stdin=pipe, stdout=pipe, stderr=pipe)
        except OSError as error:
            raise JuckerError("bot_cannot_start", cause=printable(error, 200)) from None
        self._move_time = move_time
        self._allowance = START_UP_SECONDS
        self._last_complaint = ""
        self._requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self._answers: queue.Queue[bytes] = queue.Queue(maxsize=2)
        self._family: list[psutil.Process] = []
        self._listener = threading.Thread(target=self._listen_to_stderr, daemon=True)
        self._listener.start()
        for work in (self._write_requests, self._read_answers):
            threading.Thread(target=work, daemon=True).start()

    def choose(self, view: View) -> Action:
        request = write_request(view)
        with located("request", request=request):
            return self._legal_action(self._ask(request), view)

    @staticmethod
    def _legal_action(answer: bytes, view: View) -> Action:
        try:
            action = fields.as_action(fields.required(fields.parse_object(answer), "action"))
        except JuckerError:
            raise JuckerError("bot_bad_answer", answer=_shown(answer)) from None
        if action not in view.legal:
            rule = referee.refusal(view.board, view.hand, action).message
            raise JuckerError("bot_illegal", action=action, rule=rule)
        return action

    def end_input(self) -> None:
        """This should end the program. Its children are noted first, while they can be found."""
        with suppress(psutil.Error):
            if self._process.poll() is None:
                program = psutil.Process(self._process.pid)
                self._family = [program, *program.children(recursive=True)]
        self._requests.put(None)

    def close(self, patience: float) -> None:
        """After `end_input`: kills what is left, since a launcher may hide the real bot."""
        self._exit_code(patience)
        for process in self._family:
            with suppress(psutil.Error):
                process.kill()
        self._exit_code()

    def _ask(self, request: str) -> bytes:
        with suppress(queue.Empty):
            if unasked := self._answers.get_nowait():
                raise JuckerError("bot_spoke_unasked", answer=_shown(unasked))
            self._answers.put(_ENDED)
        self._requests.put(f"{request}\n".encode())
        allowance, self._allowance = self._allowance, 0.0
        try:
            answer = self._answers.get(timeout=self._move_time + allowance)
        except queue.Empty:
            raise JuckerError("bot_hung", seconds=f"{self._move_time:g}") from None
        if answer != _ENDED:
            return answer
        code = self._exit_code()
        if code is None:
            raise JuckerError("bot_closed_output")
        self._listener.join(EXIT_SECONDS)
        said = self._last_complaint or message("word.nothing")
        raise JuckerError("bot_died", exit_code=code, said=said)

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
            while line := stdout.readline(MAX_ANSWER_BYTES):
                if not line.isspace():
                    self._answers.put(line)
        self._answers.put(_ENDED)

    def _listen_to_stderr(self) -> None:
        assert self._process.stderr
        with self._process.stderr as stderr:
            while line := stderr.readline(MAX_ANSWER_BYTES):
                self._last_complaint = _shown(line) or self._last_complaint
