"""The network in PyTorch, with its two losses: to imitate a teacher, and to improve on itself."""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn import functional

from jucker.kernel.network.action_features import FEATURES_PER_ACTION
from jucker.kernel.network.model import LOGITS_PER_LOG_ODDS, Floats
from jucker.training.embedding_sums import EmbeddingSums
from jucker.training.minibatches import Minibatch
from jucker.training.optimiser import Optimiser
from jucker.training.torch_network import last_layer, matrices_of

L1_PENALTY = 1e-4
"""The penalty on the first layer's activations. The kernel skips zeros, so sparse is fast."""

Loss = Callable[[Minibatch, Tensor, Tensor], Tensor]
"""Takes a minibatch, each choice's decision, and its logit less that of the chosen one."""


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

    def anchored(self, minibatch: Minibatch, share: float) -> Minibatch:
        """Mixes this network's own odds into the targets, for another to learn from."""
        rows = self._as_tensors(minibatch)
        with torch.no_grad():
            _, gaps = self._gaps(rows, *self._embedded(rows))
        targets = rows.targets.float().lerp((gaps / LOGITS_PER_LOG_ODDS).sigmoid(), share)
        return rows._replace(targets=targets)

    def _descend(self, minibatch: Minibatch, loss: Loss, rate: float) -> None:
        rows = self._as_tensors(minibatch)
        first, actions = self._embedded(rows)
        first.sums.register_hook((L1_PENALTY * (first.sums > 0)).add)
        torch.autograd.backward(loss(rows, *self._gaps(rows, first, actions)))
        first.pass_gradient_on()
        actions.pass_gradient_on()
        self.optimiser.step(rate)

    def _as_tensors(self, minibatch: Minibatch) -> Minibatch:
        return Minibatch._make(torch.asarray(x, device=self._device, copy=True) for x in minibatch)

    def _embedded(self, rows: Minibatch) -> tuple[EmbeddingSums, EmbeddingSums]:
        starts = FEATURES_PER_ACTION * torch.arange(len(rows.chosen), device=self._device)
        return (
            EmbeddingSums(self._layers["facts"], rows.state_features, rows.offsets),
            EmbeddingSums(self._layers["traits"], rows.action_features.ravel(), starts),
        )

    def _gaps(
        self, rows: Minibatch, first: EmbeddingSums, actions: EmbeddingSums
    ) -> tuple[Tensor, Tensor]:
        decision = torch.repeat_interleave(rows.choices, output_size=len(rows.chosen))
        last = last_layer(self._layers, first.sums).index_select(0, decision)
        logits = (last * actions.sums).sum(dim=1)
        return decision, logits - logits[rows.chosen].index_select(0, decision)


def _cross_entropy(rows: Minibatch, decision: Tensor, gaps: Tensor) -> Tensor:
    zeros = gaps.new_zeros(len(rows.offsets))
    top = zeros.scatter_reduce(0, decision, gaps.detach(), "amax")
    return (zeros.index_add(0, decision, (gaps - top[decision]).exp()).log() + top).sum()


def _weighted_logistic_loss(rows: Minibatch, _decision: Tensor, gaps: Tensor) -> Tensor:
    """It is least when a gap is the log odds of the mean gain to the mean loss.

    So a gap is positive just when the choice is the better one. Unlike a squared error, this spends
    nothing on how far behind a plainly bad choice is.
    """
    return functional.binary_cross_entropy_with_logits(
        gaps / LOGITS_PER_LOG_ODDS, rows.targets.float(), rows.stakes, reduction="sum"
    )
