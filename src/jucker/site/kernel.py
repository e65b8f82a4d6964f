"""Builds the WebAssembly kernel in a child process, and keeps it in the user's cache folder."""

import hashlib
import os
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

import platformdirs
from filelock import FileLock

from jucker import kernel
from jucker.errors import JuckerError
from jucker.formats.files import file_errors, write_file
from jucker.game import scoring
from jucker.kernel.backends.wasm.interface import MODULE_FILE, SIGNATURES_FILE
from jucker.text import printable

NUMBA_VERSION = "0.68"
"""The build alters Numba's private methods, which any other minor version may change."""
_TOOLS = ("numba", "llvmlite", "numpy", "ziglang")
_FILES = (MODULE_FILE, SIGNATURES_FILE)


def kernel_files() -> dict[str, bytes]:
    """The files, by name, that Pyodide needs in `jucker/kernel/backends/wasm/`."""
    cached = platformdirs.user_cache_path("jucker", False) / f"wasm-{_hash_of_inputs()}"
    with file_errors("cannot_write", cached):
        cached.mkdir(parents=True, exist_ok=True)
        # The build takes about a minute, so a second process waits for it and does not repeat it.
        with FileLock(cached / "lock"):
            if not all((cached / name).exists() for name in _FILES):
                for name, content in _build().items():
                    write_file(cached / name, content)
            return _read(cached)


def _hash_of_inputs() -> str:
    digest = hashlib.sha256(f"{sys.version_info[:2]} {_tool_versions()}".encode())
    sources = sorted(Path(kernel.__file__).parent.rglob("*.py"))
    for source in (*sources, Path(scoring.__file__), Path(__file__)):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def _tool_versions() -> dict[str, str]:
    versions = {}
    for name in _TOOLS:
        try:
            versions[name] = metadata.version(name)
        except metadata.PackageNotFoundError:
            raise JuckerError("site_needs_package", name=name) from None
    if not versions["numba"].startswith(f"{NUMBA_VERSION}."):
        raise JuckerError("site_wrong_numba", needed=NUMBA_VERSION, found=versions["numba"])
    return versions


def _build() -> dict[str, bytes]:
    # The user's settings for Numba, and the order of sets, could change the code.
    env = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    env["PYTHONHASHSEED"] = "0"
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-P", "-m", "jucker.kernel.backends.wasm.build", folder]
        done = subprocess.run(command, env=env, capture_output=True, check=False)
        if done.returncode:
            last_line = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            cause = printable(last_line or done.returncode, 400)
            raise JuckerError("site_kernel_failed", cause=cause)
        return _read(Path(folder))


def _read(folder: Path) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in _FILES}
