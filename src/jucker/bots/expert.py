"""The policy network's best action. It needs only NumPy."""

from random import Random

from jucker.bots import club
from jucker.bots.networks import network, network_for
from jucker.game.actions import Action
from jucker.game.view import View
from jucker.kernel.network.model import scores
from jucker.kernel.rules.scoring import is_settled
from jucker.kernel.rules.translation import seen_state, spelled


def choose(view: View, rng: Random) -> Action:
    state = seen_state(view)
    # Training stops once the points are settled, but a partner should still be seen to try.
    if is_settled(state):
        return club.choose(view, rng)
    odds = scores(network(network_for(view.rules)), state)
    return spelled(state, max(odds, key=odds.__getitem__))
