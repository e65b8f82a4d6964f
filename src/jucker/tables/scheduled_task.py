"""Work that a table does unasked when its time comes, and tries again if it fails."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from weakref import WeakMethod

from jucker.errors import JuckerError

RETRY_SECONDS = 2.0
_log = logging.getLogger(__name__)


class ScheduledTask:
    """Runs `work` at the monotonic time that `due` gives, and asks `due` again afterwards.

    Both are methods, held weakly, so that a table which all have left is freed at once.
    """

    def __init__(
        self, due: Callable[[], float | None], work: Callable[[], Coroutine[None, None, None]]
    ) -> None:
        self._due, self._work = WeakMethod(due), WeakMethod(work)
        self._timer: asyncio.TimerHandle | None = None
        self._running: asyncio.Task[None] | None = None

    def reschedule(self) -> None:
        """Call it whenever the time that `due` gives may have changed."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        when = self._due()
        if when and self._running is None and (due := when()) is not None:
            wait = max(0.0, due - time.monotonic())
            self._timer = asyncio.get_running_loop().call_later(wait, self._start)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._running:
            self._running.cancel()
        self._timer = self._running = None

    def _start(self) -> None:
        self._running = asyncio.create_task(self._run())

    async def _run(self) -> None:
        try:
            if work := self._work():
                await work()
        except Exception as error:
            if not isinstance(error, JuckerError):
                _log.exception("A table failed, and will try again")
            await asyncio.sleep(RETRY_SECONDS)
        self._running = None
        self.reschedule()
