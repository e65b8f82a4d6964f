"""The report cards of each player's finished games, in the store's database."""

import json
from typing import NamedTuple

from jucker.coach.report_card import ReportCard, Slip
from jucker.tables.store import Store, Summary

_FINISHED = """
    FROM players JOIN games USING (code, game) LEFT JOIN report_cards USING (code, game, seat)
    WHERE owner = ? AND throughout
        AND json_valid(summary) AND json_extract(summary, '$[2]') IS NOT NULL
"""


class FinishedGame(NamedTuple):
    code: str
    number: int
    seat: int
    updated: float
    won: bool
    counts: dict[str, float] | None
    """None until it has been graded."""


def finished_games(store: Store, owner: str) -> list[FinishedGame]:
    """Oldest first."""
    query = f"""
        SELECT code, game, seat, updated, summary, counts {_FINISHED} ORDER BY updated
    """
    games = []
    for code, number, seat, updated, summary, counts in store.read(query, owner):
        ending = Summary(*json.loads(summary))
        won = ending.winner == seat % len(ending.score)
        games.append(FinishedGame(code, number, seat, updated, won, counts and json.loads(counts)))
    return games


def slips(store: Store, owner: str, games: int) -> list[Slip]:
    """From the latest `games`: the newest game first, and its costliest slip first."""
    query = f"SELECT slips {_FINISHED} AND slips IS NOT NULL ORDER BY updated DESC LIMIT ?"
    return [
        slip
        for (text,) in store.read(query, owner, games)
        for slip in sorted(json.loads(text), key=lambda slip: -slip["cost"])
    ]


def save_card(store: Store, game: FinishedGame, card: ReportCard) -> None:
    row = (game.code, game.number, game.seat, json.dumps(card.counts), json.dumps(card.slips))
    store.write("INSERT OR REPLACE INTO report_cards VALUES (?, ?, ?, ?, ?)", *row)
