"""Puts the site together, with a service worker that knows each file by its hash."""

import gzip
import hashlib
import json
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from jucker.bots.networks import SHIPPED
from jucker.errors import JuckerError
from jucker.formats.files import file_errors, write_file
from jucker.pages.routes import WEB
from jucker.site.downloads import program
from jucker.site.page_files import page_files
from jucker.site.python_bundle import python_files
from jucker.text import printable

LISTING = "jucker-site.json"
"""Marks a folder as a site of ours, and lists its files, so that a rebuild removes no others."""
FIRST_GAME, ENGINE, OTHER_PAGES, OTHER_VARIANTS = range(4)
"""The stages of the download, in order."""
_STANDARD_FILES = ("engine.pack", "standard.npz", "club.npz")
_FIRST_PAGES = ("home", "table", "games", "rules", "scorekeeper", "device")
_WORTH_COMPRESSING = 4000


def build_site(folder: Path, friends_server: str | None, on_start: Callable[[], None]) -> list[int]:
    """Writes the site, and returns the bytes for a first game, standard Euchre, and the rest."""
    program("node")  # If it is missing, say so before the folder is made.
    old = _files_of_earlier_build(folder)
    on_start()
    with tempfile.TemporaryDirectory() as work:
        files = {f"files/python/{name}": data for name, data in python_files(Path(work)).items()}
        files |= page_files(Path(work))
    for network in sorted(SHIPPED.glob("*.npz")):
        files[f"files/networks/{network.name}"] = network.read_bytes()
    listing = {}
    for path, content in list(files.items()):
        # A plain host may compress nothing, so the service worker fetches a compressed copy.
        compressed = gzip.compress(content, mtime=0)
        if is_compressed := len(content) - len(compressed) > _WORTH_COMPRESSING:
            files[f"{path}.gzip"] = compressed
        listing[path] = {
            "sha256": hashlib.sha256(content).hexdigest(),
            "download": f"{path}.gzip" if is_compressed else path,
            "bytes": len(compressed if is_compressed else content),
            "stage": _stage(path),
        }
    worker = (WEB / "offline/service-worker.js").read_text(encoding="utf-8")
    files["friends-server.json"] = json.dumps({"address": friends_server}).encode()
    # Last, since a browser takes a changed service worker as the sign that an update is there.
    files["service-worker.js"] = worker.replace("/* FILES */ {}", json.dumps(listing)).encode()
    _write(folder, files, old)
    return [
        sum(len(files[str(one["download"])]) for one in listing.values() if one["stage"] in stages)
        for stages in ([FIRST_GAME], [ENGINE, OTHER_PAGES], [OTHER_VARIANTS])
    ]


def _stage(path: str) -> int:
    if path.endswith(_STANDARD_FILES):
        return ENGINE
    if "/bundle." in path and path.split("/")[1] not in _FIRST_PAGES:
        return OTHER_PAGES
    return OTHER_VARIANTS if path.endswith(".npz") else FIRST_GAME


def _files_of_earlier_build(folder: Path) -> set[str]:
    """Refuses a folder that holds anything else, except hidden files such as a repository's."""
    with file_errors("cannot_write", folder):
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / LISTING).exists():
            with suppress(ValueError, TypeError, LookupError):
                return set(json.loads((folder / LISTING).read_bytes())["files"])
            return set()
        if any(not entry.name.startswith(".") for entry in folder.iterdir()):
            raise JuckerError("site_folder_in_use", path=printable(folder, 300))
    return set()


def _write(folder: Path, files: dict[str, bytes], old: set[str]) -> None:
    write_file(folder / LISTING, json.dumps({"files": sorted(files)}))
    with file_errors("cannot_write", folder):
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_file(folder / name, content)
        outdated = old - files.keys()
        for path in list(folder.rglob("*")):
            if path.relative_to(folder).as_posix() in outdated:
                path.unlink()
