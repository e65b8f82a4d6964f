"""All the tables of a server. A table is in memory only while someone is connected to it."""

import asyncio
import hashlib
import secrets
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from jucker.errors import JuckerError
from jucker.formats.proof import write_proven_record
from jucker.game.dealing import derived_seed, randomness
from jucker.game.match import start_game
from jucker.game.rules import Rules
from jucker.narration.scene import Json
from jucker.tables.codes import new_code, read_code
from jucker.tables.disk import Disk
from jucker.tables.presence import Listener
from jucker.tables.room import Person, Room, names_at
from jucker.tables.seats import SOLO_SEAT
from jucker.tables.state import State
from jucker.tables.steps import Saved
from jucker.tables.store import PastGame, Store
from jucker.tables.table import Table
from jucker.tables.thinking import Thinkers
from jucker.tables.typed import read_name

MAX_OPEN_TABLES = 1000


def new_token() -> str:
    return secrets.token_urlsafe(32)


def owner_of(token: str) -> str:
    """Only this is stored, so a copy of the database holds nobody's seat."""
    return hashlib.sha256(token.encode()).hexdigest()


class Lobby:
    def __init__(self, store: Store, thinkers: Thinkers, seed: int | None = None) -> None:
        self._store, self._thinkers, self._seed = store, thinkers, seed
        self._disk = Disk(store)
        self._tables: dict[str, asyncio.Task[Table]] = {}
        self._visitors: Counter[str] = Counter()
        # One of each at a time, so that no number of them can crowd out the moves.
        self._loading, self._downloading = asyncio.Lock(), asyncio.Lock()

    def close(self) -> None:
        self._thinkers.close()
        self._disk.close()

    async def create(
        self, owner: str, rules: Rules, levels: tuple[str, ...], name: str | None
    ) -> str:
        """A table for friends or, with no name for its founder, a private one."""
        private = name is None
        founder = Person(1, owner, "" if name is None else read_name(name), SOLO_SEAT)
        self._check_space()
        seed = None
        if self._seed is not None:
            seed = derived_seed(self._seed, f"table {await self._disk.read(self._store.count)}")
        room = Room(levels, (founder,), founder.id, private, chat=not private)
        secret = randomness(seed, "secret").randbytes(32).hex()
        state = State(new_code(), secret, room, start_game(rules, seed=seed))
        await self._disk.write(self._store.create, state)
        return state.code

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
        if not await self._disk.read(self._store.has, code):
            raise JuckerError("no_such_table")
        return code

    async def record(self, code: str, number: int | None, owner: str) -> str:
        """The record of the finished deals: a deal that is on would show the hidden cards."""
        async with self._downloading:
            saved = await self._disk.read(self._store.fetch, code, number)
            played = await self._disk.read(self._store.played, code, saved.opening.number, owner)
            if not (played or saved.opening.room.owned_by(owner)):
                raise JuckerError("not_your_table")
            state = await _replayed(saved)
        return write_proven_record(state.game.before_current_deal(), state.proofs)

    async def past_games(self, owner: str, limit: int, skip: int) -> Json:
        games = await self._disk.read(self._store.past_games, owner, limit + 1, skip)
        listed = [_described(game) for game in games[:limit] if game]
        return {"games": listed, "more": len(games) > limit}

    def _check_space(self) -> None:
        if len(self._tables) >= MAX_OPEN_TABLES:
            raise JuckerError("too_many_tables", most=MAX_OPEN_TABLES)

    async def _load(self, code: str) -> Table:
        async with self._loading:
            state = await _replayed(await self._disk.read(self._store.fetch, code))
        return Table(state, partial(self._disk.write, self._store.save), self._thinkers.think)


async def _replayed(saved: Saved) -> State:
    """A deal at a time, with the other tables' turn between."""
    for state in saved.replay():  # noqa: B007
        await asyncio.sleep(0)
    return state


def _described(game: PastGame) -> Json:
    players, score, winner, started = game.summary
    return {
        "table": game.code,
        "game": game.number,
        "updated": game.updated,
        "preset": game.rules.preset,
        "friends": [name for seat, name in enumerate(players) if name and seat != game.seat],
        "private": not players,
        "started": started,
        "sides": names_at(game.rules, tuple(players), game.seat).sides,
        "side": game.rules.side_of(game.seat),
        "score": score,
        "won": None if winner is None else winner == game.rules.side_of(game.seat),
    }
