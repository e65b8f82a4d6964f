"""Rollouts: each action is tried in each sampled deal, and the networks play the rest."""

import numpy as np

from jucker.kernel.backends.active import compiled
from jucker.kernel.network.model import Floats
from jucker.kernel.network.policy import Scratch, new_scratch, play_out, take_turn
from jucker.kernel.rules.state import STATE_DTYPE, Ints, Records, States
from jucker.kernel.rules.transitions import act
from jucker.kernel.search.inference import Worlds

ROLLOUT_RESULT = np.dtype(
    [(name, np.int64) for name in ("outcome", "maker", "alone", "won", "trick_winner")]
)
"""How a rollout ended. `trick_winner` won the trick to which the action was played."""


def roll_out(worlds: Worlds, actions: list[int], networks: Floats) -> Records:
    """Returns a `ROLLOUT_RESULT` for each action (the rows) in each world (the columns)."""
    results = np.zeros((len(actions), len(worlds.states)), ROLLOUT_RESULT)
    tried = np.array(actions, np.int64)
    _roll_out(worlds, tried, networks, new_scratch(), np.zeros(1, STATE_DTYPE), results)
    return results


@compiled()
def _roll_out(
    worlds: Worlds,
    actions: Ints,
    networks: Floats,
    scratch: Scratch,
    copy: States,
    results: Records,
) -> None:
    for world in range(len(worlds.states)):
        for index in range(len(actions)):
            copy[0] = worlds.states[world]
            state, result, seating = copy[0], results[index, world], worlds.seatings[world]
            act(state, actions[index])
            while state.table:
                take_turn(state, networks, seating, scratch[0])
            result.trick_winner = state.leader
            result.outcome = play_out(state, networks, seating, scratch[0])
            result.maker, result.alone, result.won = state.maker, state.alone, state.won
