"""Saves and loads a training run's state between two rounds of self-play."""

import io
import zipfile
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from jucker.errors import JuckerError
from jucker.formats.files import file_errors, write_file
from jucker.kernel.network.model import WEIGHT_COUNT, Floats
from jucker.text import printable

_OPTIMISER_PREFIX = "momentum."
"""Like the key `dealing`, which holds the actor's weights, it is part of the stored format."""


class CurvePoint(NamedTuple):
    """A point of the learning curve: the lead in points a deal, with its 95% margin."""

    deals: float
    lead: float
    error: float


class Checkpoint(NamedTuple):
    rounds: int
    """The number of rounds learnt from."""
    weights: Floats
    actor_weights: Floats
    """The weights that play the next round. They lag one round behind the learner's."""
    curve: list[CurvePoint]
    optimiser_state: dict[str, Any]


def write_checkpoint(path: Path, checkpoint: Checkpoint) -> None:
    arrays: dict[str, Any] = {
        "rounds": checkpoint.rounds,
        "weights": checkpoint.weights,
        "dealing": checkpoint.actor_weights,
        "curve": checkpoint.curve,
        **{_OPTIMISER_PREFIX + key: value for key, value in checkpoint.optimiser_state.items()},
    }
    data = io.BytesIO()
    np.savez(data, allow_pickle=False, **arrays)
    write_file(path, data.getvalue())


def read_checkpoint(path: Path) -> Checkpoint:
    with file_errors("cannot_read", path), path.open("rb") as file:
        try:
            saved = dict(np.lib.npyio.NpzFile(file))
            weights, actor_weights = (
                saved[name].reshape(WEIGHT_COUNT) for name in ("weights", "dealing")
            )
            curve = [CurvePoint(*row) for row in saved["curve"].tolist()]
            rounds = int(saved["rounds"])
        except (zipfile.BadZipFile, EOFError, KeyError, OSError, TypeError, ValueError):
            raise JuckerError("bad_training_file", path=printable(path, 300)) from None
    optimiser_state = {
        key.removeprefix(_OPTIMISER_PREFIX): saved[key] for key in saved if _OPTIMISER_PREFIX in key
    }
    return Checkpoint(rounds, weights, actor_weights, curve, optimiser_state)
