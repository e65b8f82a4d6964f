"""Minibatches: the training data that the learner is given."""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

Array = Any
"""A NumPy array from a worker, or a tensor that is already on the GPU."""


class Minibatch(NamedTuple):
    """The decisions of one gradient step, with no padding."""

    state_features: Array
    """The features of all the decisions, end to end."""
    offsets: Array
    """Where each decision's state features start."""
    choices: Array
    """How many choices each decision has. The remaining fields are by choice, end to end."""
    action_features: Array
    chosen: Array
    """Marks one choice of each decision: the teacher's, or the best by the network that played."""
    stakes: Array
    """How far the reward was from that of the chosen one."""
    targets: Array
    """The chance that it beats the chosen one: 0 or 1, unless an anchor's view is mixed in."""


def make_minibatches(
    state_features: Array, action_features: Array, chosen: Array, gains: Array, size: int
) -> list[Minibatch]:
    """Splits padded rows, one for each decision, and leaves out the choices that teach nothing.

    A choice's gain is its reward, less that of the chosen one. A teacher's other choices have -1.
    """
    parts = max(1, round(len(state_features) / size))
    edges = np.linspace(0, len(state_features), parts + 1, dtype=int)
    cuts = [slice(start, end) for start, end in pairwise(edges.tolist()) if end > start]
    return [
        _minibatch(state_features[cut], action_features[cut], chosen[cut], gains[cut])
        for cut in cuts
    ]


def _minibatch(
    state_features: Array, action_features: Array, chosen: Array, gains: Array
) -> Minibatch:
    known, kept = state_features > 0, chosen | (gains != 0)
    sizes = known.sum(1)
    return Minibatch(
        state_features[known],
        sizes.cumsum(0) - sizes,
        kept.sum(1),
        action_features[kept],
        chosen[kept],
        abs(gains[kept]),
        gains[kept] > 0,
    )
