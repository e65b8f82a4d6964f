"""A game with its players' names, from a record or from Euchre Game Notation."""

import json
import unicodedata
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from jucker.errors import JuckerError, located
from jucker.formats import fields
from jucker.formats.files import read_file, read_file_lines
from jucker.formats.record import read_record, record_of
from jucker.game.match import Game

MAX_NAME_LENGTH = 24
_JOINERS = "\u200c\u200d"
"""Invisible, but part of emoji and of Persian words."""


class Transcript(NamedTuple):
    game: Game
    players: tuple[str, ...]
    """Names by seat, or empty."""


def read_transcript(data: str | bytes) -> Transcript:
    """Reads either format, and tells them apart by content."""
    from jucker.formats.egn import read_egn  # It imports this module.

    document = fields.parse_object(data)
    if "filetype" in document or ("metadata" in document and "format" not in document):
        return read_egn(data)
    game = read_record(data)
    return Transcript(game, read_names(document.get("players"), game.rules.seats))


def read_game_file(path: Path, number: int | None) -> Transcript:
    """`number` picks a game of a .jsonl file, from 1."""
    if path.suffix.lower() != ".jsonl":
        if number not in (None, 1):
            raise JuckerError("no_such_game", number=number)
        return read_transcript(read_file(path))
    lines = list(islice(read_file_lines(path), (number or 1) - 1, number or 2))
    if not lines:
        raise JuckerError("no_such_game", number=number) if number else JuckerError("empty")
    if len(lines) > 1:
        raise JuckerError("which_game")
    with located("line", line=lines[0][0]):
        return read_transcript(lines[0][1])


def write_transcript(transcript: Transcript) -> str:
    """A record, with any names under `players`."""
    names = {"players": transcript.players} if transcript.players else {}
    return json.dumps({**record_of(transcript.game), **names})


def read_names(players: object, seats: int) -> tuple[str, ...]:
    """A name for every seat, or none: a game is never refused for its names."""
    if not isinstance(players, list) or len(players) != seats:
        return ()
    names = tuple(_tidy(one.get("name") if isinstance(one, dict) else one) for one in players)
    return tuple(name or "?" for name in names) if any(names) else ()


def told_apart(names: Sequence[str]) -> list[str]:
    """A name that several seats have, as a bot's often is, gets the seat's number."""
    return [
        name if names.count(name) == 1 else f"{name[: MAX_NAME_LENGTH - 4]} ({seat})"
        for seat, name in enumerate(names)
    ]


def _tidy(name: object) -> str:
    if not isinstance(name, str):
        return ""
    text = unicodedata.normalize("NFC", name[: 10 * MAX_NAME_LENGTH])
    kept = "".join(c for c in text if c.isprintable() or c.isspace() or c in _JOINERS)
    return " ".join(kept.split())[:MAX_NAME_LENGTH].strip(" " + _JOINERS)
