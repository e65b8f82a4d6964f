"""What browsers may send, and the limits on it."""

from contextlib import suppress
from typing import Annotated, Any, Literal, TypeVar

from fastapi import Request
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.requests import ClientDisconnect

from jucker.bots import LEVELS, new_bot
from jucker.errors import JuckerError
from jucker.tables.seats import DEFAULT_OPPONENTS, DEFAULT_PARTNER
from jucker.text import printable

PROTOCOL = 1
MAX_BODY_BYTES = 500_000
MAX_MESSAGE_BYTES = 4096
MAX_NAME_LENGTH = 24
MAX_SCORED_DEALS = 1000
MAX_SAMPLES = 5000


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class RulesChoice(_Strict):
    rules: dict[str, Any] = {}


class NewTable(RulesChoice):
    partner: str = DEFAULT_PARTNER
    opponents: str = DEFAULT_OPPONENTS


class ScoredDeal(_Strict):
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


class Move(_Strict):
    type: Literal["act", "deal"]
    version: int
    """That of the last update seen, so that a double tap is applied once."""
    action: str = ""


_Model = TypeVar("_Model", bound=BaseModel)


def parse(model: type[_Model], data: str | bytes) -> _Model:
    try:
        return model.model_validate_json(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "JSON"
        raise JuckerError("bad_request", where=printable(where), cause=first["msg"]) from None


def offered_bot(name: str) -> str:
    """A level, or `master:N` with no more thought than a server can spare."""
    with suppress(JuckerError):  # Its words would offer bots that only the commands take.
        known = new_bot(name).name
        level, _, samples = known.partition(":")
        if level in LEVELS and int(samples or 0) <= MAX_SAMPLES:
            return known
    if name.partition(":")[0].strip().lower() == "master":
        raise JuckerError("bad_samples", name=printable(name), kind="master", most=MAX_SAMPLES)
    raise JuckerError("unknown_bot", name=printable(name), allowed=", ".join((*LEVELS, "master:N")))


async def read_body(model: type[_Model], request: Request) -> _Model:
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                raise JuckerError("request_too_large", kilobytes=MAX_BODY_BYTES // 1000)
    except ClientDisconnect:
        raise JuckerError("json_cut_off") from None
    return parse(model, body or b"{}")
