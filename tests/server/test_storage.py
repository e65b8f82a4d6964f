import asyncio
import sqlite3
from contextlib import closing

import pytest

import jucker
from jucker.tables import table as table_module
from jucker.tables.seats import solo_seats
from jucker.tables.store import FILE_NAME, Saved
from jucker.tables.table import Listener, Table
from support.command import complaint
from support.server import answer, receive, until_my_move
from support.thinking import at_once


def test_a_killed_server_resumes_at_the_last_move_shown(client, server):
    table = client.new_table()
    last = None
    for moves in (1, 4, 7):
        with client.socket(table) as socket:
            update = until_my_move(socket)[-1]
            if last:
                assert (update["version"], update["view"]) == (last["version"], last["view"])
            for _ in range(moves):
                answer(socket, update)
                last = update = until_my_move(socket)[-1]
            server.kill()
        server.start()
    with client.socket(table) as socket:
        receive(socket)
        answer(socket, last)
        assert receive(socket)["version"] == last["version"] + 1
        server.kill()
    server.start()
    with client.socket(table) as socket:
        # It was killed among the bots' moves, which they now take up again.
        assert until_my_move(socket)[-1]["version"] > last["version"]


def test_a_move_that_cannot_be_saved_is_not_shown_and_can_be_made_again(monkeypatch):
    monkeypatch.setattr(table_module, "_RETRY_SECONDS", 0)

    async def scenario():
        game = next(
            game for seed in range(50) if (game := jucker.new_game(seed=seed).deal()).turn == 0
        )
        saved, sent, failing = [], asyncio.Queue(), {2, 3}

        async def save(version, _game):
            if version in failing:
                failing.remove(version)
                raise jucker.JuckerError("storage", path="games", cause="disk is full")
            saved.append(version)

        table = Table(Saved(game, solo_seats(game.rules, "club", "club"), 1), save, at_once)
        await table.join(Listener(0, lambda update: sent.put_nowait((update, list(saved)))))
        with pytest.raises(jucker.JuckerError, match="disk is full"):
            await table.act(0, 1, "pass")
        assert table.game == game
        await table.act(0, 1, "pass")
        updates = [await sent.get() for _ in range(4)]
        return [(update["type"], on_disk) for update, on_disk in updates]

    assert asyncio.run(scenario()) == [
        ("sync", []),
        ("step", [2]),
        ("refused", [2]),
        ("step", [2, 3]),
    ]


def test_a_damaged_game_is_reported_and_the_others_still_open(client, server):
    damaged, sound = client.new_table(), client.new_table()
    with closing(sqlite3.connect(server.data / FILE_NAME)) as database, database:
        database.execute("INSERT INTO steps VALUES (?, 1, '{')", (damaged,))
    with client.socket(damaged) as socket:
        assert receive(socket)["error"][0] == "error.table_damaged"
    assert [game["table"] for game in client.json("/api/tables")["tables"]] == [sound]


def test_unusable_data_gets_one_line_and_is_left_alone(tmp_path):
    def serve(folder):
        return complaint("serve", "--port", 0, "--data", folder, "--no-browser")

    path = tmp_path / FILE_NAME
    path.write_bytes(b"holiday photos" * 100)
    assert "not a database" in serve(tmp_path)
    assert path.read_bytes() == b"holiday photos" * 100
    assert "a file stands where a folder is needed" in serve(path)

    path.unlink()
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    assert "newer Jucker" in serve(tmp_path)
