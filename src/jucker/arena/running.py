"""Spreads a match's sets over workers."""

from collections.abc import Callable, Generator
from functools import partial
from uuid import uuid4

from jucker.arena.duplicate import Match, SetResult, play_set
from jucker.arena.hosting import stop_playing
from jucker.errors import JuckerError
from jucker.workers import in_order, worker_pool


def play_sets(
    match: Match, numbers: range, workers: int | None, scheduler: str | None
) -> Generator[SetResult, None, None]:
    """The results in order, so that they do not depend on the workers."""
    run = uuid4().hex
    with worker_pool(workers, scheduler, partial(stop_playing, run)) as pool:
        play = partial(play_set, match, run=run)
        if scheduler is not None:
            play = partial(_with_networks, _networks_here(), play)
        yield from in_order(pool, play, numbers)


def _with_networks(wanted: int, play: Callable[[int], SetResult], number: int) -> SetResult:
    """A cluster's workers read their own networks, which might not be those meant."""
    if _networks_here() != wanted:
        raise JuckerError("other_networks")
    return play(number)


def _networks_here() -> int:
    from jucker.bots.networks import fingerprint

    return fingerprint()
