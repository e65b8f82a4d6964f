"""Worker processes on this machine."""

import atexit
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from multiprocessing.context import SpawnContext, SpawnProcess

from jucker.errors import JuckerError
from jucker.workers.pool import Pool

_MOST_WORKERS_ON_WINDOWS = 61
_GRACE_SECONDS = 1.0
_THREAD_LIMITS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)


def default_workers() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, _MOST_WORKERS_ON_WINDOWS)


@contextmanager
def local_pool(size: int, on_stop: Callable[[], None]) -> Iterator[Pool]:
    if size > (most := max(default_workers(), _MOST_WORKERS_ON_WINDOWS)):
        raise JuckerError("too_many_workers", most=most)
    context = _Context()
    workers_end, own_end = context.Pipe(duplex=False)
    pool = _LocalPool(size, context, _start_worker, (workers_end.recv, on_stop))
    pool.size = size
    try:
        yield pool
    except BrokenProcessPool:
        raise JuckerError("worker_died") from None
    finally:
        own_end.close()
        pool.shutdown(cancel_futures=True)
        workers_end.close()


class _LocalPool(ProcessPoolExecutor):
    size: int


class _Worker(SpawnProcess):
    def start(self) -> None:
        # Both must be inherited: a worker imports modules before it runs any code of ours.
        with _ignoring_interrupts(), _one_thread_each():
            super().start()


class _Context(SpawnContext):
    Process = _Worker


@contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


@contextmanager
def _one_thread_each() -> Iterator[None]:
    """The workers fill the cores already, so threads in BLAS would only contend."""
    before = {name: os.environ[name] for name in _THREAD_LIMITS if name in os.environ}
    os.environ.update(dict.fromkeys(_THREAD_LIMITS, "1"))
    try:
        yield
    finally:
        for name in _THREAD_LIMITS:
            del os.environ[name]
        os.environ.update(before)


def _start_worker(wait_on_pipe: Callable[[], object], on_stop: Callable[[], None]) -> None:
    """A worker ignores Ctrl+C. It stops when the pipe closes, as it also does on a kill."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            wait_on_pipe()
        on_stop()
        time.sleep(_GRACE_SECONDS)  # An idle worker ends by itself, but not one that is compiling.
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    atexit.register(on_stop)
    threading.Thread(target=watch, daemon=True).start()
