"""What the kernel's outcomes of the deal that is on are worth, in chance of the game."""

import numpy as np

from jucker.bots.fixed_deals import chances_after_points, point_value_in
from jucker.bots.score_dominance import pass_discount
from jucker.bots.win_chances import Chances, chances_after, point_value
from jucker.game.view import View
from jucker.kernel.rules.scoring import points_of
from jucker.kernel.rules.state import PASS, Ints
from jucker.kernel.rules.translation import fresh_state


def outcome_chances(view: View, outcomes: Ints) -> Chances:
    """Returns each side's chance after each outcome, on a new last axis."""
    if view.deals_left is None:
        return chances_after(view.rules, _needs(view), np.array(view.dealer), outcomes)
    distinct, places = np.unique(outcomes, return_inverse=True)
    chances = [
        chances_after_points(view, [points_of(outcome, side) for side in range(view.rules.sides)])
        for outcome in distinct.tolist()
    ]
    return np.array(chances)[places.reshape(outcomes.shape)]


def action_chances(view: View, actions: list[int], outcomes: Ints) -> Chances:
    """Returns `outcome_chances` for the outcomes of some actions, which have a row each."""
    chances = outcome_chances(view, outcomes)
    if PASS in actions and (kept := pass_discount(view)) < 1:
        row, side = chances[actions.index(PASS)], view.rules.side_of(view.seat)
        row[:, side] *= kept
        row[:, 1 - side] = 1 - row[:, side]
    return chances


def value_of_a_point(view: View) -> float:
    """Estimates how much one point in this deal changes the seat's chance of the game."""
    if view.deals_left is not None:
        return point_value_in(view)
    rules = view.rules
    return float(point_value(rules, _needs(view), np.array(view.dealer), rules.side_of(view.seat)))


def _needs(view: View) -> Ints:
    return np.array(fresh_state(view.rules, view.score, view.dealer).need[: view.rules.sides])
