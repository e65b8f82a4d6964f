"""Reviewing a game from a table or a file, and converting a game's file to the other format.

A review is first an outline of the game's deals. The page then has each deal graded in turn.
"""

from dataclasses import dataclass

from jucker.app.history import History
from jucker.app.interfaces import Caller, Quota, Searcher
from jucker.app.validation import check_name_lengths, read_one_deal
from jucker.coach.review_outline import check_length, check_reviewable, outline, reviewed_deal
from jucker.errors import JuckerError
from jucker.formats.egn import write_egn
from jucker.formats.fields import JsonObject, parse_object
from jucker.formats.player_names import disambiguated
from jucker.formats.transcript import read_transcript, write_transcript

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
        return await self._searcher.offload(outline, deals.game, deals.players, deals.seat)

    async def outline_file(self, caller: Caller, data: bytes) -> JsonObject:
        """`data` is a record or an EGN file."""
        caller.spend(Quota.RECORDS)
        return await self._searcher.offload(_outline_of_file, data)

    async def grade_deal(self, caller: Caller, request: DealToReview) -> JsonObject:
        game = read_one_deal(request.record)
        check_reviewable(game, request.players, request.seat)
        caller.spend(Quota.COACHING)
        return await self._searcher.analyse(reviewed_deal, game, request.players, request.seat)

    async def convert(self, caller: Caller, data: bytes, to: str) -> str:
        """`to` is a key of `WRITERS`."""
        caller.spend(Quota.RECORDS)
        return await self._searcher.offload(_converted, data, to)


def _converted(data: bytes, to: str) -> str:
    return WRITERS[to](read_transcript(data))


def _outline_of_file(data: bytes) -> JsonObject:
    check_length(_game_document(data).get("deals"))  # Replaying too many would take long.
    game, players = read_transcript(data)
    return outline(game, disambiguated(players), None)


def _game_document(data: bytes) -> JsonObject:
    """A damaged game file gets an error that names its fault. Any other file is not a game."""
    try:
        document = parse_object(data)
    except JuckerError as error:
        if error.code == "empty" or b"{" in data[:_OPENING_BYTES]:
            raise
        document = {}
    if _KEYS_OF_A_GAME.isdisjoint(document):
        raise JuckerError("not_a_game_file")
    return document
