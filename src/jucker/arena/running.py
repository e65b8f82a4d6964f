"""Spreads a match's sets over workers."""

from collections.abc import Generator
from functools import partial
from uuid import uuid4

from jucker.arena.duplicate import Match, SetResult, play_set
from jucker.arena.hosting import stop_playing
from jucker.workers import in_order, worker_pool


def play_sets(
    match: Match, numbers: range, workers: int | None, scheduler: str | None
) -> Generator[SetResult, None, None]:
    """The results in order, so that they do not depend on the workers."""
    run = uuid4().hex
    with worker_pool(workers, scheduler, partial(stop_playing, run)) as pool:
        yield from in_order(pool, partial(play_set, match, run=run), numbers)
