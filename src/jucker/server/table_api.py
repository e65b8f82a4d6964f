"""The routes under /api for players and their tables. docs/protocol.md describes them."""

from fastapi import APIRouter, Request, Response, WebSocket
from fastapi.responses import JSONResponse

from jucker.errors import JuckerError
from jucker.formats.proof import write_proven_record
from jucker.game.rules import make_rules
from jucker.server.bodies import NewTable, offered_bot, read_body
from jucker.server.context import (
    caller_of,
    download,
    found_table,
    limits_of,
    lobby_of,
    query_number,
    site_of,
    spend,
    token_of,
    with_cookie,
)
from jucker.server.limits import NEW_TABLES, RECORDS
from jucker.server.play import attend
from jucker.server.qr import qr_svg
from jucker.tables.lobby import new_token, owner_of
from jucker.tables.seats import levels_around

MAX_LISTED = 50

router = APIRouter(prefix="/api")


@router.post("/player")
async def player(request: Request) -> Response:
    return with_cookie(JSONResponse({}), request, token_of(request) or new_token())


@router.post("/tables")
async def create_table(request: Request) -> Response:
    wish, token = await read_body(NewTable, request), token_of(request) or new_token()
    rules = make_rules(wish.rules)
    levels = levels_around(rules, offered_bot(wish.partner), offered_bot(wish.opponents))
    spend(request, NEW_TABLES)
    code = await lobby_of(request).create(owner_of(token), rules, levels, wish.name)
    return with_cookie(JSONResponse({"table": code}, 201), request, token)


@router.get("/games")
async def past_games(request: Request) -> Response:
    limit = query_number(request, "limit", 1, MAX_LISTED) or MAX_LISTED
    skip = query_number(request, "skip", 0) or 0
    return JSONResponse(await lobby_of(request).past_games(caller_of(request), limit, skip))


@router.get("/tables/{code}")
async def invitation(code: str, request: Request) -> Response:
    code = await found_table(code, request)
    return JSONResponse({"table": code, "link": _link(code, request)})


@router.get("/tables/{code}/qr.svg")
async def qr_code(code: str, request: Request) -> Response:
    link = _link(await found_table(code, request), request)
    if link is None:
        raise JuckerError("no_such_page")
    return Response(qr_svg(link), media_type="image/svg+xml")


@router.get("/tables/{code}/record")
async def record(code: str, request: Request) -> Response:
    code, number = await found_table(code, request), query_number(request, "game", 1)
    spend(request, RECORDS)
    played = await lobby_of(request).finished_deals(code, number, caller_of(request))
    name = f"jucker-{code}-{number}.json" if number else f"jucker-{code}.json"
    return download(write_proven_record(played.game, played.proofs), name)


@router.websocket("/tables/{code}/socket")
async def table_socket(code: str, socket: WebSocket) -> None:
    token = token_of(socket)
    await attend(socket, lobby_of(socket), limits_of(socket), code, token and owner_of(token))


def _link(code: str, request: Request) -> str | None:
    port = request.scope["server"][1]
    origin = site_of(request).origin_for_friends(request.headers["host"], port)
    return origin and f"{origin}/table/{code}"
