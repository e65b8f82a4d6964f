"""The routes under /api. docs/server.md describes them."""

import re

from fastapi import APIRouter, Request, Response, WebSocket
from fastapi.responses import JSONResponse

from jucker.bots import LEVELS
from jucker.errors import JuckerError
from jucker.game.presets import OPTIONS, PRESETS
from jucker.game.rules import make_rules
from jucker.game.scoring import Contract
from jucker.narration.rulebook import goal, rulebook
from jucker.server.bodies import NewTable, RulesChoice, ScoreSheet, offered_bot, read_body
from jucker.server.play import attend
from jucker.tables.lobby import Lobby, new_token
from jucker.tables.scorekeeper import Entry, keep_score
from jucker.tables.seats import DEFAULT_OPPONENTS, DEFAULT_PARTNER
from jucker.text import catalogue, language_of, printable

TOKEN_COOKIE = "jucker_player"
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers keep one.
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)

router = APIRouter(prefix="/api")


def _lobby(connection: Request | WebSocket) -> Lobby:
    lobby: Lobby = connection.app.state.lobby
    return lobby


def _token(connection: Request | WebSocket) -> str:
    """The caller's token, or a new one, which holds no seat yet."""
    given = connection.cookies.get(TOKEN_COOKIE, "")
    return given if _TOKEN.fullmatch(given) else new_token()


@router.get("/text/{code}")
async def text(code: str) -> Response:
    language = language_of(code)
    if language is None:
        raise JuckerError("unknown_language", name=printable(code))
    return JSONResponse(catalogue(language))


@router.get("/presets")
async def presets() -> Response:
    described = {
        name: {
            "seats": preset.seats,
            "partnerships": preset.sides < preset.seats,
            "options": {option: preset.defaults()[option] for option in preset.options},
        }
        for name, preset in PRESETS.items()
    }
    options = {
        name: {"min": values[0], "max": values[-1]}
        if isinstance(values, range)
        else {"values": values}
        for name, (_, values) in OPTIONS.items()
    }
    defaults = {"partner": DEFAULT_PARTNER, "opponents": DEFAULT_OPPONENTS}
    return JSONResponse(
        {"presets": described, "options": options, "bots": LEVELS, "default_bots": defaults}
    )


@router.post("/rulebook")
async def rules_in_force(request: Request) -> Response:
    rules = make_rules((await read_body(RulesChoice, request)).rules)
    sections = [
        {**section._asdict(), "figures": [figure.described() for figure in section.figures]}
        for section in rulebook(rules)
    ]
    shape = {"seats": rules.seats, "sides": rules.sides}
    return JSONResponse(
        {"preset": rules.preset, "goal": goal(rules), **shape, "sections": sections}
    )


@router.post("/scorekeeper")
async def scorekeeper(request: Request) -> Response:
    sheet = await read_body(ScoreSheet, request)
    entries = [
        Entry(
            Contract(
                deal.maker,
                deal.alone,
                deal.defended_alone,
                deal.bid,
                tuple(deal.dropped),
                deal.redeal,
            ),
            deal.tricks,
        )
        for deal in sheet.deals
    ]
    return JSONResponse(keep_score(make_rules(sheet.rules), sheet.names, sheet.dealer, entries))


@router.post("/tables")
async def create_table(request: Request) -> Response:
    wish, token = await read_body(NewTable, request), _token(request)
    rules = make_rules(wish.rules)
    partner, opponents = offered_bot(wish.partner), offered_bot(wish.opponents)
    table_id = await _lobby(request).create(token, rules, partner, opponents)
    response = JSONResponse({"table": table_id}, 201)
    response.set_cookie(TOKEN_COOKIE, token, _COOKIE_SECONDS, httponly=True, samesite="lax")
    return response


@router.get("/tables")
async def recent_tables(request: Request) -> Response:
    return JSONResponse({"tables": await _lobby(request).recent(_token(request))})


@router.get("/tables/{table_id}/record")
async def record(table_id: str, request: Request) -> Response:
    written = await _lobby(request).record(table_id, _token(request))
    # The id was found in the store, so it is one that the server made.
    download = {"Content-Disposition": f'attachment; filename="jucker-{table_id}.json"'}
    return Response(written + "\n", media_type="application/json", headers=download)


@router.websocket("/tables/{table_id}/socket")
async def table_socket(table_id: str, socket: WebSocket) -> None:
    await attend(socket, _lobby(socket), table_id, _token(socket))
