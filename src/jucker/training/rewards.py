"""Self-play's reward: the chance of the game, scaled so that a stake is about 1 at any score."""

import numpy as np

from jucker.bots.networks import stake
from jucker.bots.win_chances import Chances, chances_after, point_value
from jucker.game.rules import Rules
from jucker.kernel.rules.scoring import margin
from jucker.kernel.rules.state import Ints, States
from jucker.kernel.rules.translation import fresh_state

POINTS_WEIGHT = 0.05
"""Points count a little for themselves, so that a side at 9 still tries for the march."""
POINTS_WEIGHT_OF_THREE = 0.6
"""Among three, a defender could give a deal away to hold back the other, who would resent it."""
REWARD_CLIP = 15
"""The largest reward, in stakes. Far behind, a point is worth so little that rewards explode."""


def rewards(rules: Rules, states: States, deals: Ints, seats: Ints, outcomes: Ints) -> Chances:
    """Returns the worth of each outcome to its seat. `deals` are indices into `states`.

    Only differences within a deal count. Take them before rounding to single precision.
    """
    worth, shape = np.zeros(len(outcomes)), fresh_state(rules, (), dealer=0)
    needs, dealer = states["need"][:, : rules.sides], states["dealer"]
    weight = POINTS_WEIGHT_OF_THREE if rules.seats == 3 else POINTS_WEIGHT
    for side in range(rules.sides):
        own = seats % rules.sides == side
        deal, outcome = deals[own], outcomes[own]
        chances = chances_after(rules, needs[deal], dealer[deal], outcome)[:, side]
        points = margin(shape, outcome, side) / (rules.sides - 1)
        worth[own] = chances / point_value(rules, needs, dealer, side)[deal] + weight * points
    return worth / stake(rules)
