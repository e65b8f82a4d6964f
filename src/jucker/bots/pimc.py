"""The `pimc:N` bot, the baseline: perfect-information Monte Carlo.

It samples the hidden cards, solves each sample double dummy, and takes the best action on average.
"""

from random import Random

from jucker.bots.hands import height
from jucker.game.actions import Action
from jucker.game.view import View
from jucker.kernel.network.canonical import choices
from jucker.kernel.rng import new_rng
from jucker.kernel.rules.cards import members
from jucker.kernel.rules.translation import action_from_number, seen_state
from jucker.kernel.search.double_dummy import double_dummy_values
from jucker.kernel.search.evidence import evidence_of
from jucker.kernel.search.sampler import sample


def choose(view: View, rng: Random, samples: int) -> Action:
    state = seen_state(view)
    numbers = members(choices(state))
    _, worlds, _ = sample(evidence_of(view), samples, new_rng(rng.getrandbits(63)))
    actions = (action_from_number(state, number) for number in numbers)
    values = dict(zip(actions, double_dummy_values(worlds, numbers), strict=True))
    # `max` keeps the first of a tie: a pass before a call, and a low card before a high one.
    in_order = sorted(values, key=lambda act: height(act.card, view.trump) if act.card else ())
    return max(in_order, key=lambda action: round(values[action], 9))
