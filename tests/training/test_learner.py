"""The learner's loss, its gradients, its first weights and the replay of earlier rounds."""

import numpy as np
import pytest
import torch

from jucker import JuckerError
from jucker.bots.networks import network
from jucker.kernel.network.action_features import FEATURES_PER_ACTION
from jucker.kernel.network.model import LOGITS_PER_LOG_ODDS, action_logits, layers
from jucker.kernel.rules.translation import seen_state
from jucker.training.embedding_sums import EmbeddingSums
from jucker.training.first_weights import DEVIATIONS, random_weights, rescaled
from jucker.training.learner import Learner
from jucker.training.minibatches import make_minibatches
from jucker.training.replay import LAGS, Replay
from jucker.training.torch_network import last_layer, matrices_of
from support.kernel import games_of


def one_position(gains):
    """The same choice between two actions again and again, with the second one's gain in each."""
    actions = np.zeros((len(gains), 2, FEATURES_PER_ACTION), np.int16)
    actions[..., 0] = (1, 2)
    chosen = np.tile((True, False), (len(gains), 1))
    by_choice = np.array([(0, gain) for gain in gains], np.float32)
    states = np.ones((len(gains), 1), np.int16)
    return make_minibatches(states, actions, chosen, by_choice, len(gains))[0]


def learnt_from(minibatch, steps=80):
    learner = Learner(random_weights(1))
    for step in range(steps):
        learner.improve(minibatch, 0.01 * (1 - step / steps))
    return learner.weights()


@pytest.mark.parametrize(("gains", "odds"), [([3, -1, -1], 3 / 2), ([1, 1, -3, 0], 2 / 3)])
def test_a_gap_settles_at_the_odds_of_gain_to_loss_however_often_each_comes(gains, odds):
    matrices = matrices_of(learnt_from(one_position(gains)), "cpu")
    gap = last_layer(matrices, matrices["facts"][1:2]) @ matrices["traits"][1:3].diff(dim=0).T
    assert float(gap) / LOGITS_PER_LOG_ODDS == pytest.approx(np.log(odds), abs=0.05)


def test_an_anchor_mixes_its_own_odds_into_the_targets():
    undecided = Learner(random_weights(1))
    mixed = undecided.anchored(one_position([1, -3]), share=0.4)
    assert mixed.targets[~mixed.chosen].tolist() == pytest.approx([0.8, 0.2])
    assert mixed.stakes.tolist() == [0, 1, 0, 3]


def test_the_padding_feature_does_not_drift():
    traits = layers(learnt_from(one_position([1, -2]), steps=5))["traits"]
    assert not traits[0].any()
    assert traits[1].any()


def test_the_embeddings_gradient_is_that_of_pytorch():
    rng = torch.Generator().manual_seed(1)
    table, pull = torch.randn(9, 4, generator=rng), torch.randn(3, 4, generator=rng)
    features, offsets = torch.tensor([3, 1, 3, 7, 1, 1]), torch.tensor([0, 3, 4])
    theirs = table.clone().requires_grad_()
    torch.nn.functional.embedding_bag(features, theirs, offsets, mode="sum").backward(pull)
    bags = EmbeddingSums(table, features, offsets)
    bags.sums.backward(pull)
    bags.pass_gradient_on()
    assert torch.allclose(table.grad, theirs.grad)


def test_a_rescaled_network_has_the_same_logits():
    before = network("standard") * 3
    after = rescaled(before)
    assert layers(after)["facts"].std() == pytest.approx(DEVIATIONS["facts"], rel=0.01)
    for game in games_of("standard", 40)[0][:-1]:
        state = seen_state(game.view())
        assert action_logits(after, state) == pytest.approx(action_logits(before, state), abs=0.1)


def test_each_round_is_repeated_after_each_lag_and_then_deleted(tmp_path):
    replay, repeated = Replay(tmp_path), []
    for number in range(max(LAGS) + 2):
        replay.add(number, [one_position([number + 1])] * 2)
        repeated += [number for due in replay.due_at(number) if due.stakes.max() == 1]
        replay.keep_for(number + 1)
    assert repeated == sorted(LAGS * 2)
    assert len(list(tmp_path.iterdir())) == max(LAGS)


@pytest.mark.parametrize("content", [b"", b"PK\x03\x04 and no more"])
def test_a_damaged_round_is_named(tmp_path, content):
    (tmp_path / "0.npz").write_bytes(content)
    with pytest.raises(JuckerError, match=r"0\.npz"):
        Replay(tmp_path).due_at(LAGS[0])
