"""Spreads a match's sets over worker processes."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from jucker.arena.duplicate import Match, SetResult, play_set
from jucker.arena.outside import PREFIX, command_of
from jucker.bots import new_bot
from jucker.errors import JuckerError

_SETS_AHEAD_PER_WORKER = 8
_MOST_WORKERS_ON_WINDOWS = 61


def default_workers() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, _MOST_WORKERS_ON_WINDOWS)


def check_bot_name(name: str) -> None:
    if name.startswith(PREFIX):
        command_of(name)
    else:
        new_bot(name)


def play_sets(match: Match, count: int, workers: int) -> Iterator[SetResult]:
    """The results in order, so that they do not depend on the number of workers."""
    pool = ProcessPoolExecutor(
        min(workers, count), multiprocessing.get_context("spawn"), initializer=_start_worker
    )
    running: deque[Future[SetResult]] = deque()
    try:
        for number in range(count):
            running.append(pool.submit(_play_set_unless_stopped, match, number))
            if len(running) >= workers * _SETS_AHEAD_PER_WORKER:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    except BrokenProcessPool:
        raise JuckerError("worker_died") from None
    finally:
        pool.shutdown(cancel_futures=True)


_failures: list[BaseException] = []
"""In a worker: what stopped it. Sets that were already queued then fail at once."""


def _start_worker() -> None:
    # Ctrl+C reaches every process. Outside a set it would end a worker with a traceback.
    signal.signal(signal.SIGINT, lambda *_: _failures.append(KeyboardInterrupt()))


def _play_set_unless_stopped(match: Match, number: int) -> SetResult:
    if _failures:
        raise _failures[0]
    try:
        return play_set(match, number)
    except JuckerError as failure:
        _failures.append(failure)
        raise
