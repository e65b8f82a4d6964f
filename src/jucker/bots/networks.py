"""The trained networks: their files, and the rules that each is for."""

import io
import os
import zipfile
import zlib
from functools import cache
from pathlib import Path

import numpy as np

from jucker.errors import JuckerError
from jucker.formats.files import read_file
from jucker.game.rules import Rules, make_rules
from jucker.kernel.network import SHAPES, Floats, layers
from jucker.text import printable

STANDARD = "standard"
CLUB = "club"
"""A likeness of `club` under every preset, fast enough to search with."""
TRAINED_OPTIONS = {
    "stick_the_dealer": False,
    "lone_lead": "left-of-dealer",
    "canadian_loner": True,
}
"""The house rules that the standard network has met. It also plays to any target."""
_SHIPPED = Path(__file__).with_name("weights")
_LARGEST_UNPACKED = 50_000_000


@cache
def has_network(rules: Rules) -> bool:
    usual = make_rules({}).spelled_out()
    changed = {name for name, value in rules.spelled_out().items() if value != usual[name]}
    return changed <= {"target", *TRAINED_OPTIONS}


@cache
def network(name: str) -> Floats:
    folder = Path(os.environ.get("JUCKER_WEIGHTS") or _SHIPPED)
    return read_network(folder / f"{name}.npz")


def read_network(path: Path) -> Floats:
    data = io.BytesIO(read_file(path))
    try:
        with zipfile.ZipFile(data) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > _LARGEST_UNPACKED:
                raise ValueError
            parts = [np.lib.format.read_array(archive.open(f"{name}.npy")) for name in SHAPES]
        weights = np.concatenate([part.ravel() for part in parts], dtype=np.float32)
        if [part.shape for part in parts] != list(SHAPES.values()) or not np.isfinite(
            weights
        ).all():
            raise ValueError
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, MemoryError, TypeError, ValueError):
        raise JuckerError("bad_weights", path=printable(path, 300)) from None
    return weights


def network_file(weights: Floats) -> bytes:
    """Half precision halves the file."""
    data = io.BytesIO()
    np.savez_compressed(data, allow_pickle=False, **layers(weights.astype(np.float16)))
    return data.getvalue()
