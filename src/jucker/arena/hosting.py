"""What a worker keeps between sets: its outside bots, and which runs have stopped.

All is kept by run, since a cluster's worker serves many matches, even at once.
"""

import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError

from jucker.arena.outside import OutsideBot
from jucker.arena.program import EXIT_SECONDS
from jucker.game.actions import Action
from jucker.game.view import View

_outside_bots: dict[str, dict[tuple[int, str, str, int], OutsideBot]] = {}
_stopped_runs: set[str] = set()
_starting_or_stopping = threading.Lock()


def ask_outside(
    run: str, label: str, spec: str, view: View, start: Callable[[], OutsideBot]
) -> Action:
    # One process for each thread and seat, so that no program sees a deal from two sides.
    key = (threading.get_ident(), label, spec, view.seat)
    with _starting_or_stopping:
        check_not_stopped(run)
        bots = _outside_bots.setdefault(run, {})
        if key not in bots:
            bots[key] = start()
    return bots[key].choose(view)


def check_not_stopped(run: str) -> None:
    if run in _stopped_runs:
        raise CancelledError


def stop_playing(run: str) -> None:
    """Ends a run's games in this process within a move, and its outside bots."""
    with _starting_or_stopping:
        _stopped_runs.add(run)
        bots = _outside_bots.pop(run, {}).values()
        for bot in bots:
            bot.program.end_input()
        deadline = time.monotonic() + EXIT_SECONDS  # One for all: many threads have many bots.
        for bot in bots:
            bot.program.close(max(0.0, deadline - time.monotonic()))
