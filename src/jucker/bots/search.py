"""Weighing actions by the chance of the game, in sampled deals that fit the play so far."""

from functools import cache
from typing import NamedTuple

import numpy as np

from jucker.bots.networks import CLUB, STANDARD, has_network, network
from jucker.bots.odds import Chances, chances_after, point_value
from jucker.game.view import View
from jucker.kernel.evidence import evidence_of
from jucker.kernel.inference import Company, likely_worlds
from jucker.kernel.luck import new_luck
from jucker.kernel.outcomes import margin, side_of
from jucker.kernel.policy import stacked
from jucker.kernel.rollouts import roll_out
from jucker.kernel.state import State

POINTS_WEIGHT = 0.02
"""Of two ways to the same chance, the one with more points."""
LOTS = (0, 0, 0, 1)
"""Another seat plays like the network three times in four, and else like `club`."""
NETWORK_DOUBT, CLUB_DOUBT = 1.5, 1.5
"""The temperatures at which their choices are read."""


@cache
def _company(trained: bool) -> Company:
    if not trained:
        return Company(stacked([network(CLUB)]), np.array([CLUB_DOUBT]), np.zeros(1, np.int64))
    networks = stacked([network(STANDARD), network(CLUB)])
    return Company(networks, np.array([NETWORK_DOUBT, CLUB_DOUBT]), np.array(LOTS, np.int64))


class Gain(NamedTuple):
    """Of one action on another. The unit is about what a point is worth at this score."""

    mean: float
    error: float
    """The standard error."""
    matters: float
    """The share of deals in which the two come out differently."""


class Search:
    """Each round tries some actions in `size` more deals. An action left out stays out."""

    def __init__(self, view: View, state: State, size: int, seed: int) -> None:
        self._rules, self._state = view.rules, state
        self._company = _company(has_network(view.rules))
        self._lots = likely_worlds(evidence_of(view), self._company, size, new_luck(seed))
        self._needs, self._dealer = np.array(state.need[: state.sides]), np.array(state.dealer)
        self._side = side_of(state, view.seat)
        self._unit = point_value(view.rules, self._needs, self._dealer, self._side)
        self._weights = np.zeros(0)
        self._worths: dict[int, Chances] = {}

    def run_round(self, actions: list[int]) -> None:
        worlds, state = next(self._lots), self._state
        outcomes = roll_out(worlds, actions, self._company.networks)
        chances = chances_after(self._rules, self._needs, self._dealer, outcomes)[..., self._side]
        points = margin(state, outcomes, state.turn) / (state.sides - 1)
        self._weights = np.append(self._weights, worlds.weights)
        self._worths = {
            action: np.append(self._worths.get(action, ()), worths)
            for action, worths in zip(
                actions, chances / self._unit + POINTS_WEIGHT * points, strict=True
            )
        }

    def gain(self, action: int, other: int) -> Gain:
        """Both were tried in the same deals, so most of the luck cancels."""
        shares, gains = (
            self._weights / self._weights.sum(),
            self._worths[action] - self._worths[other],
        )
        mean = (shares * gains).sum()
        # As if one more deal had differed by a point, so that a few alike prove nothing.
        variance = ((shares * (gains - mean)) ** 2).sum() + (shares**2).sum() ** 2
        return Gain(float(mean), float(np.sqrt(variance)), float(shares[gains != 0].sum()))
