"""Writes this release's folder. In tests/, run `../.venv/bin/python -m released.freeze`."""

import shutil
import tempfile
import tomllib
from pathlib import Path

from released.freeze.browser_data import freeze_device, freeze_pages
from released.freeze.files import freeze_files, freeze_training, write_json
from released.freeze.server_data import freeze_server
from support.released import interface

RELEASED = Path(__file__).parents[1]


def main():
    project = tomllib.loads((RELEASED.parents[1] / "pyproject.toml").read_text(encoding="utf-8"))
    target = RELEASED / project["project"]["version"]
    if target.exists():
        raise SystemExit(f"{target} exists. Raise the version in pyproject.toml first.")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        (folder := scratch / "release").mkdir()
        write_json(folder / "interface.json", interface())
        freeze_server(folder, scratch / "server")
        freeze_pages(folder, scratch / "pages")
        freeze_device(folder, scratch / "device")
        freeze_files(folder)
        freeze_training(folder, scratch / "training")
        shutil.copytree(folder, target)


main()
