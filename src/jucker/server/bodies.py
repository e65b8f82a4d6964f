"""The bodies of HTTP requests, and the limits on them."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, TypeVar

from fastapi import Request
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.requests import ClientDisconnect

from jucker.bots import LEVELS, kind_of, new_bot, samples_of
from jucker.errors import JuckerError
from jucker.formats.player_names import MAX_NAME_LENGTH
from jucker.formats.record import read_record
from jucker.game.game import Game
from jucker.tables.roster import find_own, offered_names
from jucker.tables.seats import DEFAULT_OPPONENTS, DEFAULT_PARTNER
from jucker.text import printable

MAX_BODY_BYTES = 500_000
MAX_SCORED_DEALS = 1000
MAX_SAMPLES = 5000


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class RulesChoice(Strict):
    rules: dict[str, Any] = {}


class NewTable(RulesChoice):
    partner: str = DEFAULT_PARTNER
    opponents: str = DEFAULT_OPPONENTS
    name: str | None = None
    """The host's. It makes the table one for friends."""


class ScoredDeal(Strict):
    maker: int | None
    alone: bool = False
    defended_alone: bool = False
    bid: int | None = None
    dropped: frozenset[int] = frozenset()
    redeal: bool = False
    tricks: tuple[int, ...] = ()


class ScoreSheet(RulesChoice):
    names: list[Annotated[str, Field(max_length=MAX_NAME_LENGTH)]] = []
    dealer: int = 0
    deals: Annotated[list[ScoredDeal], Field(max_length=MAX_SCORED_DEALS)] = []


class PuzzleWish(RulesChoice):
    seed: int | None = None


class DealToReview(Strict):
    record: dict[str, Any]
    players: list[Annotated[str, Field(max_length=MAX_NAME_LENGTH)] | None] = []
    seat: int | None = None


class Practice(Strict):
    """With neither a `position` nor a `record`, it is the guided first deal."""

    position: dict[str, Any] | None = None
    record: dict[str, Any] | None = None
    place: int = 1


_Model = TypeVar("_Model", bound=BaseModel)


def parse(validate: Callable[[str | bytes], _Model], data: str | bytes | None) -> _Model:
    try:
        return validate(data or "")
    except ValidationError as error:
        first = error.errors()[0]
        where, cause = ".".join(map(str, first["loc"])) or "JSON", printable(first["msg"], 300)
        raise JuckerError("bad_request", where=printable(where), cause=cause) from None


def offered_levels() -> list[str]:
    return [*LEVELS, *offered_names()]


def offered_bot(name: str) -> str:
    """A level, an own bot's short name, or `master:N` with no more thought than we can spare."""
    if own := find_own(name):
        return own.name
    with suppress(JuckerError):  # Its words would offer bots that only the commands take.
        known = new_bot(name).name
        if kind_of(known) in LEVELS and samples_of(known) <= MAX_SAMPLES:
            return known
    if kind_of(name) == "master":
        raise JuckerError("bad_samples", name=printable(name), kind="master", most=MAX_SAMPLES)
    allowed = ", ".join((*offered_levels(), "master:N"))
    raise JuckerError("unknown_bot", name=printable(name), allowed=allowed)


def one_deal(record: dict[str, Any]) -> Game:
    """A longer record is refused before it is replayed, which would hold up the server."""
    deals = record.get("deals")
    if isinstance(deals, list) and len(deals) != 1:
        raise JuckerError("one_deal_wanted")
    return read_record(json.dumps(record))


async def read_body(model: type[_Model], request: Request) -> _Model:
    return parse(model.model_validate_json, await read_bytes(request) or b"{}")


async def read_bytes(request: Request, most: int = MAX_BODY_BYTES) -> bytes:
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise JuckerError("request_too_large", kilobytes=most // 1000)
    except ClientDisconnect:
        raise JuckerError("json_cut_off") from None
    return body
