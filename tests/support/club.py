"""Strangers in the app, on one thread."""

import asyncio
from contextlib import AsyncExitStack

from jucker.app import App
from jucker.app.matchmaker import Seek
from jucker.app.table_requests import Deal
from jucker.storage.database import MemoryDatabase
from support.inline_host import InlineSearcher, InlineStore, Player


class Club(AsyncExitStack):
    """Each player's owner is their name, unless they queue with another."""

    def __init__(self, db=None):
        super().__init__()
        self.db = db or MemoryDatabase()
        self.app = App(InlineStore(self.db), InlineSearcher())
        self.phones, self.sessions = {}, {}

    async def seek(self, name, owner=None, **wish):
        player, request = Player(owner or name), Seek(name, **wish)
        while not (table := (await self.app.matchmaker.seek(player, request))["table"]):
            pass
        return table

    async def enter(self, code, *names):
        for name in names:
            self.phones[name] = Player(name)
            connecting = self.app.lobby.connect(code, self.phones[name])
            self.sessions[name] = await self.enter_async_context(connecting)
        self.table = await self.enter_async_context(self.app.lobby.opened(code))

    async def match(self, *names, **wish):
        """Queues them, seats them, and waits for the first deal."""
        (code,) = set(await asyncio.gather(*(self.seek(name, **wish) for name in names)))
        await self.enter(code, *names)
        await self.next_deal()
        return code

    async def ask(self, name, request):
        await self.sessions[name].handle(request)

    def seat_of(self, name):
        return self.table.state.room.owned_by(name).seat

    async def next_deal(self):
        for name in self.table.state.room.seated & self.sessions.keys():
            await self.ask(name, Deal(self.table.state.version))
        while self.table.state.game.turn is None:
            await asyncio.sleep(0)

    async def play_deal(self):
        """Everyone makes their first legal move."""
        while (state := self.table.state).game.turn is not None:
            if state.room.bots[state.game.turn]:
                await asyncio.sleep(0)
            else:
                phone = self.phones[state.room.in_seat(state.game.turn).owner]
                await self.table.act(phone, state.version, state.game.legal[0])

    def heard(self, name, kind):
        return self.phones[name].heard(kind)

    def rated(self):
        return dict(self.db.read("SELECT owner, outcome FROM rated_games"))
