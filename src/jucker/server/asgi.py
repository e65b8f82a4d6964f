"""The ASGI application: the API, the WebSocket and the pages, with their error handlers."""

from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import PlainTextResponse, RedirectResponse
from starlette.exceptions import HTTPException

from jucker.app import App
from jucker.errors import JuckerError
from jucker.server import account_api, api, club_api, events_api, websocket
from jucker.server.addresses import Addresses
from jucker.server.errors import error_response
from jucker.server.offline_app import add_offline_app
from jucker.server.operation import Operation
from jucker.server.pages import add_pages, page
from jucker.server.rate_limits import RateLimits
from jucker.server.security import SecurityMiddleware
from jucker.text import printable


def make_asgi_app(
    app: App,
    addresses: Addresses,
    limits: RateLimits,
    operation: Operation,
    site: Path | None = None,
) -> FastAPI:
    """`site` is a folder with the offline app, to be offered too."""
    # FastAPI's own docs pages would load scripts from another host.
    asgi = FastAPI(openapi_url=None, redirect_slashes=False)
    asgi.state.app, asgi.state.addresses, asgi.state.limits = app, addresses, limits
    asgi.state.operation = operation
    asgi.state.note_move_seconds = None  # Until `serve_metrics` sets it.
    asgi.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=4)
    asgi.add_middleware(SecurityMiddleware, addresses, limits)
    asgi.add_exception_handler(JuckerError, _bad_request)
    asgi.add_exception_handler(404, _not_found)
    asgi.add_exception_handler(405, _wrong_method)
    for routes in (api, account_api, club_api, events_api, websocket):
        asgi.include_router(routes.router)
    asgi.add_route("/healthz", lambda _: PlainTextResponse("ok"))
    add_pages(asgi)
    asgi.state.offers_app = site is not None
    if site:
        add_offline_app(asgi, site)
    return asgi


async def _bad_request(_request: Request, error: Exception) -> Response:
    assert isinstance(error, JuckerError)
    return error_response(error)


async def _wrong_method(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    response = error_response(JuckerError("wrong_method", method=printable(request.method)))
    response.headers.update(error.headers or {})
    return response


async def _not_found(request: Request, _error: Exception) -> Response:
    path, query = request.url.path, request.url.query
    if path.startswith(("/api/", "/static/")):
        return error_response(JuckerError("no_such_page"))
    if path.endswith("/"):
        # With no host or scheme, which only a proxy in front may know.
        return RedirectResponse(f"/{path.strip('/')}{query and '?'}{query}")
    return page("missing", 404)
