"""What a worker keeps between sets: its outside bots, and which runs have stopped.

All is kept by run, since a cluster's worker serves many matches, even at once.
"""

import threading
from collections.abc import Callable, Hashable
from concurrent.futures import CancelledError

from jucker.arena.program import stop
from jucker.bots.outside.client import OutsideBot
from jucker.game.actions import Action
from jucker.game.view import View

_outside_bots: dict[str, dict[Hashable, OutsideBot]] = {}
_stopped_runs: set[str] = set()
_starting_or_stopping = threading.Lock()


def ask_outside(run: str, sitting: Hashable, view: View, start: Callable[[], OutsideBot]) -> Action:
    """A process keeps to one `sitting` and seat, in which no deal comes twice."""
    key = (threading.get_ident(), sitting, view.seat)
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
        stop([bot.program for bot in _outside_bots.pop(run, {}).values()])
