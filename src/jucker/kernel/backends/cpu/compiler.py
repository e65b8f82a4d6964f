"""Compiles the kernel with Numba: the decorator, the disk cache, and the bit instructions."""

import hashlib
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numba
import platformdirs
from numba.core.cgutils import false_bit
from numba.extending import intrinsic, overload, register_jitable

from jucker.game import scoring
from jucker.kernel.backends import portable
from jucker.kernel.backends.portable import Function
from jucker.kernel.rules import cards

# Without Numba's runtime nothing can be allocated, and passing an array counts no references.
OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy"}
KERNEL = Path(__file__).parents[2]


@cache
def _cache_folder() -> str | None:
    """Returns a writable folder for the compiled code, or `None` if there is none.

    Numba notices only edits to a cached function's own file, and not to the functions that it
    calls. So the folder is named by a hash of every source that can be compiled in.
    """
    digest = hashlib.sha256(numba.__version__.encode())
    for source in (*sorted(KERNEL.rglob("*.py")), Path(scoring.__file__)):
        if source.parent.name != "wasm":
            digest.update(source.read_bytes())
    folder = platformdirs.user_cache_path("jucker", False) / f"kernel-{digest.hexdigest()[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return str(folder)


def compiled(signature: str | None = None) -> Callable[[Function], Function]:
    """Compiles a function that Python calls, or that calls itself.

    A recursive function needs a `signature`, and must not pass itself an integer literal, since
    Numba could not load it from the cache.
    """

    def decorate(function: Function) -> Function:
        folder = _cache_folder()
        # The setting is read here and not later, so other users of Numba keep their own.
        config: Any = numba.config
        theirs, config.CACHE_DIR = config.CACHE_DIR, folder or ""
        try:
            jit: Any = numba.njit(signature, cache=folder is not None, nogil=True, **OPTIONS)
            dispatcher: Function = jit(function)
        finally:
            config.CACHE_DIR = theirs
        return dispatcher

    return decorate


def _use_instruction(function: Callable[[int], int], emit: Callable[[Any, Any], Any]) -> None:
    """Makes compiled code use one processor instruction in place of a Python function."""

    def typed(_context: object, _cards: object) -> object:
        return numba.int64(numba.int64), lambda _c, builder, _s, values: emit(builder, values[0])

    instruction: Any = intrinsic(typed)
    overload(function, strict=False)(lambda cards: lambda cards: instruction(cards))  # noqa: PLW0108


portable.register_with(register_jitable(**OPTIONS))
_use_instruction(cards.count, lambda code, bits: code.ctpop(bits))
_use_instruction(cards.lowest, lambda code, bits: code.cttz(bits, false_bit))
_use_instruction(
    cards.highest, lambda code, bits: code.sub(bits.type(63), code.ctlz(bits, false_bit))
)
