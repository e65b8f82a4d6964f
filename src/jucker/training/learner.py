"""The network in PyTorch, with its two losses: to imitate a teacher, and to improve on itself."""

from collections.abc import Callable
from typing import cast

import torch
from torch import Tensor
from torch.nn import functional

from jucker.kernel.network.action_features import FEATURES_PER_ACTION
from jucker.kernel.network.model import LOGITS_PER_LOG_ODDS, Floats
from jucker.training.minibatches import Minibatch
from jucker.training.optimiser import Optimiser
from jucker.training.torch_network import last_layer, matrices_of

L1_PENALTY = 1e-4
"""The penalty on the first layer's activations. The kernel skips zeros, so sparse is fast."""

Loss = Callable[[Tensor, Tensor, Tensor], Tensor]
"""Takes each choice's logit less that of the chosen one, its gain, and its decision's index."""


class Learner:
    def __init__(self, start: Floats, device: str = "cpu") -> None:
        torch.set_num_threads(1)  # The workers need the other cores.
        self._device = device
        self._layers = matrices_of(start, device)
        for layer in self._layers.values():
            layer.requires_grad_()
        self.optimiser = Optimiser(self._layers)

    def weights(self) -> Floats:
        return torch.cat([layer.detach().ravel() for layer in self._layers.values()]).cpu().numpy()

    def imitate(self, minibatch: Minibatch, rate: float) -> None:
        """Takes one step on the cross-entropy with the teacher's choice."""
        self._descend(minibatch, _cross_entropy, rate)

    def improve(self, minibatch: Minibatch, rate: float) -> None:
        """Takes one step on telling, of each choice tried, whether it beat the chosen one."""
        self._descend(minibatch, _weighted_logistic_loss, rate)

    def _descend(self, given: Minibatch, loss: Loss, rate: float) -> None:
        rows = Minibatch._make(torch.asarray(x, device=self._device, copy=True) for x in given)
        choices = len(rows.gains)
        decision = torch.repeat_interleave(rows.choices, output_size=choices)
        starts = FEATURES_PER_ACTION * torch.arange(choices, device=self._device)
        first = _Bags(self._layers["facts"], rows.state_features, rows.offsets)
        actions = _Bags(self._layers["traits"], rows.action_features.ravel(), starts)
        first.sums.register_hook((L1_PENALTY * (first.sums > 0)).add)
        last = last_layer(self._layers, first.sums).index_select(0, decision)
        logits = (last * actions.sums).sum(dim=1)
        gaps = logits - logits[rows.chosen].index_select(0, decision)
        torch.autograd.backward(loss(gaps, rows.gains, decision))
        first.pass_gradient_on()
        actions.pass_gradient_on()
        self.optimiser.step(rate)


class _Bags:
    """Sums of rows of an embedding. PyTorch's own gradient for them takes several times as long."""

    def __init__(self, table: Tensor, features: Tensor, offsets: Tensor) -> None:
        self._table, self._features, self._offsets = table, features.int(), offsets.int()
        sums = functional.embedding_bag(self._features, table.detach(), self._offsets, mode="sum")
        self.sums = sums.requires_grad_()

    def pass_gradient_on(self) -> None:
        """A row's gradient is again a sum of rows: the gradients of the bags that it is in."""
        features, offsets = self._features, self._offsets
        sizes = offsets.diff(append=offsets.new_tensor([len(features)]))
        bags = torch.repeat_interleave(sizes, output_size=len(features))
        uses = features.bincount(minlength=len(self._table))
        self._table.grad = functional.embedding_bag(
            bags[features.argsort(stable=True)],
            cast("Tensor", self.sums.grad),
            (uses.cumsum(0) - uses).int(),
            mode="sum",
        )
        # Where all the choices have the padding feature, its gradient is only rounding error. Adam
        # would follow that at full speed, until the logits overflow.
        self._table.grad[0] = 0


def _cross_entropy(gaps: Tensor, _gains: Tensor, decision: Tensor) -> Tensor:
    zeros = gaps.new_zeros(int(decision[-1]) + 1)
    top = zeros.scatter_reduce(0, decision, gaps.detach(), "amax")
    return (zeros.index_add(0, decision, (gaps - top[decision]).exp()).log() + top).sum()


def _weighted_logistic_loss(gaps: Tensor, gains: Tensor, _decision: Tensor) -> Tensor:
    """It is least when a gap is the log odds of the mean gain to the mean loss.

    So a gap is positive just when the choice is the better one. Unlike a squared error, this spends
    nothing on how far behind a plainly bad choice is.
    """
    return gains.abs() @ functional.softplus(-gains.sign() * gaps / LOGITS_PER_LOG_ODDS)
