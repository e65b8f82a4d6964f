"""Starts an outside bot and asks it for moves: one JSON line for each request line.

A Python class is made into such a program by `class_host.py`.
"""

import json
import os
import shlex
import sys

from jucker.bots.outside.class_bot import check_legal
from jucker.bots.outside.specs import COMMAND_PREFIX, is_command
from jucker.errors import JuckerError, located
from jucker.formats import fields
from jucker.formats.bot_request import write_request
from jucker.game.actions import Action
from jucker.game.dealing import derived_seed
from jucker.game.view import View
from jucker.workers.stdio_process import StdioProcess, printable_line
from jucker.workers.supervision import EXIT_SECONDS, stop

START_UP_SECONDS = 5.0
"""Added to the move time for a program's first answer, and for a class to load."""
_CLASS_VARIABLES = {
    "PYTHONIOENCODING": "utf-8",
    "PYTHONHASHSEED": "0",  # Or a set of cards would have another order in each process.
}


def command_of(spec: str) -> str | list[str]:
    command = spec.removeprefix(COMMAND_PREFIX)
    try:
        # Windows programs split their own command line.
        words = command.strip() if os.name == "nt" else shlex.split(command)
    except ValueError:
        raise JuckerError("bot_command_quotes") from None
    if not words:
        raise JuckerError("bot_command_empty")
    return words


def start_bot(spec: str, move_time: float, seed: int | None, echo: bool = False) -> "OutsideBot":
    """Returns at once. `echo` shows a command's stderr; a class's prints always show."""
    if is_command(spec):
        return OutsideBot(StdioProcess(command_of(spec), {}, echo), move_time)
    # A hash of the seed, from which the bot cannot work out the shuffles.
    own_seed = None if seed is None else derived_seed(seed, "own bots")
    # -P, so that a file in this folder cannot shadow one of Jucker's imports.
    host = [
        sys.executable,
        "-P",
        "-m",
        "jucker.bots.outside.class_host",
        spec,
        json.dumps(own_seed),
    ]
    return _HostedClass(StdioProcess(host, _CLASS_VARIABLES, echo=True), move_time)


def check_starts(spec: str, move_time: float, seed: int | None) -> None:
    trial = start_bot(spec, move_time, seed)
    try:
        trial.check_started()
    finally:
        stop([trial.process], 0)


class OutsideBot:
    def __init__(self, process: StdioProcess, move_time: float) -> None:
        self.process, self._move_time = process, move_time
        self._extra_seconds = START_UP_SECONDS

    def check_started(self) -> None:
        """Raises if the program gives up before it is asked anything, as for a mistyped file."""
        self.process.check_silent(EXIT_SECONDS)

    def choose(self, view: View) -> Action:
        request = write_request(view)
        with located("request", request=request):
            self.process.send(request)
            answer = self._answer()
            try:
                action = fields.as_action(fields.required(fields.parse_object(answer), "action"))
            except JuckerError:
                raise JuckerError("bot_bad_answer", answer=printable_line(answer)) from None
            return check_legal(action, view)

    def _answer(self) -> bytes:
        extra_seconds, self._extra_seconds = self._extra_seconds, 0.0
        if answer := self.process.receive(self._move_time + extra_seconds):
            return answer
        raise JuckerError("bot_hung", seconds=f"{self._move_time:g}")


class _HostedClass(OutsideBot):
    _loaded = False

    def check_started(self) -> None:
        if not self._loaded:
            self._receive("class_slow_to_load", self._move_time + START_UP_SECONDS)
            self._loaded = True

    def choose(self, view: View) -> Action:
        self.check_started()
        return super().choose(view)

    def _answer(self) -> bytes:
        return self._receive("class_hung", self._move_time)

    def _receive(self, timeout_error: str, seconds: float) -> bytes:
        line = self.process.receive(seconds)
        if line is None:
            raise JuckerError(timeout_error, seconds=f"{seconds:g}")
        try:
            fault = json.loads(line).get("fault")
        except (ValueError, AttributeError):  # Printed as Python started, before the host ran.
            raise JuckerError("bot_spoke_unasked", answer=printable_line(line)) from None
        if fault:
            raise JuckerError(fault["code"], **fault["details"])
        return line
