"""Where own bots think at a table: in processes and queues of their own."""

import logging
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from jucker.arena.program import stop
from jucker.bots.outside.client import OutsideBot, start_bot
from jucker.errors import JuckerError
from jucker.game.actions import Action
from jucker.game.view import View
from jucker.tables.roster import OwnBot, find_own
from jucker.tables.seats import BotTurn
from jucker.text import Message, message, printable, say

PROCESSES_A_SEAT = 3
_RESTS = (0, 0, 10, 60)
"""Seconds in which a bot is not asked, after one failure in a row, after two, and so on."""
_log = logging.getLogger(__name__)
_Place = tuple[str, int]
"""A bot and a seat. A process keeps to one, so that it never sees a deal from two seats."""


class OwnThinkers:
    def __init__(self, stand_in: Callable[[BotTurn], Action]) -> None:
        self._stand_in = stand_in
        self._queues: dict[_Place, ThreadPoolExecutor] = defaultdict(
            partial(ThreadPoolExecutor, PROCESSES_A_SEAT)
        )
        self._lock, self._closed = threading.Lock(), False
        self._running: set[OutsideBot] = set()
        self._idle: dict[_Place, list[OutsideBot]] = defaultdict(list)
        self._failures: Counter[str] = Counter()
        self._rest_until: dict[str, float] = {}
        self._missed: set[str] = set()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            programs = [player.program for player in self._running]
        stop(programs)
        for queue in self._queues.values():
            queue.shutdown(cancel_futures=True)

    def think(self, turn: BotTurn) -> Future[Action] | None:
        """Returns at once. None if the bot is not to be asked, for now or at all."""
        name = turn.bot.name
        bot = find_own(name)
        if bot is None:
            if name not in self._missed:
                self._missed.add(name)
                _log.warning(say(message("own_bot.absent", name=printable(name))))
            return None
        if self._is_resting(bot):
            return None
        queue, asked = self._queues[bot.name, turn.view.seat], time.monotonic()
        return queue.submit(lambda: self._ask(bot, turn.view, asked) or self._stand_in(turn))

    def _is_resting(self, bot: OwnBot) -> bool:
        return time.monotonic() < self._rest_until.get(bot.name, 0.0)

    def _ask(self, bot: OwnBot, view: View, asked: float) -> Action | None:
        if self._is_resting(bot):
            return None
        if time.monotonic() > asked + bot.move_time:
            self._tell(bot, message("own_bot.busy", name=bot.name))
            return None
        player = None
        try:
            if not (player := self._borrow(bot, view.seat)):
                return None
            action = player.choose(view)
        except JuckerError as error:
            self._note_failure(bot, player, error)
            return None
        with self._lock:
            self._failures[bot.name] = 0
            self._idle[bot.name, view.seat].append(player)
        return action

    def _borrow(self, bot: OwnBot, seat: int) -> OutsideBot | None:
        with self._lock:
            if self._closed:
                return None
            if idle := self._idle[bot.name, seat]:
                return idle.pop()
            player = start_bot(bot.spec, bot.move_time, bot.seed, echo=True)
            self._running.add(player)
            return player

    def _note_failure(self, bot: OwnBot, player: OutsideBot | None, error: JuckerError) -> None:
        if player:
            stop([player.program], 0)
        with self._lock:
            self._running -= {player}
            seconds = _RESTS[min(self._failures[bot.name], len(_RESTS) - 1)]
            self._failures[bot.name] += 1
            self._rest_until[bot.name] = time.monotonic() + seconds
        code = "own_bot.rests" if seconds else "own_bot.failed"
        self._tell(bot, message(code, name=bot.name, seconds=seconds, cause=error.message))

    def _tell(self, bot: OwnBot, news: Message) -> None:
        if not self._closed:
            _log.warning(say(news, bot.language))
