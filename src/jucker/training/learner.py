"""The network in PyTorch, with its two losses: imitation and the policy gradient."""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from jucker.kernel.network.model import HIDDEN_1, HIDDEN_2, SHAPES, Floats, layers
from jucker.training.minibatches import Minibatch

WEIGHT_DECAY = 0.02
L1_PENALTY = 1e-3
"""The penalty on the first layer's activations. The kernel skips zeros, so sparse is fast."""
_INITIAL_DEVIATIONS = {
    "facts": 0.1,
    "second": HIDDEN_1**-0.5,
    "third": HIDDEN_2**-0.5,
    "traits": 0.02,
}


class Learner:
    def __init__(self, seed: int, start: Floats | None = None) -> None:
        torch.set_num_threads(1)  # The workers need the other cores.
        rng = torch.Generator().manual_seed(seed % 2**63)
        self._layers = {
            name: torch.randn(shape, generator=rng) * _INITIAL_DEVIATIONS[name]
            if start is None
            else torch.tensor(layers(start)[name])
            for name, shape in SHAPES.items()
        }
        tensors = [layer.requires_grad_() for layer in self._layers.values()]
        self._optimiser = torch.optim.AdamW(tensors, weight_decay=WEIGHT_DECAY, fused=True)

    def weights(self) -> Floats:
        return torch.cat([layer.detach().ravel() for layer in self._layers.values()]).numpy()

    def optimiser_state(self) -> dict[str, Any]:
        """Returns AdamW's state, as arrays for a checkpoint."""
        return {
            f"{name}.{part}": value.numpy()
            for name, layer in self._layers.items()
            for part, value in self._optimiser.state[layer].items()
        }

    def restore_optimiser_state(self, saved: dict[str, Any]) -> None:
        for key, value in saved.items():
            name, part = key.split(".")
            self._optimiser.state[self._layers[name]][part] = torch.tensor(value)

    def imitate(self, minibatch: Minibatch, rate: float) -> None:
        """Takes one step on the cross-entropy with the choice whose target is 1."""
        logits, decision = self._logits(minibatch, 0), torch.tensor(minibatch.decision).long()
        zeros = torch.zeros(len(minibatch.offsets))
        top = zeros.scatter_reduce(0, decision, logits.detach(), "amax", include_self=False)
        logits = logits - top[decision]
        totals = zeros.index_add(0, decision, logits.exp())
        self._descend(totals.log().sum() - logits @ torch.tensor(minibatch.targets), rate)

    def improve(self, minibatch: Minibatch, rate: float, temperature: float) -> None:
        """Takes one step of the policy gradient over all choices, with an entropy bonus.

        The gradient is zero when each logit is the choice's advantage divided by `temperature`.
        """
        logits = self._logits(minibatch, L1_PENALTY)
        decision = torch.tensor(minibatch.decision).long()
        weights, zeros = torch.tensor(minibatch.weights), torch.zeros(len(minibatch.offsets))
        gains = torch.tensor(minibatch.targets) - temperature * logits.detach()
        total, total_gain = (zeros.index_add(0, decision, x) for x in (weights, weights * gains))
        pull = weights * (gains * total[decision] - total_gain[decision])
        self._descend(-(logits @ pull), rate)

    def _logits(self, minibatch: Minibatch, l1_penalty: float) -> Tensor:
        state_features, starts, decision, action_features = (
            torch.tensor(x, dtype=torch.int32) for x in minibatch[:4]
        )
        hidden = functional.embedding_bag(state_features, self._layers["facts"], starts, mode="sum")
        hidden.register_hook((l1_penalty * (hidden > 0)).add)
        for matrix in (self._layers["second"], self._layers["third"]):
            hidden = torch.addmm(matrix[-1], hidden.relu(), matrix[:-1])
        choices = functional.embedding_bag(action_features, self._layers["traits"], mode="sum")
        return (hidden.relu_().index_select(0, decision) * choices).sum(dim=1)

    def _descend(self, loss: Tensor, rate: float) -> None:
        self._optimiser.param_groups[0]["lr"] = rate
        self._optimiser.zero_grad()
        torch.autograd.backward(loss)
        self._optimiser.step()
