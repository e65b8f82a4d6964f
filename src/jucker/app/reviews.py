"""Reviewing a game from a table or a file, and converting a game's file to the other format.

A review is first an outline of the game's deals. The page then has each deal graded in turn.
"""

import json
from dataclasses import dataclass

from jucker.app.history import History
from jucker.app.interfaces import Caller, Quota, Searcher
from jucker.app.validation import check_name_lengths, read_one_deal
from jucker.coach.review_outline import check_length, check_reviewable, outline, reviewed_deal
from jucker.errors import JuckerError
from jucker.formats.egn import games_of_match, is_match, write_egn
from jucker.formats.egn.syntax import SEATS
from jucker.formats.fields import JsonObject, parse_object
from jucker.formats.game_files import read_transcript, transcript_in, write_transcript
from jucker.formats.gaps import gaps_in
from jucker.formats.player_names import disambiguated, read_names

WRITERS = {"egn": write_egn, "json": write_transcript}
_OPENING_BYTES = 16
_KEYS_OF_A_GAME = frozenset(("format", "filetype", "metadata", "deals"))


@dataclass(frozen=True)
class DealToReview:
    record: JsonObject
    players: tuple[str | None, ...] = ()
    seat: int | None = None
    """The reader's seat."""

    def __post_init__(self) -> None:
        check_name_lengths("players", self.players)


class Reviews:
    def __init__(self, searcher: Searcher, history: History) -> None:
        self._searcher, self._history = searcher, history

    async def outline_table(
        self, caller: Caller, code: str, number: int | None = None
    ) -> JsonObject:
        deals = await self._history.finished_deals(caller, code, number)
        outlined = await self._searcher.offload(outline, deals.game, deals.players, deals.seat)
        if deals.board:
            outlined["deals"] = [deal | {"number": deals.board} for deal in outlined["deals"]]
        return outlined

    async def outline_file(self, caller: Caller, data: bytes) -> JsonObject:
        """`data` is a record or an EGN file. A match of several gets a list of its `games`."""
        caller.spend(Quota.RECORDS)
        return await self._searcher.offload(_outline_of_file, data)

    async def grade_deal(self, caller: Caller, request: DealToReview) -> JsonObject:
        game = read_one_deal(request.record)
        check_reviewable(game, request.players, request.seat)
        gaps = gaps_in(parse_object(json.dumps(request.record)), game)
        guessed = gaps.guessed_actions.get(gaps.numbers(game)[-1], ())
        caller.spend(Quota.COACHING)
        players, seat = request.players, request.seat
        return await self._searcher.analyse(reviewed_deal, game, players, seat, guessed)

    async def convert(self, caller: Caller, data: bytes, to: str) -> str:
        """`to` is a key of `WRITERS`."""
        caller.spend(Quota.RECORDS)
        return await self._searcher.offload(_converted, data, to)


def _converted(data: bytes, to: str) -> str:
    return WRITERS[to](read_transcript(data))


def _outline_of_file(data: bytes) -> JsonObject:
    document = _game_document(data)
    document, *others = games = games_of_match(document) if is_match(document) else [document]
    if others:
        return {"games": list(map(_listed_game, games))}
    check_length(document.get("deals"))  # Replaying too many would take long.
    game, players, gaps, commentary = transcript_in(document)
    return outline(game, disambiguated(players), None, gaps, commentary)


def _listed_game(document: JsonObject) -> JsonObject:
    """A game of a match: its players, and its EGN, which the page sends back to open it."""
    metadata = document.get("metadata")
    players = metadata.get("players") if isinstance(metadata, dict) else None
    # A key that was given twice has a value that is not JSON. An empty object keeps it an error.
    return {
        "players": read_names(players, SEATS),
        "file": json.dumps(document, default=lambda _: {}),
    }


def _game_document(data: bytes) -> JsonObject:
    """A damaged game file gets an error that names its fault. Any other file is not a game."""
    try:
        document = parse_object(data)
    except JuckerError as error:
        if error.code in ("empty", "egn_binary") or b"{" in data[:_OPENING_BYTES]:
            raise
        document = {}
    is_other_jucker_file = str(document.get("format")).startswith("jucker-")  # A backup, say.
    if is_other_jucker_file or _KEYS_OF_A_GAME.isdisjoint(document):
        raise JuckerError("not_a_game_file")
    return document
