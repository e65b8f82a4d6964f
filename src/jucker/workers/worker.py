"""A child process that runs Python functions for its parent, one call at a time.

ProcessPoolExecutor will not do: it cannot end a hung worker, one dead worker breaks all the
others, and its semaphores cause a warning when the parent is killed.
"""

import os
import pickle
import queue
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import IO, TypeVar, cast

from jucker.workers.supervision import ChildProcess, stop, take_standard_streams

_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
"""The parent's import path follows as arguments, so that both load the same code."""
_ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
"""The workers fill the cores already, so threads in BLAS would only contend."""
_Value = TypeVar("_Value")


class WorkerError(Exception):
    """No worker gave an answer: it died or hung, or there was none."""


class Worker(ChildProcess):
    def __init__(self, on_stop: Callable[[], None] | None = None) -> None:
        """`on_stop` runs in the worker when it is stopped or orphaned, beside any running call."""
        super().__init__([sys.executable, "-c", _START, *sys.path], _ONE_THREAD)
        self._timed_out = False
        self._write(_frame(on_stop))

    def call(self, seconds: float | None, function: Callable[..., _Value], *args: object) -> _Value:
        """Returns or raises what `function(*args)` does. A worker that takes too long is killed."""
        assert self._popen.stdout
        self._write(_frame((function, args)))
        timer = threading.Timer(seconds or 0, self._time_out)
        if seconds is not None:
            timer.start()
        try:
            reply = _read_frame(self._popen.stdout)
        finally:
            timer.cancel()
        if self._timed_out:
            raise WorkerError(f"no answer within {seconds:g} s")
        if reply is None:
            raise WorkerError("its process ended")
        error, value = pickle.loads(reply)
        if error:
            raise error
        return cast("_Value", value)

    def _time_out(self) -> None:
        self._timed_out = True
        stop([self], 0)

    def _kill_after(self, seconds: float) -> None:
        super()._kill_after(seconds)
        assert self._popen.stdout
        self._popen.stdout.close()


def serve() -> None:
    """The worker's main function."""
    requests, replies = take_standard_streams()
    if (first := _read_frame(requests)) is None:
        return
    on_stop = pickle.loads(first)
    calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()

    def read_calls() -> None:
        """On a thread of its own, so that a closed stdin is noticed during a call too."""
        while call := _read_frame(requests):
            calls.put(call)
        try:
            if on_stop:
                on_stop()
        finally:
            os._exit(0)

    threading.Thread(target=read_calls, daemon=True).start()
    while True:
        reply = _reply_to(calls.get())
        with suppress(OSError):  # The parent is gone, and `read_calls` is ending this process.
            replies.write(reply)
            replies.flush()


def _reply_to(call: bytes) -> bytes:
    try:
        function, args = pickle.loads(call)
        return _frame((None, function(*args)))
    except Exception as error:
        error.add_note(f"In the worker:\n{traceback.format_exc()}")  # Pickling drops a traceback.
        return _frame((error, None))


def _frame(value: object) -> bytes:
    """Pickled twice, so that a frame is read off the pipe whole before any of it is imported."""
    return pickle.dumps(pickle.dumps(value))


def _read_frame(pipe: IO[bytes]) -> bytes | None:
    """None once the pipe is closed, at either end."""
    with suppress(EOFError, OSError, ValueError, pickle.UnpicklingError):
        return cast("bytes", pickle.load(pipe))
    return None
