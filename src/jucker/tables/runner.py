"""Keeps a table going: saves each next state, only then tells the people, and moves unasked."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from jucker.bots.lineup import BotTurn, bot_turn
from jucker.errors import JuckerError
from jucker.game.actions import Action
from jucker.tables import messages
from jucker.tables.automatic_moves import AutomaticMoves
from jucker.tables.broadcast import Broadcaster
from jucker.tables.presence import Listener, Presence
from jucker.tables.room import Person, Room
from jucker.tables.scheduled_task import ScheduledTask
from jucker.tables.seating import Change
from jucker.tables.shuffler import Shuffler
from jucker.tables.state import TableState
from jucker.tables.strangers import lined_up, seat_notices, with_newcomers_marked
from jucker.text import Message, message

IDLE_SECONDS = 3600.0

Save = Callable[[TableState, TableState], Awaitable[None]]
"""Stores the change from the first state to the second."""
BotMove = Callable[[BotTurn], Awaitable[Action]]


class TableRunner:
    """It checks no request. Whoever has it change the state must hold its `lock`."""

    def __init__(self, state: TableState, save: Save, bot_move: BotMove) -> None:
        self.state = state
        self.lock = asyncio.Lock()
        self.presence = Presence(state.room)
        # A server with --seed has to repeat its deals, as do boards, so they take no salts.
        takes_salts = state.game.seed is None and not state.room.boards
        self.shuffler = Shuffler(state.secret, takes_salts)
        self._save, self._bot_move = save, bot_move
        self._broadcaster = Broadcaster(state, self.presence)
        self._automatic_moves = AutomaticMoves(self.presence)
        self._last_request = time.monotonic()
        self._move_task = ScheduledTask(self._move_due, self._move_automatically)
        self._housekeeping_task = ScheduledTask(self._housekeeping_due, self._do_housekeeping)

    def enter(self, listener: Listener) -> None:
        self.presence.admit(self.state.room, listener)
        self.note_request()
        self._send_room(listener)

    async def leave(self, listener: Listener) -> None:
        self.presence.note_departure(self.state.room, listener)
        self._broadcaster.forget(listener)
        self._send_room()
        await self._stop_if_unattended()

    async def follow(self, on_deal_end: Callable[[], None] | None) -> None:
        self.presence.on_deal_end = on_deal_end
        self._move_task.reschedule()
        await self._stop_if_unattended()

    def note_request(self) -> None:
        """Puts off the closing of an idle table."""
        self._last_request = time.monotonic()

    def awaits_others(self, person: Person) -> bool:
        """Whether any other player has yet to ask for the next deal."""
        players = self.presence.players(self.state.room)
        return self._automatic_moves.ready_check.awaits_others(players, person.id)

    def note_ready(self, person: Person, patient: bool) -> None:
        self._automatic_moves.ready_check.add(person.id, patient)
        self._send_ready_check()
        self._move_task.reschedule()

    async def commit(self, state: TableState) -> None:
        """Saves the state, and tells nobody."""
        await self._save(self.state, state)
        self.state = state

    def adopt(self, state: TableState) -> None:
        """For a state that is stored already."""
        self.state = state
        self._send_room()

    async def deal(self) -> None:
        await self.reseat(lined_up(self.state, self.presence.here))
        state = self.state
        await self.step(state.after_deal(self.shuffler.proof(state.room, state.deal_name)))
        self._automatic_moves.ready_check.clear()
        if not state.game_is_on:
            self._send_room()  # A watcher may have been hosting.

    async def step(
        self, state: TableState, by_person: bool = False, claimer: int | None = None
    ) -> None:
        await self.commit(state)
        self._automatic_moves.note_step(state, by_person)
        self._broadcaster.send_step(state, self._automatic_moves.turn_seconds(state), claimer)
        if state.game.turn is None:
            self._broadcaster.send_to_all(state, self.shuffler.commitment_message(state))
            self._housekeeping_task.reschedule()
            if self.presence.on_deal_end:
                self.presence.on_deal_end()
        self._move_task.reschedule()

    async def sync(self, state: TableState) -> None:
        """For a change to the game that has no events to animate, such as a take-back."""
        await self.commit(state)
        self._broadcaster.send_sync(state, self._automatic_moves.turn_seconds(state))
        self._move_task.reschedule()

    async def say(self, state: TableState) -> None:
        """For a state with one more chat line."""
        await self.commit(state)
        self._broadcaster.send_line(state)

    async def change_room(self, change: Change, asker: Listener) -> None:
        old = self.state
        room = with_newcomers_marked(old, change.room)
        if room != old.room:
            await self.commit(old.with_room(room))
        self.presence.dismiss_outsiders(old.room, room)
        if update := self._automatic_moves.note_room_change(old, self.state):
            self._broadcaster.send_to_all(self.state, update)
        self._send_room(asker)
        for notice in change.notices:
            self.announce(notice)
        if any(old.room.tally) and not self.state.room.tally:
            self.announce(message("notice.tally_restarts"))

    async def reseat(self, room: Room) -> None:
        """For a change to the room that nobody at the table asked for."""
        old = self.state.room
        if room != old:
            await self.commit(self.state.with_room(room))
            self._send_room()
            for notice in seat_notices(old, room):
                self.announce(notice)

    def announce(self, notice: Message) -> None:
        self._broadcaster.send_to_all(self.state, messages.notice_message(notice))

    async def _stop_if_unattended(self) -> None:
        async with self.lock:
            if not self.presence.is_attended:
                self._move_task.stop()
                self._housekeeping_task.stop()

    def _send_room(self, asker: Listener | None = None) -> None:
        state = self.state
        new_host = self.presence.settle_host(state.room, state.game_is_on)
        for newcomer in self._broadcaster.send_room(
            state, self._automatic_moves.turn_seconds(state), asker
        ):
            newcomer.send(self.shuffler.commitment_message(state))
        if new_host:
            self.announce(message("notice.new_host", who=new_host.name))
        self._send_ready_check()
        self._move_task.reschedule()
        self._housekeeping_task.reschedule()

    def _send_ready_check(self) -> None:
        if update := self._automatic_moves.who_is_ready(self.state):
            self._broadcaster.send_to_all(self.state, update)

    def _move_due(self) -> float | None:
        return self._automatic_moves.move_due(self.state)

    async def _move_automatically(self) -> None:
        """Moves for a bot or for a person whose time is up, or starts the next deal."""
        asked = self.state
        try:
            # Without the lock, so that people can come, go and chat while a bot thinks.
            turn = bot_turn(asked.game, asked.room.levels)
            action = await self._bot_move(turn._replace(view=asked.view())) if turn else None
            async with self.lock:
                now = self.state
                moved_on = (now.version, now.dealer_is_blind) != (
                    asked.version,
                    asked.dealer_is_blind,
                )
                if moved_on or not self._automatic_moves.is_due(now):
                    return
                await (self._act_for_seat(action) if action else self.deal())
        except JuckerError as error:
            # The disk may be full for now: say so. The task is tried again.
            self._broadcaster.send_to_all(self.state, messages.refusal(error))
            raise

    async def _act_for_seat(self, action: Action) -> None:
        late = self.state.room.in_seat(self.state.game.view().seat)
        await self.step(self.state.after_action(action, by_bot=True))
        if late and not late.covered:
            self.announce(message("notice.timed_out", who=late.name))
            if self.state.room.is_scheduled or self.state.room.has_strangers:
                await self.reseat(self.state.room.with_covered({late.owner}))

    def _housekeeping_due(self) -> float | None:
        state = self.state
        handover = self.presence.handover_due(state.room, state.game_is_on)
        idle = self._last_request + IDLE_SECONDS
        return min(idle, handover or idle) if self.presence.listeners else None

    async def _do_housekeeping(self) -> None:
        """Closes an idle table, and passes on the role of a host who is long away."""
        if time.monotonic() >= self._last_request + IDLE_SECONDS:
            self.presence.dismiss_all(JuckerError("table_idle"))
        self._send_room()
