"""Weighing actions by the chance of the game, round after round."""

import numpy as np

from jucker.bots.networks import stake
from jucker.bots.simulation import Gain, Trials, paired_gain
from jucker.bots.win_chances import Chances, weight_of_points
from jucker.game.view import View
from jucker.kernel.rules.state import State

POINTS_WEIGHT = 0.02
"""Of two ways to the same chance, the one with more points."""


class Search:
    """Each round tries some actions in `size` more deals. An action left out stays out."""

    def __init__(self, view: View, state: State, size: int, seed: int) -> None:
        self._trials, self._stake = Trials(view, state, size, seed), stake(view.rules)
        self._points_weight = weight_of_points(view.rules, POINTS_WEIGHT)
        self._weights = np.zeros(0)
        self._worths: dict[int, Chances] = {}

    def run_round(self, actions: list[int]) -> None:
        trials = self._trials
        lot = trials.run(actions)
        worths = (
            lot.chances[..., trials.side] / trials.point_value + self._points_weight * lot.points
        )
        self._weights = np.append(self._weights, lot.weights)
        self._worths = {
            action: np.append(self._worths.get(action, ()), row)
            for action, row in zip(actions, worths, strict=True)
        }

    def gain(self, action: int, other: int) -> Gain:
        """In stakes."""
        gains = self._worths[action] - self._worths[other]
        return paired_gain(self._weights, gains / self._stake)
