"""The `expert` bot, which takes the policy network's best action. It needs only NumPy."""

from random import Random

from jucker.bots import club
from jucker.bots.networks import network, network_for
from jucker.game.actions import Action
from jucker.game.view import View
from jucker.kernel.network.model import action_logits
from jucker.kernel.rules.scoring import is_settled
from jucker.kernel.rules.translation import action_from_number, seen_state


def choose(view: View, rng: Random) -> Action:
    state = seen_state(view)
    # Training stops once the points are settled, but a partner should still be seen to try.
    if is_settled(state):
        return club.choose(view, rng)
    logits = action_logits(network(network_for(view.rules)), state)
    return action_from_number(state, max(logits, key=logits.__getitem__))
