"""Experience replay: a round's minibatches are kept on disk, and learnt from again later.

Learning from a decision costs a fifth of playing it. After a pause it teaches nearly as much again.
"""

import io
import shutil
from pathlib import Path

import numpy as np

from jucker.formats.files import file_errors, write_file
from jucker.training.checkpoint import saved_arrays
from jucker.training.minibatches import Minibatch

LAGS = (3, 10, 24)
"""How many rounds later a round is repeated."""


class Replay:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def add(self, number: int, minibatches: list[Minibatch]) -> None:
        data = io.BytesIO()
        np.savez(data, *(column for minibatch in minibatches for column in minibatch))
        with file_errors("cannot_write", self._folder):
            self._folder.mkdir(exist_ok=True)
        write_file(self._path(number), data.getvalue())

    def due_at(self, number: int) -> list[Minibatch]:
        """A round that has no file is passed over, as in a run that 0.1.0 began."""
        paths = (self._path(number - lag) for lag in LAGS)
        return [minibatch for path in paths if path.exists() for minibatch in _read(path)]

    def keep_for(self, number: int) -> None:
        """Deletes the rounds that none from this one on will repeat."""
        needed = {self._path(each) for each in range(number - max(LAGS), number)}
        for path in set(self._folder.glob("*.npz")) - needed:
            path.unlink()

    def delete(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _path(self, number: int) -> Path:
        return self._folder / f"{number}.npz"


def _read(path: Path) -> list[Minibatch]:
    with saved_arrays(path) as saved:
        columns, size = list(saved.values()), len(Minibatch._fields)
        return [Minibatch(*columns[at : at + size]) for at in range(0, len(columns), size)]
