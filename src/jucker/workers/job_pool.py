"""The interface that the local pool and the Dask pool share."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import ParamSpec, Protocol, TypeVar

_JOBS_AHEAD_PER_WORKER = 8

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
_Result_co = TypeVar("_Result_co", covariant=True)
_Item = TypeVar("_Item")


class Job(Protocol[_Result_co]):
    def result(self) -> _Result_co:
        """Waits for the job, and raises what it raised. Call it before the pool ends."""


class Pool(Protocol):
    size: int
    """How many jobs run at once."""

    def submit(
        self, work: Callable[Arguments, Result], /, *args: Arguments.args, **named: Arguments.kwargs
    ) -> Job[Result]: ...


def in_order(
    pool: Pool, work: Callable[[_Item], Result], items: Iterable[_Item]
) -> Iterator[Result]:
    """Like `map`: results come in order on any number of workers. Few jobs are queued at once."""
    jobs = (pool.submit(work, item) for item in items)
    running = deque(islice(jobs, pool.size * _JOBS_AHEAD_PER_WORKER))
    while running:
        yield running.popleft().result()
        running.extend(islice(jobs, 1))
