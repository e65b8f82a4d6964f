"""The worker processes: it starts them on demand, lends them out and replaces them."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from jucker.tables.thinking.worker import Worker, WorkerError
from jucker.text import printable

_START_SECONDS = 900.0
"""Enough to compile on a slow and busy machine."""
_RESTS = (0, 5, 20, 60, 300)
"""Seconds without a new worker, after one failure in a row, after two, and so on."""
_log = logging.getLogger(__name__)
_Value = TypeVar("_Value")


class Crew:
    """Up to `size` workers, each of which first runs `prepare`. Any thread may use it."""

    def __init__(self, size: int, prepare: Callable[[], None]) -> None:
        self._size, self._prepare = size, prepare
        self._starter = ThreadPoolExecutor(1)
        self._changed = threading.Condition()
        self._workers: set[Worker] = set()
        self._idle: list[Worker] = []
        self._ready = self._urgent = 0
        self._starting = self._closed = False
        self._failures, self._rest_until = 0, 0.0

    def close(self) -> None:
        with self._changed:
            self._closed = True
            workers = list(self._workers)
            self._changed.notify_all()
        for worker in workers:
            worker.kill()
        self._starter.shutdown()

    def warming_up(self, seconds: float | None = 0) -> bool:
        """Starts the first worker if there is none. Is it still not ready after `seconds`?"""
        with self._changed:
            if not self._ready:
                self._grow()
            return not self._changed.wait_for(lambda: self._ready or not self._starting, seconds)

    def call(
        self, seconds: float, function: Callable[..., _Value], *args: object, urgent: bool = True
    ) -> _Value | None:
        """A worker's answer. None if it fails, or if none is ready; a busy one is waited for."""
        worker = self._borrow(urgent)
        if worker is None:
            return None
        try:
            answer = worker.call(seconds, function, *args)
        except Exception as error:
            with self._changed:
                self._ready -= 1
                self._drop(worker, "failed", error)
                self._grow()
            worker.kill()
            return None
        with self._changed:
            self._failures = 0
            self._idle.append(worker)
            self._changed.notify_all()
        return answer

    def _borrow(self, urgent: bool) -> Worker | None:
        with self._changed:
            self._urgent += urgent
            try:
                while not self._closed:
                    if self._idle and (urgent or not self._urgent):
                        return self._idle.pop()
                    self._grow()
                    if not self._ready:
                        break
                    self._changed.wait()
                return None
            finally:
                self._urgent -= urgent
                self._changed.notify_all()

    def _grow(self) -> None:
        """One at a time, so that the first fills the compile cache for the others."""
        full = len(self._workers) >= self._size
        if not (full or self._starting or self._closed or time.monotonic() < self._rest_until):
            self._starting = True
            self._starter.submit(self._start)

    def _start(self) -> None:
        worker = None
        try:
            worker = Worker()
            with self._changed:
                if self._closed:
                    raise WorkerError
                self._workers.add(worker)
            worker.call(_START_SECONDS, self._prepare)
        except Exception as error:
            if worker:
                worker.kill()
            with self._changed:
                self._starting = False
                self._drop(worker, "could not start", error)
        else:
            with self._changed:
                self._starting = False
                self._ready += 1
                self._idle.append(worker)
                self._changed.notify_all()

    def _drop(self, worker: Worker | None, what: str, error: Exception) -> None:
        self._workers -= {worker}
        self._rest_until = time.monotonic() + _RESTS[min(self._failures, len(_RESTS) - 1)]
        self._failures += 1
        self._changed.notify_all()
        if not self._closed:
            _log.warning("A bot's worker %s, so expert stands in: %s", what, printable(error, 300))
