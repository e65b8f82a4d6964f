"""Serves the pages and their files. A page is a folder in `web/` with main.js and style.css."""

import hashlib
import mimetypes
import os
import re
from collections.abc import Awaitable, Callable, Iterator
from functools import lru_cache
from pathlib import Path
from string import Template

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from jucker.server.api import text
from jucker.text import catalogue

IMMUTABLE_PREFIX = "/static/@"
"""The prefix of addresses that a browser may cache for ever. A hash of the files follows the @."""
_WEB = Path(__file__).parents[1] / "web"
_TEXT = _WEB.with_name("text")
_IMPORT = re.compile(r"""^(?:@import|import|import .* from|\} from) ["']([^"']+)["'];""", re.M)
_PRELOAD = {".js": 'rel="modulepreload"', ".css": 'rel="preload" as="style"'}
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_PAGES = {
    "/": "home",
    "/table/{code}": "table",
    "/games": "games",
    "/review": "review",
    "/statistics": "statistics",
    "/calculator": "calculator",
    "/learn": "learn",
    "/learn/{lesson}": "lesson",
    "/puzzles": "puzzles",
    "/rules": "rules",
    "/scorekeeper": "scorekeeper",
}


def add_pages(app: FastAPI) -> None:
    # The Windows registry can give these the wrong type, and browsers then refuse them.
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    for folder in ("/static", IMMUTABLE_PREFIX + "{files_hash}"):
        app.add_api_route(folder + "/text/{code}", text)
    app.mount("/static", _HashedStaticFiles(directory=_WEB))
    for path, name in _PAGES.items():
        app.add_route(path, _page_handler(name))


def page(name: str, status: int = 200) -> Response:
    """Returns the HTML of the page whose folder in `web/` has this name."""
    return HTMLResponse(_html(name, _files_hash()), status)


class _HashedStaticFiles(StaticFiles):
    """Serves a file with or without a hash in its address."""

    def get_path(self, scope: Scope) -> str:
        return re.sub(r"^@\w+[/\\]", "", super().get_path(scope))


def _page_handler(name: str) -> Callable[[Request], Awaitable[Response]]:
    async def serve(_request: Request) -> Response:
        return page(name)

    return serve


def _files_hash() -> str:
    """Hashes each file's size and time. It runs on every page load, so a reload shows an edit."""
    files = (*_files_under(_WEB), *_files_under(_TEXT))
    stamps = sorted((file.path, file.stat().st_mtime_ns, file.stat().st_size) for file in files)
    return hashlib.sha256(repr(stamps).encode()).hexdigest()[:12]


def _files_under(folder: Path | str) -> Iterator[os.DirEntry[str]]:
    for entry in os.scandir(os.fspath(folder)):
        if not entry.is_dir():
            yield entry
        elif entry.name != "__pycache__":
            yield from _files_under(entry.path)


@lru_cache(maxsize=2 * len(_PAGES))
def _html(name: str, files_hash: str) -> str:
    catalogue.cache_clear()  # Otherwise browsers could cache old text under the new hash.
    files, markup = IMMUTABLE_PREFIX + files_hash, _WEB / name / "body.html"
    body = markup.read_text(encoding="utf-8") if markup.exists() else '<main id="main"></main>'
    # Without preloading, each level of imports would cost the browser a round trip.
    preloads = "".join(
        f'<link {_PRELOAD[path.suffix]} href="{files}/{path.relative_to(_WEB).as_posix()}" />'
        for path in _imported_by(_WEB / name / "style.css", _WEB / name / "main.js")
    )
    template = Template((_WEB / "page.html").read_text(encoding="utf-8"))
    html = template.substitute(files=files, page=name, body=body)
    return html.replace("</head>", f"{preloads}</head>")


def _imported_by(*entries: Path) -> list[Path]:
    """Lists the files that the entries import, directly or through others."""
    found = list(entries)
    for path in found:
        for target in _IMPORT.findall(path.read_text(encoding="utf-8")):
            if (imported := Path(os.path.normpath(path.parent / target))) not in found:
                found.append(imported)
    return found[len(entries) :]
