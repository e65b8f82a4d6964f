"""What a client may send over its WebSocket, and what each request asks of the table."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from jucker.server.bodies import Strict, offered_bot
from jucker.tables.presence import Listener
from jucker.tables.seating import Change, Seating
from jucker.tables.table import Table

PROTOCOL = 1
MAX_MESSAGE_BYTES = 4096
MAX_TIMER_SECONDS = 600


class Act(Strict):
    type: Literal["act"]
    version: int
    """That of the last update seen, so that a double tap is applied once."""
    action: str

    async def make(self, table: Table, asker: Listener) -> None:
        await table.act(asker, self.version, self.action)


class Deal(Strict):
    type: Literal["deal"]
    version: int

    async def make(self, table: Table, asker: Listener) -> None:
        await table.deal(asker, self.version)


class Hint(Strict):
    type: Literal["hint"]
    version: int

    async def make(self, table: Table, asker: Listener) -> None:
        table.hint(asker, self.version)


class Undo(Strict):
    type: Literal["undo"]
    version: int

    async def make(self, table: Table, asker: Listener) -> None:
        await table.take_back(asker, self.version)


class Salt(Strict):
    type: Literal["salt"]
    deal: str
    salt: Annotated[str, Field(pattern="^[0-9a-f]{16,64}$")]

    async def make(self, table: Table, asker: Listener) -> None:
        table.salt(asker, self.deal, self.salt)


class Ping(Strict):
    type: Literal["ping"]

    async def make(self, _table: Table, asker: Listener) -> None:
        asker.send({"type": "pong"})


class Chat(Strict):
    type: Literal["chat"]
    text: str

    async def make(self, table: Table, asker: Listener) -> None:
        await table.chat(asker, self.text)


class RoomRequest(Strict):
    async def make(self, table: Table, asker: Listener) -> None:
        await table.rearrange(asker, self.change)

    def change(self, seating: Seating) -> Change:
        raise NotImplementedError


class Join(RoomRequest):
    type: Literal["join"]
    name: str

    def change(self, seating: Seating) -> Change:
        return seating.join(self.name)


class Sit(RoomRequest):
    type: Literal["sit"]
    seat: int | None

    def change(self, seating: Seating) -> Change:
        return seating.sit(self.seat)


class Leave(RoomRequest):
    type: Literal["leave"]

    def change(self, seating: Seating) -> Change:
        return seating.leave()


class Cover(RoomRequest):
    type: Literal["cover"]
    seat: int
    on: bool

    def change(self, seating: Seating) -> Change:
        return seating.cover(self.seat, self.on)


class Give(RoomRequest):
    type: Literal["give"]
    person: int
    seat: int | None

    def change(self, seating: Seating) -> Change:
        return seating.give(self.person, self.seat)


class Remove(RoomRequest):
    type: Literal["remove"]
    person: int

    def change(self, seating: Seating) -> Change:
        return seating.remove(self.person)


class Level(RoomRequest):
    type: Literal["level"]
    seat: int
    bot: str

    def change(self, seating: Seating) -> Change:
        return seating.level(self.seat, offered_bot(self.bot))


class Settings(RoomRequest):
    type: Literal["settings"]
    chat: bool | None = None
    timer: Annotated[int, Field(ge=0, le=MAX_TIMER_SECONDS)] | None = None
    locked: bool | None = None
    hints: bool | None = None

    def change(self, seating: Seating) -> Change:
        return seating.settings(self.chat, self.timer, self.locked, self.hints)


_Play = Act | Deal | Hint | Undo | Salt | Ping | Chat
Request = _Play | Join | Sit | Leave | Cover | Give | Remove | Level | Settings
REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])
