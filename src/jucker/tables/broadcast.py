"""Sends each connection to a table what has changed, as far as its person may know it."""

from jucker.formats.fields import JsonObject
from jucker.tables.chat import earlier_chat, may_read
from jucker.tables.messages import Snapshot, chat_message, room_message
from jucker.tables.presence import Listener, Presence
from jucker.tables.room import Person, Room
from jucker.tables.state import TableState


class Broadcaster:
    def __init__(self, state: TableState, presence: Presence) -> None:
        self._presence = presence
        self._snapshot = Snapshot(state)
        self._last_room: dict[Listener, JsonObject] = {}
        self._last_seating: dict[Listener, object] = {}
        self._chat_choices: dict[Listener, object] = {}

    def forget(self, listener: Listener) -> None:
        self._last_room.pop(listener, None)
        self._last_seating.pop(listener, None)
        self._chat_choices.pop(listener, None)

    def send_to_all(self, state: TableState, message: JsonObject) -> None:
        for listener, _ in self._presence.named(state.room):
            listener.send(message)

    def send_line(self, state: TableState) -> None:
        for listener, person in self._presence.named(state.room):
            if may_read(state.room, person, state.chat[-1]):
                listener.send(chat_message(state.chat[-1:]))

    def send_step(self, state: TableState, clock: float | None, claimer: int | None) -> None:
        self._send_update(Snapshot(state, claimer), clock, self._snapshot)

    def send_sync(self, state: TableState, clock: float | None) -> None:
        self._send_update(Snapshot(state), clock, None)

    def _send_update(self, now: Snapshot, clock: float | None, before: Snapshot | None) -> None:
        self._snapshot, room = now, now.state.room
        for listener, person in self._presence.named(room):
            listener.send(now.update(person.seat, clock, before))
            self._last_seating[listener] = _seating(room, person)

    def send_room(
        self, state: TableState, clock: float | None, asker: Listener | None
    ) -> list[Listener]:
        """Sends what has changed, and answers the `asker` in any case. Returns the new arrivals."""
        room, here, newcomers = state.room, self._presence.here, []
        self._snapshot = Snapshot(state)
        for listener in self._presence.listeners:
            person = room.owned_by(listener.owner)
            described = room_message(state, person, here, self._presence.host)
            if listener is asker or described != self._last_room.get(listener):
                self._last_room[listener] = described
                listener.send({**described, "version": state.version, "clock": clock})
            if person is None:
                continue
            choices = room.chat and (person.free_chat or not room.has_strangers, person.muted)
            if choices and choices != self._chat_choices.get(listener):
                listener.send(earlier_chat(state, person))
            self._chat_choices[listener] = choices
            if listener not in self._last_seating:
                newcomers.append(listener)
            seating = _seating(room, person)
            if state.game.current and seating != self._last_seating.get(listener):
                listener.send(self._snapshot.update(room.seat_shown(person), clock, None))
            self._last_seating[listener] = seating
        return newcomers


def _seating(room: Room, person: Person) -> object:
    """All of the room that a view depends on."""
    return room.seat_shown(person), room.as_played.players, room.bots, room.has_hints, room.tally
