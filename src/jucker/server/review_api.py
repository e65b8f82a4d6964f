"""The routes under /api that look back at games. docs/protocol.md describes them."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from jucker.coach.review_outline import check_length, check_reviewable, outline, reviewed_deal
from jucker.errors import JuckerError
from jucker.formats.egn import write_egn
from jucker.formats.fields import JsonObject, parse_object
from jucker.formats.player_names import disambiguated
from jucker.formats.transcript import read_transcript, write_transcript
from jucker.server.bodies import DealToReview, one_deal, read_body, read_bytes
from jucker.server.context import caller_of, download, found_table, lobby_of, query_number, spend
from jucker.server.limits import COACHING, RECORDS

_OPENING_BYTES = 16
_KEYS_OF_A_GAME = frozenset(("format", "filetype", "metadata", "deals"))

router = APIRouter(prefix="/api")


@router.get("/tables/{code}/review")
async def table_outline(code: str, request: Request) -> Response:
    code, number = await found_table(code, request), query_number(request, "game", 1)
    spend(request, RECORDS)
    played = await lobby_of(request).finished_deals(code, number, caller_of(request))
    return JSONResponse(await asyncio.to_thread(outline, played.game, played.players, played.seat))


@router.post("/review")
async def file_outline(request: Request) -> Response:
    spend(request, RECORDS)
    return JSONResponse(await asyncio.to_thread(_outline_of_file, await read_bytes(request)))


@router.post("/review/deal")
async def graded_deal(request: Request) -> Response:
    wish = await read_body(DealToReview, request)
    game = one_deal(wish.record)
    check_reviewable(game, wish.players, wish.seat)
    spend(request, COACHING)
    thinkers = lobby_of(request).thinkers
    return JSONResponse(await thinkers.study(reviewed_deal, game, wish.players, wish.seat))


@router.post("/convert/{kind}")
async def convert(kind: str, request: Request) -> Response:
    write = {"egn": write_egn, "json": write_transcript}.get(kind)
    if write is None:
        raise JuckerError("no_such_page")
    spend(request, RECORDS)
    data = await read_bytes(request)
    return download(await asyncio.to_thread(lambda: write(read_transcript(data))), f"game.{kind}")


@router.get("/statistics")
async def statistics(request: Request) -> Response:
    spend(request, RECORDS)
    return JSONResponse(await lobby_of(request).statistics.of(caller_of(request)))


@router.post("/statistics")
async def grade_a_game(request: Request) -> Response:
    spend(request, COACHING)
    keeper, owner = lobby_of(request).statistics, caller_of(request)
    await keeper.grade_one(owner)
    return JSONResponse(await keeper.of(owner))


def _outline_of_file(data: bytes) -> JsonObject:
    check_length(_game_document(data).get("deals"))  # Replaying them would take long.
    game, players = read_transcript(data)
    return outline(game, disambiguated(players), None)


def _game_document(data: bytes) -> JsonObject:
    """A damaged game is told its fault. Any other file is told that it is no game."""
    try:
        document = parse_object(data)
    except JuckerError as error:
        if error.code == "empty" or b"{" in data[:_OPENING_BYTES]:
            raise
        document = {}
    if _KEYS_OF_A_GAME.isdisjoint(document):
        raise JuckerError("not_a_game_file")
    return document
