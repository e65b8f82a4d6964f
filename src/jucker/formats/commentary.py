"""What a transcriber wrote beside a game: its title, comments and alternative lines.

A record keeps them under keys that other readers ignore: `about` at the top, and `comments` and
`alternative_lines` in a deal. A note that is not in the right form is left out, and is no error.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from jucker.formats.fields import JsonObject

DETAILS = {"title": 128, "description": 1024, "date": 64, "gameId": 64}
"""The keys of `about`, each with the most characters that EGN allows it."""
MAX_COMMENT_LENGTH, MAX_COMMENTS, MAX_LINES = 1024, 50, 50
_MAX_ITEMS, _MAX_WORD_LENGTH = 30, 30
_DEFENDERS = range(-1, 4)
"""A seat, or -1 for none."""

Comments = dict[int, list[str]]
"""By the place of an action, from 1."""


@dataclass(frozen=True)
class Commentary:
    about: Mapping[str, str] = field(default_factory=dict)
    comments: Mapping[int, Comments] = field(default_factory=dict)
    """By a deal's number."""
    lines: Mapping[int, list[JsonObject]] = field(default_factory=dict)
    """By a deal's number. Each is as EGN has it."""


NO_COMMENTARY = Commentary()


def with_commentary(
    record: JsonObject, commentary: Commentary, numbers: Sequence[int]
) -> JsonObject:
    """`numbers` are those of the record's deals."""
    deals = []
    for number, deal in zip(numbers, record["deals"], strict=True):
        kept = {
            "comments": commentary.comments.get(number),
            "alternative_lines": commentary.lines.get(number),
        }
        deals.append(deal | {key: value for key, value in kept.items() if value})
    return record | {"deals": deals} | ({"about": commentary.about} if commentary.about else {})


def commentary_in(record: JsonObject, numbers: Sequence[int]) -> Commentary:
    """The commentary of a record that has been read without error."""
    comments: dict[int, Comments] = {}
    lines = {}
    for number, deal in zip(numbers, record["deals"], strict=True):
        for place, texts in read_annotations(deal.get("comments")).items():
            if deal["actions"]:
                at = min(max(place, 1), len(deal["actions"]))
                comments.setdefault(number, {}).setdefault(at, []).extend(texts)
        if found := read_alternative_lines(deal.get("alternative_lines")):
            lines[number] = found
    return Commentary(read_about(record.get("about")), comments, lines)


def read_about(source: object) -> dict[str, str]:
    given = source if isinstance(source, dict) else {}
    values = ((key, given.get(key.lower())) for key in DETAILS)
    texts = {key: _cut(text, DETAILS[key]) for key, text in values if isinstance(text, str)}
    return {key: text for key, text in texts.items() if text.strip()}


def read_annotations(source: object) -> dict[int, list[str]]:
    """Texts by a number, from an object such as `{"0": ["Bold."]}`."""
    found = {}
    for key, value in source.items() if isinstance(source, dict) else ():
        texts = list(filter(str.strip, _texts(value, MAX_COMMENTS, MAX_COMMENT_LENGTH)))
        if texts and key.isdecimal() and len(key) < 4:
            found[int(key)] = texts
    return found


def read_alternative_lines(source: object) -> list[JsonObject]:
    lines = []
    for line in objects_in(source)[:MAX_LINES]:
        branch = line.get("branchindex")
        phases = list(map(_phase, objects_in(line.get("phases"))[:2]))
        if type(branch) is int and 0 <= branch <= _MAX_ITEMS and phases:
            lines.append({"branchIndex": branch, "phases": phases})
    return lines


def _phase(source: JsonObject) -> JsonObject:
    phase: JsonObject
    if isinstance(tricks := source.get("tricks"), list):
        cards = [_words(trick) for trick in tricks[:_MAX_ITEMS]]
        phase, notes = {"phaseNumber": 1, "type": "TRICK_PLAY", "tricks": cards}, "playAnnotations"
    else:
        calls = _words(source.get("calls"))
        phase, notes = (
            {"phaseNumber": 0, "type": "EUCHRE_BIDDING", "calls": calls},
            "callAnnotations",
        )
        if isinstance(alone := source.get("isalone"), bool):
            phase["isAlone"] = alone
        if isinstance(discard := source.get("discard"), str):
            phase["discard"] = _cut(discard, _MAX_WORD_LENGTH)
        if type(seat := source.get("alonedefender")) is int and seat in _DEFENDERS:
            phase["aloneDefender"] = seat
    annotations = {
        str(at): texts for at, texts in read_annotations(source.get(notes.lower())).items()
    }
    return phase | ({notes: annotations} if annotations else {})


def _words(source: object) -> list[str]:
    return _texts(source, _MAX_ITEMS, _MAX_WORD_LENGTH)


def _texts(source: object, most: int, length: int) -> list[str]:
    items = source if isinstance(source, list) else [source]
    return [_cut(item, length) for item in items if isinstance(item, str)][:most]


def _cut(text: str, length: int) -> str:
    """JSON can spell half an emoji, a lone surrogate, which UTF-8 cannot hold. It becomes `?`."""
    return text[:length].encode(errors="replace").decode()


def objects_in(source: object) -> list[JsonObject]:
    return [item for item in source if isinstance(item, dict)] if isinstance(source, list) else []
