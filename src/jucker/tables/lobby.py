"""All the tables of a server. A table is in memory only while someone sits at it."""

import asyncio
import hashlib
import secrets
from collections import Counter
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TypeVar

from jucker.errors import JuckerError
from jucker.formats.record import write_record
from jucker.game.dealing import derived_seed
from jucker.game.match import start_game
from jucker.game.rules import Rules
from jucker.narration.names import names_for
from jucker.narration.scene import Json
from jucker.tables.seats import Seat, solo_seats
from jucker.tables.store import Store
from jucker.tables.table import Listener, Table
from jucker.tables.thinking import Thinkers

RECENT_GAMES = 5
_Value = TypeVar("_Value")


def new_token() -> str:
    return secrets.token_urlsafe(32)


def _owner(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _seat_of(seats: tuple[Seat, ...], token: str) -> int:
    owners = [seat.owner for seat in seats]
    if _owner(token) not in owners:
        raise JuckerError("not_your_table")
    return owners.index(_owner(token))


class Lobby:
    def __init__(self, store: Store, thinkers: Thinkers, seed: int | None = None) -> None:
        self._store, self._thinkers, self._seed = store, thinkers, seed
        self._disk = ThreadPoolExecutor(1)
        self._tables: dict[str, Table] = {}
        self._visitors: Counter[str] = Counter()

    def close(self) -> None:
        self._thinkers.close()
        self._disk.shutdown()
        self._store.close()

    async def create(self, token: str, rules: Rules, partner: str, opponents: str) -> str:
        seats = solo_seats(rules, partner, opponents, _owner(token))
        seed = None
        if self._seed is not None:
            seed = derived_seed(self._seed, f"table {await self._on_disk(self._store.count)}")
        table_id = secrets.token_hex(6)
        await self._on_disk(self._store.create, table_id, start_game(rules, seed=seed), seats)
        return table_id

    @asynccontextmanager
    async def sit(
        self, table_id: str, token: str, send: Callable[[Json], None]
    ) -> AsyncIterator[tuple[Table, int]]:
        """The table and the token's seat. `send` gets that seat's updates meanwhile."""
        self._visitors[table_id] += 1
        try:
            table = await self._open(table_id)
            listener = Listener(_seat_of(table.seats, token), send)
            try:
                await table.join(listener)
                yield table, listener.seat
            finally:
                await table.leave(listener)
        finally:
            self._visitors[table_id] -= 1
            if not self._visitors[table_id]:
                del self._visitors[table_id]
                self._tables.pop(table_id, None)

    async def record(self, table_id: str, token: str) -> str:
        """The record of the finished deals: a deal that is on would show the hidden cards."""
        game, seats, _ = await self._on_disk(self._store.load, table_id)
        _seat_of(seats, token)
        return write_record(game.before_current_deal())

    async def recent(self, token: str) -> list[Json]:
        games: list[Json] = []
        for table_id, updated in await self._on_disk(
            self._store.recent, _owner(token), RECENT_GAMES
        ):
            with suppress(JuckerError):  # One damaged game must not hide the others.
                game, seats, _ = await self._on_disk(self._store.load, table_id)
                seat = _seat_of(seats, token)
                games.append(
                    {
                        "table": table_id,
                        "updated": updated,
                        "preset": game.rules.preset,
                        "sides": names_for(game.rules, seat).sides,
                        "score": game.score,
                        "won": None
                        if game.winner is None
                        else game.winner == game.rules.side_of(seat),
                    }
                )
        return games

    async def _open(self, table_id: str) -> Table:
        if table_id not in self._tables:
            saved = await self._on_disk(self._store.load, table_id)
            save = partial(self._on_disk, self._store.append, table_id)
            self._tables.setdefault(table_id, Table(saved, save, self._thinkers.think))
        return self._tables[table_id]

    async def _on_disk(self, work: Callable[..., _Value], *args: object) -> _Value:
        return await asyncio.get_running_loop().run_in_executor(self._disk, work, *args)
