"""The learner's optimiser: AdamW for the two embeddings, and Muon for the dense layers."""

from typing import Any, cast

import torch
from torch import Tensor

from jucker.kernel.network.model import DENSE_LAYERS
from jucker.training.torch_network import Matrices

WEIGHT_DECAY = 0.1
RATE_FACTORS = {"facts": 1, "traits": 10}
"""The action embedding carries the logits' large scale, so its steps are larger to match."""
MUON_MOMENTUM = 0.95
_NEWTON_SCHULZ, _ITERATIONS = (3.4445, -4.775, 2.0315), 5
_ADAM_STEP_SIZE = 0.2
"""The typical size of a step of Adam. Muon's is scaled to it, so one rate suits both."""


class Optimiser:
    def __init__(self, layers: Matrices) -> None:
        self._layers = layers
        groups = [
            {"params": [layers[name]], "weight_decay": WEIGHT_DECAY / factor}
            for name, factor in RATE_FACTORS.items()
        ]
        self._adam = torch.optim.AdamW(groups, fused=True)
        self._states = {name: self._adam.state[layers[name]] for name in RATE_FACTORS} | {
            name: {"exp_avg": torch.zeros_like(layers[name])} for name in DENSE_LAYERS
        }

    def state(self) -> dict[str, Any]:
        """Returns the running averages, as arrays for a checkpoint."""
        return {
            f"{name}.{part}": value.cpu().numpy()
            for name, state in self._states.items()
            for part, value in state.items()
        }

    def restore(self, saved: dict[str, Any]) -> None:
        for key, value in saved.items():
            name, part = key.split(".")
            self._states[name][part] = torch.tensor(value, device=self._layers[name].device)

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Descends along each layer's `grad`, and clears it."""
        for group, factor in zip(self._adam.param_groups, RATE_FACTORS.values(), strict=True):
            group["lr"] = rate * factor
        self._adam.step()
        for name in DENSE_LAYERS:
            layer, momentum = self._layers[name], self._states[name]["exp_avg"]
            momentum.lerp_(cast("Tensor", layer.grad), 1 - MUON_MOMENTUM)
            layer.mul_(1 - rate * WEIGHT_DECAY)
            layer.sub_(_orthogonalised(momentum), alpha=rate * _ADAM_STEP_SIZE * len(layer) ** 0.5)
        for layer in self._layers.values():
            layer.grad = None


def _orthogonalised(tall: Tensor) -> Tensor:
    """Brings a matrix's singular values near 1. PyTorch's Muon uses bfloat16, slow on a CPU."""
    linear, cubic, quintic = _NEWTON_SCHULZ
    matrix: Tensor = tall / (tall.norm() + 1e-9)
    for _ in range(_ITERATIONS):
        gram = matrix.T @ matrix
        polynomial = torch.addmm(gram, gram, gram, beta=cubic, alpha=quintic)
        matrix = torch.addmm(matrix, matrix, polynomial, beta=linear)
    return matrix
