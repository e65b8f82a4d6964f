"""The network's forward pass in compiled code, against the one in NumPy."""

import numpy as np
import pytest

from jucker.bots.networks import CLUB, STANDARD, network
from jucker.game.presets import PRESETS
from jucker.kernel.batch.deals import Batch
from jucker.kernel.network.model import action_logits
from jucker.kernel.network.policy import stack_networks
from jucker.kernel.rules.scoring import is_settled, outcome
from jucker.kernel.rules.state import packed
from jucker.kernel.rules.transitions import act
from jucker.kernel.rules.translation import state_of
from support.kernel import games_of


@pytest.mark.parametrize("preset", PRESETS)
def test_compiled_networks_play_as_they_do_in_numpy(preset):
    networks, seating = [network(STANDARD), network(CLUB)], (0, 1, 1, 0)
    games = [line[0] for line in games_of(preset, 40)]
    states = [state_of(game.rules, game.score, game.current) for game in games]
    seatings = np.full(len(games), int.from_bytes(seating, "little"))
    compiled = Batch(np.concatenate([*map(packed, states)])).play_out(
        stack_networks(networks), seatings
    )
    for state, result in zip(states, compiled, strict=True):
        while not is_settled(state):
            logits = action_logits(networks[seating[state.turn]], state)
            act(state, max(logits, key=logits.get))
        assert outcome(state, state.won) == result
