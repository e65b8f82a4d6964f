"""Each action tried in each sampled deal, and played out by the networks."""

import numpy as np

from jucker.kernel.compiling import compiled
from jucker.kernel.inference import Worlds
from jucker.kernel.network import Floats
from jucker.kernel.policy import Scratch, new_scratch, play_out
from jucker.kernel.state import STATE, Ints, States
from jucker.kernel.steps import act


def roll_out(worlds: Worlds, actions: list[int], networks: Floats) -> Ints:
    """The outcomes, by action and world."""
    outcomes = np.zeros((len(actions), len(worlds.states)), np.int64)
    tried = np.array(actions, np.int64)
    _roll_out(worlds, tried, networks, new_scratch(), np.zeros(1, STATE), outcomes)
    return outcomes


@compiled()
def _roll_out(
    worlds: Worlds, actions: Ints, networks: Floats, scratch: Scratch, copy: States, outcomes: Ints
) -> None:
    for world in range(len(worlds.states)):
        for index in range(len(actions)):
            copy[0] = worlds.states[world]
            act(copy[0], actions[index])
            outcomes[index, world] = play_out(copy[0], networks, worlds.casts[world], scratch[0])
