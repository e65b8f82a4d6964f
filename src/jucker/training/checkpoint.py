"""Saves and loads a training run's state between two rounds of self-play."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from jucker.bots.network_files import KNOWN_LAYOUTS, LAYOUT, UNVERSIONED, flattened, widened
from jucker.errors import JuckerError
from jucker.formats.files import file_errors, write_file
from jucker.kernel.network.model import Floats, layers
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
        "layout": LAYOUT,
        "rounds": checkpoint.rounds,
        "weights": checkpoint.weights,
        "dealing": checkpoint.actor_weights,
        "curve": checkpoint.curve,
        **{_OPTIMISER_PREFIX + key: value for key, value in checkpoint.optimiser_state.items()},
    }
    data = io.BytesIO()
    np.savez(data, allow_pickle=False, **arrays)
    write_file(path, data.getvalue())


@contextmanager
def saved_arrays(path: Path) -> Iterator[dict[str, Any]]:
    """Reads a run's `.npz` file. A fault in it, or in making sense of it, names the file."""
    with file_errors("cannot_read", path), path.open("rb") as file:
        try:
            yield dict(np.lib.npyio.NpzFile(file))
        except (zipfile.BadZipFile, EOFError, KeyError, OSError, TypeError, ValueError):
            raise JuckerError("bad_training_file", path=printable(path, 300)) from None


def read_checkpoint(path: Path) -> Checkpoint:
    with saved_arrays(path) as saved:
        layout = str(saved.get("layout", UNVERSIONED))
        weights, actor_weights = (
            flattened(layers(saved[name], KNOWN_LAYOUTS[layout]), layout)
            for name in ("weights", "dealing")
        )
        optimiser_state = _optimiser_state(saved, layout)
        curve = [CurvePoint(*row) for row in saved["curve"].tolist()]
        rounds = int(saved["rounds"])
    return Checkpoint(rounds, weights, actor_weights, curve, optimiser_state)


def _optimiser_state(saved: dict[str, Any], layout: str) -> dict[str, Any]:
    """A key is a matrix's name and a part. Each part is a count, or has the matrix's shape."""
    state = {}
    for key, value in saved.items():
        if (part := key.removeprefix(_OPTIMISER_PREFIX)) != key:
            state[part] = widened(value, part.partition(".")[0], layout) if value.ndim else value
    return state
