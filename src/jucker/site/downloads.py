"""Fetches Pyodide and its NumPy, each pinned by hash, through npm and pip. They are cached."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import platformdirs

from jucker.errors import JuckerError
from jucker.formats.files import file_errors, write_file
from jucker.text import printable

PYODIDE_VERSION = "314.0.8"
_PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
_NUMPY_VERSION = "2.6.0rc1"
_NUMPY_SHA256 = "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"
_WHEEL_TAGS = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")


def unpack_pyodide(folder: Path) -> None:
    """Writes the files of Pyodide's npm package into `folder`."""
    command = [program("npm"), "pack", "--loglevel=error", f"pyodide@{PYODIDE_VERSION}"]
    folder.mkdir(parents=True, exist_ok=True)
    with tarfile.open(_fetched("Pyodide", command, _PYODIDE_SHA256)) as archive:
        for member in archive:
            if file := archive.extractfile(member):
                (folder / Path(member.name).name).write_bytes(file.read())


def numpy_wheel() -> Path:
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    command = [*pip, "--no-deps", "--only-binary=:all:", *_WHEEL_TAGS, f"numpy=={_NUMPY_VERSION}"]
    return _fetched("NumPy", command, _NUMPY_SHA256)


def program(name: str) -> str:
    """The path of `node` or `npm`."""
    if found := shutil.which(name):
        return found
    raise JuckerError("site_needs_node", program=name)


def _fetched(name: str, command: list[str], sha256: str) -> Path:
    """The cached file with that hash. If there is none, `command` downloads it."""
    cached = platformdirs.user_cache_path("jucker", False) / "downloads" / sha256
    if cached.exists() and hashlib.sha256(cached.read_bytes()).hexdigest() == sha256:
        return cached
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
        files = list(Path(folder).iterdir())
        if done.returncode or len(files) != 1:
            said = " ".join(done.stderr.decode(errors="replace").split())
            raise JuckerError("site_download_failed", name=name, cause=printable(said, 400))
        content = files[0].read_bytes()
    if hashlib.sha256(content).hexdigest() != sha256:
        raise JuckerError("site_wrong_hash", name=name)
    with file_errors("cannot_write", cached.parent):
        cached.parent.mkdir(parents=True, exist_ok=True)
    write_file(cached, content)
    return cached
