"""The baseline: sample the hidden cards, solve each sample open handed, take the best average."""

from random import Random

from jucker.bots.hands import height
from jucker.game.actions import Action
from jucker.game.view import View
from jucker.kernel.network.canonical import choices
from jucker.kernel.rng import new_luck
from jucker.kernel.rules.cards import members
from jucker.kernel.rules.translation import seen_state, spelled
from jucker.kernel.search.double_dummy import open_hand_values
from jucker.kernel.search.evidence import evidence_of
from jucker.kernel.search.sampler import sample


def choose(view: View, rng: Random, samples: int) -> Action:
    state = seen_state(view)
    numbers = members(choices(state))
    _, worlds, _ = sample(evidence_of(view), samples, new_luck(rng.getrandbits(63)))
    actions = (spelled(state, number) for number in numbers)
    values = dict(zip(actions, open_hand_values(worlds, numbers), strict=True))
    # Of equals `max` keeps the first: a pass before a call, and a low card before a high one.
    in_order = sorted(values, key=lambda act: height(act.card, view.trump) if act.card else ())
    return max(in_order, key=lambda action: round(values[action], 9))
