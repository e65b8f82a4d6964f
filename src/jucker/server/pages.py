"""The pages and their files. A page is a folder in `web/` with main.js and style.css."""

import hashlib
import mimetypes
import os
import re
from collections.abc import Awaitable, Callable
from functools import lru_cache
from pathlib import Path
from string import Template

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from jucker.server.api import text
from jucker.text import catalogue

KEPT_FOR_EVER = "/static/@"
"""An edition follows the @. It changes with any file, so a browser need never ask twice."""
_WEB = Path(__file__).parents[1] / "web"
_TEXT = _WEB.with_name("text")
_IMPORT = re.compile(r'^(?:@import |import |import .* from |\} from )"([^"]+)";', re.MULTILINE)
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
    for folder in ("/static", KEPT_FOR_EVER + "{edition}"):
        app.add_api_route(folder + "/text/{code}", text)
    app.mount("/static", _Files(directory=_WEB))
    for path, name in _PAGES.items():
        app.add_route(path, _serving(name))


def page(name: str, status: int = 200) -> Response:
    return HTMLResponse(_html(name, _edition()), status)


class _Files(StaticFiles):
    def get_path(self, scope: Scope) -> str:
        return re.sub(r"^@\w+[/\\]", "", super().get_path(scope))


def _serving(name: str) -> Callable[[Request], Awaitable[Response]]:
    async def serve(_request: Request) -> Response:
        return page(name)

    return serve


def _edition() -> str:
    """Worked out for each page, so that a reload shows an edit."""
    folders = [one for top in (_WEB, _TEXT) for one in os.scandir(top) if one.is_dir()]
    files = (file for one in folders if one.name != "__pycache__" for file in os.scandir(one))
    stamps = sorted((file.path, file.stat().st_mtime_ns, file.stat().st_size) for file in files)
    return hashlib.sha256(repr(stamps).encode()).hexdigest()[:12]


@lru_cache(maxsize=2 * len(_PAGES))
def _html(name: str, edition: str) -> str:
    catalogue.cache_clear()  # Or an old one could be kept for ever under the new edition.
    files, skeleton = KEPT_FOR_EVER + edition, _WEB / name / "body.html"
    body = skeleton.read_text(encoding="utf-8") if skeleton.exists() else '<main id="main"></main>'
    # Or a browser would find each level of imports only when the level above had come.
    preloads = "".join(
        f'<link {_PRELOAD[path.suffix]} href="{files}/{path.relative_to(_WEB).as_posix()}" />'
        for path in _imported_by(_WEB / name / "style.css", _WEB / name / "main.js")
    )
    frame = Template((_WEB / "page.html").read_text(encoding="utf-8"))
    html = frame.substitute(files=files, page=name, body=body)
    return html.replace("</head>", f"{preloads}</head>")


def _imported_by(*entries: Path) -> list[Path]:
    found = list(entries)
    for path in found:
        for target in _IMPORT.findall(path.read_text(encoding="utf-8")):
            if (imported := Path(os.path.normpath(path.parent / target))) not in found:
                found.append(imported)
    return found[len(entries) :]
