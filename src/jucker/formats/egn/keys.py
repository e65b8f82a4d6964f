"""The keys of an EGN file. Their letter case is ignored, but messages spell them as EGN does."""

from typing import Any

from jucker.errors import JuckerError
from jucker.formats import fields
from jucker.formats.fields import JsonObject

FILE_TYPE = "Euchre Game Notation"
MAX_DEALS = 100
SEATS = 4
BIDDING = "EUCHRE_BIDDING"
PLAY = "TRICK_PLAY"


def pick(value: object, *keys: str) -> JsonObject:
    """The values of an object's `keys`, under EGN's spelling of them. A null counts as left out.

    Letter case is ignored on reading, but error messages must spell a key as EGN does.
    """
    source = fields.as_object(value)
    return {key: source[key.lower()] for key in keys if source.get(key.lower()) is not None}


def optional_list(source: JsonObject, key: str, most: int) -> list[Any]:
    items = fields.typed(source, key, list) if key in source else []
    if len(items) > most:
        raise JuckerError("egn_too_many", key=key, most=most)
    return items


def switch(source: JsonObject, key: str) -> bool:
    """An optional true or false, which defaults to false."""
    value = fields.required(source, key) if key in source else False
    if not isinstance(value, bool):
        raise JuckerError("egn_not_a_switch", key=key)
    return value
