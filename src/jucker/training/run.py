"""A whole training run, kept in one folder so that it can stop and go on."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from jucker.bots.networks import CLUB, STANDARD, network, network_file, read_network
from jucker.formats.files import write_file
from jucker.kernel.network.model import Floats
from jucker.training.checkpoint import Checkpoint, Point, read_checkpoint, write_checkpoint
from jucker.training.config import SYLLABUSES, Plan
from jucker.training.imitation import likeness
from jucker.training.learning_curve import curve_picture
from jucker.training.reinforcement import first_checkpoint, improve, rounds_for
from jucker.workers import Pool

DEALS_WATCHED = {CLUB: 100_000, "novice": 10_000}
"""In a run of this many deals or more. A shorter one watches fewer, in proportion."""
FULL_RUN = 1_000_000
SECONDS_BETWEEN_CHECKPOINTS = 30
CURVE_FILE = "curve.png"

Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]
"""From a stage's name and size, a function to call with each amount done."""


def train(folder: Path, plan: Plan, pool: Pool, progress: Progress) -> Point:
    """Does whatever is left to do in a claimed folder, and gives the curve's last point."""
    name, deals, seed = plan

    def schooled(teacher: str) -> Floats:
        path = folder / f"{teacher}.npz"
        if not path.exists():
            watched = max(1, DEALS_WATCHED[teacher] * min(deals, FULL_RUN) // FULL_RUN)
            any_rules = teacher == CLUB or name != STANDARD
            with progress(teacher, 2 * watched) as add:
                weights = likeness(pool, teacher, any_rules, watched, seed, add)
            write_file(path, network_file(weights))
        return read_network(path)

    # Only the standard run begins from nothing. The others build on what it made.
    club, novice = schooled(CLUB) if name == STANDARD else network(CLUB), schooled("novice")
    teacher = club if SYLLABUSES[name].start == CLUB else network(SYLLABUSES[name].start)
    path, rounds = folder / "checkpoint.npz", rounds_for(deals)
    start = last = read_checkpoint(path) if path.exists() else first_checkpoint(teacher)
    saved_at = -float(SECONDS_BETWEEN_CHECKPOINTS)
    with progress("self_play", deals) as add:
        add(deals * start.rounds // rounds)
        for last in improve(pool, start, club, novice, plan):
            if last.rounds < rounds and time.monotonic() > saved_at + SECONDS_BETWEEN_CHECKPOINTS:
                write_checkpoint(path, last)
                _write_results(folder, name, last)
                saved_at = time.monotonic()
            add(deals * last.rounds // rounds - deals * (last.rounds - 1) // rounds)
    write_checkpoint(path, last)
    _write_results(folder, name, last)
    return last.curve[-1]


def _write_results(folder: Path, name: str, last: Checkpoint) -> None:
    write_file(folder / f"{name}.npz", network_file(last.weights))
    write_file(folder / CURVE_FILE, curve_picture(last.curve))
