"""Estimates the chance of winning the game from the score and a deal's likely points."""

from functools import cache
from math import exp
from typing import NamedTuple

from jucker.bots.summation import sum_in_order
from jucker.game.view import View

PointDistribution = dict[int, float]
"""The chance of each score for a deal: positive points for this side, negative for the other."""

TYPICAL_SCORES = {1: 0.56, 2: 0.37, 4: 0.07}
"""How often a side that scores gets each number of points."""
DEALERS_EDGE = 0.25
"""The dealing side's average advantage, in points a deal."""
MAX_POINTS_NEEDED = 10
"""A side that needs more points than this plays as it would at the start of a usual game."""


class LogisticCurve(NamedTuple):
    """A logistic curve from a hand's point count to its chance of taking some number of tricks."""

    midpoint: float
    """The point count that gives an even chance."""
    spread: float
    """The further points that raise the chance to about three in four."""

    def chance(self, points: float) -> float:
        return 1 / (1 + exp((self.midpoint - points) / self.spread))


def mean_points(distribution: PointDistribution) -> float:
    return sum_in_order(points * chance for points, chance in distribution.items())


def typical_deal(edge: float) -> PointDistribution:
    """The distribution of an unknown deal that is worth `edge` points on average to this side."""
    ours = (1 + edge / mean_points(TYPICAL_SCORES)) / 2
    return {
        sign * points: share * chance
        for sign, share in ((1, ours), (-1, 1 - ours))
        for points, chance in TYPICAL_SCORES.items()
    }


def points_needed(view: View) -> tuple[int, int]:
    """The points that this side still needs to win, and those that its closest opponent needs."""
    needs = [view.rules.target - points for points in view.score]
    ours = needs.pop(view.rules.side_of(view.seat))
    return ours, min(needs)


def win_probability(view: View, distribution: PointDistribution) -> float:
    """This side's chance of winning the game, if the current deal scores as `distribution` says."""
    rules = view.rules
    ours, theirs = (min(need, MAX_POINTS_NEEDED) for need in points_needed(view))
    deals_next = rules.side_of(rules.left_of(view.dealer)) == rules.side_of(view.seat)
    return _win_probability_after(distribution, ours, theirs, deals_next)


def _win_probability_after(
    distribution: PointDistribution, ours: int, theirs: int, deals_next: bool
) -> float:
    """The chance of winning, averaged over a deal's scores, given the points each side needs."""
    return sum_in_order(
        chance * _win_probability_before(ours - max(points, 0), theirs + min(points, 0), deals_next)
        for points, chance in distribution.items()
    )


@cache
def _win_probability_before(ours: int, theirs: int, deals: bool) -> float:
    """The chance of winning before a deal is dealt. `deals` is whether this side deals it."""
    if min(ours, theirs) <= 0:
        return ours <= 0
    return _win_probability_after(
        typical_deal(DEALERS_EDGE if deals else -DEALERS_EDGE), ours, theirs, not deals
    )
