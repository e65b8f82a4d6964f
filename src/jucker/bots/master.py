"""Search on top of `expert`: it takes another action only when the samples show a clear gain."""

from math import hypot
from random import Random

from jucker.bots import expert
from jucker.bots.networks import network, network_for
from jucker.bots.search import Search
from jucker.game.actions import Action
from jucker.game.view import View
from jucker.kernel.network.canonical import stand_in
from jucker.kernel.network.model import scores
from jucker.kernel.rules.scoring import is_settled
from jucker.kernel.rules.state import PLAY
from jucker.kernel.rules.translation import action_number, seen_state, spelled

SAMPLES = 1000
ROUNDS = 8
SCORE_WORTH = 0.05
"""A unit of the network's scores, in stakes, in the deals where the choice matters."""
HOPELESS = 0.4
"""A call or discard that the network rates this many stakes below its best is not searched."""
NETWORK_ERROR = 0.2
WORST_HUNCH = -0.2
"""The network is at times sure and wrong, so the samples must be able to outweigh it."""
SURE = 1.25
"""In standard errors."""
TRIFLE = 0.004


def choose(view: View, rng: Random, samples: int = SAMPLES) -> Action:
    state, first_thought = seen_state(view), expert.choose(view, rng)
    if is_settled(state):
        return first_thought
    first = stand_in(state, action_number(state, first_thought))
    odds = scores(network(network_for(view.rules)), state)
    hunches = {action: SCORE_WORTH * (score - odds[first]) for action, score in odds.items()}
    rivals = [
        action
        for action, hunch in hunches.items()
        if action != first and (state.phase == PLAY or hunch > -HOPELESS)
    ]
    if not rivals:
        return first_thought

    rounds = min(ROUNDS, samples)
    search = Search(view, state, samples // rounds, rng.getrandbits(63))
    for _ in range(rounds):
        search.run_round([first, *rivals])
        beliefs = {rival: _belief(search, rival, first, hunches[rival]) for rival in rivals}
        beliefs[first] = (0, 0)
        best = max([first, *rivals], key=lambda action: beliefs[action][0])
        lead, doubt = beliefs[best]
        contenders = [
            action
            for action, (gain, reach) in beliefs.items()
            if action == best or gain + SURE * hypot(reach, doubt) > lead + TRIFLE
        ]
        if len(contenders) == 1:
            break
        rivals = [action for action in contenders if action != first]
    return first_thought if best == first else spelled(state, best)


def _belief(search: Search, action: int, first: int, hunch: float) -> tuple[float, float]:
    """The gain and its error, from the samples and the hunch, each trusted as it deserves."""
    seen = search.gain(action, first)
    hunch, error = (
        max(hunch, WORST_HUNCH) * seen.matters,
        NETWORK_ERROR * (seen.matters + seen.error),
    )
    trust = error**2 / (error**2 + seen.error**2)
    return hunch + trust * (seen.mean - hunch), seen.error * trust**0.5
