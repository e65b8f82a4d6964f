"""A player's statistics and own mistakes. A game is graded only when they are asked for."""

from jucker.app.history import History
from jucker.app.interfaces import Caller, Quota, Searcher, Store
from jucker.coach.seat_stats import Mistake, SeatStats, seat_stats, summed_counts
from jucker.errors import JuckerError
from jucker.formats.fields import JsonObject
from jucker.storage.statistics import FinishedGame, finished_games, latest_mistakes, save_stats

GAMES_LISTED = 200


class Statistics:
    def __init__(self, store: Store, searcher: Searcher, history: History) -> None:
        self._store, self._searcher, self._history = store, searcher, history

    async def summary(self, caller: Caller) -> JsonObject:
        caller.spend(Quota.RECORDS)
        return await self._summary(caller.owner)

    async def grade_next(self, caller: Caller) -> JsonObject:
        """Grades the newest game that is still ungraded, and returns the new summary."""
        caller.spend(Quota.COACHING)
        games = await self._store.read(finished_games, caller.owner)
        if ungraded := [game for game in games if not game.counts]:
            await self._grade(ungraded[-1])
        return await self._summary(caller.owner)

    async def mistakes(self, owner: str) -> list[Mistake]:
        return await self._store.read(latest_mistakes, owner, GAMES_LISTED)

    async def _summary(self, owner: str) -> JsonObject:
        games = await self._store.read(finished_games, owner)
        graded = [game for game in games if game.counts]
        listed = [
            {"table": one.code, "game": one.number, "updated": one.updated, "won": one.won}
            | (one.counts or {})
            for one in graded[-GAMES_LISTED:]
        ]
        return {
            "games": len(games),
            "won": sum(game.won for game in games),
            "ungraded": len(games) - len(graded),
            "totals": summed_counts(game.counts for game in graded if game.counts),
            "latest": listed,
        }

    async def _grade(self, game: FinishedGame) -> None:
        try:
            deals = list((await self._history.finished_game(game.code, game.number)).each_deal())
        except JuckerError as error:
            if error.code != "table_damaged":
                raise
            deals = []  # Left ungraded, it would stand in the way of the older games for ever.
        # A deal at a time, so that a bot's move never waits long for its turn to search.
        by_deal = [await self._searcher.analyse(seat_stats, deal, game.seat) for deal in deals]
        mistakes = [mistake for stats in by_deal for mistake in stats.mistakes]
        total = SeatStats(summed_counts(stats.counts for stats in by_deal), mistakes)
        await self._store.write(save_stats, game, total)
