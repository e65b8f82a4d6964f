"""A training run's state between two rounds, in one file."""

import io
import zipfile
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from jucker.errors import JuckerError
from jucker.formats.files import file_errors, write_file
from jucker.kernel.network.model import WEIGHTS, Floats
from jucker.text import printable

_MOMENTUM = "momentum."


class Point(NamedTuple):
    """On the learning curve."""

    deals: float
    lead: float
    error: float


class Checkpoint(NamedTuple):
    rounds: int
    """Those learnt from."""
    weights: Floats
    dealing: Floats
    """The weights that play the next round, which was dealt while the last was being learnt."""
    curve: list[Point]
    momentum: dict[str, Any]


def write_checkpoint(path: Path, checkpoint: Checkpoint) -> None:
    arrays = checkpoint._asdict()
    arrays |= {_MOMENTUM + key: value for key, value in arrays.pop("momentum").items()}
    data = io.BytesIO()
    np.savez(data, allow_pickle=False, **arrays)
    write_file(path, data.getvalue())


def read_checkpoint(path: Path) -> Checkpoint:
    with file_errors("cannot_read", path), path.open("rb") as file:
        try:
            saved = dict(np.lib.npyio.NpzFile(file))
            weights, dealing = (saved[name].reshape(WEIGHTS) for name in ("weights", "dealing"))
            curve = [Point(*row) for row in saved["curve"].tolist()]
            rounds = int(saved["rounds"])
        except (zipfile.BadZipFile, EOFError, KeyError, OSError, TypeError, ValueError):
            raise JuckerError("bad_training_file", path=printable(path, 300)) from None
    momentum = {key.removeprefix(_MOMENTUM): saved[key] for key in saved if _MOMENTUM in key}
    return Checkpoint(rounds, weights, dealing, curve, momentum)
