"""Each action tried in each sampled deal, and played out by the networks."""

import numpy as np

from jucker.kernel.backends.active import compiled
from jucker.kernel.network.model import Floats
from jucker.kernel.network.policy import Scratch, new_scratch, play_out, take_turn
from jucker.kernel.rules.state import STATE, Ints, States
from jucker.kernel.rules.transitions import act
from jucker.kernel.search.inference import Worlds

ENDING = np.dtype([(name, np.int64) for name in ("outcome", "maker", "alone", "won", "taker")])
"""How a deal went. `taker` won the trick to which the action was played."""


def roll_out(worlds: Worlds, actions: list[int], networks: Floats) -> States:
    """The endings, by action and world."""
    endings = np.zeros((len(actions), len(worlds.states)), ENDING)
    tried = np.array(actions, np.int64)
    _roll_out(worlds, tried, networks, new_scratch(), np.zeros(1, STATE), endings)
    return endings


@compiled()
def _roll_out(
    worlds: Worlds, actions: Ints, networks: Floats, scratch: Scratch, copy: States, endings: States
) -> None:
    for world in range(len(worlds.states)):
        for index in range(len(actions)):
            copy[0] = worlds.states[world]
            state, ending, cast = copy[0], endings[index, world], worlds.casts[world]
            act(state, actions[index])
            while state.table:
                take_turn(state, networks, cast, scratch[0])
            ending.taker = state.leader
            ending.outcome = play_out(state, networks, cast, scratch[0])
            ending.maker, ending.alone, ending.won = state.maker, state.alone, state.won
