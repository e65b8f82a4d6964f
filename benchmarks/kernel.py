"""Measures the kernel on one core, beside OpenSpiel. Run it with nothing else busy."""

import statistics
import time
from collections.abc import Callable

import numba
import numpy as np
import pyspiel

from jucker.game.rules import make_rules
from jucker.kernel.batch.deals import Batch
from jucker.kernel.playouts import random_deals
from jucker.kernel.rng import new_luck
from jucker.kernel.rules.state import CALL, PLAY, States, packed
from jucker.kernel.rules.translation import fresh_state
from jucker.kernel.search.double_dummy import solved_tricks

RUNS = 9
FRESH = packed(fresh_state(make_rules({}), (0, 0), dealer=3))
OPENSPIEL_DEALS, RANDOM_DEALS, SOLVED_DEALS = 20_000, 500_000, 100_000


def per_second(deals: int, work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return deals / (time.perf_counter() - start)


def openspiel_rate(run: int) -> float:
    game = pyspiel.load_game("euchre")
    bots = [pyspiel.make_uniform_random_bot(seat, 4 * run + seat) for seat in range(4)]

    def play() -> None:
        for deal in range(OPENSPIEL_DEALS):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, deal)

    return per_second(OPENSPIEL_DEALS, play)


def random_rate(run: int) -> float:
    return per_second(RANDOM_DEALS, lambda: random_deals(FRESH, RANDOM_DEALS, new_luck(run)))


@numba.njit
def solve_all(states: States) -> int:
    tricks = 0
    for state in states:
        tricks += solved_tricks(state, 0b0101)
    return tricks


def solver_rate(run: int) -> float:
    """The exact tricks of four full hands, after the first seat has ordered up."""
    batch = Batch.dealt(FRESH.repeat(SOLVED_DEALS), new_luck(run))
    batch.step(CALL + batch.states["upcard"] // 8)
    discards = batch.legal()
    batch.step(np.bitwise_count((discards & -discards) - 1).astype(np.int64))
    assert (batch.states["phase"] == PLAY).all()
    return per_second(SOLVED_DEALS, lambda: solve_all(batch.states))


def main() -> None:
    # The first run compiles. The three take turns, so that a slow spell hits them alike.
    runs = [(openspiel_rate(run), random_rate(run), solver_rate(run)) for run in range(RUNS + 1)]
    theirs, ours, solved = zip(*runs[1:], strict=True)
    for name, results in {
        "OpenSpiel, random deals a second": theirs,
        "Kernel, random deals a second": ours,
        "Kernel, times OpenSpiel": [a / b for a, b in zip(ours, theirs, strict=True)],
        "Solver, whole deals a second": solved,
    }.items():
        middle, low, high = (f"{of(results):,.0f}" for of in (statistics.median, min, max))
        print(f"{name}: median {middle} ({low} to {high} over {RUNS} runs)")


if __name__ == "__main__":
    main()
