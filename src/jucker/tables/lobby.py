"""All the tables of a server. A table is in memory only while someone is connected to it."""

import asyncio
import hashlib
import secrets
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from jucker.errors import JuckerError
from jucker.formats.fields import JsonObject
from jucker.game.dealing import derived_seed, randomness
from jucker.game.fairness import Proof
from jucker.game.game import Game, start_game
from jucker.game.rules import Rules
from jucker.narration.names import names_at
from jucker.storage.database import Database
from jucker.storage.disk import Disk
from jucker.storage.game_list import PastGame, line_up, past_games
from jucker.storage.steps import Saved
from jucker.storage.tables import (
    count_tables,
    create_table,
    fetch_table,
    has_table,
    save_change,
)
from jucker.tables.codes import new_code, read_code
from jucker.tables.presence import Listener
from jucker.tables.room import Person, Practice, Room
from jucker.tables.seats import SOLO_SEAT
from jucker.tables.state import State
from jucker.tables.statistics import Statistics
from jucker.tables.table import Table
from jucker.tables.thinking.thinkers import Thinkers
from jucker.tables.typed import read_name

MAX_OPEN_TABLES = 1000


def new_token() -> str:
    return secrets.token_urlsafe(32)


def owner_of(token: str) -> str:
    """Only this is stored, so a copy of the database holds nobody's seat."""
    return hashlib.sha256(token.encode()).hexdigest()


class Played(NamedTuple):
    game: Game
    proofs: tuple[Proof | None, ...]
    players: list[str | None]
    seat: int | None
    """Of whoever asked."""


class Lobby:
    def __init__(self, db: Database, thinkers: Thinkers, seed: int | None = None) -> None:
        self._disk, self.thinkers, self._seed = Disk(db), thinkers, seed
        self._tables: dict[str, asyncio.Task[Table]] = {}
        self._visitors: Counter[str] = Counter()
        # One of each at a time, so that no number of them can crowd out the moves.
        self._loading, self._downloading = asyncio.Lock(), asyncio.Lock()
        self.statistics = Statistics(self._disk, thinkers, self._finished_game)

    def close(self) -> None:
        self.thinkers.close()
        self._disk.close()

    async def create(
        self, owner: str, rules: Rules, levels: tuple[str, ...], name: str | None
    ) -> str:
        """A table for friends or, with no name for its founder, a private one."""
        private = name is None
        founder = Person(1, owner, "" if name is None else read_name(name), SOLO_SEAT)
        room = Room(levels, (founder,), founder.id, private, chat=not private)
        state = await self._new_state(room, rules)
        await self._disk.write(create_table, state)
        return state.code

    async def create_practice(
        self, owner: str, game: Game, seat: int, level: str, kind: Practice
    ) -> str:
        """A private table at which the one deal of `game` is on."""
        levels, people = (level,) * game.rules.seats, (Person(1, owner, "", seat),)
        set_up = len(game.deals[-1].history)
        room = Room(levels, people, 1, private=True, chat=False, practice=kind, set_up=set_up)
        empty = await self._new_state(room, game.rules)

        def store(db: Database) -> None:
            create_table(db, empty)
            save_change(db, empty, empty._replace(game=game, version=1, proofs=(None,)))

        await self._disk.write(store)
        return empty.code

    async def _new_state(self, room: Room, rules: Rules) -> State:
        self._check_space()
        seed = None
        if self._seed is not None:
            seed = derived_seed(self._seed, f"table {await self._disk.read(count_tables)}")
        secret = randomness(seed, "secret").randbytes(32).hex()
        return State(new_code(), secret, room, start_game(rules, seed=seed))

    @asynccontextmanager
    async def visit(self, typed_code: str, listener: Listener) -> AsyncIterator[Table]:
        """The listener gets the table's messages meanwhile."""
        code = read_code(typed_code)
        if code not in self._tables:
            self._check_space()
            self._tables[code] = asyncio.create_task(self._load(code))
        self._visitors[code] += 1
        try:
            table = await asyncio.shield(self._tables[code])
            table.enter(listener)
            try:
                yield table
            finally:
                await table.leave(listener)
        finally:
            self._visitors[code] -= 1
            if not self._visitors[code]:
                del self._visitors[code], self._tables[code]

    async def find(self, typed_code: str) -> str:
        """The code of a table that exists, as it is written."""
        code = read_code(typed_code)
        if not await self._disk.read(has_table, code):
            raise JuckerError("no_such_table")
        return code

    async def finished_deals(self, code: str, number: int | None, owner: str) -> Played:
        """A game without the deal that is on, which would show the hidden cards."""
        async with self._downloading:
            saved = await self._disk.read(fetch_table, code, number)
            opening = saved.opening
            players, seat = await self._disk.read(line_up, code, opening.number, owner)
            person = opening.room.owned_by(owner)
            if seat is None and person is None:
                raise JuckerError("not_your_table")
            state = await _replayed(saved)
        seat = person.seat if person and opening.room.private else seat
        return Played(state.game.before_current_deal(), state.proofs, players, seat)

    async def past_games(self, owner: str, limit: int, skip: int) -> JsonObject:
        games = await self._disk.read(past_games, owner, limit + 1, skip)
        listed = [_described(game) for game in games[:limit] if game]
        return {"games": listed, "more": len(games) > limit}

    def _check_space(self) -> None:
        if len(self._tables) >= MAX_OPEN_TABLES:
            raise JuckerError("too_many_tables", most=MAX_OPEN_TABLES)

    async def _load(self, code: str) -> Table:
        async with self._loading:
            state = await _replayed(await self._disk.read(fetch_table, code))
        return Table(state, self._save, self.thinkers.think, self.thinkers.hint)

    async def _save(self, old: State, new: State) -> None:
        await self._disk.write(save_change, old, new)

    async def _finished_game(self, code: str, number: int) -> Game:
        async with self._downloading:
            return (await _replayed(await self._disk.read(fetch_table, code, number))).game


async def _replayed(saved: Saved) -> State:
    """A deal at a time, with the other tables' turn between."""
    for state in saved.replay():  # noqa: B007
        await asyncio.sleep(0)
    return state


def _described(game: PastGame) -> JsonObject:
    side = game.rules.side_of(game.seat)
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
        "won": None if game.winner is None else game.winner == side,
    }
