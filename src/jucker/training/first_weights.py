"""The weights that a stage of training starts from."""

import numpy as np

from jucker.kernel.network.model import DENSE_LAYERS, WEIGHT_COUNT, Floats, layers

DEVIATIONS = {"facts": 0.055, "second": 0.085, "third": 0.125}
"""The sizes of weight that the learning rates suit."""


def random_weights(seed: int) -> Floats:
    """The action embedding starts at 0, so a feature that never occurs has no effect."""
    rng, weights = np.random.default_rng(seed % 2**63), np.zeros(WEIGHT_COUNT, np.float32)
    for name, deviation in DEVIATIONS.items():
        matrix = layers(weights)[name]
        matrix[:] = rng.normal(0, deviation, matrix.shape)
    return weights


def rescaled(network: Floats) -> Floats:
    """Returns a network with the same logits, whose layers have the `DEVIATIONS`.

    A ReLU passes a positive factor through, so the action embedding can undo all the factors.
    """
    weights, so_far = network.copy(), 1.0
    matrices = layers(weights)
    for name, deviation in DEVIATIONS.items():
        factor = deviation / float(matrices[name].std())
        matrices[name] *= factor
        if name in DENSE_LAYERS:
            matrices[name][-1] *= so_far
        so_far *= factor
    matrices["traits"] /= so_far
    return weights
