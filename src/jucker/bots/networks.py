"""The trained networks: their files, and the rules that each is for."""

import io
import os
import zipfile
import zlib
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from jucker.errors import JuckerError, located
from jucker.formats.files import read_file, user_path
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
    """It goes by the game itself, which another preset's options may come to."""
    usual = make_rules({})
    free = {name: getattr(usual, name) for name in ("preset", "target", *TRAINED_OPTIONS)}
    alike = (rules.family, rules.seats) == (usual.family, usual.seats)
    return alike and replace(rules, **free) == usual


@cache
def network(name: str) -> Floats:
    if not (folder := os.environ.get("JUCKER_WEIGHTS")):
        return read_network(_SHIPPED / f"{name}.npz")
    with located("weights"):
        return read_network(user_path(folder) / f"{name}.npz")


@cache
def fingerprint() -> int:
    """Of the networks that this process plays by."""
    return zlib.crc32(network(STANDARD).tobytes() + network(CLUB).tobytes())


def read_network(path: Path) -> Floats:
    data = io.BytesIO(read_file(path))
    try:
        with zipfile.ZipFile(data) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > _LARGEST_UNPACKED:
                raise ValueError
            parts = [np.lib.format.read_array(archive.open(f"{name}.npy")) for name in SHAPES]
        weights = np.concatenate([part.ravel() for part in parts], dtype=np.float32)
        shapes = [part.shape for part in parts]
        if shapes != list(SHAPES.values()) or not np.isfinite(weights).all():
            raise ValueError
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, MemoryError, TypeError, ValueError):
        raise JuckerError("bad_weights", path=printable(path, 300)) from None
    return weights


def network_file(weights: Floats) -> bytes:
    """Half precision halves the file."""
    data = io.BytesIO()
    np.savez_compressed(data, allow_pickle=False, **layers(weights.astype(np.float16)))
    return data.getvalue()
