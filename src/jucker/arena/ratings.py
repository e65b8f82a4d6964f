"""Bradley-Terry ratings on the Elo scale, with a bootstrap over duplicate sets.

A bot of strength s among k - 1 of strength t wins s / (s + (k - 1) t) of its games. With two sides
that is Elo's curve, and with more an even match is won once in k.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 2000
_ELO = 400 / np.log(10)
_MOST_STEPS = 100

Floats = NDArray[np.float64]


class Estimate(NamedTuple):
    value: float
    ci95: tuple[float, float]


class Ratings:
    """`wins[set][match]` counts the games won by the first bot of `pairs[match]`, of `sides`."""

    def __init__(
        self,
        pairs: Sequence[tuple[int, int]],
        wins: Sequence[Sequence[float]],
        sides: int,
        seed: int,
    ) -> None:
        rng = np.random.default_rng(seed)
        # All matches have the same deals in a set, so a set is weighed in all of them at once.
        # The weights are the Bayesian bootstrap's, which lets equal sets share a draw.
        distinct, counts = np.unique(np.array(wins, dtype=float), axis=0, return_counts=True)
        won, lost = np.empty((2, 1 + RESAMPLES, len(pairs)))
        for row in range(1 + RESAMPLES):
            weights = rng.standard_gamma(counts) if row else counts
            won[row], lost[row] = weights @ distinct, weights @ (sides - distinct)
        # A prior of half an even set keeps a sweep's rating finite, and its interval wide.
        for games, added in ((won, 0.5), (lost, (sides - 1) / 2)):
            games[0] += added
            games[1:] += rng.standard_gamma(added, games[1:].shape)
        fits = _ELO * _fit(pairs, won, lost, sides)
        # A bootstrap of few sets is too narrow, by about as much as Student's t allows for.
        self._fits = fits[0] + (fits - fits[0]) * (1 + 2 / (len(wins) + 1))

    def of(self, bot: int) -> Estimate:
        """A bot's rating. The mean of all the ratings is 0."""
        return _estimate(self._fits[:, bot])

    def lead(self, bot: int, other: int) -> Estimate:
        """The difference of two ratings. Uncertainty that they share cancels in its interval."""
        return _estimate(self._fits[:, bot] - self._fits[:, other])


def _estimate(fits: Floats) -> Estimate:
    value, (low, high) = float(fits[0]), np.quantile(fits[1:], (0.025, 0.975)).tolist()
    return Estimate(value, (min(low, value), max(high, value)))


def _fit(pairs: Sequence[tuple[int, int]], won: Floats, lost: Floats, sides: int) -> Floats:
    """The maximum-likelihood log strengths for each row of results, by Newton's method."""
    first, second = np.array(pairs).T
    bots = np.eye(max(first.max(), second.max()) + 1)
    design = bots[first] - bots[second]
    strengths = np.zeros((len(won), len(bots)))
    for _ in range(_MOST_STEPS):
        chance = 1 / (1 + (sides - 1) * np.exp(-strengths @ design.T))
        gradient = (won - (won + lost) * chance) @ design
        variance = (won + lost) * chance * (1 - chance)
        hessian = np.zeros((len(won), len(bots), len(bots)))
        hessian[:, first, second] -= variance
        hessian[:, second, first] -= variance
        hessian -= bots * hessian.sum(axis=2, keepdims=True)
        # Adding 1 to each entry holds the mean at 0, which the results leave open.
        step = np.linalg.solve(hessian + 1, gradient[..., None])[..., 0]
        size = np.abs(step).max(axis=1, keepdims=True)
        strengths += step / np.maximum(1, size)  # A long step could overshoot.
        if size.max() < 1e-6:
            break
    return strengths
