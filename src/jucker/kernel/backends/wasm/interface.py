"""The files that the build writes for the runtime, and how an entry point is called.

An export is called as `status = name(&result, &exception, words)`, which is Numba's own convention.
The 64-bit words spell the arguments: an integer as itself, a tuple as its members, and an array as
its address and then its shape.
"""

from functools import cache
from typing import Any, TypedDict

import numpy as np

MODULE_FILE = "kernel.wasm"
SIGNATURES_FILE = "signatures.json"
"""Holds a `Signature` for each export, by name."""

INTEGER = "a 64-bit integer"
Kind = str | list["Kind"]
"""An argument's type: `INTEGER`, what `array_kind` returns, or a list for a tuple's members."""


class Signature(TypedDict):
    arguments: dict[str, Kind]
    returns: str
    """Numba's name for the type: `int64`, `bool` or `none`."""


@cache
def array_kind(dtype: np.dtype[Any], dimensions: int, is_contiguous: bool) -> str:
    """Describes all that compiled code assumes of an array, in words that suit an error."""
    layout = "contiguous" if is_contiguous else "non-contiguous"
    return f"a {layout} {dimensions}-dimensional array of {dtype.descr if dtype.names else dtype}"
