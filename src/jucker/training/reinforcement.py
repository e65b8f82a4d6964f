"""The second stage, reinforcement learning: rounds of self-play.

The workers play one round while the learner trains on the one before. A GPU does both in turn.
"""

from collections.abc import Callable, Iterator
from functools import partial
from math import hypot
from random import Random
from statistics import fmean
from typing import NamedTuple

from jucker.game.dealing import derived_seed
from jucker.kernel.network.model import Floats
from jucker.training.checkpoint import Checkpoint, CurvePoint
from jucker.training.config import NETWORK_CONFIGS, Plan
from jucker.training.first_weights import rescaled
from jucker.training.gpu_selfplay import collect_on_gpu
from jucker.training.learner import Learner
from jucker.training.minibatches import Minibatch
from jucker.training.replay import Replay
from jucker.training.selfplay import collect_self_play, lead_over
from jucker.training.torch_network import device_for
from jucker.workers import Pool

DEALS_PER_ROUND, GPU_DEALS_PER_ROUND = 24_000, 131_072
"""A checkpoint counts in rounds, so a change would misplace the runs that people have stopped."""
MIN_JOBS = 8
LEARNING_RATE, WARM_UP = 1.5e-3, 0.02
"""The rate rises to this peak during that share of a run, and then falls to 0."""
CURVE_POINTS = 15
EVALUATION_DEALS = 40_000


class Others(NamedTuple):
    """The networks that a run leaves as they are."""

    club: Floats
    novice: Floats
    anchor: Floats | None
    """The network that a further run started from. Alone, new deals would make it forget much."""


def anchor_share(plan: Plan) -> float:
    """Returns the anchor's weight in the targets. It counts as half the deals of a usual run."""
    known = NETWORK_CONFIGS[plan.network].deals / 2
    return known / (known + plan.deals)


def first_checkpoint(start: Floats) -> Checkpoint:
    weights = rescaled(start)
    return Checkpoint(0, weights, weights, [], {})


def rounds_for(plan: Plan) -> int:
    return max(2, round(plan.deals / (GPU_DEALS_PER_ROUND if plan.gpu else DEALS_PER_ROUND)))


def improve(
    pool: Pool, start: Checkpoint, others: Others, plan: Plan, replay: Replay
) -> Iterator[Checkpoint]:
    """Yields a checkpoint after each round. Each is valid only until the next is asked for."""
    rounds, curve = rounds_for(plan), list(start.curve)
    club, novice, device = others.club, others.novice, device_for(plan.gpu)
    learner = Learner(start.weights, device)
    anchor = None if others.anchor is None else Learner(others.anchor, device)
    learner.optimiser.restore(start.optimiser_state)
    collect = _start_round(pool, plan, start.rounds, [start.actor_weights, club, novice])
    for number in range(start.rounds, rounds):
        minibatches, actor_weights = collect(), learner.weights()
        collect = _start_round(pool, plan, number + 1, [actor_weights, club, novice])
        if anchor:
            minibatches = [anchor.anchored(each, anchor_share(plan)) for each in minibatches]
        if not plan.gpu:  # There new deals are cheap enough.
            replay.add(number, minibatches)
        _learn(learner, minibatches + replay.due_at(number), plan, number)
        weights = learner.weights()
        if number == 0 or (number + 1) * CURVE_POINTS % rounds < CURVE_POINTS:
            dealt = plan.deals * (number + 1) // rounds
            curve.append(CurvePoint(dealt, *_evaluate(pool, plan, weights, club)))
        yield Checkpoint(number + 1, weights, actor_weights, curve, learner.optimiser.state())


def _start_round(
    pool: Pool, plan: Plan, number: int, networks: list[Floats]
) -> Callable[[], list[Minibatch]]:
    """Returns a function that waits for the round's minibatches."""
    rounds, jobs = rounds_for(plan), 1 if plan.gpu else max(MIN_JOBS, pool.size)
    seeds = [derived_seed(plan.seed, f"round {number} job {job}") for job in range(jobs)]
    task = (plan.network, networks, max(1, plan.deals // rounds // jobs))
    if plan.gpu:
        return partial(collect_on_gpu, *task, *seeds)
    playing = [pool.submit(collect_self_play, *task, seed) for seed in seeds if number < rounds]
    return lambda: [minibatch for job in playing for minibatch in job.result()]


def _learn(learner: Learner, minibatches: list[Minibatch], plan: Plan, number: int) -> None:
    rounds, rng = rounds_for(plan), Random(f"{plan.seed} {number}")
    for step, minibatch in enumerate(rng.sample(minibatches, len(minibatches))):
        done = (number + (step + 0.5) / len(minibatches)) / rounds
        learner.improve(minibatch, LEARNING_RATE * min(done / WARM_UP, 1 - done))


def _evaluate(pool: Pool, plan: Plan, weights: Floats, club: Floats) -> tuple[float, float]:
    """Returns `lead_over` club, on fixed deals. The learner waits, so all the workers help."""
    task = (plan.network, weights, club, min(EVALUATION_DEALS, plan.deals) // MIN_JOBS)
    seeds = (derived_seed(plan.seed, f"evaluation {job}") for job in range(MIN_JOBS))
    jobs = [pool.submit(lead_over, *task, seed) for seed in seeds]
    leads, errors = zip(*(job.result() for job in jobs), strict=True)
    return fmean(leads), hypot(*errors) / MIN_JOBS
