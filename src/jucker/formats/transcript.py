"""A game with its players' names, from a record or from Euchre Game Notation."""

import json
from typing import NamedTuple

from jucker.formats import fields
from jucker.formats.record import read_record, record_of
from jucker.game.match import Game

MAX_NAME_LENGTH = 24


class Transcript(NamedTuple):
    game: Game
    players: tuple[str, ...]
    """Names by seat, or empty."""


def read_transcript(data: str | bytes) -> Transcript:
    """Reads either format, and tells them apart by content."""
    game = read_record(data)
    return Transcript(game, read_names(fields.parse_object(data).get("players"), game.rules.seats))


def write_transcript(transcript: Transcript) -> str:
    """A record, with any names under `players`."""
    names = {"players": transcript.players} if transcript.players else {}
    return json.dumps({**record_of(transcript.game), **names})


def read_names(players: object, seats: int) -> tuple[str, ...]:
    if not isinstance(players, list) or len(players) != seats:
        return ()
    names = tuple(name if isinstance(name, str) else "" for name in players)
    return tuple("".join(filter(str.isprintable, name))[:MAX_NAME_LENGTH] for name in names)
