"""A whole training run, kept in one folder so that it can be stopped and resumed."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from jucker.bots.network_files import network_file, read_network
from jucker.bots.networks import CLUB, STANDARD, network
from jucker.formats.files import write_file
from jucker.kernel.network.model import Floats
from jucker.training.checkpoint import Checkpoint, CurvePoint, read_checkpoint, write_checkpoint
from jucker.training.config import NETWORK_CONFIGS, Plan
from jucker.training.imitation import clone_behaviour
from jucker.training.learning_curve import plot_curve
from jucker.training.reinforcement import Others, first_checkpoint, improve, rounds_for
from jucker.training.replay import Replay
from jucker.workers import Pool

DEMONSTRATION_DEALS = {CLUB: 100_000, "novice": 10_000}
"""The deals that each teacher plays. A run shorter than `FULL_RUN` uses fewer, in proportion."""
FULL_RUN = 1_000_000
SECONDS_BETWEEN_CHECKPOINTS = 30
CURVE_FILE = "curve.png"

Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]
"""Takes a stage's name and size, and provides a function to call with each amount done."""


def train(folder: Path, plan: Plan, pool: Pool, progress: Progress) -> CurvePoint:
    """Does whatever is left to do in a claimed folder, and returns the curve's last point."""
    name, deals, seed, further, _ = plan

    def cloned(teacher: str) -> Floats:
        path = folder / f"{teacher}.npz"
        if not path.exists():
            shown = max(1, DEMONSTRATION_DEALS[teacher] * min(deals, FULL_RUN) // FULL_RUN)
            any_rules = teacher == CLUB or name != STANDARD
            with progress(teacher, 2 * shown) as add:
                weights = clone_behaviour(pool, teacher, any_rules, shown, seed, add)
            write_file(path, network_file(weights))
        return read_network(path)

    # Only the standard run begins from nothing. The others build on what it made.
    club = cloned(CLUB) if name == STANDARD and not further else network(CLUB)
    novice, origin = cloned("novice"), name if further else NETWORK_CONFIGS[name].start
    teacher = club if origin == CLUB else network(origin)
    others = Others(club, novice, anchor=teacher if further else None)
    path, rounds = folder / "checkpoint.npz", rounds_for(plan)
    start = last = read_checkpoint(path) if path.exists() else first_checkpoint(teacher)
    replay, saved_at = Replay(folder / "replay"), -float(SECONDS_BETWEEN_CHECKPOINTS)
    with progress("self_play", deals) as add:
        add(deals * start.rounds // rounds)
        for last in improve(pool, start, others, plan, replay):
            if last.rounds < rounds and time.monotonic() > saved_at + SECONDS_BETWEEN_CHECKPOINTS:
                write_checkpoint(path, last)
                replay.keep_for(last.rounds)
                _write_results(folder, name, last)
                saved_at = time.monotonic()
            add(deals * last.rounds // rounds - deals * (last.rounds - 1) // rounds)
    write_checkpoint(path, last)
    replay.delete()
    _write_results(folder, name, last)
    return last.curve[-1]


def _write_results(folder: Path, name: str, last: Checkpoint) -> None:
    write_file(folder / f"{name}.npz", network_file(last.weights))
    write_file(folder / CURVE_FILE, plot_curve(last.curve))
