"""Calls the compiled module through `ctypes`, under Pyodide.

Compiled code trusts its arguments, and NumPy's default integer has only 32 bits here. So every
argument is checked against the type that was compiled.
"""

import ctypes
import json
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Any, cast

import numpy as np

from jucker.kernel.backends.portable import Function
from jucker.kernel.backends.wasm.interface import (
    INTEGER,
    MODULE_FILE,
    SIGNATURES_FILE,
    Kind,
    Signature,
    array_kind,
)

BLOCK: Any = None
sum_block: Any = None
"""Only compiled code uses these two, and the module has them built in."""

_RETURNED = (0, -2)
"""Numba's statuses for having returned a value, and `None`."""
_RESULTS: dict[str, Callable[[int], object]] = {"int64": int, "bool": bool, "none": lambda _: None}


def compiled(_signature: str | None = None) -> Callable[[Function], Function]:
    """Replaces a function by a call to the module's export of the same name."""

    def decorate(function: Function) -> Function:
        @wraps(function)
        def call(*arguments: object) -> object:
            return _call(function.__name__, arguments)

        return cast(Function, call)

    return decorate


@cache
def _module() -> tuple[ctypes.CDLL, dict[str, Signature]]:
    folder = Path(__file__).parent
    signatures = json.loads((folder / SIGNATURES_FILE).read_bytes())
    return ctypes.CDLL(str(folder / MODULE_FILE)), signatures


def _call(name: str, arguments: tuple[object, ...]) -> object:
    library, signatures = _module()
    if name not in signatures:
        raise NotImplementedError(f"The WebAssembly kernel has no {name}.")
    kinds, words = signatures[name]["arguments"], list[int]()
    if len(arguments) != len(kinds):
        raise TypeError(f"{name} takes {len(kinds)} arguments, not {len(arguments)}.")
    for (parameter, kind), value in zip(kinds.items(), arguments, strict=True):
        _add_words(words, value, kind, f"{name}: {parameter}")
    result, exception = (ctypes.c_int64 * 1)(), (ctypes.c_int64 * 1)()
    status = getattr(library, name)(result, exception, (ctypes.c_int64 * len(words))(*words))
    if status not in _RETURNED:
        raise RuntimeError(f"{name} raised an exception in the WebAssembly kernel.")
    return _RESULTS[signatures[name]["returns"]](result[0])


def _add_words(words: list[int], value: object, kind: Kind, place: str) -> None:
    if isinstance(value, np.ndarray):
        given = array_kind(value.dtype, value.ndim, value.flags.c_contiguous)
        if given == kind:
            words += (value.ctypes.data, *value.shape)
            return
    elif isinstance(value, tuple):
        given = f"a tuple of {len(value)}"
        if isinstance(kind, list) and len(kind) == len(value):
            for index, member in enumerate(value):
                _add_words(words, member, kind[index], f"{place}[{index}]")
            return
    elif kind == INTEGER and isinstance(value, int | np.integer) and -(2**63) <= value < 2**63:
        words.append(int(value))
        return
    else:
        given = repr(value)
    wanted = f"a tuple of {len(kind)}" if isinstance(kind, list) else kind
    raise TypeError(f"{place} must be {wanted}, not {given}.")
