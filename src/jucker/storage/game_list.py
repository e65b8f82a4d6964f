"""Who played each game and how it stands, so that listing games needs to replay none."""

import json
import time
from contextlib import suppress
from typing import NamedTuple

from jucker.errors import JuckerError
from jucker.game.rules import Rules, make_rules
from jucker.storage.database import Database
from jucker.storage.game_steps import DAMAGE_ERRORS
from jucker.tables.state import TableState


class PastGame(NamedTuple):
    code: str
    number: int
    updated: float
    started: bool
    winner: int | None
    seat: int
    seated: bool
    rules: Rules
    names: tuple[str | None, ...]
    score: tuple[int, ...]


def update_after_change(db: Database, old: TableState, new: TableState) -> None:
    # Who played a game is settled when it ends.
    reseated = new.room is not old.room and new.game.winner is None
    deal_began_or_ended = new.version != old.version and None in (old.game.turn, new.game.turn)
    if reseated or deal_began_or_ended:
        save_standing(db, new)
    if reseated or new.number != old.number:
        save_players(db, new, before_start=not old.game_is_on)


def save_standing(db: Database, state: TableState) -> None:
    statement = """
        INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (code, game) DO UPDATE
        SET updated = excluded.updated, started = excluded.started, names = excluded.names,
            score = excluded.score, winner = excluded.winner
    """
    game, names = state.game, json.dumps(state.room.players)
    standing = (game.current is not None, names, json.dumps(game.score), game.winner)
    db.write(statement, state.code, state.number, time.time(), *standing)


def save_players(db: Database, state: TableState, before_start: bool) -> None:
    """Whoever comes, goes or moves after the start has not played the game `throughout`."""
    game = (state.code, state.number)
    if state.room.practice and state.number == 1:
        return
    seats = {one.owner: one.seat for one in state.room.people if one.seat is not None}
    if before_start:
        db.write("DELETE FROM players WHERE code = ? AND game = ?", *game)
    query = "SELECT owner, seat FROM players WHERE code = ? AND game = ? AND seated"
    before = dict(db.read(query, *game))
    for owner, seat in (before | seats).items():
        if seats.get(owner) != before.get(owner):
            row = (*game, owner, seat, owner in seats, before_start)
            db.write("INSERT OR REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?)", *row)


def players_and_seat(
    db: Database, code: str, number: int, owner: str
) -> tuple[list[str | None], int | None]:
    """A game's players by name, and the owner's seat in it."""
    query = """
        SELECT names, seat FROM games LEFT JOIN (SELECT * FROM players WHERE owner = ?)
        USING (code, game) WHERE code = ? AND game = ?
    """
    ((names, seat),) = db.read(query, owner, code, number)
    try:
        return json.loads(names), seat
    except DAMAGE_ERRORS:
        raise JuckerError("table_damaged") from None


def past_games(db: Database, owner: str, limit: int, skip: int) -> list[PastGame | None]:
    """The owner's games, newest first. A damaged one is None, so that it hides no others."""
    query = """
        SELECT code, game, updated, started, winner, seat, seated, rules, names, score
        FROM players JOIN games USING (code, game) JOIN tables USING (code)
        WHERE owner = ? ORDER BY updated DESC LIMIT ? OFFSET ?
    """
    games: list[PastGame | None] = []
    for row in db.read(query, owner, limit, skip):
        code, number, updated, started, winner, seat, seated, *texts = row
        games.append(None)
        with suppress(*DAMAGE_ERRORS):
            rules, names, score = map(json.loads, texts)
            standing = (code, number, updated, bool(started), winner, seat, bool(seated))
            games[-1] = PastGame(*standing, make_rules(rules), tuple(names), tuple(score))
    return games
