"""A network's `.npz` file: its matrices, the format's version and a hash of their layout."""

import hashlib
import io
import json
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from jucker.errors import JuckerError
from jucker.formats.files import read_file
from jucker.kernel.network.action_features import ACTION_BLOCKS
from jucker.kernel.network.model import SHAPES, Floats, layers
from jucker.kernel.network.state_features import STATE_BLOCKS
from jucker.text import printable

VERSION = 1
LAYOUT = hashlib.sha256(json.dumps([STATE_BLOCKS, ACTION_BLOCKS, SHAPES]).encode()).hexdigest()[:16]
UNVERSIONED = ""
"""The layout of the files of 0.1.0, which name none."""
_WITHOUT_TACTICS = {**SHAPES, "traits": (1_362, SHAPES["traits"][1])}
KNOWN_LAYOUTS = {
    UNVERSIONED: {**_WITHOUT_TACTICS, "facts": (1_472, SHAPES["facts"][1])},
    "92e6b3f28c2bc9a2": _WITHOUT_TACTICS,
    LAYOUT: SHAPES,
}
"""The shapes in each layout that can be read. An earlier one lacks the last features of today's."""
_LARGEST_UNPACKED = 50_000_000
_STEP = 2.0**-10
"""Weights compress better as multiples of this, which is about a fiftieth of a usual one."""


def read_network(path: Path) -> Floats:
    data, shown = io.BytesIO(read_file(path)), printable(path, 300)
    try:
        with zipfile.ZipFile(data) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > _LARGEST_UNPACKED:
                raise ValueError
            saved = {
                name: np.lib.format.read_array(archive.open(f"{name}.npy"))
                for name in (*SHAPES, "version", "layout")
                if f"{name}.npy" in archive.namelist()
            }
        layout = str(saved.get("layout", UNVERSIONED))
        if int(saved.get("version", VERSION)) != VERSION or layout not in KNOWN_LAYOUTS:
            raise JuckerError("other_network_layout", path=shown)
        weights = flattened(saved, layout)
        if not np.isfinite(weights).all():
            raise ValueError
    except JuckerError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, MemoryError, TypeError, ValueError):
        raise JuckerError("bad_weights", path=shown) from None
    return weights


def flattened(matrices: Mapping[str, Floats], layout: str) -> Floats:
    """Joins a layout's matrices into a network of today's, which then plays as theirs did."""
    parts = [widened(matrices[name], name, layout).ravel() for name in SHAPES]
    return np.concatenate(parts, dtype=np.float32)


def widened(matrix: Floats, name: str, layout: str) -> Floats:
    """Gives a matrix a row of zeros for each feature that its layout lacks."""
    if matrix.shape != KNOWN_LAYOUTS[layout][name]:
        raise ValueError(name)
    return np.pad(matrix, ((0, SHAPES[name][0] - len(matrix)), (0, 0)))


def network_file(weights: Floats) -> bytes:
    """Returns the bytes of a network's file, which a phone may have to download."""
    rounded = np.round(weights / _STEP) * _STEP + 0  # Adding 0 drops the sign of a zero.
    data, matrices = io.BytesIO(), layers(rounded.astype(np.float16))
    np.savez_compressed(data, allow_pickle=False, version=VERSION, layout=LAYOUT, **matrices)
    return data.getvalue()
