"""Internal. All supervision of processes, and pools of workers on this machine or on Dask."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from jucker.errors import JuckerError
from jucker.workers.job_pool import Job, Pool, in_order
from jucker.workers.local_pool import default_workers, local_pool

__all__ = ["Job", "Pool", "default_workers", "in_order", "worker_pool"]


@contextmanager
def worker_pool(
    workers: int | None, scheduler: str | None, on_stop: Callable[[], None] | None = None
) -> Iterator[Pool]:
    """Local processes, one a core unless `workers` says, or the cluster at `scheduler`.

    Jobs and `on_stop` must be picklable. `on_stop` runs in each worker when the pool ends, even by
    a kill, perhaps twice, and beside any running job. It should cut that job short: a local worker
    ends right after, but a Dask worker lives on, since it serves other pools too.
    """
    if scheduler is None:
        opening = local_pool(workers or default_workers(), on_stop or _nothing)
    elif workers is not None:
        raise JuckerError("workers_and_scheduler")
    else:
        try:
            from jucker.workers.dask_pool import dask_pool
        except ImportError:
            raise JuckerError("no_dask", python=sys.executable) from None
        opening = dask_pool(scheduler, on_stop or _nothing)
    with opening as pool:
        yield pool


def _nothing() -> None:
    pass
