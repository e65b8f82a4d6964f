"""What the workers hand to the learner."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jucker.kernel.batch.deals import Shorts
from jucker.kernel.network.model import Floats

DECISIONS_PER_LESSON = 2048


class Lesson(NamedTuple):
    """The decisions of one gradient step, with no padding."""

    facts: Shorts
    facts_start: NDArray[np.int32]
    """By decision. The rest are by choice."""
    decision: Shorts
    traits: Shorts
    weights: Floats
    targets: Floats


def lessons(facts: Shorts, traits: Shorts, weights: Floats, targets: Floats) -> list[Lesson]:
    """From padded rows, one for each decision. Choices of no weight are left out."""
    parts = max(1, round(len(facts) / DECISIONS_PER_LESSON))
    edges = np.linspace(0, len(facts), parts + 1, dtype=int)
    cuts = [slice(start, end) for start, end in pairwise(edges) if end > start]
    return [_lesson(facts[cut], traits[cut], weights[cut], targets[cut]) for cut in cuts]


def _lesson(facts: Shorts, traits: Shorts, weights: Floats, targets: Floats) -> Lesson:
    known, tried = facts > 0, weights > 0
    sizes = known.sum(axis=1)
    return Lesson(
        facts[known],
        (np.cumsum(sizes) - sizes).astype(np.int32),
        np.nonzero(tried)[0].astype(np.int16),
        traits[tried],
        weights[tried],
        targets[tried],
    )
