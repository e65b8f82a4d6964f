"""Game files in any format: a record, Euchre Game Notation, or a match of such games."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from jucker.errors import JuckerError, located
from jucker.formats import fields
from jucker.formats.commentary import commentary_in, with_commentary
from jucker.formats.egn import games_of_match, is_match, read_egn
from jucker.formats.fields import JsonObject
from jucker.formats.files import is_json_lines, read_file, read_file_lines
from jucker.formats.gaps import gaps_in, with_gaps
from jucker.formats.player_names import read_names
from jucker.formats.record import game_in, record_of
from jucker.formats.transcript import Transcript


def read_transcript(data: str | bytes) -> Transcript:
    return transcript_in(_chosen_game(fields.parse_object(data), None))


def transcript_in(document: JsonObject) -> Transcript:
    """The game in a parsed record or EGN file. The keys show which format it is."""
    if "filetype" in document or ("metadata" in document and "format" not in document):
        return read_egn(document)
    game = game_in(document)
    players = read_names(document.get("players"), game.rules.seats)
    gaps = gaps_in(document, game)
    return Transcript(game, players, gaps, commentary_in(document, gaps.numbers(game)))


def read_game_file(path: Path, number: int | None) -> tuple[Transcript, JsonObject]:
    """One game of a file, and its JSON. In a .jsonl file or a match, `number` picks it, from 1."""
    if not is_json_lines(path):
        document = _chosen_game(fields.parse_object(read_file(path)), number)
        return transcript_in(document), document
    lines = list(islice(read_file_lines(path), (number or 1) - 1, number or 2))
    if not lines:
        raise JuckerError("no_such_game", number=number) if number else JuckerError("empty")
    (place, line), *others = lines
    with located("line", line=place):
        document = _chosen_game(fields.parse_object(line), None)
        transcript = transcript_in(document)
    if others:
        raise JuckerError("which_game")
    return transcript, document


def read_all_games(path: Path) -> Iterator[Transcript]:
    """Each game of a .jsonl file, read only when it is wanted."""
    for place, line in read_file_lines(path):
        with located("line", line=place):
            transcript = read_transcript(line)
        yield transcript


def _chosen_game(document: JsonObject, number: int | None) -> JsonObject:
    games = games_of_match(document) if is_match(document) else [document]
    if number is None and len(games) > 1:
        raise JuckerError("emn_which_game", count=len(games))
    if (number or 1) > len(games):
        raise JuckerError("no_such_game", number=number)
    return games[(number or 1) - 1]


def write_transcript(transcript: Transcript) -> str:
    """The game as a record, with its gaps, its commentary, and any names under `players`."""
    game, players, gaps, commentary = transcript
    names = {"players": players} if players else {}
    record = with_gaps(record_of(game), game, gaps)
    return json.dumps(with_commentary(record, commentary, gaps.numbers(game)) | names)
