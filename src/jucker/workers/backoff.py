"""Longer and longer pauses before something that keeps failing is tried again."""

import time
from collections.abc import Sequence


class Backoff:
    def __init__(self, pauses: Sequence[int]) -> None:
        """`pauses` are the seconds after one failure in a row, after two, and so on."""
        self._pauses, self._failures, self._paused_until = pauses, 0, 0.0

    @property
    def is_paused(self) -> bool:
        return time.monotonic() < self._paused_until

    def note_success(self) -> None:
        self._failures = 0

    def note_failure(self) -> int:
        """Starts the next pause, and returns its length in seconds."""
        seconds = self._pauses[min(self._failures, len(self._pauses) - 1)]
        self._failures += 1
        self._paused_until = time.monotonic() + seconds
        return seconds
