"""Self-play in lockstep, against the kernel's own. It runs on a GPU if there is one."""

import numpy as np
import pytest
import torch

from jucker.bots.networks import CLUB, PLAYING_NETWORKS, network
from jucker.kernel.batch.deals import Batch
from jucker.kernel.batch.selfplay import self_play
from jucker.kernel.network.policy import stack_networks
from jucker.kernel.rng import new_rng
from jucker.training import lockstep
from jucker.training.config import NETWORK_CONFIGS
from jucker.training.selfplay import random_states
from jucker.training.torch_network import device_for, matrices_of

DEVICE = device_for(gpu=True)
DEALS = 200
SEATED, SEATING = (0, 1, 0, 0), 1 << 8


def dealt(name):
    fresh = random_states(NETWORK_CONFIGS[name], np.random.default_rng(1), DEALS)
    return Batch.dealt(fresh, new_rng(1))


def on_device(batch, networks):
    seated = torch.tensor([SEATED] * DEALS, device=DEVICE)
    players = [matrices_of(weights, DEVICE) for weights in networks]
    return lockstep.as_rows(batch.states, DEVICE), seated, players


@pytest.mark.parametrize("name", PLAYING_NETWORKS)
def test_deals_end_as_they_do_one_at_a_time(name):
    batch, networks = dealt(name), [network(name), network(CLUB)]
    deals = lockstep.Deals(*on_device(batch, networks))
    outcomes = deals.play_out(torch.full((DEALS,), -1, device=DEVICE))
    expected = batch.play_out(stack_networks(networks), np.full(DEALS, SEATING))
    assert outcomes.tolist() == expected.tolist()


def outcomes_of(rows):
    """The outcome of each trial, by its decision and its place."""
    rows = type(rows)._make(torch.as_tensor(column).cpu().numpy() for column in rows)
    return {
        (rows.deal[row], rows.state_features[row].tobytes(), place): rows.outcomes[row, place]
        for row, place in zip(*np.nonzero(rows.outcomes), strict=True)
    }


@pytest.mark.parametrize("name", ["standard", "bid"])
def test_a_trial_that_both_kinds_of_self_play_make_has_one_outcome(name):
    batch, networks, ones = dealt(name), [network(name), network(CLUB)], np.ones((DEALS, 4), "f4")
    states, seated, players = on_device(batch, networks)
    rng, temperatures = torch.Generator(DEVICE).manual_seed(1), torch.tensor(ones, device=DEVICE)
    trials = lockstep.self_play(states, players, seated, temperatures, rng)
    experience = self_play(
        batch, stack_networks(networks), np.full(DEALS, SEATING), ones, new_rng(1)
    )
    ours, theirs = outcomes_of(trials), outcomes_of(experience)
    shared = ours.keys() & theirs.keys()
    assert len(shared) > DEALS // 2
    # Lines that the features cannot tell apart, as after another hidden discard, can end otherwise.
    assert np.mean([ours[key] == theirs[key] for key in shared]) > 0.95
    assert len(trials.deal) == pytest.approx(len(experience.deal), rel=0.15)
    assert 1 not in trials.seat
