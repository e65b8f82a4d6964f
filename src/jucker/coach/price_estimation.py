"""Measures prices by rollouts. Importing this module loads Numba.

The actions race in the same sampled deals, and those that are clearly behind drop out early.
"""

from random import Random

import numpy as np

from jucker.bots import expert
from jucker.bots.simulation import Simulator, paired_gain
from jucker.bots.styles import Styles
from jucker.bots.win_chances import Chances
from jucker.coach.action_prices import SIGNIFICANCE_Z, Analysis, Effort, Price
from jucker.coach.holdings import Holdings
from jucker.coach.outcome_flags import outcome_flags
from jucker.game.actions import Action
from jucker.game.view import View
from jucker.kernel.network.canonical import canonical_action
from jucker.kernel.rules.dominance import undominated
from jucker.kernel.rules.state import Ints
from jucker.kernel.rules.translation import action_from_number, action_number

ROUND_SIZE = 250
TOLERANCE = 0.015
"""A gap below this share of a point's value counts as close."""
LEAST_GAP = 0.002
"""So does one below this much chance of the game, as when the game is as good as decided."""
LEAST_EFFECTIVE_SHARE = 0.5
"""Unevenly weighted deals tell less. They must be worth this share of the effort's `min_deals`."""
ELIMINATION_Z = 3.0
"""The standard errors behind the best at which an action drops out.

It is wider than `SIGNIFICANCE_Z`, because the gap is tested again after every round.
"""


def measure(
    view: View, effort: Effort, played: Action | None, seed: int, styles: Styles
) -> Analysis:
    """Prices every legal action, best first. Ties go to the action that `expert` would take.

    A dominated action is never priced above the one that dominates it.
    """
    state = expert.network_state(view)
    canonical = {
        action: canonical_action(state, action_number(state, action)) for action in view.legal
    }
    racing = sorted(set(canonical.values()))
    safer = {number: undominated(state, number) for number in racing}
    samples = _Samples(
        view, Simulator(view, state, min(ROUND_SIZE, effort.min_deals), seed, styles)
    )
    for tried in range(ROUND_SIZE, effort.max_deals + ROUND_SIZE, ROUND_SIZE):
        samples.run_round(racing)
        best = max((number for number in racing if safer[number] == number), key=samples.rank)
        if min(tried, samples.effective_size() / LEAST_EFFECTIVE_SHARE) < effort.min_deals:
            continue
        gaps = {number: samples.gap(best, number) for number in racing if number != best}
        unsettled = {
            number: error
            for number, (gap, error) in gaps.items()
            if (gap < ELIMINATION_Z * error and safer[number] == number)
            or (played and number == canonical[played])
        }
        if max(unsettled.values(), default=0) <= effort.precision:
            break
        racing = [best, *unsettled]
    prices = []
    for action, number in canonical.items():
        one = samples.price(action, action_from_number(state, number), number, best)
        if safer[number] != number:
            one = _capped(one, samples.price(action, action, safer[number], best))
        prices.append(one)
    usual = expert.choose(view, Random(seed))
    prices.sort(
        key=lambda one: (
            -one.win,
            one.dominated,
            -one.points,
            one.action != usual,
            one.action != one.canonical,
        ),
    )
    return Analysis(view, prices, samples.holdings(seed))


def _capped(risky: Price, safe: Price) -> Price:
    lower = min(risky, safe, key=lambda one: one.win)
    return lower._replace(points=risky.points, shares=risky.shares, dominated=True)


class _Samples:
    """The rollouts so far. Each action has a row per deal: the chances, points and flags."""

    def __init__(self, view: View, simulator: Simulator) -> None:
        self._view, self._simulator = view, simulator
        self._points_column = view.rules.sides
        self._weights = np.zeros(0)
        self._hands: list[Ints] = []
        self._flags: list[str] = []
        self._rows: dict[int, Chances] = {}

    def run_round(self, numbers: list[int]) -> None:
        rollouts = self._simulator.run(numbers)
        happened = outcome_flags(
            self._view, rollouts.results, rollouts.chances[..., self._simulator.side]
        )
        self._flags = list(happened)
        self._weights = np.append(self._weights, rollouts.weights)
        self._hands.append(rollouts.deals["hand"])
        table = np.dstack([rollouts.chances, rollouts.points, *happened.values()])
        for number, rows in zip(numbers, table, strict=True):
            earlier = self._rows.get(number, rows[:0])
            self._rows[number] = np.concatenate([earlier, rows])

    def holdings(self, seed: int) -> Holdings:
        return Holdings(self._view, np.concatenate(self._hands), self._weights, seed)

    def effective_size(self) -> float:
        """Returns the number of equally weighted deals that would tell as much (Kish's formula)."""
        return float(self._weights.sum() ** 2 / (self._weights**2).sum())

    def rank(self, number: int) -> tuple[float, float]:
        means = self._mean(self._rows[number])
        return means[self._simulator.side], means[self._points_column]

    def gap(self, best: int, number: int) -> tuple[float, float]:
        """Returns an action's gap to the best, in chance of the game, and its standard error."""
        side, unit = self._simulator.side, self._simulator.point_value
        gains = self._gains(best, number)[:, side] / unit
        gain = paired_gain(self._weights[: len(gains)], gains)
        return gain.mean * unit, gain.error * unit

    def price(self, action: Action, canonical: Action, number: int, best: int) -> Price:
        rows = self._rows[number]
        # An action that dropped out was tried in fewer deals, so its own mean is the noisier
        # estimate. The best's mean less the paired gap cancels the luck of those deals.
        means = self._mean(self._rows[best]) - self._mean(self._gains(best, number))
        first_flag = self._points_column + 1
        *sides, points = np.clip(means, rows.min(0), rows.max(0))[:first_flag].tolist()
        sides = [round(chance, 5) for chance in sides]
        shares = dict(zip(self._flags, self._mean(rows)[first_flag:].tolist(), strict=True))
        win, (gap, error) = sides[self._simulator.side], self.gap(best, number)
        close = gap <= max(
            SIGNIFICANCE_Z * error, TOLERANCE * self._simulator.point_value, LEAST_GAP
        )
        points, win_error = round(points, 3) + 0.0, self._win_error(best, number)
        return Price(action, canonical, win, points, error, close, tuple(sides), shares, win_error)

    def _win_error(self, best: int, number: int) -> float:
        """The standard error of the best's mean less a gap. The two share deals, and so covary."""
        parts, gaps = (self._deviations(x) for x in (self._rows[best], self._gains(best, number)))
        parts[: len(gaps)] -= gaps
        return float(np.sqrt((parts**2).sum()))

    def _deviations(self, rows: Chances) -> Chances:
        weights, side = self._weights[: len(rows)], self._simulator.side
        parts: Chances = weights / weights.sum() * (rows[:, side] - self._mean(rows)[side])
        return parts

    def _gains(self, best: int, number: int) -> Chances:
        rows = self._rows[number]
        return self._rows[best][: len(rows)] - rows

    def _mean(self, rows: Chances) -> Chances:
        weights = self._weights[: len(rows), None]
        means: Chances = (rows * weights).sum(axis=0) / weights.sum()
        return means
