"""Minibatches: the training data that workers send to the learner."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jucker.kernel.batch.deals import Shorts
from jucker.kernel.network.model import Floats

DECISIONS_PER_MINIBATCH = 2048


class Minibatch(NamedTuple):
    """The decisions of one gradient step, with no padding."""

    state_features: Shorts
    """The features of all the decisions, end to end."""
    offsets: NDArray[np.int32]
    """Where each decision's state features start."""
    decision: Shorts
    """The decision that each choice belongs to. The remaining fields are by choice too."""
    action_features: Shorts
    weights: Floats
    targets: Floats


def make_minibatches(
    state_features: Shorts, action_features: Shorts, weights: Floats, targets: Floats
) -> list[Minibatch]:
    """Splits padded rows, one for each decision, and leaves out the choices of no weight."""
    parts = max(1, round(len(state_features) / DECISIONS_PER_MINIBATCH))
    edges = np.linspace(0, len(state_features), parts + 1, dtype=int)
    cuts = [slice(start, end) for start, end in pairwise(edges) if end > start]
    return [
        _minibatch(state_features[cut], action_features[cut], weights[cut], targets[cut])
        for cut in cuts
    ]


def _minibatch(
    state_features: Shorts, action_features: Shorts, weights: Floats, targets: Floats
) -> Minibatch:
    known, tried = state_features > 0, weights > 0
    sizes = known.sum(axis=1)
    return Minibatch(
        state_features[known],
        (np.cumsum(sizes) - sizes).astype(np.int32),
        np.nonzero(tried)[0].astype(np.int16),
        action_features[tried],
        weights[tried],
        targets[tried],
    )
