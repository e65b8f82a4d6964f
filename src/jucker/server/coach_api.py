"""The routes under /api for one position at a time. docs/protocol.md describes them."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from jucker.coach import guided_deal
from jucker.coach.diagrams import advised_position, position_diagram
from jucker.coach.practice import deal_around, replay_from
from jucker.coach.puzzles import find_puzzle
from jucker.errors import JuckerError
from jucker.formats.bot_request import view_in
from jucker.formats.fields import parse_object
from jucker.formats.position import read_position
from jucker.game.dealing import derived_seed
from jucker.game.game import Game
from jucker.game.rules import make_rules
from jucker.server.bodies import Practice, PuzzleWish, one_deal, read_body, read_bytes
from jucker.server.context import (
    caller_of,
    lobby_of,
    query_number,
    spend,
    token_of,
    with_cookie,
)
from jucker.server.limits import COACHING, NEW_TABLES
from jucker.tables.lobby import new_token, owner_of

PRACTICE_BOTS = "master"
_POSITION_BYTES = 10_000

router = APIRouter(prefix="/api")


@router.post("/advice")
async def advice(request: Request) -> Response:
    view = read_position(parse_object(await read_bytes(request, _POSITION_BYTES)))
    spend(request, COACHING)
    return JSONResponse(await lobby_of(request).thinkers.study(advised_position, view))


@router.post("/puzzles")
async def puzzle(request: Request) -> Response:
    wish = await read_body(PuzzleWish, request)
    rules, seed = make_rules(wish.rules), derived_seed(wish.seed, "puzzle")
    spend(request, COACHING)
    view, options = await lobby_of(request).thinkers.study(find_puzzle, rules, seed)
    return JSONResponse({**position_diagram(view), "options": options})


@router.get("/puzzles/mine")
async def own_mistake(request: Request) -> Response:
    lobby, number = lobby_of(request), query_number(request, "number", 0) or 0
    spend(request, COACHING)
    slips = await lobby.statistics.slips(caller_of(request))
    if not slips:
        raise JuckerError("no_mistakes")
    slip = slips[number % len(slips)]
    advised = await lobby.thinkers.study(advised_position, view_in(slip["position"]))
    return JSONResponse({**advised, "played": slip["played"], "total": len(slips)})


@router.post("/practice")
async def practice_table(request: Request) -> Response:
    wish, token = await read_body(Practice, request), token_of(request) or new_token()
    spend(request, NEW_TABLES)
    lobby, owner = lobby_of(request), owner_of(token)
    if wish.position is None and wish.record is None:
        game, seat = guided_deal.first_deal(), guided_deal.LEARNER
        code = await lobby.create_practice(owner, game, seat, guided_deal.BOTS, "guided")
    else:
        game = await _spot(wish, request)
        code = await lobby.create_practice(owner, game, game.view().seat, PRACTICE_BOTS, "spot")
    return with_cookie(JSONResponse({"table": code}, 201), request, token)


async def _spot(wish: Practice, request: Request) -> Game:
    if wish.record is not None:
        return replay_from(one_deal(wish.record), wish.place)
    view = read_position(wish.position or {})
    return await lobby_of(request).thinkers.study(deal_around, view, None)
