"""Game files in either format: a record or Euchre Game Notation, with the players' names."""

import json
from itertools import islice
from pathlib import Path

from jucker.errors import JuckerError, located
from jucker.formats import fields
from jucker.formats.egn import read_egn
from jucker.formats.files import is_json_lines, read_file, read_file_lines
from jucker.formats.player_names import Transcript, read_names
from jucker.formats.record import game_in, record_of


def read_transcript(data: str | bytes) -> Transcript:
    return transcript_in(fields.parse_object(data))


def transcript_in(document: fields.JsonObject) -> Transcript:
    """The game in a parsed record or EGN file. The keys show which format it is."""
    if "filetype" in document or ("metadata" in document and "format" not in document):
        return read_egn(document)
    game = game_in(document)
    return Transcript(game, read_names(document.get("players"), game.rules.seats))


def read_game_file(path: Path, number: int | None) -> Transcript:
    """Read one game from a file. In a .jsonl file, `number` picks the game, counting from 1."""
    if not is_json_lines(path):
        if number not in (None, 1):
            raise JuckerError("no_such_game", number=number)
        return read_transcript(read_file(path))
    lines = list(islice(read_file_lines(path), (number or 1) - 1, number or 2))
    if not lines:
        raise JuckerError("no_such_game", number=number) if number else JuckerError("empty")
    (place, line), *others = lines
    with located("line", line=place):
        transcript = read_transcript(line)
    if others:
        raise JuckerError("which_game")
    return transcript


def write_transcript(transcript: Transcript) -> str:
    """The game as a record, with any names under `players`."""
    names = {"players": transcript.players} if transcript.players else {}
    return json.dumps({**record_of(transcript.game), **names})
