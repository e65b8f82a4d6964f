"""What a route needs to know of its server and its caller."""

import re

from fastapi import Request, Response
from fastapi.requests import HTTPConnection

from jucker.errors import JuckerError
from jucker.server.limits import Limits, Rate
from jucker.server.site import Site
from jucker.tables.lobby import Lobby, new_token, owner_of
from jucker.text import message

TOKEN_COOKIE = "jucker_player"
LARGEST_NUMBER = 999_999
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers keep one.
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)


def lobby_of(connection: HTTPConnection) -> Lobby:
    lobby: Lobby = connection.app.state.lobby
    return lobby


def limits_of(connection: HTTPConnection) -> Limits:
    limits: Limits = connection.app.state.limits
    return limits


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def token_of(connection: HTTPConnection) -> str | None:
    given = connection.cookies.get(TOKEN_COOKIE, "")
    return given if _TOKEN.fullmatch(given) else None


def caller_of(request: Request) -> str:
    """The owner of the caller's token. A caller with no token owns nothing."""
    return owner_of(token_of(request) or new_token())


def with_cookie(response: Response, request: Request, token: str) -> Response:
    secure = site_of(request).is_secure(request.headers["host"], request.headers.get("origin"))
    response.set_cookie(
        TOKEN_COOKIE, token, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="lax"
    )
    return response


def spend(request: Request, rate: Rate) -> None:
    limits = limits_of(request)
    limits.allowance(rate, limits.caller(request.client)).spend()


async def found_table(code: str, request: Request) -> str:
    limits = limits_of(request)
    with limits.looking_up(limits.caller(request.client)):
        return await lobby_of(request).find(code)


def query_number(request: Request, name: str, low: int, high: int = LARGEST_NUMBER) -> int | None:
    text = request.query_params.get(name)
    if text is None:
        return None
    if not (text.isdecimal() and len(text) < 10 and low <= int(text) <= high):
        allowed = message("word.whole_number", low=low, high=high)
        raise JuckerError("bad_request", where=name, cause=allowed)
    return int(text)


def download(text: str, name: str) -> Response:
    disposition = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(text.rstrip("\n") + "\n", media_type="application/json", headers=disposition)
