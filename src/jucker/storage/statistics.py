"""Each player's finished games, and the coach's statistics on them, in the table `report_cards`."""

import json
from typing import NamedTuple

from jucker.coach.seat_stats import Mistake, SeatStats
from jucker.storage.database import Database

_FINISHED = """
    FROM players JOIN games USING (code, game) LEFT JOIN report_cards USING (code, game, seat)
    WHERE owner = ? AND throughout AND winner IS NOT NULL AND json_valid(score)
"""


class FinishedGame(NamedTuple):
    code: str
    number: int
    seat: int
    updated: float
    won: bool
    counts: dict[str, float] | None
    """None until it has been graded."""


def finished_games(db: Database, owner: str) -> list[FinishedGame]:
    """The games that the owner played from start to end, oldest first."""
    has_won = "winner = seat % json_array_length(score)"
    query = f"SELECT code, game, seat, updated, {has_won}, counts {_FINISHED} ORDER BY updated"
    return [
        FinishedGame(code, number, seat, updated, bool(won), counts and json.loads(counts))
        for code, number, seat, updated, won, counts in db.read(query, owner)
    ]


def latest_mistakes(db: Database, owner: str, games: int) -> list[Mistake]:
    """The mistakes in so many of the latest games: the newest game's costliest comes first."""
    query = f"SELECT slips {_FINISHED} AND slips IS NOT NULL ORDER BY updated DESC LIMIT ?"
    return [
        mistake
        for (text,) in db.read(query, owner, games)
        for mistake in sorted(json.loads(text), key=lambda mistake: -mistake["cost"])
    ]


def save_stats(db: Database, game: FinishedGame, stats: SeatStats) -> None:
    row = (game.code, game.number, game.seat, json.dumps(stats.counts), json.dumps(stats.mistakes))
    db.write("INSERT OR REPLACE INTO report_cards VALUES (?, ?, ?, ?, ?)", *row)
