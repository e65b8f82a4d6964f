"""Real worker processes, with fake bots and compilers in them."""

import asyncio
import multiprocessing
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial

import psutil
import pytest

import jucker
from jucker.tables.seats import BotTurn
from jucker.tables.thinking import thinkers as module
from jucker.tables.thinking.crew import Crew
from support.games import after, stacked
from support.tables import run
from support.thinking import Fake, at_gate, no_compiler, nothing, pass_gate, until

VIEW = stacked("9C TC 9D TD 9S", kitty="QH").view()
STAND_IN = jucker.new_bot("expert").choose(VIEW)
SEARCHED = VIEW.legal[-1]


@pytest.fixture
def start(monkeypatch):
    monkeypatch.setattr(module, "default_workers", lambda: 2)
    assert STAND_IN != SEARCHED
    with ExitStack() as stack:

        def make(compiler=nothing, on_compiling=nothing):
            monkeypatch.setattr(module, "_prepare_all", compiler)
            return stack.enter_context(closing(module.Thinkers(["master"], on_compiling)))

        yield make
    assert multiprocessing.active_children() == []


def ask(thinkers, bot=None, seeded=True, view=VIEW):
    return thinkers.think(BotTurn(bot or Fake(), view, seeded))


def test_forced_moves_and_quick_bots_start_no_worker(start):
    thinkers = start()
    forced = after(
        stacked("AC", "9C 9D TD QD KD", "", "9S", kitty="QH"), "call H, discard 9S, play AC"
    ).view()
    assert (ask(thinkers, jucker.new_bot("master"), view=forced).result(60),) == forced.legal
    assert ask(thinkers, jucker.new_bot("expert")).result(60) == STAND_IN
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize("fault", ["raises", "cheats"])
def test_a_quick_bot_that_fails_still_moves(start, caplog, fault):
    assert ask(start(), Fake("club", fault=fault)).result(60) in VIEW.legal
    assert "club failed" in caplog.text


def test_while_one_worker_compiles_expert_stands_in_and_a_seeded_game_waits(
    start, tmp_path, monkeypatch
):
    monkeypatch.setattr(module, "WARM_START_SECONDS", 0)
    told = threading.Event()
    thinkers = start(partial(pass_gate, tmp_path), told.set)
    seeded = [ask(thinkers) for _ in range(3)]
    assert told.wait(60)
    until(lambda: at_gate(tmp_path))
    assert ask(thinkers, seeded=False).result(60) == STAND_IN
    assert len(multiprocessing.active_children()) == 1
    assert not any(thought.done() for thought in seeded)
    (tmp_path / "open").touch()
    assert [thought.result(60) for thought in seeded] == [SEARCHED] * 3
    assert ask(thinkers, seeded=False).result(60) == SEARCHED


def test_workers_grow_with_demand_up_to_the_cores(start, tmp_path):
    thinkers = start()
    assert [ask(thinkers).result(60) for _ in range(3)] == [SEARCHED] * 3
    assert len(multiprocessing.active_children()) == 1
    thoughts = [ask(thinkers, Fake(gate=tmp_path)) for _ in range(5)]
    until(lambda: len(at_gate(tmp_path)) == 2)
    assert ask(thinkers, jucker.new_bot("expert")).result(60) == STAND_IN
    (tmp_path / "open").touch()
    assert [thought.result(60) for thought in thoughts] == [SEARCHED] * 5
    assert len(multiprocessing.active_children()) == 2


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("dies", "ended"), ("hangs", "no answer"), ("raises", "ideas"), ("cheats", "illegal")],
)
def test_a_bad_worker_costs_one_move_and_one_line(start, monkeypatch, caplog, fault, cause):
    thinkers = start()
    with monkeypatch.context() as patch:
        if fault == "hangs":
            patch.setattr(module, "_MOVE_SECONDS", 0)
        assert ask(thinkers, Fake(fault=fault)).result(60) == STAND_IN
    assert ask(thinkers).result(60) == SEARCHED
    (line,) = caplog.text.splitlines()
    assert cause in line
    assert len(multiprocessing.active_children()) == 1


def test_a_worker_that_is_killed_as_it_thinks_is_replaced(start, tmp_path):
    thinkers = start()
    thought = ask(thinkers, Fake(gate=tmp_path))
    until(lambda: at_gate(tmp_path))
    psutil.Process(*at_gate(tmp_path)).kill()
    assert thought.result(60) == STAND_IN
    assert ask(thinkers).result(60) == SEARCHED


def test_a_worker_that_can_never_start_is_not_tried_for_every_move(start, monkeypatch, caplog):
    monkeypatch.setattr("jucker.tables.thinking.crew._RESTS", (0, 3600))
    thinkers = start(no_compiler)
    assert [ask(thinkers).result(60) for _ in range(20)] == [STAND_IN] * 20
    assert ["no compiler" in line for line in caplog.text.splitlines()] == [True, True]


def test_closing_ends_a_wait_for_the_compiler(start, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(module, "WARM_START_SECONDS", 0)
    thinkers = start(partial(pass_gate, tmp_path))
    thought = ask(thinkers)
    until(lambda: at_gate(tmp_path))
    thinkers.close()
    assert thought.done()
    assert caplog.text == ""


def test_a_move_gets_the_worker_before_a_study_that_has_waited_longer(tmp_path):
    with closing(Crew(1, nothing)) as crew, ThreadPoolExecutor(3) as threads:
        crew.warming_up(None)
        threads.submit(crew.call, 60, pass_gate, tmp_path)
        until(lambda: at_gate(tmp_path))
        study = threads.submit(crew.call, 60, time.monotonic_ns, urgent=False)
        until(study.running)
        move = threads.submit(crew.call, 60, time.monotonic_ns)
        until(lambda: crew._urgent)
        (tmp_path / "open").touch()
        assert move.result() < study.result()


def test_the_coach_says_that_it_is_waking_busy_or_broken(start, tmp_path, monkeypatch):
    async def refusal(work):
        with pytest.raises(jucker.JuckerError) as caught:
            await work
        return caught.value.code

    async def scenario():
        thinkers = start(partial(pass_gate, tmp_path))
        assert await refusal(thinkers.hint(VIEW)) == "coach_waking"
        (tmp_path / "open").touch()
        thinkers._crew.warming_up(None)
        first = asyncio.create_task(thinkers.study(len, "abc"))
        await asyncio.sleep(0)
        assert await refusal(thinkers.study(len, "")) == "coach_busy"
        assert await first == 3
        assert await refusal(thinkers.study(no_compiler)) == "coach_failed"

    monkeypatch.setattr(module, "WARM_START_SECONDS", 0.01)
    monkeypatch.setattr(module, "MAX_STUDIES", 1)
    run(scenario)
