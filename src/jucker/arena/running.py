"""Spreads a match's sets over worker processes."""

import atexit
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from itertools import islice

from jucker.arena.duplicate import Match, SetResult, play_set, stop_playing
from jucker.arena.outside import PREFIX, command_of
from jucker.bots import BOT_NAMES, searches
from jucker.errors import JuckerError
from jucker.text import printable

_SETS_AHEAD_PER_WORKER = 8
_MOST_WORKERS_ON_WINDOWS = 61


def default_workers() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, _MOST_WORKERS_ON_WINDOWS)


def check_bot_name(name: str) -> None:
    if name.startswith(PREFIX):
        command_of(name)
    elif name.strip().lower() not in BOT_NAMES and not searches(name.strip().lower()):
        allowed = ", ".join((*BOT_NAMES, f"{PREFIX}COMMAND"))
        raise JuckerError("unknown_bot", name=printable(name), allowed=allowed)


def play_sets(match: Match, count: int, workers: int) -> Iterator[SetResult]:
    """The results in order, so that they do not depend on the number of workers."""
    context = multiprocessing.get_context("spawn")
    workers_end, own_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(min(workers, count), context, _start_worker, (workers_end.recv,))
    sets = (pool.submit(play_set, match, number) for number in range(count))
    try:
        with _ignoring_interrupts():  # The workers start here, and inherit that.
            running = deque(islice(sets, workers * _SETS_AHEAD_PER_WORKER))
        while running:
            yield running.popleft().result()
            running.extend(islice(sets, 1))
    except BrokenProcessPool:
        raise JuckerError("worker_died") from None
    finally:
        own_end.close()
        pool.shutdown(cancel_futures=True)


@contextmanager
def _ignoring_interrupts() -> Iterator[None]:
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _start_worker(wait_on_pipe: Callable[[], object]) -> None:
    """A worker ignores Ctrl+C. It stops when the pipe closes, as it also does on a kill."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            wait_on_pipe()
        stop_playing()
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    atexit.register(stop_playing)
    threading.Thread(target=watch, daemon=True).start()
