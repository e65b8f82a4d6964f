"""Real worker processes, with fake bots and compilers in them."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial

import psutil
import pytest

import jucker
from jucker.background import searcher as module
from jucker.bots.lineup import BotTurn
from jucker.bots.outside.roster import Roster
from jucker.workers.on_demand_pool import OnDemandPool
from support.fake_bots import Fake, at_gate, no_compiler, nothing, pass_gate, until
from support.games import after, stacked
from support.tables import run

VIEW = stacked("9C TC 9D TD 9S", kitty="QH").view()
FALLBACK = jucker.new_bot("expert").choose(VIEW)
SEARCHED = VIEW.legal[-1]
ROSTER = Roster(10, None, "en")


def workers():
    children = psutil.Process().children()
    running = [child for child in children if child.status() != psutil.STATUS_ZOMBIE]
    return [child for child in running if "jucker.workers.worker" in " ".join(child.cmdline())]


@pytest.fixture
def start(monkeypatch):
    monkeypatch.setattr(module, "default_workers", lambda: 2)
    assert FALLBACK != SEARCHED
    with ExitStack() as stack:

        def make(compiler=nothing, on_compiling=nothing):
            monkeypatch.setattr(module, "_prepare_all", compiler)
            return stack.enter_context(
                closing(module.BackgroundSearcher(["master"], ROSTER, on_compiling))
            )

        yield make
    assert workers() == []


def ask(searcher, bot=None, seeded=True, view=VIEW):
    return searcher.submit_move(BotTurn(bot or Fake(), view, seeded))


def test_forced_moves_and_quick_bots_start_no_worker(start):
    searcher = start()
    forced = after(
        stacked("AC", "9C 9D TD QD KD", "", "9S", kitty="QH"), "call H, discard 9S, play AC"
    ).view()
    assert (ask(searcher, jucker.new_bot("master"), view=forced).result(60),) == forced.legal
    assert ask(searcher, jucker.new_bot("expert")).result(60) == FALLBACK
    assert workers() == []


@pytest.mark.parametrize("fault", ["raises", "cheats"])
def test_a_quick_bot_that_fails_still_moves(start, caplog, fault):
    assert ask(start(), Fake("club", fault=fault)).result(60) in VIEW.legal
    assert "club failed" in caplog.text


def test_while_one_worker_compiles_expert_stands_in_and_a_seeded_game_waits(
    start, tmp_path, monkeypatch
):
    monkeypatch.setattr(module, "WARM_START_SECONDS", 0)
    told = threading.Event()
    searcher = start(partial(pass_gate, tmp_path), told.set)
    seeded = [ask(searcher) for _ in range(3)]
    assert told.wait(60)
    until(lambda: at_gate(tmp_path))
    assert ask(searcher, seeded=False).result(60) == FALLBACK
    assert len(workers()) == 1
    assert not any(move.done() for move in seeded)
    (tmp_path / "open").touch()
    assert [move.result(60) for move in seeded] == [SEARCHED] * 3
    assert ask(searcher, seeded=False).result(60) == SEARCHED


def test_workers_grow_with_demand_up_to_the_cores(start, tmp_path):
    searcher = start()
    assert [ask(searcher).result(60) for _ in range(3)] == [SEARCHED] * 3
    assert len(workers()) == 1
    moves = [ask(searcher, Fake(gate=tmp_path)) for _ in range(5)]
    until(lambda: len(at_gate(tmp_path)) == 2)
    assert ask(searcher, jucker.new_bot("expert")).result(60) == FALLBACK
    (tmp_path / "open").touch()
    assert [move.result(60) for move in moves] == [SEARCHED] * 5
    assert len(workers()) == 2


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("dies", "ended"), ("hangs", "no answer"), ("raises", "ideas"), ("cheats", "illegal")],
)
def test_a_bad_worker_costs_one_move_and_one_line(start, monkeypatch, caplog, fault, cause):
    searcher = start()
    with monkeypatch.context() as patch:
        if fault == "hangs":
            patch.setattr(module, "_MOVE_SECONDS", 0)
        assert ask(searcher, Fake(fault=fault)).result(60) == FALLBACK
    assert ask(searcher).result(60) == SEARCHED
    (line,) = caplog.text.splitlines()
    assert cause in line
    assert len(workers()) == 1


def test_a_worker_that_is_killed_as_it_thinks_is_replaced(start, tmp_path):
    searcher = start()
    move = ask(searcher, Fake(gate=tmp_path))
    until(lambda: at_gate(tmp_path))
    psutil.Process(*at_gate(tmp_path)).kill()
    assert move.result(60) == FALLBACK
    assert ask(searcher).result(60) == SEARCHED


def test_a_worker_that_can_never_start_is_not_tried_for_every_move(start, monkeypatch, caplog):
    monkeypatch.setattr("jucker.workers.on_demand_pool._BACKOFF_SECONDS", (0, 3600))
    searcher = start(no_compiler)
    assert [ask(searcher).result(60) for _ in range(20)] == [FALLBACK] * 20
    assert ["no compiler" in line for line in caplog.text.splitlines()] == [True, True]


def test_closing_ends_a_wait_for_the_compiler(start, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(module, "WARM_START_SECONDS", 0)
    searcher = start(partial(pass_gate, tmp_path))
    move = ask(searcher)
    until(lambda: at_gate(tmp_path))
    searcher.close()
    assert move.done()
    assert caplog.text == ""


def test_a_move_gets_the_worker_before_an_analysis_that_has_waited_longer(tmp_path):
    with closing(OnDemandPool(1, nothing)) as pool, ThreadPoolExecutor(3) as threads:
        pool.warming_up(None)
        threads.submit(pool.call, 60, pass_gate, tmp_path)
        until(lambda: at_gate(tmp_path))
        analysis = threads.submit(pool.call, 60, time.monotonic_ns, urgent=False)
        until(analysis.running)
        move = threads.submit(pool.call, 60, time.monotonic_ns)
        until(lambda: pool._urgent_callers)
        (tmp_path / "open").touch()
        assert move.result() < analysis.result()


def test_the_coach_says_that_it_is_waking_busy_or_broken(start, tmp_path, monkeypatch):
    async def refusal(work):
        with pytest.raises(jucker.JuckerError) as caught:
            await work
        return caught.value.code

    async def scenario():
        searcher = start(partial(pass_gate, tmp_path))
        assert await refusal(searcher.hint(VIEW)) == "coach_waking"
        (tmp_path / "open").touch()
        searcher._workers.warming_up(None)
        first = asyncio.create_task(searcher.analyse(len, "abc"))
        await asyncio.sleep(0)
        assert await refusal(searcher.analyse(len, "")) == "coach_busy"
        assert await first == 3
        assert await refusal(searcher.analyse(no_compiler)) == "coach_failed"

    monkeypatch.setattr(module, "WARM_START_SECONDS", 0.01)
    monkeypatch.setattr(module, "MAX_ANALYSES", 1)
    run(scenario)
