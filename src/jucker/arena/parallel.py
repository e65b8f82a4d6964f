"""Spreads a match's sets over workers."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from uuid import uuid4

from jucker.arena.duplicate import Match, SetResult, play_set
from jucker.arena.worker_state import stop_playing
from jucker.errors import JuckerError
from jucker.workers import in_order, worker_pool

_Job = tuple[Match, int]


def play_sets(
    matches: Sequence[Match], numbers: range, workers: int | None, scheduler: str | None
) -> Generator[SetResult, None, None]:
    """Yields set 1 of every match, then set 2, and so on, however many workers there are."""
    run = uuid4().hex
    with worker_pool(workers, scheduler, partial(stop_playing, run)) as pool:
        play = partial(_play, run)
        if scheduler is not None:
            play = partial(_with_networks, _networks_here(), play)
        yield from in_order(pool, play, ((one, number) for number in numbers for one in matches))


def _play(run: str, job: _Job) -> SetResult:
    return play_set(*job, run)


def _with_networks(wanted: int, play: Callable[[_Job], SetResult], job: _Job) -> SetResult:
    """A cluster's workers read their own networks, which might not be those meant."""
    if _networks_here() != wanted:
        raise JuckerError("other_networks")
    return play(job)


def _networks_here() -> int:
    from jucker.bots.networks import fingerprint

    return fingerprint()
