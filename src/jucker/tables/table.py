"""A live table: it takes requests one at a time, saves each, and only then tells the people."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Future

from jucker.errors import JuckerError
from jucker.game.actions import Action
from jucker.tables import messages
from jucker.tables.alarm import Alarm
from jucker.tables.audience import Audience
from jucker.tables.hints import Advise, Hints
from jucker.tables.pace import Pace
from jucker.tables.presence import Listener, Presence, barred
from jucker.tables.room import Person
from jucker.tables.seating import Change, Seating
from jucker.tables.seats import BotTurn, bot_turn
from jucker.tables.shuffler import Shuffler
from jucker.tables.state import State
from jucker.tables.typed import read_chat
from jucker.text import Message, message

IDLE_SECONDS = 3600.0


class Table:
    """Never cancel a request: it could be saved and then not shown."""

    def __init__(
        self,
        state: State,
        save: Callable[[State, State], Awaitable[None]],
        think: Callable[[BotTurn], Future[Action]],
        advise: Advise,
    ) -> None:
        self.state = state
        self._save, self._think, self._hints = save, think, Hints(advise)
        self._lock = asyncio.Lock()
        self._presence = Presence(state.room)
        self._audience = Audience(state, self._presence)
        # A server with --seed has to repeat its deals, so it takes no salts.
        self._shuffler = Shuffler(state.secret, takes_salts=state.game.seed is None)
        self._pace = Pace(self._presence)
        self._last_request = time.monotonic()
        self._own_move = Alarm(self._move_due, self._move_by_itself)
        self._upkeep = Alarm(self._upkeep_due, self._keep_up)

    def enter(self, listener: Listener) -> None:
        self._presence.admit(self.state.room, listener)
        self._last_request = time.monotonic()
        self._show_room(listener)

    async def leave(self, listener: Listener) -> None:
        """When the last one has left, nothing is still being saved or waited for."""
        self._presence.note_departure(self.state.room, listener)
        self._audience.forget(listener)
        self._show_room()
        async with self._lock:
            if not self._presence.listeners:
                self._own_move.stop()
                self._upkeep.stop()

    async def act(self, listener: Listener, version: int, action: str) -> None:
        async with self._lock:
            self._mover(listener, version)
            await self._step(self.state.after_action(action), by_person=True)

    def hint(self, listener: Listener, version: int) -> None:
        """Only the asker gets it, since it names their cards. The others hear that they asked."""
        state, person = self.state, self._mover(listener, version)
        if not state.room.coached:
            raise JuckerError("hints_are_off")
        if self._hints.ask(listener, version, state.game.view()) and not state.room.private:
            self._announce(message("notice.hint", who=person.name))

    async def take_back(self, listener: Listener, version: int) -> None:
        async with self._lock:
            seat = self._asker(listener, version).seat
            if seat is None or not self.state.room.private:
                raise JuckerError("no_take_back_with_friends")
            await self._commit(self.state.after_take_back(seat))
            self._audience.show_step(self.state, None, forwards=False)
            self._own_move.reset()

    async def deal(self, listener: Listener, version: int) -> None:
        """The host starts the first game. Each later deal waits for the players."""
        async with self._lock:
            person, game = self._asker(listener, version), self.state.game
            players = self._presence.players(self.state.room)
            if game.turn is not None:
                raise JuckerError("deal_is_on")
            if game.current is None or not players:
                if person.id != self._presence.host:
                    raise JuckerError("host_only")
            elif person.id not in players:
                raise JuckerError("players_only")
            elif self._pace.readiness.awaits_others(players, person.id):
                self._pace.readiness.add(person.id)
                self._show_readiness()
                self._own_move.reset()
                return
            await self._deal()

    def salt(self, listener: Listener, deal: str, salt: str) -> None:
        state = self.state
        if state.room.owned_by(listener.owner) is None:
            raise JuckerError("join_first")
        if state.game.turn is not None or deal != state.deal_name:
            raise JuckerError("stale_move")
        self._shuffler.add_salt(state.room, listener.owner, deal, salt)

    async def chat(self, listener: Listener, text: str) -> None:
        async with self._lock:
            person = self._asker(listener)
            if not self.state.room.chat:
                raise JuckerError("chat_is_off")
            await self._commit(self.state.after_chat(person.id, person.name, read_chat(text)))
            self._audience.tell(self.state, messages.chat_message(self.state.chat[-1:]))

    async def rearrange(self, listener: Listener, request: Callable[[Seating], Change]) -> None:
        async with self._lock:
            old, presence = self.state, self._presence
            if old.room.private:
                raise JuckerError("table_is_private")
            if why := barred(old.room, listener.owner):
                raise why
            deal = None if old.game.turn is None else old.deal_name
            room, notice = request(
                Seating(
                    old.room, listener.owner, presence.here, presence.host, old.game_is_on, deal
                )
            )
            self._last_request = time.monotonic()
            if room != old.room:
                await self._commit(old.with_room(room))
            presence.dismiss_outsiders(old.room, room)
            if news := self._pace.note_room_change(old, self.state):
                self._audience.tell(self.state, news)
            self._show_room(listener)
            if notice:
                self._announce(notice)

    def _asker(self, listener: Listener, version: int | None = None) -> Person:
        person = self.state.room.owned_by(listener.owner)
        if person is None:
            raise JuckerError("join_first")
        if version not in (None, self.state.version):
            raise JuckerError("stale_move")
        self._last_request = time.monotonic()
        return person

    def _mover(self, listener: Listener, version: int) -> Person:
        person, turn = self._asker(listener, version), self.state.game.turn
        if turn is not None and turn != person.seat:
            raise JuckerError("not_your_turn")
        if person.covered:
            raise JuckerError("bot_has_seat")
        return person

    async def _commit(self, state: State) -> None:
        await self._save(self.state, state)
        self.state = state

    async def _deal(self) -> None:
        state = self.state
        await self._step(state.after_deal(self._shuffler.proof(state.room, state.deal_name)))
        self._pace.readiness.clear()
        if not state.game_is_on:
            self._show_room()  # A watcher may have been hosting.

    async def _step(self, state: State, by_person: bool = False) -> None:
        await self._commit(state)
        self._pace.clock.note_step(state.game, by_person)
        self._audience.show_step(state, self._pace.turn_seconds(state))
        if state.game.turn is None:
            self._audience.tell(state, self._shuffler.promise(state))
            self._upkeep.reset()
        self._own_move.reset()

    def _show_room(self, asker: Listener | None = None) -> None:
        state = self.state
        heir = self._presence.settle_host(state.room, state.game_is_on)
        for newcomer in self._audience.show_room(state, self._pace.turn_seconds(state), asker):
            newcomer.send(self._shuffler.promise(state))
        if heir:
            self._announce(message("notice.new_host", who=heir.name))
        self._show_readiness()
        self._own_move.reset()
        self._upkeep.reset()

    def _announce(self, notice: Message) -> None:
        self._audience.tell(self.state, messages.notice_message(notice))

    def _show_readiness(self) -> None:
        if news := self._pace.who_is_ready(self.state):
            self._audience.tell(self.state, news)

    def _move_due(self) -> float | None:
        return self._pace.move_due(self.state)

    async def _move_by_itself(self) -> None:
        asked = self.state
        try:
            # Without the lock, so that people can come, go and chat while a bot thinks.
            turn = bot_turn(asked.game, asked.room.levels)
            action = await asyncio.wrap_future(self._think(turn)) if turn else None
            async with self._lock:
                if self.state.version != asked.version or not self._pace.is_due(self.state):
                    return
                await (self._act_for_seat(action) if action else self._deal())
        except JuckerError as error:
            # The disk may be full for now: say so. The alarm tries again.
            self._audience.tell(self.state, messages.refusal(error))
            raise

    async def _act_for_seat(self, action: Action) -> None:
        late = self.state.room.in_seat(self.state.game.view().seat)
        await self._step(self.state.after_action(action))
        if late and not late.covered:
            self._announce(message("notice.timed_out", who=late.name))

    def _upkeep_due(self) -> float | None:
        state = self.state
        handover = self._presence.handover_due(state.room, state.game_is_on)
        idle = self._last_request + IDLE_SECONDS
        return min(idle, handover or idle) if self._presence.listeners else None

    async def _keep_up(self) -> None:
        if time.monotonic() >= self._last_request + IDLE_SECONDS:
            self._presence.dismiss_all(JuckerError("table_idle"))
        self._show_room()
