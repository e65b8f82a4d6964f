"""Under Pyodide, the bots and the coach give the native answers, and arguments are checked."""

import json
import multiprocessing
import platform
import re
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import seeded_work

from jucker.game.presets import PRESETS
from support.pyodide import Pyodide, PyodideError, install_jucker


@pytest.fixture(scope="module")
def pyodide(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pyodide")
    sources = install_jucker(folder / "packages"), Path(__file__).parent
    with Pyodide(folder / "home", *sources) as running:
        yield running


@pytest.fixture(scope="module")
def with_plain_exp():
    """A native process whose `exp` is the one that Pyodide has.

    The last bit of `exp` depends on the processor: glibc's uses fused multiply-add if there is one,
    and NumPy has its own for AVX-512. Without those, both run the same algorithm as Pyodide's.
    """
    if (platform.machine(), platform.libc_ver()[0]) != ("x86_64", "glibc"):
        pytest.skip("Only glibc on x86-64 can be told to round `exp` as Pyodide does.")
    features = np.show_config(mode="dicts")["SIMD Extensions"].get("found", [])
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("GLIBC_TUNABLES", "glibc.cpu.hwcaps=-FMA,-FMA4")
            patch.setenv("NPY_DISABLE_CPU_FEATURES", " ".join(features))
            process.submit(int).result()
        yield process


def as_json(value):
    assert value
    return json.loads(json.dumps(value))


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(
    "work",
    ["club", "expert", "master", "pimc", "solver", "hint", "statistics", "puzzle", "practice"],
)
def test_answers_equal_the_native_ones(pyodide, work, preset):
    native = getattr(seeded_work, work)(preset)
    assert pyodide.call(f"seeded_work:{work}", preset) == as_json(native)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("work", ["rollouts", "unrounded_prices", "review"])
def test_unrounded_figures_are_equal_to_the_last_bit(pyodide, with_plain_exp, work, preset):
    native = with_plain_exp.submit(getattr(seeded_work, work), preset)
    assert pyodide.call(f"seeded_work:{work}", preset) == as_json(native.result())


def test_right_arguments_are_taken(pyodide):
    assert pyodide.call("kernel_calls:sample_with_changed", "nothing") is True
    assert pyodide.call("kernel_calls:solve_with_numpy_integers") == 1
    assert pyodide.call("kernel_calls:back_ends") == ["active", "portable", "wasm"]


INT64S = "a contiguous 1-dimensional array of int64"
REFUSALS = {
    "default integers": f"piles must be {INT64S}, not a contiguous 1-dimensional array of int32.",
    "dimensions": f"actions must be a contiguous 2-dimensional array of int64, not {INT64S}.",
    "strides": f"piles must be {INT64S}, not a non-contiguous 1-dimensional array of int64.",
    "fields": "nows must be a contiguous 1-dimensional array of [('family', '<i8'), ",
    "list": f"piles must be {INT64S}, not [0, 0, 0, 0, 0, 0].",
    "tuple's member": "evidence[0] must be a 64-bit integer, not 0.0.",
    "tuple's length": "evidence must be a tuple of 5, not a tuple of 2.",
    "huge integer": f"evidence[4] must be a 64-bit integer, not {1 << 63}.",
    "count": "takes 6 arguments, not 7.",
}


@pytest.mark.parametrize("what", REFUSALS)
def test_a_wrong_argument_is_refused(pyodide, what):
    with pytest.raises(PyodideError, match=f"TypeError: _sample:? {re.escape(REFUSALS[what])}"):
        pyodide.call("kernel_calls:sample_with_changed", what)


def test_an_entry_point_that_was_not_built_says_so(pyodide):
    with pytest.raises(PyodideError, match="The WebAssembly kernel has no never_built"):
        pyodide.call("kernel_calls:never_built")
