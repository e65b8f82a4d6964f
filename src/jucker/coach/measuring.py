"""Tries the actions in the same sampled deals, and longest those that may be the best."""

from random import Random

import numpy as np

from jucker.bots import expert
from jucker.bots.simulation import Trials, paired_gain
from jucker.bots.win_chances import Chances
from jucker.coach.outcome_flags import happenings
from jucker.coach.prices import SURE, Effort, Price
from jucker.game.actions import Action
from jucker.game.view import View
from jucker.kernel.network.canonical import stand_in
from jucker.kernel.rules.translation import action_number, seen_state, spelled

LOT = 250
TRIFLE = 0.015
"""Of what a point is worth."""
OUT_OF_THE_RACE = 3.0
"""In standard errors. It is wider than `SURE`, since the gap is looked at again and again."""


def measure(view: View, effort: Effort, played: Action | None, seed: int) -> list[Price]:
    state = seen_state(view)
    twins = {action: stand_in(state, action_number(state, action)) for action in view.legal}
    racing = sorted(set(twins.values()))
    tally = _Tally(view, Trials(view, state, min(LOT, effort.least), seed))
    for tried in range(LOT, effort.most + LOT, LOT):
        tally.add_lot(racing)
        best = max(racing, key=tally.rank)
        if tried < effort.least:
            continue
        gaps = {number: tally.gap(best, number) for number in racing if number != best}
        unsettled = {
            number: error
            for number, (gap, error) in gaps.items()
            if gap < OUT_OF_THE_RACE * error or (played and number == twins[played])
        }
        if max(unsettled.values(), default=0) <= effort.precision:
            break
        racing = [best, *unsettled]
    prices = [
        tally.price(action, spelled(state, number), number, best)
        for action, number in twins.items()
    ]
    usual = expert.choose(view, Random(seed))
    return sorted(
        prices,
        key=lambda one: (-one.win, -one.points, one.action != usual, one.action != one.twin),
    )


class _Tally:
    """By action, a row for each deal: every side's chance, the points, and the happenings."""

    def __init__(self, view: View, trials: Trials) -> None:
        self._view, self._trials = view, trials
        self._points = view.rules.sides
        self._weights = np.zeros(0)
        self._rows: dict[int, Chances] = {}

    def add_lot(self, numbers: list[int]) -> None:
        lot = self._trials.run(numbers)
        happened = happenings(self._view, lot.endings, lot.chances[..., self._trials.side])
        self._names = list(happened)
        self._weights = np.append(self._weights, lot.weights)
        table = np.dstack([lot.chances, lot.points, *happened.values()])
        for number, rows in zip(numbers, table, strict=True):
            earlier = self._rows.get(number, rows[:0])
            self._rows[number] = np.concatenate([earlier, rows])

    def rank(self, number: int) -> tuple[float, float]:
        means = self._mean(self._rows[number])
        return means[self._trials.side], means[self._points]

    def gap(self, best: int, number: int) -> tuple[float, float]:
        """In chance of the game, with its standard error."""
        side, unit = self._trials.side, self._trials.point_value
        gains = self._gains(best, number)[:, side] / unit
        gain = paired_gain(self._weights[: len(gains)], gains)
        return gain.mean * unit, gain.error * unit

    def price(self, action: Action, twin: Action, number: int, best: int) -> Price:
        rows = self._rows[number]
        # An action that dropped out met fewer deals, so its own mean would hold their luck.
        behind = self._mean(self._rows[best]) - self._mean(self._gains(best, number))
        *sides, points = np.clip(behind, rows.min(0), rows.max(0))[: self._points + 1].tolist()
        sides = [round(chance, 5) for chance in sides]
        shares = dict(zip(self._names, self._mean(rows)[self._points + 1 :].tolist(), strict=True))
        win, (gap, error) = sides[self._trials.side], self.gap(best, number)
        close = gap <= max(SURE * error, TRIFLE * self._trials.point_value)
        return Price(action, twin, win, round(points, 3) + 0.0, error, close, tuple(sides), shares)

    def _gains(self, best: int, number: int) -> Chances:
        rows = self._rows[number]
        return self._rows[best][: len(rows)] - rows

    def _mean(self, rows: Chances) -> Chances:
        weights = self._weights[: len(rows), None]
        means: Chances = (rows * weights).sum(axis=0) / weights.sum()
        return means
