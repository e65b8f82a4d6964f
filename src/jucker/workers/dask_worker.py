"""A pool on a Dask cluster: the workers' side. A worker serves many pools, and outlives them."""

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib import metadata

from distributed import Client, Scheduler, Worker, WorkerPlugin, get_client, get_worker

from jucker.errors import JuckerError
from jucker.text import printable

_SECONDS_BETWEEN_CHECKS = 1.0


@dataclass(frozen=True)
class PoolSession:
    """What a worker knows of one pool, from its first job until its client has gone."""

    client: str
    version: str
    on_stop: Callable[[], None]


@dataclass(frozen=True)
class Failure:
    """What a job raised. As a value, it cannot be taken for a failure of the cluster."""

    error: Exception


_sessions: dict[str, PoolSession] = {}


@cache
def own_version() -> str:
    return metadata.version("jucker")


def other_version(worker: str, found: str, wanted: str) -> JuckerError:
    return JuckerError(
        "worker_version", worker=printable(worker), found=printable(found), wanted=wanted
    )


def run_job(session: PoolSession, work: Callable[[], object]) -> object:
    worker = get_worker()
    if own_version() != session.version:
        return Failure(other_version(worker.address, own_version(), session.version))
    client = get_client()
    # Each job has its own copy of the session, so only the first finds its own here.
    if _sessions.setdefault(session.client, session) is session:
        worker.plugins.setdefault("jucker", _EndSessionsOnClose())
        threading.Thread(target=_watch, args=(client, session.client), daemon=True).start()
    try:
        return work()
    except Exception as error:
        return Failure(error)


async def end_session(client: str) -> None:
    await asyncio.to_thread(_end, client)  # The worker's event loop must go on meanwhile.


def _end(client: str) -> None:
    if session := _sessions.get(client):
        session.on_stop()
        _sessions.pop(client, None)


def _watch(own_client: Client, client: str) -> None:
    """Ends the session once its client has gone, since a killed client cannot do that."""

    # Nested, so that it travels as code: the scheduler may have no Jucker to import it from.
    def is_connected(dask_scheduler: Scheduler) -> bool:
        return client in dask_scheduler.clients

    with suppress(Exception):  # However the scheduler is lost, the session is over.
        while client in _sessions and own_client.run_on_scheduler(is_connected):
            time.sleep(_SECONDS_BETWEEN_CHECKS)
    _end(client)


class _EndSessionsOnClose(WorkerPlugin):
    """Ends the sessions as a worker closes, since `_watch` then gets no time to."""

    def teardown(self, worker: Worker) -> None:
        for client in list(_sessions):
            _end(client)
