"""The routes under /api for players and their tables. docs/protocol.md describes them."""

import re

from fastapi import APIRouter, Request, Response, WebSocket
from fastapi.requests import HTTPConnection
from fastapi.responses import JSONResponse

from jucker.errors import JuckerError
from jucker.game.rules import make_rules
from jucker.server.bodies import NewTable, offered_bot, read_body
from jucker.server.limits import NEW_TABLES, RECORDS, Limits
from jucker.server.play import attend
from jucker.server.qr import qr_svg
from jucker.server.site import Site
from jucker.tables.lobby import Lobby, new_token, owner_of
from jucker.tables.seats import levels_around
from jucker.text import message

TOKEN_COOKIE = "jucker_player"
MAX_LISTED = 50
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers keep one.
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_LARGEST_NUMBER = 999_999

router = APIRouter(prefix="/api")


@router.post("/player")
async def player(request: Request) -> Response:
    return _with_cookie(JSONResponse({}), request, _token(request) or new_token())


@router.post("/tables")
async def create_table(request: Request) -> Response:
    wish, token = await read_body(NewTable, request), _token(request) or new_token()
    rules, limits = make_rules(wish.rules), _limits(request)
    levels = levels_around(rules, offered_bot(wish.partner), offered_bot(wish.opponents))
    limits.allowance(NEW_TABLES, limits.caller(request.client)).spend()
    code = await _lobby(request).create(owner_of(token), rules, levels, wish.name)
    return _with_cookie(JSONResponse({"table": code}, 201), request, token)


@router.get("/games")
async def past_games(request: Request) -> Response:
    limit = _number(request, "limit", 1, MAX_LISTED) or MAX_LISTED
    skip = _number(request, "skip", 0, _LARGEST_NUMBER) or 0
    return JSONResponse(await _lobby(request).past_games(_owner(request), limit, skip))


@router.get("/tables/{code}")
async def invitation(code: str, request: Request) -> Response:
    code = await _found(code, request)
    return JSONResponse({"table": code, "link": _link(code, request)})


@router.get("/tables/{code}/qr.svg")
async def qr_code(code: str, request: Request) -> Response:
    link = _link(await _found(code, request), request)
    if link is None:
        raise JuckerError("no_such_page")
    return Response(qr_svg(link), media_type="image/svg+xml")


@router.get("/tables/{code}/record")
async def record(code: str, request: Request) -> Response:
    code, number = await _found(code, request), _number(request, "game", 1, _LARGEST_NUMBER)
    limits = _limits(request)
    limits.allowance(RECORDS, limits.caller(request.client)).spend()
    written = await _lobby(request).record(code, number, _owner(request))
    name = f"jucker-{code}-{number}.json" if number else f"jucker-{code}.json"
    download = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(written + "\n", media_type="application/json", headers=download)


@router.websocket("/tables/{code}/socket")
async def table_socket(code: str, socket: WebSocket) -> None:
    token = _token(socket)
    await attend(socket, _lobby(socket), _limits(socket), code, token and owner_of(token))


def _lobby(connection: HTTPConnection) -> Lobby:
    lobby: Lobby = connection.app.state.lobby
    return lobby


def _limits(connection: HTTPConnection) -> Limits:
    limits: Limits = connection.app.state.limits
    return limits


def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def _token(connection: HTTPConnection) -> str | None:
    given = connection.cookies.get(TOKEN_COOKIE, "")
    return given if _TOKEN.fullmatch(given) else None


def _owner(request: Request) -> str:
    """A caller with no token owns nothing."""
    return owner_of(_token(request) or new_token())


def _with_cookie(response: Response, request: Request, token: str) -> Response:
    secure = _site(request).is_secure(request.headers["host"], request.headers.get("origin"))
    response.set_cookie(
        TOKEN_COOKIE, token, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="lax"
    )
    return response


async def _found(code: str, request: Request) -> str:
    limits = _limits(request)
    with limits.looking_up(limits.caller(request.client)):
        return await _lobby(request).find(code)


def _link(code: str, request: Request) -> str | None:
    origin = _site(request).origin_for_friends(request.headers["host"], request.scope["server"][1])
    return origin and f"{origin}/table/{code}"


def _number(request: Request, name: str, low: int, high: int) -> int | None:
    text = request.query_params.get(name)
    if text is None:
        return None
    if not (text.isdecimal() and len(text) < 10 and low <= int(text) <= high):
        allowed = message("word.whole_number", low=low, high=high)
        raise JuckerError("bad_request", where=name, cause=allowed)
    return int(text)
