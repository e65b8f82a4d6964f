"""A pool for searches at live tables: it starts workers on demand, and replaces those that fail."""

import logging
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

import psutil

from jucker.errors import JuckerError
from jucker.text import printable
from jucker.workers.backoff import Backoff
from jucker.workers.supervision import stop
from jucker.workers.worker import Worker, WorkerError

_START_SECONDS = 900.0
"""Enough to compile on a slow and busy machine."""
_BACKOFF_SECONDS = (0, 5, 20, 60, 300)
_NICENESS = 5
_log = logging.getLogger(__name__)
_Value = TypeVar("_Value")


class OnDemandPool:
    """Up to `size` workers, each of which first runs `prepare`. Any thread may use it."""

    def __init__(self, size: int, prepare: Callable[[], None]) -> None:
        self._size, self._prepare = size, prepare
        self._starter = ThreadPoolExecutor(1)
        self._changed = threading.Condition()
        self._workers: set[Worker] = set()
        self._idle: list[Worker] = []
        self._prepared = self._urgent_callers = 0
        self._starting = self._closed = False
        self._backoff = Backoff(_BACKOFF_SECONDS)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            workers = list(self._workers)
            self._changed.notify_all()
        stop(workers, 0)
        self._starter.shutdown()

    def warming_up(self, seconds: float | None = 0) -> bool:
        """Starts the first worker if there is none. Is it still not ready after `seconds`?"""
        with self._changed:
            if not self._prepared:
                self._grow()
            return not self._changed.wait_for(lambda: self._prepared or not self._starting, seconds)

    def call(
        self, seconds: float, function: Callable[..., _Value], *args: object, urgent: bool = True
    ) -> _Value:
        """Runs `function(*args)` in a worker, waiting for one if all are busy.

        Raises WorkerError if none is ready or the worker fails. A JuckerError from the function
        is passed on, since bad input is no reason to replace a worker.
        """
        worker = self._take(urgent)
        try:
            answer = worker.call(seconds, function, *args)
        except JuckerError:
            self._put_back(worker)
            raise
        except Exception as error:
            with self._changed:
                self._prepared -= 1
                self._discard(worker, "failed", error)
                self._grow()
            stop([worker], 0)
            raise WorkerError("it failed") from None
        self._put_back(worker)
        return answer

    def _take(self, urgent: bool) -> Worker:
        with self._changed:
            self._urgent_callers += urgent
            try:
                while not self._closed:
                    if self._idle and (urgent or not self._urgent_callers):
                        return self._idle.pop()
                    self._grow()
                    if not self._prepared:
                        break
                    self._changed.wait()
                raise WorkerError("none is ready")
            finally:
                self._urgent_callers -= urgent
                self._changed.notify_all()

    def _put_back(self, worker: Worker) -> None:
        with self._changed:
            self._backoff.note_success()
            self._idle.append(worker)
            self._changed.notify_all()

    def _grow(self) -> None:
        """Starts one worker at a time, so that the first fills the compile cache for the others."""
        full = len(self._workers) >= self._size
        if not (full or self._starting or self._closed or self._backoff.is_paused):
            self._starting = True
            self._starter.submit(self._start)

    def _start(self) -> None:
        worker = None
        try:
            worker = Worker()
            with self._changed:
                if self._closed:
                    raise WorkerError("the pool is closed")
                self._workers.add(worker)
            for step in (_lower_priority, self._prepare):
                worker.call(_START_SECONDS, step)
        except Exception as error:
            if worker:
                stop([worker], 0)
            with self._changed:
                self._starting = False
                self._discard(worker, "could not start", error)
        else:
            with self._changed:
                self._starting = False
                self._prepared += 1
                self._idle.append(worker)
                self._changed.notify_all()

    def _discard(self, worker: Worker | None, what: str, error: Exception) -> None:
        self._workers -= {worker}
        self._backoff.note_failure()
        self._changed.notify_all()
        if not self._closed:
            cause = error if isinstance(error, WorkerError) else f"{type(error).__name__}: {error}"
            _log.warning("A bot's worker %s, so expert stands in: %s", what, printable(cause, 300))


def _lower_priority() -> None:
    """Lets the server and the browser go first. Only a little, since there is no way back up."""
    with suppress(OSError, psutil.Error):
        if sys.platform == "win32":
            psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
        else:
            os.nice(_NICENESS)
