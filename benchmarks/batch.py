"""Measures the batched environment on one core, beside OpenSpiel's `rl_environment`.

Run it with nothing else busy. An argument sets the seconds of each run.
"""

import random
import statistics
import sys
import time
from collections.abc import Iterator

import numpy as np
from open_spiel.python import rl_environment

import jucker.env

RUNS, BATCH_SIZE, SEATS = 9, 1024, 4
Stepper = Iterator[int]
"""Makes some steps each time that it is advanced, and yields how many."""


def openspiel_steps() -> Stepper:
    """Dealing is not counted as steps, here or in the batch, though its time is."""
    env, rng = rl_environment.Environment("euchre"), random.Random(0)
    env.seed(0)
    while True:
        step, steps = env.reset(), 0
        while not step.last():
            seen = step.observations
            step = env.step([rng.choice(seen["legal_actions"][seen["current_player"]])])
            steps += 1
        yield steps


def batch_steps(every_seat: bool) -> Stepper:
    batch, rng = jucker.env.batch_env(BATCH_SIZE), np.random.default_rng(0)
    step = batch.reset(seed=0)
    while True:
        # `nonzero` lists the legal actions row by row, and each row picks among its own.
        legal = np.flatnonzero(step.action_mask.view(bool))
        rows, actions = np.divmod(legal, jucker.env.ACTION_COUNT)
        counts = np.bincount(rows)
        step = batch.step(actions[counts.cumsum() - 1 - rng.integers(counts)])
        for seat in range(SEATS if every_seat else 0):
            batch.observe(seat)
        yield BATCH_SIZE


def per_second(stepper: Stepper, seconds: float) -> float:
    steps, start = 0, time.perf_counter()
    while (spent := time.perf_counter() - start) < seconds:
        steps += next(stepper)
    return steps / spent


def main(seconds: float = 1.0) -> None:
    steppers = (openspiel_steps(), batch_steps(every_seat=False), batch_steps(every_seat=True))
    for stepper in steppers:
        for _ in range(50):  # Compiles, and spreads the deals over all their stages.
            next(stepper)
    # The three take turns, so that a slow spell hits them alike.
    runs = np.array([[per_second(stepper, seconds) for stepper in steppers] for _ in range(RUNS)])
    theirs, ours, ours_for_all = runs.T
    for name, results in {
        "OpenSpiel's rl_environment, steps a second": theirs,
        "Batch, steps a second": ours,
        "Batch, times OpenSpiel": ours / theirs,
        "Batch observing every seat too, steps a second": ours_for_all,
        "Batch observing every seat too, times OpenSpiel": ours_for_all / theirs,
    }.items():
        middle, low, high = (f"{of(results):,.0f}" for of in (statistics.median, min, max))
        print(f"{name}: median {middle} ({low} to {high} over {RUNS} runs)")


if __name__ == "__main__":
    main(*map(float, sys.argv[1:2]))
