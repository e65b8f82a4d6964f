"""One process that does what it is asked, and never outlives its parent.

ProcessPoolExecutor will not do: it cannot end a hung worker, one dead worker breaks all the
others, and its semaphores cause a warning when the parent is killed.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import resource_tracker
from typing import Any, TypeVar

_NICENESS = 5
_Value = TypeVar("_Value")


class WorkerError(Exception):
    """The worker failed, died or hung. It is of no more use."""


class Worker:
    """Make it outside the main thread, which must go on hearing Ctrl+C."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        with far_end:
            _block_interrupts()
            self._process.start()

    def call(self, seconds: float, function: Callable[..., _Value], *args: object) -> _Value:
        """`function(*args)`, worked out in the process. One call at a time."""
        try:
            self._pipe.send((function, args))
            if not self._pipe.poll(seconds):
                raise WorkerError(f"no answer within {seconds:g} s")
            failure, value = self._pipe.recv()
        except (EOFError, OSError):
            raise WorkerError("its process ended") from None
        if failure:
            raise WorkerError(failure)
        answer: _Value = value
        return answer

    def kill(self) -> None:
        """Any thread may do this. A call that is waiting then fails."""
        self._process.kill()
        self._process.join()


def _block_interrupts() -> None:
    """A child inherits this thread's mask, so Ctrl+C cannot disturb it even as it starts."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # Its first start would undo the mask.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _serve(pipe: Any) -> None:  # noqa: ANN401 (Windows has a class of its own for a pipe.)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _lower_priority()
    reply: tuple[str | None, object]
    with suppress(EOFError, OSError):
        while True:
            function, args = pipe.recv()
            try:
                reply = (None, function(*args))
            except Exception as error:
                reply = (f"{type(error).__name__}: {error}", None)
            pipe.send(reply)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _lower_priority() -> None:
    """The server and the browser go first. Only a little, since there is no way back up."""
    if sys.platform == "win32":
        import psutil

        with suppress(psutil.Error):
            psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)
