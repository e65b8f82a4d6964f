"""A pool of workers on this machine, for the jobs of the arena and of training."""

import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

from jucker.errors import JuckerError
from jucker.workers.job_pool import Arguments, Pool, Result
from jucker.workers.supervision import EXIT_SECONDS, stop
from jucker.workers.worker import Worker, WorkerError

_MAX_WORKERS = 61
"""Or one a core, if that is more. A larger number is most likely a typing error."""
_GRACE_SECONDS = 3 * EXIT_SECONDS
"""A worker needs time to stop its own outside bots first."""


def default_workers() -> int:
    """One for each core that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, _MAX_WORKERS)


@contextmanager
def local_pool(size: int, on_stop: Callable[[], None]) -> Iterator[Pool]:
    if size > (most := max(default_workers(), _MAX_WORKERS)):
        raise JuckerError("too_many_workers", most=most)
    pool = _LocalPool(size, on_stop)
    try:
        yield pool
    except WorkerError:
        raise JuckerError("worker_died") from None
    finally:
        pool.close()


class _LocalPool:
    """Each of its threads has a worker, which starts with that thread's first job."""

    def __init__(self, size: int, on_stop: Callable[[], None]) -> None:
        self.size, self._on_stop = size, on_stop
        self._threads = ThreadPoolExecutor(size)
        self._workers: dict[int, Worker] = {}
        self._lock, self._closed = threading.Lock(), False

    def submit(
        self, work: Callable[Arguments, Result], /, *args: Arguments.args, **named: Arguments.kwargs
    ) -> Future[Result]:
        job = partial(work, *args, **named)
        return self._threads.submit(lambda: self._own_worker().call(None, job))

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        stop(self._workers.values(), _GRACE_SECONDS)
        self._threads.shutdown()

    def _own_worker(self) -> Worker:
        thread = threading.get_ident()
        with self._lock:
            if self._closed:
                raise WorkerError("the pool is closed")
            if thread not in self._workers:
                self._workers[thread] = Worker(self._on_stop)
            return self._workers[thread]
