"""The web application: the pages, their files and the API."""

from fastapi import FastAPI, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import PlainTextResponse, RedirectResponse
from starlette.exceptions import HTTPException

from jucker.errors import JuckerError
from jucker.server import api, coach_api, lesson_api, review_api, table_api
from jucker.server.guard import Guard
from jucker.server.limits import Limits
from jucker.server.pages import add_pages, page
from jucker.server.refusals import refused
from jucker.server.site import Site
from jucker.tables.lobby import Lobby
from jucker.text import printable


def make_app(lobby: Lobby, site: Site, limits: Limits) -> FastAPI:
    # FastAPI's own docs pages would load scripts from another host.
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.lobby, app.state.site, app.state.limits = lobby, site, limits
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=4)
    app.add_middleware(Guard, site, limits)
    app.add_exception_handler(JuckerError, _refuse)
    app.add_exception_handler(404, _not_found)
    app.add_exception_handler(405, _wrong_method)
    for routes in (api, table_api, coach_api, lesson_api, review_api):
        app.include_router(routes.router)
    app.add_route("/healthz", lambda _: PlainTextResponse("ok"))
    add_pages(app)
    return app


async def _refuse(_request: Request, error: Exception) -> Response:
    assert isinstance(error, JuckerError)
    return refused(error)


async def _wrong_method(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    response = refused(JuckerError("wrong_method", method=printable(request.method)))
    response.headers.update(error.headers or {})
    return response


async def _not_found(request: Request, _error: Exception) -> Response:
    path, query = request.url.path, request.url.query
    if path.startswith(("/api/", "/static/")):
        return refused(JuckerError("no_such_page"))
    if path.endswith("/"):
        # With no host or scheme, which only a proxy in front may know.
        return RedirectResponse(f"/{path.strip('/')}{query and '?'}{query}")
    return page("missing", 404)
