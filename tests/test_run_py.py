"""How run.py sets up: what it installs for each command, and what it says when it cannot."""

import importlib.util
import os
import subprocess
import sys
from pathlib import Path

import pytest

from support.server import free_port

RUN_PY = Path(__file__).parents[1] / "run.py"
# A project that needs no package to build it, and depends on one that has only a source archive.
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
from pathlib import Path

def prepare_metadata_for_build_editable(folder, config_settings=None):
    info = Path(folder, "game-1.dist-info")
    info.mkdir()
    fields = "Metadata-Version: 2.1", "Name: game", "Version: 1", "Requires-Dist: llvmlite"
    (info / "METADATA").write_text("\\n".join(fields))
    return info.name

build_editable = None
"""


@pytest.fixture
def run_py():
    spec = importlib.util.spec_from_file_location("run", RUN_PY)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def test_a_missing_wheel_is_explained_and_a_missing_network_is_not_taken_for_one(tmp_path):
    for name, text in {
        "run.py": RUN_PY.read_text(encoding="utf-8"),
        "pyproject.toml": PYPROJECT,
        "backend.py": BACKEND,
        "constraints.txt": "llvmlite==1",
        "llvmlite-1.tar.gz": "It must not be built.",
    }.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    own = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}

    def failure(**pip):
        environment = {**own, "PIP_CONFIG_FILE": os.devnull, "no_proxy": "*", **pip}
        command = [sys.executable, tmp_path / "run.py"]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
        assert (done.returncode, "Traceback" in done.stderr) == (1, False)
        return done.stderr

    said = failure(PIP_NO_INDEX="1", PIP_FIND_LINKS=str(tmp_path))
    assert "llvmlite" in said
    assert "no ready-made build" in said
    said = failure(PIP_INDEX_URL=f"http://127.0.0.1:{free_port()}/", PIP_RETRIES="1")
    assert said.endswith("Installing Jucker failed; the reason is above.\n")


def test_an_environment_of_another_python_is_made_anew(run_py, tmp_path):
    run_py.VENV = tmp_path
    assert not run_py.made_by_another_python()
    for version, another in ((sys.version.split()[0], False), ("3.1.0", True), ("3.99.0", True)):
        (tmp_path / "pyvenv.cfg").write_text(f"home = /usr/bin\nversion = {version}\n")
        assert run_py.made_by_another_python() == another


@pytest.mark.parametrize(
    ("arguments", "extra"),
    [([], ""), (["play"], ""), (["site", "out"], "site"), (["test"], "test")],
)
def test_each_command_gets_its_extra(run_py, monkeypatch, arguments, extra):
    monkeypatch.setattr(sys, "argv", ["run.py", *arguments])
    run_py.install = sys.exit
    with pytest.raises(SystemExit) as stopped:
        run_py.main()
    assert stopped.value.code == extra


def test_only_the_missing_debian_packages_are_installed(run_py, monkeypatch):
    installed = []
    monkeypatch.setattr(run_py.shutil, "which", lambda program: program in ("firefox", "Xvfb"))
    run_py.on_debian = lambda: True
    run_py.apt_install = lambda _what, *packages: installed.extend(packages)
    run_py.install_debian_packages()
    assert installed == ["webkit2gtk-driver", "nodejs", "npm"]
