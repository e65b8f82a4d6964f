"""Tables, and whole programs, whose bots take their time."""

import asyncio
import signal
import subprocess
import sys

import psutil
import pytest

import jucker
from jucker.bots import prepare
from jucker.game.dealing import derived_seed
from support.fake_bots import at_gate, until, without_numba
from support.games import stacked
from support.server import ENGLISH, Client, Server, answer, until_my_move
from support.tables import FakeListener, run, table_of


def test_while_a_bot_thinks_its_table_answers_and_another_plays():
    async def scenario():
        moves, game = asyncio.Queue(), stacked(dealer=0)

        async def slowly(_turn):
            moves.put_nowait(move := asyncio.Future())
            return await asyncio.shield(move)  # A worker goes on, even if nobody waits for it.

        table = table_of(game, "Ann", "Bo", bot_move=slowly)
        ann, bo = FakeListener(table, "Ann"), FakeListener(table, "Bo")
        await table.change_room(ann, lambda seating: seating.cover(1, True))
        abandoned = await moves.get()
        with pytest.raises(jucker.JuckerError, match="turn"):
            await table.act(ann, 1, "pass")
        await FakeListener(table_of(game, "Cy"), "Cy").next("step")

        await table.leave(ann)
        await table.leave(bo)
        bo = FakeListener(table, "Bo")
        abandoned.set_result(game.legal[-1])
        overtaken = await moves.get()
        await table.change_room(bo, lambda seating: seating.cover(1, False))
        await table.act(bo, 1, "pass")
        overtaken.set_result("pass")
        await moves.get()
        assert table.state.game.current.history == ((1, "pass"),)

    run(scenario)


def play_a_deal(socket):
    while not (update := until_my_move(socket)[-1])["view"]["result"]:
        answer(socket, update)
    return update


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_real_master_moves_from_a_worker_of_a_server_without_numba(tmp_path):
    master = jucker.new_bot("master:20", seed=derived_seed(derived_seed(1, "table 0"), "bots"))
    prepare("master")  # On a cold cache, compile here, where nothing times out.
    server = Server(tmp_path, command=without_numba())
    try:
        client = Client(server)
        table = client.new_table({"partner": master.name, "opponents": master.name})
        with client.playing(table) as socket:
            play_a_deal(socket)
        (deal,) = jucker.read_record(client.request(f"/api/tables/{table}/record").text).deals
        assert psutil.Process(server.process.pid).children()
    finally:
        assert server.kill() == ""  # A fallback would have been logged.
    game = jucker.new_game().deal_as(deal.layout)
    for seat, action in deal.history:
        assert seat == 0 or action == master.choose(game.view())
        game = game.act(action)


def stop(process, how):
    """Returns its stderr, once it and all its children have ended."""
    family = psutil.Process(process.pid).children(recursive=True)
    assert family
    if how == "kill":
        process.kill()
    else:
        for member in (*family, process):  # As a terminal does.
            member.send_signal(signal.SIGINT)
    process.wait(60)
    until(lambda: all(map(has_ended, family)))
    return process.communicate()[1]


NO_SIGINT = pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C would reach pytest too")


@pytest.mark.parametrize("how", ["kill", pytest.param("interrupt", marks=NO_SIGINT)])
def test_a_game_goes_on_while_a_worker_compiles_and_leaves_no_orphan(tmp_path, how):
    server = Server(tmp_path, seed=None, command=without_numba(tmp_path))
    try:
        client = Client(server)
        with client.playing(client.new_table({"opponents": "master:5000"})) as socket:
            bots = play_a_deal(socket)["view"]["bots"]
            assert bots == [None, "master:5000", "master", "master:5000"]
            until(lambda: at_gate(tmp_path))
            assert stop(server.process, how) == ""
    finally:
        server.process.kill()


def test_the_terminal_does_not_wait_for_the_compiler(tmp_path):
    record = tmp_path / "game.json"
    command = [*without_numba(tmp_path), "play", "--opponents", "pimc:9", "--save", record]
    done = subprocess.run(
        command, input=b"1\n" * 999, capture_output=True, env=ENGLISH, timeout=120, check=True
    )
    assert done.stderr == b""
    assert jucker.read_record(record.read_bytes()).winner is not None
