"""`jucker admin` beside a running server, expiry, metrics and logs."""

import errno
import json
import re
import sqlite3
from contextlib import closing
from http.client import HTTPConnection
from unittest.mock import Mock
from urllib.request import ProxyHandler, build_opener

import pytest
from websockets.exceptions import ConnectionClosed

from jucker.errors import JuckerError
from jucker.server.open_tables import read_open_tables
from jucker.storage.backup import stored_file
from jucker.storage.database import Database
from support.command import jucker_command
from support.fake_bots import until
from support.server import CLUBS, Client, Server, answer, free_port, receive, until_my_move


def admin(server, *arguments):
    done = jucker_command("admin", *arguments, "--data", server.data)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def ask(socket, awaited, **request):
    socket.send(json.dumps(request))
    while awaited not in socket.recv(timeout=20):
        pass


def test_a_report_leads_to_a_new_name_and_a_ban(tmp_path):
    port = free_port()
    server = Server(tmp_path / "data", flags=["--log", "--metrics-port", port])
    try:
        host, rude = Client(server), Client(server)
        table = host.new_table({**CLUBS, "name": "Ann"})
        rude.json("/api/account", {"name": "Rude"})
        with host.socket(table) as own, rude.socket(table) as socket:
            ask(socket, "Rude", type="join", name="Rude")
            ask(socket, "insult", type="chat", text="an insult")
            ask(own, "notice.reported", type="report", person=2, reason="Abuse")
            listed = admin(server, "reports")
            (player,) = re.findall(r"Rude \((\w+)\), by \w+: Abuse\n> Rude: an insult\n", listed)
            assert player in admin(server, "players", "rud")
            admin(server, "rename", player, "Polite", "--keep")
            assert "operator has set" in rude.json("/api/account/profile", {"name": "Rude"})["text"]
            admin(server, "ban", player, "--reason", "Abuse\x1b[2J")
            with pytest.raises(ConnectionClosed):
                ask(socket, "nothing", type="ping")
        for path, body in [
            ("queue", {"name": "X"}),
            ("tables", {}),
            ("lobby", None),
            ("events", None),
        ]:
            assert rude.request(f"/api/{path}", body).status == 403
        with rude.socket(table) as socket:
            assert "banned" in socket.recv(timeout=20)
        assert rude.json("/api/account/data")["account"]["name"] == "Polite"
        assert "\x1b" not in admin(server, "bans")
        admin(server, "unban", player)
        assert rude.request("/api/lobby").status == 200

        with host.playing(host.new_table()) as socket:
            answer(socket, until_my_move(socket)[-1])
            ask(socket, "pong", type="ping")
        metrics = (
            build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/metrics").read().decode()
        )
        assert "jucker_open_reports 1.0" in metrics
        assert "jucker_move_seconds_count 1.0" in metrics
        assert 'jucker_responses_total{status="403"} 4.0' in metrics
        assert host.request("/metrics").status == 404
        admin(server, "close", 1)
        assert admin(server, "reports") == "There are no reports.\n"
    finally:
        log = server.kill()
    assert "A player was reported" in log
    for secret in (table, "insult", "Rude", player, rude.cookie.partition("=")[2]):
        assert secret not in log + metrics


def test_a_backup_of_a_running_server_serves_its_games(client, server, tmp_path):
    table = client.new_table()
    with client.playing(table) as socket:
        version = until_my_move(socket)[-1]["version"]
        (tmp_path / "restored").mkdir()
        admin(server, "backup", tmp_path / "restored/jucker.sqlite3")
    assert [path.name for path in (tmp_path / "restored").iterdir()] == ["jucker.sqlite3"]
    with Server(tmp_path / "restored") as client.server, client.playing(table) as socket:
        assert until_my_move(socket)[-1]["version"] == version


def test_only_abandoned_tables_go_and_only_when_the_operator_asks(client, server):
    def left():
        return {game["table"] for game in client.json("/api/games")["games"]}

    abandoned, recent, finished = client.new_table(), client.new_table(), client.new_table(target=1)
    standing, daily = (
        client.new_table({**CLUBS, "name": "Ann"}),
        client.json("/api/daily", {})["table"],
    )
    with client.socket(standing) as socket:
        ask(socket, "Sundays", type="keep", title="Sundays")
    with client.playing(finished) as socket:
        while not (update := until_my_move(socket)[-1])["view"]["over"]:
            answer(socket, update)
    with closing(sqlite3.connect(server.data / "jucker.sqlite3")) as db, db:
        db.execute("UPDATE games SET updated = 0 WHERE code != ?", (recent,))
    assert "would be deleted: 1." in admin(server, "prune", "--days", 30)
    assert server.kill() == ""
    server.start()
    assert abandoned in left()
    assert server.kill() == ""
    with Server(server.data, flags=["--expire-days", 30]) as client.server:
        until(lambda: left() == {recent, finished, standing})
        assert client.json("/api/privacy")["expire_days"] == 30
        assert "deleted: 1." in admin(server, "prune", "--days", 30, "--finished", "--yes")
        assert left() == {recent, standing}
        assert client.json("/api/daily")["table"] == daily
    server.start()


def test_an_old_table_is_not_pruned_while_someone_plays_at_it(client, server):
    table = client.new_table()
    with client.playing(table) as socket:
        update = until_my_move(socket)[-1]
        with closing(sqlite3.connect(server.data / "jucker.sqlite3")) as db, db:
            db.execute("UPDATE games SET updated = 0")
        until(lambda: read_open_tables(server.data) == {table})
        assert "deleted: 0." in admin(server, "prune", "--days", 30, "--yes")
        answer(socket, update)
        assert receive(socket)["type"] == "step"
    until(lambda: not read_open_tables(server.data))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ban", "abc"], 'No player has the id "abc"'),
        (["close", "7"], "no report 7"),
        (["backup", "missing/copy"], "missing"),
        (["reports", "--data", "elsewhere"], "no Jucker database"),
        (["prune"], "--days"),
    ],
)
def test_mistakes_get_one_clear_line(shared_server, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    done = jucker_command("admin", arguments[0], "--data", shared_server.data, *arguments[1:])
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert cause in done.stderr
    assert not (tmp_path / "elsewhere").exists()


def test_files_of_another_user_are_named_as_the_cause(tmp_path, monkeypatch):
    """The refusals are faked, because root is refused nothing."""
    Database(tmp_path).close()
    with monkeypatch.context() as patch:
        patch.setattr("os.access", lambda *_: False)
        with pytest.raises(JuckerError, match=r"may not read and write .*jucker\.sqlite3"):
            Database(tmp_path)
        patch.setattr("pathlib.Path.is_file", Mock(side_effect=PermissionError(errno.EACCES, "")))
        with pytest.raises(JuckerError, match=r"Cannot read .*permission was denied"):
            stored_file(tmp_path)


def test_someone_who_closes_the_page_leaves_the_queue(client, server):
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("POST", "/api/queue", json.dumps({"name": "Ann"}))
        until(lambda: client.json("/api/lobby")["waiting"])
    until(lambda: not client.json("/api/lobby")["waiting"])
    with closing(sqlite3.connect(server.data / "jucker.sqlite3")) as db:
        assert db.execute("SELECT count(*) FROM tables").fetchone() == (0,)
