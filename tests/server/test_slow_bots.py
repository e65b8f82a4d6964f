"""Tables, and whole programs, whose bots take their time."""

import asyncio
import signal
import subprocess
import sys
from concurrent.futures import Future

import psutil
import pytest

import jucker
from jucker.game.dealing import derived_seed
from jucker.tables.seats import solo_seats
from jucker.tables.store import Saved
from jucker.tables.table import Listener, Table
from support.games import stacked
from support.server import ENGLISH, Client, Server, answer, until_my_move
from support.thinking import at_once, endless_compiler, until, without_numba


def table_with(think):
    async def save(_version, _game):
        pass

    game = stacked(dealer=0)
    return Table(Saved(game, solo_seats(game.rules, "club", "club"), 1), save, think)


def test_while_a_bot_thinks_its_table_answers_and_another_plays():
    async def scenario():
        thoughts, heard, elsewhere = asyncio.Queue(), asyncio.Queue(), asyncio.Queue()

        def slowly(_turn):
            thought = Future()
            thought.set_running_or_notify_cancel()
            thoughts.put_nowait(thought)
            return thought

        table, first = table_with(slowly), Listener(0, lambda _: None)
        await table.join(first)
        abandoned = await thoughts.get()
        with pytest.raises(jucker.JuckerError, match="turn"):
            await table.act(0, 1, "pass")
        await table_with(at_once).join(Listener(0, elsewhere.put_nowait))
        assert [(await elsewhere.get())["type"] for _ in range(2)] == ["sync", "step"]

        await table.leave(first)
        await table.join(Listener(0, heard.put_nowait))
        assert (await heard.get())["version"] == 1
        abandoned.set_result(table.game.legal[-1])
        overtaken = await thoughts.get()
        await table.act(1, 1, "pass")
        overtaken.set_result("pass")
        await thoughts.get()
        return table.game.current.history

    assert asyncio.run(asyncio.wait_for(scenario(), 60)) == ((1, "pass"),)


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
    master.choose(stacked().view())  # On a cold cache, compile here, where nothing times out.
    server = Server(tmp_path, command=without_numba())
    try:
        client = Client(server)
        table = client.new_table({"partner": master.name, "opponents": master.name})
        with client.socket(table) as socket:
            play_a_deal(socket)
        (deal,) = jucker.read_record(client.request(f"/api/tables/{table}/record").text).deals
        assert psutil.Process(server.process.pid).children()
    finally:
        assert server.kill() == ""  # A stand-in would have been logged.
    game = jucker.new_game().deal_as(deal.layout)
    for seat, action in deal.history:
        assert seat == 0 or action == master.choose(game.view())
        game = game.act(action)


def stop(process, how):
    """Stops it once its worker compiles. Returns its stderr when all of its family are gone."""
    assert "compiling\n" in process.stdout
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
    server = Server(tmp_path, seed=None, command=without_numba(endless_compiler))
    try:
        client = Client(server)
        with client.socket(client.new_table({"opponents": "master:5000"})) as socket:
            bots = play_a_deal(socket)["view"]["bots"]
            assert bots == [None, "master:5000", "master", "master:5000"]
            assert stop(server.process, how) == ""
    finally:
        server.process.kill()


def test_the_terminal_does_not_wait_for_the_compiler(tmp_path):
    record = tmp_path / "game.json"
    command = [*without_numba(endless_compiler), "play", "--opponents", "pimc:9", "--save", record]
    done = subprocess.run(
        command, input=b"1\n" * 999, capture_output=True, env=ENGLISH, timeout=120, check=True
    )
    assert done.stderr == b""
    assert jucker.read_record(record.read_bytes()).winner is not None
