"""What an arena worker keeps between sets: its outside bots, and which runs have stopped.

Both are kept by run, since a Dask worker serves many matches, even at once.
"""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import CancelledError

from jucker.bots.outside.client import OutsideBot
from jucker.game.actions import Action
from jucker.game.view import View
from jucker.workers.supervision import stop

_outside_bots: dict[str, dict[Hashable, OutsideBot]] = {}
_stopped_runs: set[str] = set()
_starting_or_stopping = threading.Lock()


def ask_outside(
    run: str, assignment: Hashable, view: View, start: Callable[[], OutsideBot]
) -> Action:
    """Each `assignment` and seat has a process of its own, so that none sees a deal twice."""
    key = (threading.get_ident(), assignment, view.seat)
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
        stop([bot.process for bot in _outside_bots.pop(run, {}).values()])
