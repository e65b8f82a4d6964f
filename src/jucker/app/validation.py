"""Checks that several requests share. A host checks the types of a request's fields."""

import json
from collections.abc import Iterable, Mapping

from jucker.errors import JuckerError
from jucker.formats.fields import JsonObject
from jucker.formats.player_names import MAX_NAME_LENGTH
from jucker.formats.record import read_record
from jucker.game.game import Game
from jucker.text import message

LARGEST_NUMBER = 999_999
MAX_ID_LENGTH = 36


def bad_request(where: str, expected: str, **details: object) -> JuckerError:
    """`expected` is the code of the words for what the field at `where` should have held."""
    return JuckerError("bad_request", where=where, cause=message(expected, **details))


def read_number(
    query: Mapping[str, str], name: str, low: int, high: int = LARGEST_NUMBER
) -> int | None:
    """A whole number that was given as text, or None if it was left out."""
    text = query.get(name)
    if text is None:
        return None
    if not (text.isdecimal() and len(text) < 10 and low <= int(text) <= high):
        raise bad_request(name, "word.whole_number", low=low, high=high)
    return int(text)


def check_range(where: str, value: int | None, low: int, high: int) -> None:
    """A value that was left out passes."""
    if value is not None and not low <= value <= high:
        raise bad_request(where, "word.whole_number", low=low, high=high)


def check_id(where: str, value: str | None, must_be_printable: bool = False) -> None:
    """For a name that the sender makes up for something. A value that was left out passes."""
    if value is None:
        return
    if not 0 < len(value) <= MAX_ID_LENGTH or (must_be_printable and not value.isprintable()):
        raise bad_request(where, "expected.line_id", most=MAX_ID_LENGTH)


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
