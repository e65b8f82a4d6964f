"""Sums of an embedding's rows. PyTorch's own gradient for them takes several times as long."""

from typing import cast

import torch
from torch import Tensor
from torch.nn import functional


class EmbeddingSums:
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
