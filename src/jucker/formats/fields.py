"""Parses untrusted JSON, and reads the typed fields that records and bot requests share."""

import json
from collections.abc import Iterable
from typing import Any, TypeVar

from jucker.errors import JuckerError, located
from jucker.formats.files import decode
from jucker.game.actions import Action
from jucker.game.cards import Card
from jucker.game.notation import parse_action, parse_card, parse_cards
from jucker.game.rules import Rules, make_rules
from jucker.game.standings import opening_score
from jucker.text import printable

MAX_DEPTH = 64
_SCORE_DIGITS = 9
_MAX_HISTORY = 100
_KIND_NAMES = {dict: "object", list: "list", str: "text"}

JsonObject = dict[str, Any]
_Kind = TypeVar("_Kind", dict[str, Any], list[Any], str)


class _Conflict:
    """The value of a key that is given twice, differently. It is an error only if it is read."""

    def __repr__(self) -> str:
        return "..."


_CONFLICT = _Conflict()


def parse_object(data: str | bytes) -> JsonObject:
    """Parse a JSON object, with all its keys turned to lower case."""
    text = decode(data)
    if not text.strip():
        raise JuckerError("empty")
    try:
        value = json.loads(text, object_pairs_hook=_fold_keys)
    except json.JSONDecodeError as error:
        raise _syntax_error(error) from None
    except RecursionError:
        raise JuckerError("too_deep", limit=MAX_DEPTH) from None
    except ValueError:
        raise JuckerError("number_too_long") from None
    _check_depth(value)
    return as_object(value)


def _fold_keys(pairs: list[tuple[str, object]]) -> JsonObject:
    folded: JsonObject = {}
    for key, value in pairs:
        name = key.strip().lower()
        folded[name] = _CONFLICT if name in folded and folded[name] != value else value
    return folded


def _syntax_error(error: json.JSONDecodeError) -> JuckerError:
    if error.msg.startswith("Unterminated string") or not error.doc[error.pos :].strip():
        return JuckerError("json_cut_off")
    code = "json_extra" if error.msg == "Extra data" else "bad_json"
    near = printable(error.doc[error.pos : error.pos + 20].splitlines()[0])
    return JuckerError(code, line=error.lineno, column=error.colno, near=near)


def _check_depth(value: object) -> None:
    level = [value]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
    if level:
        raise JuckerError("too_deep", limit=MAX_DEPTH)


def as_object(value: object) -> JsonObject:
    if not isinstance(value, dict):
        raise JuckerError("not_an_object")
    return value


def required(source: JsonObject, key: str) -> object:
    if key not in source:
        raise JuckerError("missing_key", key=key)
    if source[key] is _CONFLICT:
        raise JuckerError("key_twice", key=printable(key))
    return source[key]


def typed(source: JsonObject, key: str, kind: type[_Kind]) -> _Kind:
    """The value of a required key, which must be of the type `kind`."""
    value = required(source, key)
    if not isinstance(value, kind):
        raise JuckerError("wrong_type", key=key, kind=_KIND_NAMES[kind])
    return value


def read_rules(source: JsonObject) -> Rules:
    spec = typed(source, "rules", dict)
    return make_rules({key: required(spec, key) for key in spec})


def read_score(source: JsonObject, rules: Rules) -> tuple[int, ...]:
    given = None if source.get("score") is None else typed(source, "score", list)
    check_digits(score := opening_score(rules, given))
    return score


def check_digits(score: Iterable[int]) -> None:
    """Some games take any score, but neither a page nor a socket can hold any number."""
    if any(abs(points) >= 10**_SCORE_DIGITS for points in score):
        raise JuckerError("score_too_long", digits=_SCORE_DIGITS)


def read_seat(source: JsonObject, key: str, rules: Rules) -> int:
    seat = required(source, key)
    if type(seat) is not int:
        raise JuckerError("not_a_seat", name=key, last=rules.seats - 1, value=as_written(seat))
    if seat not in range(rules.seats):
        raise JuckerError("bad_seat", name=key, last=rules.seats - 1)
    return seat


def history_entries(source: JsonObject, key: str) -> list[object]:
    entries = typed(source, key, list)
    if len(entries) > _MAX_HISTORY:
        raise JuckerError("history_too_long", most=_MAX_HISTORY)
    return entries


def read_cards(source: JsonObject, key: str) -> tuple[Card, ...]:
    value = required(source, key)
    with located("key", key=key):
        return as_cards(value)


def as_cards(value: object) -> tuple[Card, ...]:
    """Parse a list of cards, or one string that holds them all."""
    if isinstance(value, str):
        return parse_cards(value)
    return tuple(map(parse_card, as_card_texts(value)))


def as_card_texts(value: object) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(card, str) for card in value):
        raise JuckerError("not_cards")
    return value


def as_written(value: object) -> str:
    """A value as JSON text, shortened to be quoted in an error message."""
    return printable(json.dumps(value, ensure_ascii=False, default=repr))


def as_action(value: object) -> Action:
    return parse_action(as_action_text(value))


def as_action_text(value: object) -> str:
    if not isinstance(value, str):
        raise JuckerError("not_an_action", text=as_written(value))
    return value


def as_history_entry(value: object) -> tuple[int, str]:
    """A seat, and the text of its action."""
    if not isinstance(value, list) or len(value) != 2 or type(value[0]) is not int:
        raise JuckerError("bad_history_entry")
    return value[0], as_action_text(value[1])
