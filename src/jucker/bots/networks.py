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
from jucker.kernel.network.model import SHAPES, Floats, layers
from jucker.text import printable

STANDARD = "standard"
CLUB = "club"
"""A likeness of `club` under every preset, fast enough to search with."""
PLAYERS = (STANDARD, "partners", "three-player", "two-player", "buck", "bid")
STANDARD_OPTIONS = ("stick_the_dealer", "lone_lead", "canadian_loner")
"""The house rules that the standard network has met. Each network plays to any target."""
_SHIPPED = Path(__file__).with_name("weights")
_LARGEST_UNPACKED = 50_000_000


@cache
def network_for(rules: Rules) -> str:
    """It goes by the game itself, which another preset's options may come to."""
    if rules.family != "classic" or not rules.partnerships:
        return rules.preset
    usual = make_rules({})
    free = {name: getattr(usual, name) for name in ("preset", "target", *STANDARD_OPTIONS)}
    return STANDARD if replace(rules, **free) == usual else "partners"


def stake(rules: Rules) -> int:
    """The points that count as one to a network. More hangs on a deal of Buck or Bid Euchre."""
    return 1 if rules.family == "classic" else 2


@cache
def network(name: str) -> Floats:
    """From the folder in JUCKER_WEIGHTS, if that has it."""
    if folder := os.environ.get("JUCKER_WEIGHTS"):
        with located("weights"):
            own = {each: user_path(folder) / f"{each}.npz" for each in (*PLAYERS, CLUB)}
            if os.path.lexists(own[name]) or not any(map(os.path.lexists, own.values())):
                return read_network(own[name])
    return read_network(_SHIPPED / f"{name}.npz")


@cache
def fingerprint() -> int:
    """Of the networks that this process plays by."""
    return zlib.crc32(b"".join(network(name).tobytes() for name in (*PLAYERS, CLUB)))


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
