"""From a deal's outcome to each side's chance of winning the game, between equal players."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jucker.game.presets import OPTIONS
from jucker.game.rules import Rules
from jucker.kernel.rules.scoring import DEAL_AGAIN, ODD_SIDE_WON_BID, points_of
from jucker.kernel.rules.state import Ints

Chances = NDArray[np.float64]

# `benchmarks/odds.py` measures such figures. The networks are trained with these.
RESULTS = {
    4: {1: 0.45, 2: 0.16, 4: 0.065, -1: 0.17, -2: 0.14, -4: 0.015},
    2: {1: 0.43, 2: 0.285, -1: 0.12, -2: 0.165},
}
"""By the number of seats: how often the dealer's side scores, or (negative) the other does."""


class Race(NamedTuple):
    pace: float
    """The points that a side gains in a deal, on average."""
    spread: float
    """The standard deviation, in a deal, of one side's gain on another."""


RACES = {"classic": Race(0.7, 1.45), "buck": Race(0.6, 3.9), "bid": Race(2.5, 5.0)}
"""For the games that have too many scores for a table."""
_NORMAL_AS_LOGISTIC = 1.7
_THREE_PLAYERS_POINT = 0.7
_LEAST_POINT_VALUE = 1e-6
_LONGEST_GAME = len(OPTIONS["target"].values)


def chances_after(rules: Rules, needs: Ints, dealer: Ints, outcomes: Ints) -> Chances:
    """By outcome and side. `needs` is the points to go before the deal, in the same shape."""
    points = np.stack([points_of(outcomes, side) for side in range(rules.sides)], axis=-1)
    needs = needs + points if rules.family == "buck" else needs - points
    next_dealer = (dealer + (outcomes & DEAL_AGAIN == 0)) % rules.seats
    winners = _winners(rules, needs, dealer, outcomes)
    has_ended = winners.any(axis=-1, keepdims=True)
    return np.where(has_ended, winners, chances_before(rules, needs, next_dealer))


def point_value(rules: Rules, needs: Ints, dealer: Ints, side: int) -> Chances:
    """About how much of a side's chance hangs on one point in this deal."""
    ours = np.arange(rules.sides) == side
    needs = np.maximum(needs, 3) if rules.family == "bid" else needs
    ahead, behind = (
        chances_before(rules, needs - 2 * gains, dealer + 1)[..., side] for gains in (ours, ~ours)
    )
    return np.maximum((ahead - behind) / 4, _LEAST_POINT_VALUE)


def weight_of_points(rules: Rules, usual: float) -> float:
    """What a point counts for itself, beside what it does for the chance of the game.

    With three players the race is too rough a model to give up many points for.
    """
    return _THREE_PLAYERS_POINT if rules.sides == 3 else usual


def _winners(rules: Rules, needs: Ints, dealer: Ints, outcomes: Ints) -> NDArray[np.bool_]:
    sides = np.arange(rules.sides)
    if rules.family == "bid":
        won_deal = sides == (outcomes & ODD_SIDE_WON_BID > 0)[..., None]
        return np.asarray(won_deal & ((needs <= 0) | (needs[..., ::-1] >= 2 * rules.target)))
    order = needs
    if rules.family == "classic":  # Of equals, the one nearer the dealer's left wins.
        order = needs * rules.sides + (sides - dealer[..., None] - 1) % rules.sides
    leaders = order == order.min(axis=-1, keepdims=True)
    return np.asarray(leaders & (needs <= 0) & (leaders.sum(axis=-1, keepdims=True) == 1))


def chances_before(rules: Rules, needs: Ints, dealer: Ints) -> Chances:
    """By side, before a deal of a game that is still on."""
    if rules.family == "classic" and rules.sides == 2:
        table = _dealers_chances(rules.seats)
        even, odd = np.moveaxis(np.clip(needs, 0, _LONGEST_GAME), -1, 0)
        chance = np.where(dealer % 2, 1 - table[odd, even], table[even, odd])
        return np.stack([chance, 1 - chance], axis=-1)
    if rules.family == "bid":  # Points past the target are no lead: a side must still win a deal.
        needs = np.maximum(needs, 1)
    race, least = RACES[rules.family], needs.min(axis=-1, keepdims=True)
    deals_left = 1 + np.maximum(least, 0) / race.pace
    odds = np.exp(_NORMAL_AS_LOGISTIC * (least - needs) / (race.spread * np.sqrt(deals_left)))
    chances: Chances = odds / odds.sum(axis=-1, keepdims=True)
    return chances


@cache
def _dealers_chances(seats: int) -> Chances:
    """By the points that the dealer's side needs, and those that the other side needs."""
    size = _LONGEST_GAME + 1
    table = [[float(ours == 0)] * size for ours in range(size)]
    for total in range(2, 2 * size - 1):
        for ours in range(max(1, total - size + 1), min(total, size)):
            theirs = total - ours
            table[ours][theirs] = 1 - sum(
                share * table[max(0, theirs + min(points, 0))][max(0, ours - max(points, 0))]
                for points, share in RESULTS[seats].items()
            )
    return np.array(table)
