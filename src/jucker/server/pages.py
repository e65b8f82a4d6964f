"""Serves the pages and their files, at addresses that change whenever a file does."""

import hashlib
import mimetypes
import os
import re
from collections.abc import Awaitable, Callable, Iterator
from functools import lru_cache
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from jucker.pages.bundles import page_bundles
from jucker.pages.html import page_html
from jucker.pages.routes import PAGE_NAMES, PAGES, WEB
from jucker.server.api import text
from jucker.text import catalogue

IMMUTABLE_PREFIX = "/static/@"
"""The prefix of addresses that a browser may cache for ever. A hash of the files follows the @."""
_TEXT = WEB.with_name("text")
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def add_pages(app: FastAPI) -> None:
    # The Windows registry can give these the wrong type, and browsers then refuse them.
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    for folder in ("/static", IMMUTABLE_PREFIX + "{files_hash}"):
        app.add_api_route(folder + "/text/{code}", text)
    app.mount("/static", _HashedStaticFiles(directory=WEB))
    for path, name in PAGES.items():
        app.add_route(path, _page_handler(name))


def page(name: str, status: int = 200) -> Response:
    """Returns the HTML of the page whose folder in `web/` has this name."""
    return HTMLResponse(_html(name, _files_hash()), status)


class _HashedStaticFiles(StaticFiles):
    """Serves a file or a bundle, with or without a hash in its address."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        file = Path(path)
        if file.stem == "bundle" and (name := file.parent.as_posix()) in PAGE_NAMES:
            bundle = _bundles(name, _files_hash()).get(file.as_posix())
            if bundle is not None and scope["method"] in ("GET", "HEAD"):
                return Response(bundle, media_type=_TYPES[file.suffix])
        return await super().get_response(path, scope)

    def get_path(self, scope: Scope) -> str:
        return re.sub(r"^@\w+[/\\]", "", super().get_path(scope))


def _page_handler(name: str) -> Callable[[Request], Awaitable[Response]]:
    async def serve(_request: Request) -> Response:
        return page(name)

    return serve


def _files_hash() -> str:
    """Hashes each file's size and time. It runs on every page load, so a reload shows an edit."""
    files = (*_files_under(WEB), *_files_under(_TEXT))
    stamps = sorted((file.path, file.stat().st_mtime_ns, file.stat().st_size) for file in files)
    return hashlib.sha256(repr(stamps).encode()).hexdigest()[:12]


def _files_under(folder: Path | str) -> Iterator[os.DirEntry[str]]:
    for entry in os.scandir(os.fspath(folder)):
        if not entry.is_dir():
            yield entry
        elif entry.name != "__pycache__":
            yield from _files_under(entry.path)


@lru_cache(maxsize=2 * len(PAGE_NAMES))
def _html(name: str, files_hash: str) -> str:
    catalogue.cache_clear()  # Otherwise browsers could cache old text under the new hash.
    return page_html(WEB, name, IMMUTABLE_PREFIX + files_hash)


@lru_cache(maxsize=2 * len(PAGE_NAMES))
def _bundles(name: str, _files_hash: str) -> dict[str, str]:
    return page_bundles(WEB, name)
