"""The WebAssembly build: what it exports, what it caches, and how it fails."""

import json
import os
import shutil
from importlib import metadata
from pathlib import Path

import numba
import pytest

import jucker
from jucker.kernel.backends.wasm.build import signature_of
from jucker.site import kernel
from support.kernel import run_python

PACKAGE = Path(jucker.__file__).parent
HASH_AFTER_EACH_EDIT = """
import sys
from jucker.site.kernel import _hash_of_inputs
print(_hash_of_inputs())
for path in sys.argv[1:]:
    with open(path, "a") as source:
        source.write("# Changed.\\n")
    print(_hash_of_inputs())
"""
COMPILE_WHILE_RECORDING = """
from jucker.kernel.backends.wasm.build import _record_ir
modules = _record_ir()
from jucker.kernel.backends.active import compiled
from jucker.kernel.rules.cards import nth_bit
print(compiled()(nth_bit)(6, 1), bool(modules))
try:
    _record_ir()
except RuntimeError as error:
    print(error)
"""


def test_the_searches_are_exported_and_built_only_once(monkeypatch):
    files = kernel.kernel_files()
    assert files["kernel.wasm"].startswith(b"\0asm")
    searches = {"_sample_worlds", "_roll_out", "_sample", "_add_values", "most_tricks"}
    assert json.loads(files["signatures.json"]).keys() == searches
    monkeypatch.delattr(kernel, "_build")
    assert kernel.kernel_files() == files


def test_the_bots_and_the_coach_use_no_entry_point_that_the_build_leaves_out():
    sources = [path for part in ("bots", "coach") for path in (PACKAGE / part).rglob("*.py")]
    assert sources
    for source in sources:
        text = source.read_text(encoding="utf-8")
        assert "kernel.batch" not in text
        assert "kernel.backends" not in text


def test_an_entry_point_that_the_build_never_called_stops_it():
    def forgotten(_cards):
        pass

    with pytest.raises(RuntimeError, match="forgotten was compiled for 0 sets of types"):
        signature_of(numba.njit(forgotten))


def test_nothing_reaches_numbas_cache_during_a_build(tmp_path):
    said = run_python(PACKAGE.parent, tmp_path, COMPILE_WHILE_RECORDING)
    assert said == ["4 True", "The WebAssembly build must start before the kernel is imported."]
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


def test_a_change_to_any_input_gets_a_new_build(tmp_path):
    copy = shutil.copytree(PACKAGE, tmp_path / "jucker")
    inputs = ("kernel/backends/wasm/build.py", "kernel/rng.py", "game/scoring.py", "site/kernel.py")
    hashes = run_python(tmp_path, tmp_path, HASH_AFTER_EACH_EDIT, *(copy / name for name in inputs))
    assert hashes[0] == kernel._hash_of_inputs()
    assert len(set(hashes)) == len(inputs) + 1


def test_a_missing_linker_is_named(monkeypatch):
    def version(name, installed=metadata.version):
        if name == "ziglang":
            raise metadata.PackageNotFoundError(name)
        return installed(name)

    monkeypatch.setattr(metadata, "version", version)
    with pytest.raises(jucker.JuckerError, match=r'package ziglang\. .* extra "site"'):
        kernel.kernel_files()


@pytest.mark.parametrize("found", ["0.62.1", "0.69.0", "0.680.0"])
def test_another_numba_is_refused(monkeypatch, found):
    monkeypatch.setattr(metadata, "version", lambda _name: found)
    with pytest.raises(jucker.JuckerError, match=f"Numba {kernel.NUMBA_VERSION}, but {found} is"):
        kernel.kernel_files()


def test_a_failed_build_gives_its_cause_and_is_not_cached(monkeypatch, tmp_path):
    (tmp_path / "llvmlite.py").write_text("raise OSError('No LLVM.')")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, (tmp_path, PACKAGE.parent))))
    monkeypatch.setattr(kernel.platformdirs, "user_cache_path", lambda *_: tmp_path)
    with pytest.raises(jucker.JuckerError, match=r"for the browser: OSError: No LLVM\.$"):
        kernel.kernel_files()
    assert not list(tmp_path.rglob("*.wasm"))
