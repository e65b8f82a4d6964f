"""A live table: it takes moves one at a time, saves each, and only then tells the seats."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from typing import NamedTuple

from jucker.errors import JuckerError
from jucker.game.actions import Action
from jucker.game.match import Game
from jucker.narration.events import events_between
from jucker.narration.scene import Json, scene
from jucker.tables.seats import BotTurn, bot_turn
from jucker.tables.store import Saved

_RETRY_SECONDS = 2.0


class Listener(NamedTuple):
    seat: int
    send: Callable[[Json], None]
    """Must not block."""


def refusal(error: JuckerError) -> Json:
    return {"type": "refused", "error": error.message}


class Table:
    def __init__(
        self,
        saved: Saved,
        save: Callable[[int, Game], Awaitable[None]],
        think: Callable[[BotTurn], Future[Action]],
    ) -> None:
        self.game, self.seats, self.version = saved
        self.listeners: list[Listener] = []
        self._save, self._think = save, think
        self._lock = asyncio.Lock()
        self._bots: asyncio.Task[None] | None = None

    async def join(self, listener: Listener) -> None:
        """The first deal waits for the first person, who then sees the draw for dealer."""
        async with self._lock:
            self.listeners.append(listener)
            if self.game.current is None:
                await self._commit(self.game.deal())
            else:
                listener.send(self._update("sync", listener.seat, self.game))
                self._wake_bots()

    async def leave(self, listener: Listener) -> None:
        """When the last one has left, no move is still being saved or waited for."""
        async with self._lock:
            self.listeners.remove(listener)
            if self._bots and not self.listeners:
                self._bots.cancel()
                self._bots = None

    async def act(self, seat: int, version: int, action: str) -> None:
        async with self._lock:
            self._check(version)
            if self.game.turn not in (seat, None):
                raise JuckerError("not_your_turn")
            await self._commit(self.game.act(action))

    async def deal(self, version: int) -> None:
        async with self._lock:
            self._check(version)
            await self._commit(self.game.deal())

    def _check(self, version: int) -> None:
        if version != self.version:
            raise JuckerError("stale_move")

    async def _commit(self, game: Game) -> None:
        await self._save(self.version + 1, game)
        before, self.game, self.version = self.game, game, self.version + 1
        for listener in self.listeners:
            listener.send(self._update("step", listener.seat, before))
        self._wake_bots()

    def _update(self, kind: str, seat: int, before: Game) -> Json:
        events = events_between(before, self.game, seat) if kind == "step" else []
        return {
            "type": kind,
            "version": self.version,
            "events": [{"kind": e.kind, "text": e.text, **e.details} for e in events],
            "view": {**scene(self.game, seat), "bots": [seat.bot for seat in self.seats]},
        }

    def _wake_bots(self) -> None:
        if self._bots is None or self._bots.done():
            self._bots = asyncio.create_task(self._play_bots())

    async def _play_bots(self) -> None:
        while self.listeners and (turn := bot_turn(self.game, self.seats)):
            version = self.version
            try:
                # Without the lock, so that people can come and go while the bot thinks.
                action = await asyncio.wrap_future(self._think(turn))
                async with self._lock:
                    if version == self.version:
                        await self._commit(self.game.act(action))
            except JuckerError as error:
                # The disk may be full for now: say so, and try again.
                for listener in self.listeners:
                    listener.send(refusal(error))
                await asyncio.sleep(_RETRY_SECONDS)
