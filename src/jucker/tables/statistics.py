"""A player's statistics and own mistakes, from report cards that are made when asked for."""

from collections.abc import Awaitable, Callable

from jucker.coach.seat_stats import Mistake, SeatStats, seat_stats, summed_counts
from jucker.errors import JuckerError
from jucker.formats.fields import JsonObject
from jucker.game.game import Game
from jucker.storage import report_cards
from jucker.storage.disk import Disk
from jucker.tables.thinking.thinkers import Thinkers

GAMES_LISTED = 200


class Statistics:
    def __init__(
        self, disk: Disk, thinkers: Thinkers, load: Callable[[str, int], Awaitable[Game]]
    ) -> None:
        self._disk, self._thinkers, self._load = disk, thinkers, load

    async def of(self, owner: str) -> JsonObject:
        games = await self._disk.read(report_cards.finished_games, owner)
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

    async def grade_one(self, owner: str) -> None:
        """The newest of the finished games that have no report card."""
        games = await self._disk.read(report_cards.finished_games, owner)
        due = next((game for game in reversed(games) if not game.counts), None)
        if due is None:
            return
        try:
            deals = list((await self._load(due.code, due.number)).each_deal())
        except JuckerError as error:
            if error.code != "table_damaged":
                raise
            deals = []  # Or it would stand in the way of the older games for ever.
        # A deal at a time, so that a move never waits long for a worker.
        cards = [await self._thinkers.study(seat_stats, deal, due.seat) for deal in deals]
        slips = [slip for card in cards for slip in card.slips]
        card = SeatStats(summed_counts(card.counts for card in cards), slips)
        await self._disk.write(report_cards.save_card, due, card)

    async def slips(self, owner: str) -> list[Mistake]:
        return await self._disk.read(report_cards.slips, owner, GAMES_LISTED)
