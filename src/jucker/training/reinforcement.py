"""The second stage: self-play in rounds. The workers play one while the last is being learnt."""

from collections.abc import Iterator
from random import Random

from jucker.game.dealing import derived_seed
from jucker.kernel.network.model import Floats, layers
from jucker.training.checkpoint import Checkpoint, Point
from jucker.training.config import Plan
from jucker.training.learner import Learner
from jucker.training.minibatches import Lesson
from jucker.training.selfplay import lead_over, practise
from jucker.workers import Job, Pool

DEALS_PER_ROUND = 24_000
FEWEST_JOBS = 8
PASSES = 2
RATE = 1.2e-3
WARM_UP = 0.01
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.2, 0.05
FIRST_CERTAINTY = 0.3
"""A trained network is too sure of itself to explore, so a run starts by scaling its scores."""
CURVE_POINTS = 30
TRIAL_DEALS = 40_000


def first_checkpoint(start: Floats) -> Checkpoint:
    weights = start.copy()
    layers(weights)["traits"][:] *= FIRST_CERTAINTY
    return Checkpoint(0, weights, weights, [], {})


def rounds_for(deals: int) -> int:
    return max(2, round(deals / DEALS_PER_ROUND))


def improve(
    pool: Pool, start: Checkpoint, club: Floats, novice: Floats, plan: Plan
) -> Iterator[Checkpoint]:
    """A checkpoint after each round. It holds only until the next is asked for."""
    name, deals, seed = plan
    rounds, jobs = rounds_for(deals), max(FEWEST_JOBS, pool.size)
    learner, curve = Learner(seed, start.weights), list(start.curve)
    learner.restore_momentum(start.momentum)

    def deal(number: int, weights: Floats) -> list[Job[list[Lesson]]]:
        seeds = (derived_seed(seed, f"round {number} job {job}") for job in range(jobs))
        size = max(1, deals // rounds // jobs)
        wanted = seeds if number < rounds else ()
        company = [weights, club, novice]
        return [pool.submit(practise, name, company, size, each) for each in wanted]

    playing = deal(start.rounds, start.dealing)
    for number in range(start.rounds, rounds):
        lessons = [lesson for job in playing for lesson in job.result()]
        dealing = learner.weights()
        playing = deal(number + 1, dealing)
        _learn(learner, lessons, (number + 0.5) / rounds, Random(f"{seed} {number}"))
        weights = learner.weights()
        if number == 0 or (number + 1) * CURVE_POINTS % rounds < CURVE_POINTS:
            trial = pool.submit(lead_over, name, weights, club, min(TRIAL_DEALS, deals), seed)
            curve.append(Point(deals * (number + 1) // rounds, *trial.result()))
        yield Checkpoint(number + 1, weights, dealing, curve, learner.momentum())


def _learn(learner: Learner, lessons: list[Lesson], done: float, rng: Random) -> None:
    rate = RATE * min(done / WARM_UP, 1 - done)
    temperature = LAST_TEMPERATURE + (FIRST_TEMPERATURE - LAST_TEMPERATURE) * (1 - done) ** 3
    for _ in range(PASSES):
        for lesson in rng.sample(lessons, len(lessons)):
            learner.improve(lesson, rate, temperature)
