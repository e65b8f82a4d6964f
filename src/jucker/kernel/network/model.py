"""The policy network: its shape, and its scores worked out with NumPy alone."""

from itertools import accumulate
from math import prod

import numpy as np
from numpy.typing import NDArray

from jucker.kernel.network.action_features import TRAITS, traits_of
from jucker.kernel.network.canonical import choices, frame_of
from jucker.kernel.network.state_features import FACTS, MOST_FACTS, write_facts
from jucker.kernel.rules.cards import members
from jucker.kernel.rules.state import State

FIRST, SECOND, THIRD = 320, 192, 64
SHAPES = {
    "facts": (FACTS, FIRST),
    "second": (FIRST + 1, SECOND),
    "third": (SECOND + 1, THIRD),
    "traits": (TRAITS, THIRD),
}
"""The last row of `second` and of `third` is the bias."""
FACTS_AT, SECOND_AT, THIRD_AT, TRAITS_AT, WEIGHTS = accumulate(
    map(prod, SHAPES.values()), initial=0
)

Floats = NDArray[np.float32]


def layers(weights: Floats) -> dict[str, Floats]:
    """A network is one flat array. These are views of its parts."""
    parts = np.split(weights, (SECOND_AT, THIRD_AT, TRAITS_AT))
    return {name: part.reshape(SHAPES[name]) for name, part in zip(SHAPES, parts, strict=True)}


def scores(weights: Floats, state: State) -> dict[int, float]:
    """For each choice of the seat on turn, the logarithm of its odds."""
    layer, frame, facts = layers(weights), frame_of(state), [0] * MOST_FACTS
    known = write_facts(state, frame, facts)
    hidden = layer["facts"][facts[:known]].sum(axis=0)
    # Sums and not BLAS, whose threads would cost more than these few rows do.
    for matrix in (layer["second"], layer["third"]):
        (active,) = np.nonzero(hidden > 0)
        hidden = (matrix[active] * hidden[active, None]).sum(axis=0) + matrix[-1]
    actions = members(choices(state))
    traits = layer["traits"][[traits_of(state, frame, action) for action in actions]]
    totals = (traits.sum(axis=1) * np.maximum(hidden, 0)).sum(axis=1)
    return dict(zip(actions, totals.tolist(), strict=True))
