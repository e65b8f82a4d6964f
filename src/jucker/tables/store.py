"""SQLite storage. A table is its room and its games, and a game is its steps in order."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from jucker.errors import JuckerError
from jucker.game.match import start_game
from jucker.game.rules import Rules, make_rules
from jucker.tables.room import read_room, write_room
from jucker.tables.schema import MIGRATIONS
from jucker.tables.state import CHAT_LINES_KEPT, ChatLine, State
from jucker.tables.steps import DAMAGE, Saved, step_between
from jucker.text import printable

FILE_NAME = "jucker.sqlite3"


class Summary(NamedTuple):
    """Enough of a game for a list of them, which then replays none."""

    players: tuple[str | None, ...]
    score: tuple[int, ...]
    winner: int | None
    started: bool


class PastGame(NamedTuple):
    code: str
    number: int
    updated: float
    rules: Rules
    seat: int
    summary: Summary


class Store:
    """Use it from one thread at a time, and write within a `transaction`."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        with self._errors():
            self._db = sqlite3.connect(self._path, check_same_thread=False)
            self._migrate()
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            self._db.execute("PRAGMA foreign_keys = ON")

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that was written within it is on disk when it ends, or none of it is."""
        with self._errors(), self._db:
            yield

    def count(self) -> int:
        return int(self.read("SELECT count(*) FROM rooms")[0][0])

    def has(self, code: str) -> bool:
        return bool(self.read("SELECT 1 FROM rooms WHERE code = ?", code))

    def create(self, state: State) -> None:
        rules = json.dumps(state.game.rules.spelled_out())
        seed = None if state.game.seed is None else str(state.game.seed)
        row = (state.code, rules, seed, state.secret, write_room(state.room))
        self._db.execute("INSERT INTO rooms VALUES (?, ?, ?, ?, ?)", row)
        self._summarise(state)
        self._list_players(state, begins=True)

    def save(self, old: State, new: State) -> None:
        """Writes the one change that leads from `old` to `new`."""
        stepped, rearranged = new.version != old.version, new.room is not old.room
        if rearranged:
            row = (write_room(new.room), new.code)
            self._db.execute("UPDATE rooms SET room = ? WHERE code = ?", row)
        # Who played a game is settled when it ends.
        reseated = rearranged and new.game.winner is None
        if reseated or (stepped and None in (old.game.turn, new.game.turn)):
            self._summarise(new)
        if reseated or new.number != old.number:
            self._list_players(new, begins=not old.game_is_on)
        if stepped:
            step = (new.code, new.number, new.version, step_between(old, new))
            self._db.execute("INSERT INTO moves VALUES (?, ?, ?, ?)", step)
        if new.chat is not old.chat:
            self._db.execute("INSERT INTO chat VALUES (?, ?, ?, ?, ?)", (new.code, *new.chat[-1]))
            oldest = (new.code, new.chat[-1].number - CHAT_LINES_KEPT)
            self._db.execute("DELETE FROM chat WHERE code = ? AND number <= ?", oldest)

    def load(self, code: str, number: int | None = None) -> State:
        *_, state = self.fetch(code, number).replay()
        return state

    def fetch(self, code: str, number: int | None = None) -> Saved:
        """The table with that game of its, or its latest."""
        rooms = self.read("SELECT rules, seed, secret, room FROM rooms WHERE code = ?", code)
        ((latest,),) = self.read("SELECT max(game) FROM games WHERE code = ?", code)
        number = latest if number is None else number
        if not rooms or number not in range(1, latest + 1):
            raise JuckerError("no_such_table")
        query = "SELECT version, step FROM moves WHERE code = ? AND game = ? ORDER BY version"
        steps = self.read(query, code, number)
        query = "SELECT number, person, name, text FROM chat WHERE code = ? ORDER BY number"
        chat = tuple(ChatLine(*line) for line in self.read(query, code))
        rules, seed, secret, room = rooms[0]
        try:
            game = start_game(make_rules(json.loads(rules)), seed=seed and int(seed))
            return Saved(State(code, secret, read_room(room), game, number, chat=chat), steps)
        except DAMAGE:
            raise JuckerError("table_damaged") from None

    def line_up(self, code: str, number: int, owner: str) -> tuple[list[str | None], int | None]:
        """A game's players by name, and the owner's seat in it."""
        query = "SELECT seat FROM players WHERE code = ? AND game = ? AND owner = ?"
        seats = self.read(query, code, number, owner)
        ((text,),) = self.read(
            "SELECT summary FROM games WHERE code = ? AND game = ?", code, number
        )
        try:
            return json.loads(text)[0] if text else [], seats[0][0] if seats else None
        except DAMAGE:
            raise JuckerError("table_damaged") from None

    def past_games(self, owner: str, limit: int, skip: int) -> list[PastGame | None]:
        """Newest first. None stands for a damaged one, which must not hide the others."""
        query = """
            SELECT code, game, updated, rules, seat, summary
            FROM players JOIN games USING (code, game) JOIN rooms USING (code)
            WHERE owner = ? ORDER BY updated DESC LIMIT ? OFFSET ?
        """
        games: list[PastGame | None] = []
        for code, number, updated, spec, seat, text in self.read(query, owner, limit, skip):
            games.append(None)
            with suppress(*DAMAGE):
                # Schema 1 kept no summaries.
                summary = Summary(*json.loads(text)) if text else _summary(self.load(code, number))
                rules = make_rules(json.loads(spec))
                games[-1] = PastGame(code, number, updated, rules, seat, summary)
        return games

    def _summarise(self, state: State) -> None:
        query = """
            INSERT INTO games VALUES (?, ?, ?, ?)
            ON CONFLICT (code, game) DO UPDATE
            SET updated = excluded.updated, summary = excluded.summary
        """
        summary = json.dumps(_summary(state))
        self._db.execute(query, (state.code, state.number, time.time(), summary))

    def _list_players(self, state: State, begins: bool) -> None:
        """Whoever comes, goes or moves once a game is on has not played it `throughout`."""
        game = (state.code, state.number)
        if state.room.practice and state.number == 1:
            return
        seats = {one.owner: one.seat for one in state.room.people if one.seat is not None}
        if begins:
            self._db.execute("DELETE FROM players WHERE code = ? AND game = ?", game)
        query = "SELECT owner, seat FROM players WHERE code = ? AND game = ?"
        listed = dict(self.read(query, *game))
        for owner, seat in (listed | seats).items():
            if seats.get(owner) != listed.get(owner):
                row = (*game, owner, seat, begins)
                self._db.execute("INSERT OR REPLACE INTO players VALUES (?, ?, ?, ?, ?)", row)

    def read(self, query: str, *values: object) -> list[Any]:
        with self._errors():
            return self._db.execute(query, values).fetchall()

    def write(self, statement: str, *values: object) -> None:
        self._db.execute(statement, values)

    def _migrate(self) -> None:
        version = self._db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise JuckerError("data_too_new", path=printable(self._path, 300))
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            self._db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise JuckerError(
                "storage", path=printable(self._path, 300), cause=str(error)
            ) from None


def _summary(state: State) -> Summary:
    game = state.game
    return Summary(state.room.players, game.score, game.winner, game.current is not None)
