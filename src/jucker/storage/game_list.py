"""Who played each game and how it stands, so that a list of games replays none."""

import json
import time
from contextlib import suppress
from typing import NamedTuple

from jucker.errors import JuckerError
from jucker.game.rules import Rules, make_rules
from jucker.storage.database import Database
from jucker.storage.steps import DAMAGE
from jucker.tables.state import State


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


def note_change(db: Database, old: State, new: State) -> None:
    # Who played a game is settled when it ends.
    reseated = new.room is not old.room and new.game.winner is None
    deal_began_or_ended = new.version != old.version and None in (old.game.turn, new.game.turn)
    if reseated or deal_began_or_ended:
        note_game(db, new)
    if reseated or new.number != old.number:
        note_players(db, new, begins=not old.game_is_on)


def note_game(db: Database, state: State) -> None:
    statement = """
        INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (code, game) DO UPDATE
        SET updated = excluded.updated, started = excluded.started, names = excluded.names,
            score = excluded.score, winner = excluded.winner
    """
    game, names = state.game, json.dumps(state.room.players)
    standing = (game.current is not None, names, json.dumps(game.score), game.winner)
    db.write(statement, state.code, state.number, time.time(), *standing)


def note_players(db: Database, state: State, begins: bool) -> None:
    """Whoever comes, goes or moves once a game is on has not played it `throughout`."""
    game = (state.code, state.number)
    if state.room.practice and state.number == 1:
        return
    seats = {one.owner: one.seat for one in state.room.people if one.seat is not None}
    if begins:
        db.write("DELETE FROM players WHERE code = ? AND game = ?", *game)
    query = "SELECT owner, seat FROM players WHERE code = ? AND game = ? AND seated"
    before = dict(db.read(query, *game))
    for owner, seat in (before | seats).items():
        if seats.get(owner) != before.get(owner):
            row = (*game, owner, seat, owner in seats, begins)
            db.write("INSERT OR REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?)", *row)


def line_up(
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
    except DAMAGE:
        raise JuckerError("table_damaged") from None


def past_games(db: Database, owner: str, limit: int, skip: int) -> list[PastGame | None]:
    """Newest first. None stands for a damaged one, which must not hide the others."""
    query = """
        SELECT code, game, updated, started, winner, seat, seated, rules, names, score
        FROM players JOIN games USING (code, game) JOIN tables USING (code)
        WHERE owner = ? ORDER BY updated DESC LIMIT ? OFFSET ?
    """
    games: list[PastGame | None] = []
    for row in db.read(query, owner, limit, skip):
        code, number, updated, started, winner, seat, seated, *texts = row
        games.append(None)
        with suppress(*DAMAGE):
            rules, names, score = map(json.loads, texts)
            standing = (code, number, updated, bool(started), winner, seat, bool(seated))
            games[-1] = PastGame(*standing, make_rules(rules), tuple(names), tuple(score))
    return games
