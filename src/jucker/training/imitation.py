"""The first stage: a network learns to play like a rule-of-thumb bot."""

from collections.abc import Callable
from functools import partial
from random import Random

from jucker.game.dealing import derived_seed
from jucker.kernel.network.model import Floats
from jucker.training.demonstrations import watch
from jucker.training.learner import Learner
from jucker.workers import Pool, in_order

DEALS_PER_JOB = 1000
PASSES = 4
RATE = 3e-3


def likeness(
    pool: Pool, teacher: str, any_rules: bool, deals: int, seed: int, add: Callable[[int], None]
) -> Floats:
    """`add` is told of progress, up to twice the deals: for watching them, then for learning."""
    size = min(deals, DEALS_PER_JOB)
    seeds = [derived_seed(seed, f"{teacher} {job}") for job in range(deals // size)]
    lessons = []
    for seen in in_order(pool, partial(watch, teacher, any_rules, size), seeds):
        lessons += seen
        add(size)
    learner, rng = Learner(seed), Random(seed)
    steps = [lesson for _ in range(PASSES) for lesson in rng.sample(lessons, len(lessons))]
    for step, lesson in enumerate(steps):
        learner.imitate(lesson, RATE * (1 - step / len(steps)))
        add(deals * (step + 1) // len(steps) - deals * step // len(steps))
    return learner.weights()
