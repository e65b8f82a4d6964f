"""What browsers may send, and the limits on it."""

from typing import Annotated, Any, Literal, TypeVar

from fastapi import Request
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.requests import ClientDisconnect

from jucker.errors import JuckerError
from jucker.text import printable

PROTOCOL = 1
MAX_BODY_BYTES = 500_000
MAX_MESSAGE_BYTES = 4096
MAX_NAME_LENGTH = 24
MAX_SCORED_DEALS = 1000


class _Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class RulesChoice(_Strict):
    rules: dict[str, Any] = {}


class NewTable(RulesChoice):
    partner: str = "club"
    opponents: str = "club"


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
