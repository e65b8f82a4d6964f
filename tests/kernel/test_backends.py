"""The compile cache, and the seam between the kernel and its back end."""

import shutil
from pathlib import Path

import jucker
from support.kernel import run_python

PACKAGE = Path(jucker.__file__).parent
EDIT_EACH_FILE = """
import sys
from jucker.kernel.backends.cpu.compiler import _cache_folder
print(_cache_folder())
for path in sys.argv[1:]:
    with open(path, "a") as source:
        source.write("# Changed.\\n")
    _cache_folder.cache_clear()
    print(_cache_folder())
"""
DEAL = """
from jucker.game.rules import make_rules
from jucker.kernel.batch.deals import Batch
from jucker.kernel.rng import new_rng
from jucker.kernel.rules.state import packed
from jucker.kernel.rules.translation import fresh_state
fresh = packed(fresh_state(make_rules({}), (0, 0), 0))
print(int(Batch.dealt(fresh, new_rng(1)).states["hand"][0, 0]).bit_count())
"""
WITH_AN_INTERPRETING_BACK_END = """
import importlib, sys, types
sys.modules.update(numba=None, llvmlite=None)
sys.modules["jucker.kernel.backends.active"] = types.SimpleNamespace(
    compiled=lambda signature=None: lambda function: function, BLOCK=64, sum_block=None
)
for name in sys.argv[1:]:
    importlib.import_module(name)
from jucker.kernel.search.alpha_beta import most_tricks
print(most_tricks((9, 6, 0, 0), (0, 0, 0, 0), 0, 1))
"""


def test_a_change_to_any_file_compiled_in_gets_a_new_cache(tmp_path):
    copy = shutil.copytree(PACKAGE, tmp_path / "jucker")
    for_browser = {*(copy / "kernel" / "backends" / "wasm").glob("*.py")}
    sources = [*{*(copy / "kernel").rglob("*.py")} - for_browser, copy / "game" / "scoring.py"]
    assert copy / "kernel" / "backends" / "cpu" / "simd.py" in sources
    (unchanged,) = set(run_python(tmp_path, tmp_path, EDIT_EACH_FILE, *for_browser))
    folders = run_python(tmp_path, tmp_path, EDIT_EACH_FILE, *sources)
    assert folders[0] == unchanged
    assert len(set(folders)) == len(sources) + 1


def test_the_kernel_runs_without_a_cache_folder(tmp_path):
    (home := tmp_path / "a file").touch()
    assert run_python(PACKAGE.parent, home, DEAL) == ["5"]


def test_replacing_one_module_frees_the_whole_kernel_from_numba(tmp_path):
    modules = [
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        for path in (PACKAGE / "kernel").rglob("[!_]*.py")
        if "backends" not in path.relative_to(PACKAGE).parts
    ]
    assert "jucker.kernel.search.rollouts" in modules
    assert run_python(PACKAGE.parent, tmp_path, WITH_AN_INTERPRETING_BACK_END, *modules) == ["1"]
