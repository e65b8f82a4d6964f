"""Checks that several requests share. A host checks the types of a request's fields."""

import json
from collections.abc import Iterable

from jucker.errors import JuckerError
from jucker.formats.fields import JsonObject
from jucker.formats.player_names import MAX_NAME_LENGTH
from jucker.formats.record import read_record
from jucker.game.game import Game
from jucker.text import message


def bad_request(where: str, expected: str, **details: object) -> JuckerError:
    """`expected` is the code of the words for what the field at `where` should have held."""
    return JuckerError("bad_request", where=where, cause=message(expected, **details))


def check_name_lengths(where: str, names: Iterable[str | None]) -> None:
    for place, name in enumerate(names):
        if name and len(name) > MAX_NAME_LENGTH:
            raise bad_request(f"{where}.{place}", "expected.short_text", most=MAX_NAME_LENGTH)


def read_one_deal(record: JsonObject) -> Game:
    """A longer record is refused before it is replayed, which would hold up the tables."""
    deals = record.get("deals")
    if isinstance(deals, list) and len(deals) != 1:
        raise JuckerError("one_deal_wanted")
    return read_record(json.dumps(record))
