"""A player's past games: the list of them, and the record of each."""

import asyncio
from typing import NamedTuple

from jucker.app.evenings.saved import SavedEvenings
from jucker.app.interfaces import Caller, Quota, Store
from jucker.errors import JuckerError
from jucker.formats.fields import JsonObject
from jucker.formats.proof import write_proven_record
from jucker.game.fairness import Proof
from jucker.game.game import Game
from jucker.narration.names import names_at
from jucker.storage.game_list import PastGame, past_games, players_and_seat
from jucker.storage.saved_tables import fetch_table

MAX_LISTED = 50


class FinishedDeals(NamedTuple):
    game: Game
    proofs: tuple[Proof | None, ...]
    players: list[str | None]
    seat: int | None
    """The seat of whoever asked, if they had one."""
    board: int | None
    """Its number among the daily or duplicate deals, each of which is a game of its own."""


class History:
    def __init__(self, store: Store, evenings: SavedEvenings) -> None:
        self._store, self._evenings = store, evenings
        # Games are replayed one at a time, so that no number of them can crowd out the moves.
        self._replaying = asyncio.Lock()

    async def past_games(
        self, caller: Caller, limit: int = MAX_LISTED, skip: int = 0
    ) -> JsonObject:
        """The games in which the caller had a seat, newest first."""
        games = await self._store.read(past_games, caller.owner, limit + 1, skip)
        listed = [_described(game) for game in games[:limit] if game]
        return {"games": listed, "more": len(games) > limit}

    async def record(self, caller: Caller, code: str, number: int | None = None) -> str:
        """The record of a game's finished deals, with the proofs of their shuffles."""
        deals = await self.finished_deals(caller, code, number)
        return write_proven_record(deals.game, deals.proofs)

    async def finished_deals(self, caller: Caller, code: str, number: int | None) -> FinishedDeals:
        """A table's game, by default its latest, for its players and the people at the table.

        The deal that is on is left out, since it would show the hidden cards.
        """
        caller.spend(Quota.RECORDS)
        return await self.deals_for(caller.owner, code, number)

    async def deals_for(self, owner: str, code: str, number: int | None) -> FinishedDeals:
        async with self._replaying:
            saved = await self._store.read(fetch_table, code, number)
            room, number = saved.opening.room, saved.opening.number
            players, seat = await self._store.read(players_and_seat, code, number, owner)
            person = room.owned_by(owner)
            if room.fixture and room.fixture.evening and room.boards:
                await self._check_board(owner, room.fixture.evening, room.fixture.round, number)
            elif seat is None and person is None:
                raise JuckerError("not_your_table")
            state = await saved.restore()
        seat = person.seat if person and (room.private or room.boards) else seat
        board = number if room.boards else None
        return FinishedDeals(state.game.before_current_deal(), state.proofs, players, seat, board)

    async def _check_board(self, owner: str, code: str, round_number: int, board: int) -> None:
        """A duplicate deal opens to all in the evening, once every table has finished it."""
        evening = await self._evenings.get(code)
        if owner not in evening.organisers and not evening.owned_by(owner):
            raise JuckerError("not_your_table")
        if board > evening.open_boards(round_number):
            raise JuckerError("deal_is_closed")

    async def finished_game(self, code: str, number: int) -> Game:
        """A game that has ended, with no check of who asks."""
        async with self._replaying:
            saved = await self._store.read(fetch_table, code, number)
            return (await saved.restore()).game


def _described(game: PastGame) -> JsonObject:
    side, over = game.rules.side_of(game.seat), game.drawn or game.winner is not None
    return {
        "table": game.code,
        "game": game.number,
        "updated": game.updated,
        "preset": game.rules.preset,
        "friends": [name for seat, name in enumerate(game.names) if name and seat != game.seat],
        "private": not game.names,
        "started": game.started,
        "seated": game.seated,
        "sides": names_at(game.rules, game.names, game.seat).sides,
        "side": side,
        "score": game.score,
        "over": over,
        "won": game.winner == side if over else None,
        "drawn": game.drawn,
        "reviewable": game.reviewable,
        "latest": game.latest,
    }
