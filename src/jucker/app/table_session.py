"""Takes the requests of one connection to a table."""

from dataclasses import replace
from typing import assert_never

from jucker.app import table_requests as asked
from jucker.app.bot_levels import BotLevels
from jucker.app.conduct import Conduct
from jucker.app.interfaces import Connection, Quota
from jucker.errors import JuckerError
from jucker.tables.chat import choose_free_chat, mute
from jucker.tables.seating import Change, Seating
from jucker.tables.settings import change_settings, keep_table, list_table, set_level
from jucker.tables.strangers import players_and_waiting
from jucker.tables.table import Table


class TableSession:
    """One connection's stay at a table. The answers go to the connection, as messages."""

    def __init__(
        self, table: Table, connection: Connection, bot_levels: BotLevels, conduct: Conduct
    ) -> None:
        self._conduct = conduct
        self._table, self._connection, self._bot_levels = table, connection, bot_levels

    async def handle(self, request: asked.TableRequest) -> None:
        """Raises a JuckerError to refuse. Never cancel it: a change could be saved and not sent."""
        table, connection = self._table, self._connection
        match request:
            case asked.Act(version, action):
                await table.act(connection, version, action)
            case asked.PickSuit(version, suit):
                await table.pick_suit(connection, version, suit)
            case asked.Finish(version):
                await table.finish(connection, version)
            case asked.Deal(version, patient):
                await table.deal(connection, version, patient)
            case asked.Hint(version):
                connection.spend(Quota.COACHING)
                await table.hint(connection, version)
            case asked.Undo(version):
                await table.take_back(connection, version)
            case asked.Salt(deal, salt):
                table.salt(connection, deal, salt)
            case asked.Ping():
                connection.send({"type": "pong"})
            case asked.Chat(text, line_id):
                connection.spend(Quota.TALK)
                await table.chat(connection, text, line_id)
            case asked.Phrase(code):
                connection.spend(Quota.PHRASES)
                await table.phrase(connection, code)
            case asked.Block(person):
                connection.spend(Quota.TALK)
                await self._conduct.block(connection, table.state, person)
                await table.change_room(connection, lambda seating: mute(seating, person, True))
            case asked.Report(person, reason):
                await self._conduct.report(connection, table.state, person, reason)
            case _:
                connection.spend(Quota.TALK)
                await self._change_room(request)

    async def _change_room(self, request: asked.RoomRequest) -> None:
        room, owner, avoided = self._table.state.room, self._connection.owner, set[str]()
        match request:
            case asked.Join(name):
                request = replace(request, name=await self._conduct.name_for(owner, name))
            case asked.Sit(int()) if room.has_strangers:
                avoided = await self._conduct.avoided_by(owner)
            case asked.Give(person, int()) if room.has_strangers:
                for taker in (one for one in room.people if one.id == person):
                    avoided = await self._conduct.avoided_by(taker.owner)

        def change(seating: Seating) -> Change:
            if any(one.owner in avoided for one in players_and_waiting(seating.room)):
                raise JuckerError("cannot_sit_here")
            _check_allowed(seating, request)
            return self._change(seating, request)

        await self._table.change_room(self._connection, change)

    def _change(self, seating: Seating, request: asked.RoomRequest) -> Change:
        match request:
            case asked.Join(name, face):
                return seating.join(name, face)
            case asked.Face(face):
                return seating.face(face)
            case asked.Sit(seat, returning):
                return seating.sit(seat, returning)
            case asked.Withdraw():
                return seating.withdraw()
            case asked.Leave():
                return seating.leave()
            case asked.Cover(seat, on):
                return seating.cover(seat, on)
            case asked.Give(person, seat):
                return seating.give(person, seat)
            case asked.Remove(person):
                return seating.remove(person)
            case asked.Level(seat, bot):
                return set_level(seating, seat, self._bot_levels.canonical(bot))
            case asked.Settings(chat, timer, locked, hints):
                return change_settings(seating, chat, timer, locked, hints)
            case asked.ListTable(on):
                return list_table(seating, on)
            case asked.Befriend(person):
                return seating.befriend(person)
            case asked.KeepTable(title):
                return keep_table(seating, title)
            case asked.FreeChat(on):
                return choose_free_chat(seating, on)
            case asked.Mute(person, on):
                return mute(seating, person, on)
            case _:
                assert_never(request)


def _check_allowed(seating: Seating, request: asked.RoomRequest) -> None:
    """Where the server has seated people, they keep those seats and names."""
    room, me = seating.room, seating.room.owned_by(seating.owner)
    if room.fixture and not isinstance(request, asked.Face | asked.Cover | asked.Mute):
        raise JuckerError("seats_are_fixed")
    if not room.matched:
        return
    if isinstance(request, asked.Join | asked.Sit) and me and me.seat is not None:
        raise JuckerError("seat_is_matched")
    if isinstance(request, asked.Sit) and request.seat not in room.free_seats:
        raise JuckerError("no_free_seat")
