"""Between deals: who has asked for the next one."""

import time
from collections.abc import Set

from jucker.narration.scene import Json

PATIENCE_SECONDS = 20.0


class Readiness:
    def __init__(self) -> None:
        self._ready: set[int] = set()
        self._first_asked = 0.0

    def add(self, person: int) -> None:
        if not self._ready:
            self._first_asked = time.monotonic()
        self._ready.add(person)

    def awaits_others(self, players: Set[int], person: int) -> bool:
        return bool(players - self._ready - {person})

    def clear(self) -> None:
        self._ready.clear()

    def due(self, players: Set[int], rematch: bool) -> float | None:
        """When to deal. The next deal waits only a while for the slowest; a rematch needs all."""
        if not self._ready:
            return None
        if players <= self._ready:
            return 0.0
        return None if rematch else self._first_asked + PATIENCE_SECONDS

    def described(self, players: Set[int]) -> Json | None:
        people: Json = {"ready": sorted(self._ready), "waiting": sorted(players - self._ready)}
        return people if self._ready else None
