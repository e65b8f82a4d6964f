"""Sends each bot's move and each of the coach's jobs to a thread or a worker process."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar, TypeVarTuple

from jucker.background.outside_bots import OutsideBotPool
from jucker.bots import WARM_START_SECONDS, Bot, is_built_in, prepare, samples_of, searches
from jucker.bots.lineup import BotTurn
from jucker.bots.outside.roster import Roster
from jucker.coach.advice import Advice, advice_for
from jucker.errors import JuckerError
from jucker.game.actions import Action
from jucker.game.view import View
from jucker.workers import default_workers
from jucker.workers.on_demand_pool import OnDemandPool
from jucker.workers.worker import WorkerError

FALLBACK_BOT = "expert"
"""It moves for a bot that fails or is not ready, since it needs no worker."""
MAX_ANALYSES = 50
_MOVE_SECONDS = 15.0
_SECONDS_A_SAMPLE = 0.02
_ANALYSIS_SECONDS = 60.0
_QUEUE_SECONDS = 15.0
"""An analysis that has waited longer is refused, while its request can still be answered."""
_log = logging.getLogger(__name__)
_Args = TypeVarTuple("_Args")
_Value = TypeVar("_Value")


class BackgroundSearcher:
    """The `Searcher` of app/interfaces.py for a host that has threads and processes."""

    def __init__(
        self, bots: Iterable[str], roster: Roster, on_compiling: Callable[[], None]
    ) -> None:
        """Workers prepare for `bots`. `on_compiling` is called when a seeded game has to wait."""
        size = default_workers()
        self._workers = OnDemandPool(
            size, partial(_prepare_all, sorted(set(filter(searches, bots))))
        )
        self._on_compiling = on_compiling
        self._outside_bots = OutsideBotPool(roster, _fallback_move)
        # Two queues, so that a quick move never waits behind a search.
        self._quick, self._searching = ThreadPoolExecutor(1), ThreadPoolExecutor(size)
        # Analyses leave a core to the tables, if there is more than one.
        self._analysing, self._analyses = ThreadPoolExecutor(max(1, size - 1)), 0

    def close(self) -> None:
        self._outside_bots.close()
        self._workers.close()
        for queue in (self._quick, self._searching, self._analysing):
            queue.shutdown(cancel_futures=True)

    def submit_move(self, turn: BotTurn) -> Future[Action]:
        """Returns at once. The action is a legal one, whatever becomes of the bot or a worker."""
        if not is_built_in(turn.bot.name):
            return self._outside_bots.submit_move(turn) or self._quick.submit(_fallback_move, turn)
        if not searches(turn.bot.name) or len(turn.view.legal) == 1:
            return self._quick.submit(_choose_here, turn.bot, turn.view)
        if not turn.must_repeat and self._workers.warming_up():
            return self._quick.submit(_fallback_move, turn)
        return self._searching.submit(self._search, turn)

    async def move(self, turn: BotTurn) -> Action:
        return await asyncio.wrap_future(self.submit_move(turn))

    async def hint(self, view: View) -> Advice:
        work = partial(self._ask_coach, partial(advice_for, view), time.monotonic(), urgent=True)
        return await asyncio.wrap_future(self._searching.submit(work))

    async def analyse(self, function: Callable[[*_Args], _Value], *args: *_Args) -> _Value:
        if self._analyses >= MAX_ANALYSES:
            raise JuckerError("coach_busy")
        work = partial(self._ask_coach, partial(function, *args), time.monotonic(), urgent=False)
        self._analyses += 1
        try:
            return await asyncio.wrap_future(self._analysing.submit(work))
        finally:
            self._analyses -= 1

    async def offload(self, function: Callable[[*_Args], _Value], *args: *_Args) -> _Value:
        return await asyncio.to_thread(function, *args)

    def _ask_coach(self, work: Callable[[], _Value], asked: float, urgent: bool) -> _Value:
        if self._workers.warming_up(asked + WARM_START_SECONDS - time.monotonic()):
            raise JuckerError("coach_waking")
        if time.monotonic() > asked + _QUEUE_SECONDS:
            raise JuckerError("coach_busy")
        try:
            return self._workers.call(_ANALYSIS_SECONDS, work, urgent=urgent)
        except WorkerError:
            raise JuckerError("coach_failed") from None

    def _search(self, turn: BotTurn) -> Action:
        if turn.must_repeat and self._workers.warming_up(WARM_START_SECONDS):
            with suppress(OSError):  # Nobody may be reading any more.
                self._on_compiling()
            self._workers.warming_up(None)
        seconds = _MOVE_SECONDS + samples_of(turn.bot.name) * _SECONDS_A_SAMPLE
        try:
            return self._workers.call(seconds, _choose_in_worker, turn.bot, turn.view)
        except WorkerError:
            return _fallback_move(turn)


def _fallback_move(turn: BotTurn) -> Action:
    return _choose_here(Bot(FALLBACK_BOT, turn.bot.seed), turn.view)


def _choose_here(bot: Bot, view: View) -> Action:
    try:
        return _legal_choice(bot, view)
    except Exception as error:
        # The error's message is left out, since it may name a hidden card.
        _log.warning("%s failed with %s, so it makes any move", bot.name, type(error).__name__)
        return view.legal[0]


def _choose_in_worker(bot: Bot, view: View) -> Action:
    try:
        return _legal_choice(bot, view)
    except JuckerError as error:  # A table's position is never bad input, so the worker failed.
        raise RuntimeError(str(error)) from None


def _legal_choice(bot: Bot, view: View) -> Action:
    """Raises for an illegal action, which a table would refuse and ask for again for ever."""
    action = bot.choose(view)
    if action not in view.legal:
        raise ValueError(f"{bot.name} chose {action}, which is illegal")
    return action


def _prepare_all(names: Iterable[str]) -> None:
    """Compiles what the bots need. With none, it prepares master, whose search the coach uses."""
    for name in names or ["master"]:
        prepare(name)
