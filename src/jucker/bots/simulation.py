"""Actions tried in sampled deals that fit the play so far. `master` and the coach share it."""

from functools import cache
from typing import NamedTuple

import numpy as np

from jucker.bots.networks import CLUB, network, network_for
from jucker.bots.win_chances import Chances, chances_after, point_value
from jucker.game.view import View
from jucker.kernel.network.policy import stacked
from jucker.kernel.rng import new_luck
from jucker.kernel.rules.scoring import margin, side_of
from jucker.kernel.rules.state import State, States
from jucker.kernel.search.evidence import evidence_of
from jucker.kernel.search.inference import Company, likely_worlds
from jucker.kernel.search.rollouts import roll_out

LOTS = (0, 0, 0, 1)
"""Another seat plays like the network three times in four, and else like `club`."""
NETWORK_DOUBT, CLUB_DOUBT = 1.5, 1.5
"""The temperatures at which their choices are read."""


@cache
def _company(name: str) -> Company:
    networks = stacked([network(name), network(CLUB)])
    return Company(networks, np.array([NETWORK_DOUBT, CLUB_DOUBT]), np.array(LOTS, np.int64))


class Lot(NamedTuple):
    """The `weights` are by deal, and the rest by action and deal."""

    weights: Chances
    endings: States
    chances: Chances
    """Of the game, and last by side."""
    points: Chances
    """The seat's gain on the average other side."""


class Trials:
    def __init__(self, view: View, state: State, size: int, seed: int) -> None:
        self._rules, self._state = view.rules, state
        self._company = _company(network_for(view.rules))
        self._lots = likely_worlds(evidence_of(view), self._company, size, new_luck(seed))
        self._needs, self._dealer = np.array(state.need[: state.sides]), np.array(state.dealer)
        self.side = side_of(state, view.seat)
        self.point_value = float(point_value(view.rules, self._needs, self._dealer, self.side))

    def run(self, actions: list[int]) -> Lot:
        """In up to `size` new deals."""
        worlds, state = next(self._lots), self._state
        endings = roll_out(worlds, actions, self._company.networks)
        outcomes = endings["outcome"]
        chances = chances_after(self._rules, self._needs, self._dealer, outcomes)
        points = margin(state, outcomes, state.turn) / (state.sides - 1)
        return Lot(worlds.weights, endings, chances, points)


class Gain(NamedTuple):
    """Of one action on another. The unit is about what a point is worth at this score."""

    mean: float
    error: float
    """The standard error."""
    matters: float
    """The share of deals in which the two come out differently."""


def paired_gain(weights: Chances, gains: Chances) -> Gain:
    """Both actions were tried in the same deals, so most of the luck cancels."""
    shares = weights / weights.sum()
    mean = (shares * gains).sum()
    # As if one more deal had differed by a point, so that a few alike prove nothing.
    variance = ((shares * (gains - mean)) ** 2).sum() + (shares**2).sum() ** 2
    return Gain(float(mean), float(np.sqrt(variance)), float(shares[gains != 0].sum()))
