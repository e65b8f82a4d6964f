"""The network in PyTorch, and its two ways of learning."""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from jucker.kernel.network.model import FIRST, SECOND, SHAPES, Floats, layers
from jucker.training.minibatches import Lesson

WEIGHT_DECAY = 0.02
QUIET = 1e-3
"""The cost of activity in the first layer. The kernel skips units that are off, so few is fast."""
_FIRST_SPREADS = {"facts": 0.1, "second": FIRST**-0.5, "third": SECOND**-0.5, "traits": 0.02}


class Learner:
    def __init__(self, seed: int, start: Floats | None = None) -> None:
        torch.set_num_threads(1)  # The other cores are dealing.
        rng = torch.Generator().manual_seed(seed % 2**63)
        self._layers = {
            name: torch.randn(shape, generator=rng) * _FIRST_SPREADS[name]
            if start is None
            else torch.tensor(layers(start)[name])
            for name, shape in SHAPES.items()
        }
        tensors = [layer.requires_grad_() for layer in self._layers.values()]
        self._optimiser = torch.optim.AdamW(tensors, weight_decay=WEIGHT_DECAY, fused=True)

    def weights(self) -> Floats:
        return torch.cat([layer.detach().ravel() for layer in self._layers.values()]).numpy()

    def momentum(self) -> dict[str, Any]:
        """The optimiser's own state, as arrays for a checkpoint."""
        return {
            f"{name}.{part}": value.numpy()
            for name, layer in self._layers.items()
            for part, value in self._optimiser.state[layer].items()
        }

    def restore_momentum(self, saved: dict[str, Any]) -> None:
        for key, value in saved.items():
            name, part = key.split(".")
            self._optimiser.state[self._layers[name]][part] = torch.tensor(value)

    def imitate(self, lesson: Lesson, rate: float) -> None:
        """Cross-entropy with the choice whose target is 1."""
        scores, decision = self._scores(lesson, 0), torch.tensor(lesson.decision).long()
        zeros = torch.zeros(len(lesson.facts_start))
        top = zeros.scatter_reduce(0, decision, scores.detach(), "amax", include_self=False)
        scores = scores - top[decision]
        totals = zeros.index_add(0, decision, scores.exp())
        self._descend(totals.log().sum() - scores @ torch.tensor(lesson.targets), rate)

    def improve(self, lesson: Lesson, rate: float, temperature: float) -> None:
        """The policy gradient over all choices at once, with `temperature` times the entropy.

        It is at rest when each score is the choice's advantage, in units of `temperature`.
        """
        scores, decision = self._scores(lesson, QUIET), torch.tensor(lesson.decision).long()
        weights, zeros = torch.tensor(lesson.weights), torch.zeros(len(lesson.facts_start))
        gains = torch.tensor(lesson.targets) - temperature * scores.detach()
        total, total_gain = (zeros.index_add(0, decision, x) for x in (weights, weights * gains))
        pull = weights * (gains * total[decision] - total_gain[decision])
        self._descend(-(scores @ pull), rate)

    def _scores(self, lesson: Lesson, quiet: float) -> Tensor:
        facts, starts, decision, traits = (torch.tensor(x, dtype=torch.int32) for x in lesson[:4])
        hidden = functional.embedding_bag(facts, self._layers["facts"], starts, mode="sum")
        hidden.register_hook((quiet * (hidden > 0)).add)
        for matrix in (self._layers["second"], self._layers["third"]):
            hidden = torch.addmm(matrix[-1], hidden.relu(), matrix[:-1])
        choices = functional.embedding_bag(traits, self._layers["traits"], mode="sum")
        return (hidden.relu_().index_select(0, decision) * choices).sum(dim=1)

    def _descend(self, loss: Tensor, rate: float) -> None:
        self._optimiser.param_groups[0]["lr"] = rate
        self._optimiser.zero_grad()
        torch.autograd.backward(loss)
        self._optimiser.step()
