"""Keeps each connection to a table up to date with what it may know."""

from jucker.formats.fields import JsonObject
from jucker.tables.messages import Telling, chat_message, room_message
from jucker.tables.presence import Listener, Presence
from jucker.tables.room import Person, Room
from jucker.tables.state import State


class Audience:
    def __init__(self, state: State, presence: Presence) -> None:
        self._presence = presence
        self._telling = Telling(state)
        self._last_room: dict[Listener, JsonObject] = {}
        self._last_seating: dict[Listener, object] = {}
        self._has_chat: set[Listener] = set()

    def forget(self, listener: Listener) -> None:
        self._last_room.pop(listener, None)
        self._last_seating.pop(listener, None)
        self._has_chat.discard(listener)

    def tell(self, state: State, news: JsonObject) -> None:
        for listener, _ in self._presence.named(state.room):
            listener.send(news)

    def show_step(self, state: State, clock: float | None, forwards: bool = True) -> None:
        """A step back has no events, so it is told as the whole picture."""
        before, self._telling = self._telling if forwards else None, Telling(state)
        for listener, person in self._presence.named(state.room):
            listener.send(self._telling.update(person.seat, clock, before))
            self._last_seating[listener] = _seating(state.room, person)

    def show_room(
        self, state: State, clock: float | None, asker: Listener | None
    ) -> list[Listener]:
        """Sends what has changed, and the `asker` an answer in any case. Returns the newcomers."""
        room, here, newcomers = state.room, self._presence.here, []
        self._telling = Telling(state)
        for listener in self._presence.listeners:
            person = room.owned_by(listener.owner)
            described = room_message(state, person, here, self._presence.host)
            if listener is asker or described != self._last_room.get(listener):
                self._last_room[listener] = described
                listener.send({**described, "version": state.version, "clock": clock})
            if person is None:
                continue
            if not room.chat:
                self._has_chat.discard(listener)
            elif listener not in self._has_chat:
                self._has_chat.add(listener)
                listener.send(chat_message(state.chat, earlier=True))
            if listener not in self._last_seating:
                newcomers.append(listener)
            seating = _seating(room, person)
            if state.game.current and seating != self._last_seating.get(listener):
                listener.send(self._telling.update(room.seat_on_show(person), clock, None))
            self._last_seating[listener] = seating
        return newcomers


def _seating(room: Room, person: Person) -> object:
    """All of the room that a view depends on."""
    return room.seat_on_show(person), room.as_played.players, room.bots, room.coached
