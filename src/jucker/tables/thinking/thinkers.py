"""Where bots and the coach think: in a worker process to search, and otherwise in this one."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar, cast

from jucker.bots import WARM_START_SECONDS, Bot, is_built_in, prepare, samples_of, searches
from jucker.coach.advice import PricedAction, advise
from jucker.errors import JuckerError
from jucker.game.actions import Action
from jucker.game.view import View
from jucker.tables.seats import BotTurn
from jucker.tables.thinking.crew import Crew
from jucker.tables.thinking.own import OwnThinkers
from jucker.workers import default_workers

STAND_IN = "expert"
_MOVE_SECONDS = 15.0
_SECONDS_A_SAMPLE = 0.02
MAX_STUDIES = 50
_STUDY_SECONDS = 60.0
_QUEUE_SECONDS = 15.0
"""A study that has waited longer is refused, while its request can still be answered."""
_log = logging.getLogger(__name__)
_Value = TypeVar("_Value")


class Thinkers:
    """For the bots in `names`. `on_compiling` says that a seeded game has to wait."""

    def __init__(self, names: Iterable[str], on_compiling: Callable[[], None]) -> None:
        size = default_workers()
        self._crew = Crew(size, partial(_prepare_all, sorted(set(filter(searches, names)))))
        self._on_compiling = on_compiling
        self._own = OwnThinkers(_stand_in)
        # Two queues, so that a quick move never waits behind a search.
        self._quick, self._searching = ThreadPoolExecutor(1), ThreadPoolExecutor(size)
        # Studies leave a core to the tables, if there is more than one.
        self._studying, self._studies = ThreadPoolExecutor(max(1, size - 1)), 0

    def close(self) -> None:
        self._own.close()
        self._crew.close()
        for queue in (self._quick, self._searching, self._studying):
            queue.shutdown(cancel_futures=True)

    def think(self, turn: BotTurn) -> Future[Action]:
        """Returns at once. The action is a legal one, whatever becomes of the bot or a worker."""
        if not is_built_in(turn.bot.name):
            return self._own.think(turn) or self._quick.submit(_stand_in, turn)
        if not searches(turn.bot.name) or len(turn.view.legal) == 1:
            return self._quick.submit(_choose_here, turn.bot, turn.view)
        if not turn.must_repeat and self._crew.warming_up():
            return self._quick.submit(_stand_in, turn)
        return self._searching.submit(self._search, turn)

    async def hint(self, view: View) -> list[PricedAction]:
        """It queues with the moves, since a table is waiting."""
        work = partial(self._consult, partial(advise, view), time.monotonic(), urgent=True)
        return await asyncio.wrap_future(self._searching.submit(work))

    async def study(self, function: Callable[..., _Value], *args: object) -> _Value:
        """The coach's `function(*args)`, worked out when no move is waiting for a worker."""
        if self._studies >= MAX_STUDIES:
            raise JuckerError("coach_busy")
        work = partial(self._consult, partial(function, *args), time.monotonic(), urgent=False)
        self._studies += 1
        try:
            return await asyncio.wrap_future(self._studying.submit(work))
        finally:
            self._studies -= 1

    def _consult(self, work: Callable[[], _Value], asked: float, urgent: bool) -> _Value:
        if self._crew.warming_up(asked + WARM_START_SECONDS - time.monotonic()):
            raise JuckerError("coach_waking")
        if time.monotonic() > asked + _QUEUE_SECONDS:
            raise JuckerError("coach_busy")
        answer = self._crew.call(_STUDY_SECONDS, _answer, work, urgent=urgent)
        if answer is None:
            raise JuckerError("coach_failed")
        if answer.refusal:
            raise answer.refusal
        return cast("_Value", answer.value)

    def _search(self, turn: BotTurn) -> Action:
        if turn.must_repeat and self._crew.warming_up(WARM_START_SECONDS):
            with suppress(OSError):  # Nobody may be reading any more.
                self._on_compiling()
            self._crew.warming_up(None)
        seconds = _MOVE_SECONDS + samples_of(turn.bot.name) * _SECONDS_A_SAMPLE
        return self._crew.call(seconds, _choose, turn.bot, turn.view) or _stand_in(turn)


class _Answer(NamedTuple):
    value: object
    refusal: JuckerError | None


def _answer(work: Callable[[], object]) -> _Answer:
    """An impossible position is no reason to replace the worker."""
    try:
        return _Answer(work(), None)
    except JuckerError as error:
        return _Answer(None, error)


def _stand_in(turn: BotTurn) -> Action:
    return _choose_here(Bot(STAND_IN, turn.bot.seed), turn.view)


def _choose_here(bot: Bot, view: View) -> Action:
    try:
        return _choose(bot, view)
    except Exception as error:
        # Not its message, which may name a hidden card.
        _log.warning("%s failed with %s, so it makes any move", bot.name, type(error).__name__)
        return view.legal[0]


def _prepare_all(names: Iterable[str]) -> None:
    """With no bot that searches, only the coach starts a worker, and it searches as master does."""
    for name in names or ["master"]:
        prepare(name)


def _choose(bot: Bot, view: View) -> Action:
    """The table would refuse an illegal action, and ask the same bot again for ever."""
    action = bot.choose(view)
    if action not in view.legal:
        raise ValueError(f"{bot.name} chose {action}, which is illegal")
    return action
