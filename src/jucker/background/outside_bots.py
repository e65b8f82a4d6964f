"""Runs outside bots at a table, in processes and queues of their own, so they hold up no other."""

import logging
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from jucker.bots.lineup import BotTurn
from jucker.bots.outside.client import OutsideBot, start_bot
from jucker.bots.outside.roster import Roster, RosterEntry
from jucker.errors import JuckerError
from jucker.game.actions import Action
from jucker.game.view import View
from jucker.text import Message, message, printable, say
from jucker.workers.backoff import Backoff
from jucker.workers.supervision import stop

PROCESSES_A_SEAT = 3
_BACKOFF_SECONDS = (0, 0, 10, 60)
_log = logging.getLogger(__name__)
_NameAndSeat = tuple[str, int]
"""A process plays one seat only, so that it never sees a deal from two."""


class OutsideBotPool:
    def __init__(self, roster: Roster, fallback: Callable[[BotTurn], Action]) -> None:
        self._roster, self._fallback = roster, fallback
        self._queues: dict[_NameAndSeat, ThreadPoolExecutor] = defaultdict(
            partial(ThreadPoolExecutor, PROCESSES_A_SEAT)
        )
        self._lock, self._closed = threading.Lock(), False
        self._running: set[OutsideBot] = set()
        self._idle: dict[_NameAndSeat, list[OutsideBot]] = defaultdict(list)
        self._backoffs: dict[str, Backoff] = defaultdict(partial(Backoff, _BACKOFF_SECONDS))
        self._reported_missing: set[str] = set()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            processes = [bot.process for bot in self._running]
        stop(processes)
        for queue in self._queues.values():
            queue.shutdown(cancel_futures=True)

    def submit_move(self, turn: BotTurn) -> Future[Action] | None:
        """Returns at once. None if the bot is not on the roster, or is paused after failing."""
        name = turn.bot.name
        entry = self._roster.find(name)
        if entry is None:
            if name not in self._reported_missing:
                self._reported_missing.add(name)
                _log.warning(say(message("own_bot.absent", name=printable(name))))
            return None
        if self._backoffs[entry.name].is_paused:
            return None
        queue, asked = self._queues[entry.name, turn.view.seat], time.monotonic()
        return queue.submit(lambda: self._ask(entry, turn.view, asked) or self._fallback(turn))

    def _ask(self, entry: RosterEntry, view: View, asked: float) -> Action | None:
        if self._backoffs[entry.name].is_paused:
            return None
        if time.monotonic() > asked + self._roster.move_time:
            self._warn(message("own_bot.busy", name=entry.name))
            return None
        bot = None
        try:
            if not (bot := self._take(entry, view.seat)):
                return None
            action = bot.choose(view)
        except JuckerError as error:
            self._note_failure(entry.name, bot, error)
            return None
        with self._lock:
            self._backoffs[entry.name].note_success()
            self._idle[entry.name, view.seat].append(bot)
        return action

    def _take(self, entry: RosterEntry, seat: int) -> OutsideBot | None:
        with self._lock:
            if self._closed:
                return None
            if idle := self._idle[entry.name, seat]:
                return idle.pop()
            bot = start_bot(entry.spec, self._roster.move_time, self._roster.seed, echo=True)
            self._running.add(bot)
            return bot

    def _note_failure(self, name: str, bot: OutsideBot | None, error: JuckerError) -> None:
        if bot:
            stop([bot.process], 0)
        with self._lock:
            self._running -= {bot}
            seconds = self._backoffs[name].note_failure()
        code = "own_bot.paused" if seconds else "own_bot.failed"
        self._warn(message(code, name=name, seconds=seconds, cause=error.message))

    def _warn(self, text: Message) -> None:
        if not self._closed:
            _log.warning(say(text, self._roster.language))
