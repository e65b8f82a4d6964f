"""The policy network's architecture, and its forward pass in plain NumPy.

The embeddings of the state features are summed, and pass through two more layers, with a ReLU after
each of the three. The dot product of the result with an action's vector is its logit.
"""

from collections.abc import Mapping
from itertools import accumulate
from math import prod

import numpy as np
from numpy.typing import NDArray

from jucker.kernel.network.action_features import ACTION_FEATURES, features_of_action
from jucker.kernel.network.canonical import choices, suit_map_of
from jucker.kernel.network.state_features import (
    MAX_ACTIVE_FEATURES,
    STATE_FEATURES,
    write_state_features,
)
from jucker.kernel.network.tactics import outlook_of
from jucker.kernel.rules.cards import members
from jucker.kernel.rules.state import DealState

HIDDEN_1, HIDDEN_2, HIDDEN_3 = 320, 192, 64
SHAPES = {
    "facts": (STATE_FEATURES, HIDDEN_1),
    "second": (HIDDEN_1 + 1, HIDDEN_2),
    "third": (HIDDEN_2 + 1, HIDDEN_3),
    "traits": (ACTION_FEATURES, HIDDEN_3),
}
"""The weight matrices, by their keys in a weight file.

`facts` embeds the state features, and `traits` the action features. The last row of `second` and of
`third` is the bias.
"""
DENSE_LAYERS = ("second", "third")
LOGITS_PER_LOG_ODDS = 20
"""The scale of a gap in logits: it gives the odds of what one action gains on the other, to what it
loses. At this scale a softmax picks the best action, unless another is nearly as good.
"""
STATE_EMBEDDING_AT, LAYER_2_AT, LAYER_3_AT, ACTION_EMBEDDING_AT, WEIGHT_COUNT = accumulate(
    map(prod, SHAPES.values()), initial=0
)

Floats = NDArray[np.float32]


def layers(weights: Floats, shapes: Mapping[str, tuple[int, int]] = SHAPES) -> dict[str, Floats]:
    """Splits a network, which is one flat array, into views of its matrices."""
    parts = np.split(weights, list(accumulate(map(prod, shapes.values())))[:-1])
    return {name: part.reshape(shapes[name]) for name, part in zip(shapes, parts, strict=True)}


def action_logits(weights: Floats, state: DealState) -> dict[int, float]:
    """Returns the logit of each canonical action of the seat on turn."""
    layer, suit_map, state_features = layers(weights), suit_map_of(state), [0] * MAX_ACTIVE_FEATURES
    known = write_state_features(state, suit_map, state_features)
    hidden = layer["facts"][state_features[:known]].sum(axis=0)
    # Sums and not BLAS, whose threads would cost more than these few rows do.
    for matrix in (layer[name] for name in DENSE_LAYERS):
        (active,) = np.nonzero(hidden > 0)
        hidden = (matrix[active] * hidden[active, None]).sum(axis=0) + matrix[-1]
    actions, outlook = members(choices(state)), outlook_of(state, suit_map)
    action_features = layer["traits"][
        [features_of_action(state, suit_map, outlook, action) for action in actions]
    ]
    totals = (action_features.sum(axis=1) * np.maximum(hidden, 0)).sum(axis=1)
    return dict(zip(actions, totals.tolist(), strict=True))
