"""When a table moves without being asked: for a bot, for the timer, or to deal."""

import time

from jucker.formats.fields import JsonObject
from jucker.tables.clock import Clock
from jucker.tables.messages import ready_message
from jucker.tables.presence import Presence
from jucker.tables.readiness import Readiness
from jucker.tables.state import State


class Pace:
    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        self.clock, self.readiness = Clock(), Readiness()

    def move_due(self, state: State) -> float | None:
        """A monotonic time, or None while the table waits for its people."""
        game, room = state.game, state.room
        if not self._presence.listeners:
            return None
        if game.turn is None:
            return self.readiness.due(self._presence.players(room), game.winner is not None)
        if room.bots[game.turn]:
            return 0.0
        return self.clock.after(room.timer) if room.timer else None

    def is_due(self, state: State) -> bool:
        return _until(self.move_due(state)) == 0

    def turn_seconds(self, state: State) -> float | None:
        """What is left of a person's timed turn."""
        turn, room = state.game.turn, state.room
        timed = room.timer and turn is not None and not room.bots[turn]
        return _until(self.clock.after(room.timer)) if timed else None

    def who_is_ready(self, state: State) -> JsonObject | None:
        people = self.readiness.described(self._presence.players(state.room))
        return people and ready_message(state.version, people, _until(self.move_due(state)))

    def note_room_change(self, old: State, new: State) -> JsonObject | None:
        """Returns the news, if readiness was given for another line-up and so is void."""
        turn = old.game.turn
        if new.room.timer != old.room.timer or (turn is not None and old.room.bots[turn]):
            self.clock.restart()
        if new.room.players != old.room.players and self.readiness.clear():
            return ready_message(new.version, {"ready": [], "waiting": []}, None)
        return None


def _until(moment: float | None) -> float | None:
    return None if moment is None else round(max(0.0, moment - time.monotonic()), 1)
