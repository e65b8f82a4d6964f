"""The client's side of a Dask cluster. `dask_worker.py` is the workers' side."""

import logging
import pickle
import re
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Generic, cast

from distributed import Client, Future, KilledWorker

from jucker.errors import JuckerError
from jucker.text import printable
from jucker.workers import dask_worker
from jucker.workers.job_pool import Arguments, Job, Pool, Result

_CONNECT_SECONDS = 3
_ANSWER_SECONDS = 30
_SECONDS_BETWEEN_CHECKS = 2
_ADDRESS = re.compile(r"((tcp|tls|ws|wss)://)?([\w-]+(\.[\w-]+)*|\[[\da-f:.]+\]):(?P<port>\d{1,5})")


@contextmanager
def dask_pool(address: str, on_stop: Callable[[], None]) -> Iterator[Pool]:
    # Dask logs tracebacks of the failures that get one line here.
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    client = _connect(address)
    try:
        pool = _DaskPool(client, printable(address, 200), on_stop)
        try:
            yield pool
        finally:
            pool.stop()
    finally:
        with suppress(OSError):
            client.close(timeout=_CONNECT_SECONDS)


def _connect(address: str) -> Client:
    form = _ADDRESS.fullmatch(address.strip().lower())
    if not form or not 0 < int(form["port"]) < 2**16:
        raise JuckerError("bad_scheduler", address=printable(address, 200))
    try:
        with warnings.catch_warnings(action="ignore"):  # A table of every library's version.
            return Client(form[0], timeout=_CONNECT_SECONDS, set_as_default=False)
    except Exception as error:  # Dask raises many kinds, by what it finds at the address.
        cause = printable(str(error).rstrip(".") or type(error).__name__, 200)
        raise JuckerError("no_scheduler", address=printable(address, 200), cause=cause) from None


class _DaskPool:
    def __init__(self, client: Client, address: str, on_stop: Callable[[], None]) -> None:
        self._client, self._address = client, address
        self._session = dask_worker.PoolSession(client.id, dask_worker.own_version(), on_stop)
        self._numbers = count()
        self.size = self._threads()
        self._check_versions()

    def submit(
        self, work: Callable[Arguments, Result], /, *args: Arguments.args, **named: Arguments.kwargs
    ) -> Job[Result]:
        pickled = pickle.dumps(_PickledJob(self._session, partial(work, *args, **named)))
        key = f"jucker-{self._client.id}-{next(self._numbers)}"
        with self._scheduler_errors():
            return _DaskJob(self, self._client.submit(pickle.loads, pickled, key=key))

    def outcome(self, future: Future) -> object:
        while True:
            try:
                return future.result(timeout=_SECONDS_BETWEEN_CHECKS)
            except TimeoutError:
                self._threads()  # Dask would wait for ever for a new worker.
            except KilledWorker:
                raise JuckerError("cluster_worker_died") from None
            except (CancelledError, OSError):
                raise JuckerError("scheduler_lost", address=self._address) from None
            except Exception:
                self._check_versions()  # A worker may have joined since the start.
                raise

    def stop(self) -> None:
        """Ends the session on each worker. One that is not reached ends it by itself, later."""
        with suppress(JuckerError):
            self._on_each_worker(dask_worker.end_session, self._client.id)

    def _threads(self) -> int:
        with self._scheduler_errors():
            threads: dict[str, int] = self._client.nthreads(callback_timeout=_ANSWER_SECONDS)
        if not threads:
            raise JuckerError("no_cluster_workers", address=self._address)
        return sum(threads.values())

    def _check_versions(self) -> None:
        wanted = self._session.version
        for worker, found in self._on_each_worker(dask_worker.own_version).items():
            # A failed import comes back as a plain Exception, and a worker that left as an OSError.
            if isinstance(found, Exception) and not isinstance(found, OSError):
                raise JuckerError("worker_lacks_jucker", worker=printable(worker), wanted=wanted)
            if isinstance(found, str) and found != wanted:
                raise dask_worker.other_version(worker, found, wanted)

    def _on_each_worker(self, work: Callable[..., object], *args: object) -> dict[str, object]:
        with self._scheduler_errors():
            # `run` has no timeout of its own.
            asking = partial(self._run_everywhere, work, *args)
            answers: dict[str, object] = self._client.sync(asking, callback_timeout=_ANSWER_SECONDS)
        return answers

    async def _run_everywhere(self, work: Callable[..., object], *args: object) -> object:
        return await self._client.run(work, *args, on_error="return")

    @contextmanager
    def _scheduler_errors(self) -> Iterator[None]:
        lost = JuckerError("scheduler_lost", address=self._address)
        if self._client.status != "running":
            raise lost
        try:
            yield
        except Exception as error:
            if self._client.status == "running" and not isinstance(error, OSError):
                raise
            raise lost from None


@dataclass(frozen=True)
class _PickledJob:
    """Unpickling this runs the job. The scheduler sees only bytes, and so needs no Jucker."""

    session: dask_worker.PoolSession
    work: Callable[[], object]

    def __reduce__(self) -> tuple[object, ...]:
        return dask_worker.run_job, (self.session, self.work)


@dataclass(frozen=True)
class _DaskJob(Generic[Result]):
    pool: _DaskPool
    future: Future

    def result(self) -> Result:
        outcome = self.pool.outcome(self.future)
        if isinstance(outcome, dask_worker.Failure):
            raise outcome.error
        return cast(Result, outcome)
