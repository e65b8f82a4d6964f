"""The web application: the pages, their files and the API."""

import mimetypes
from collections.abc import Awaitable, Callable
from pathlib import Path
from string import Template

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles

from jucker.errors import JuckerError
from jucker.server import api, coach_api, lesson_api, review_api, table_api
from jucker.server.guard import Guard
from jucker.server.limits import Limits
from jucker.server.refusals import refused
from jucker.server.site import Site
from jucker.tables.lobby import Lobby

_WEB = Path(__file__).with_name("web")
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


def make_app(lobby: Lobby, site: Site, limits: Limits) -> FastAPI:
    # The Windows registry can give these the wrong type, and browsers then refuse them.
    for kind, suffix in (
        ("text/javascript", ".js"),
        ("text/css", ".css"),
        ("image/svg+xml", ".svg"),
    ):
        mimetypes.add_type(kind, suffix)

    # FastAPI's own docs pages would load scripts from another host.
    app = FastAPI(openapi_url=None)
    app.state.lobby, app.state.site, app.state.limits = lobby, site, limits
    app.add_middleware(Guard, site, limits)
    app.add_exception_handler(JuckerError, _refuse)
    app.add_exception_handler(404, _not_found)
    for routes in (api, table_api, coach_api, lesson_api, review_api):
        app.include_router(routes.router)
    app.mount("/static", StaticFiles(directory=_WEB))
    app.add_route("/healthz", lambda _: PlainTextResponse("ok"))
    for path, page in _PAGES.items():
        app.add_route(path, _serving(page))
    return app


def _page(name: str, status: int = 200) -> Response:
    """Each page is a folder with main.js and style.css, and body.html if it needs a skeleton."""
    skeleton = _WEB / name / "body.html"
    body = skeleton.read_text(encoding="utf-8") if skeleton.exists() else '<main id="main"></main>'
    frame = Template((_WEB / "page.html").read_text(encoding="utf-8"))
    return HTMLResponse(frame.substitute(page=name, body=body), status)


def _serving(page: str) -> Callable[[Request], Awaitable[Response]]:
    async def serve(_request: Request) -> Response:
        return _page(page)

    return serve


async def _refuse(_request: Request, error: Exception) -> Response:
    assert isinstance(error, JuckerError)
    return refused(error)


async def _not_found(request: Request, _error: Exception) -> Response:
    if request.url.path.startswith(("/api/", "/static/")):
        return refused(JuckerError("no_such_page"))
    return _page("missing", 404)
