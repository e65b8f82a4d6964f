"""The first stage, behaviour cloning: a network learns to play like a rule-of-thumb bot."""

from collections.abc import Callable
from functools import partial
from random import Random

from jucker.game.dealing import derived_seed
from jucker.kernel.network.model import Floats
from jucker.training.demonstrations import collect_demonstrations
from jucker.training.first_weights import random_weights
from jucker.training.learner import Learner
from jucker.workers import Pool, in_order

DEALS_PER_JOB = 1000
EPOCHS = 4
LEARNING_RATE = 2e-3


def clone_behaviour(
    pool: Pool, teacher: str, any_rules: bool, deals: int, seed: int, add: Callable[[int], None]
) -> Floats:
    """Returns the weights of a network that imitates `teacher`.

    `add` is told of progress, up to twice `deals`: once for playing them and once for learning.
    """
    size = min(deals, DEALS_PER_JOB)
    seeds = [derived_seed(seed, f"{teacher} {job}") for job in range(deals // size)]
    minibatches = []
    for seen in in_order(pool, partial(collect_demonstrations, teacher, any_rules, size), seeds):
        minibatches += seen
        add(size)
    learner, rng = Learner(random_weights(seed)), Random(seed)
    steps = [
        minibatch for _ in range(EPOCHS) for minibatch in rng.sample(minibatches, len(minibatches))
    ]
    for step, minibatch in enumerate(steps):
        learner.imitate(minibatch, LEARNING_RATE * (1 - step / len(steps)))
        add(deals * (step + 1) // len(steps) - deals * step // len(steps))
    return learner.weights()
