"""Each limit refuses at once and says why, and what one client does harms no other."""

import json
import socket as sockets
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from support.fake_bots import until
from support.server import Client, Server, answer, patched, receive, until_my_move

PROXIED = ["--public-url", "https://cards.test"]


def from_address(server, address):
    """As the proxy would tell it. The addresses are those kept for documentation."""
    return Client(server, {"X-Forwarded-For": address})


def dismissal(socket):
    """The last refusal, and the close code."""
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            last = json.loads(socket.recv(timeout=20))
    return last["error"][0].removeprefix("error."), closed.value.rcvd.code


def test_a_flood_is_refused_and_then_cut_off(shared_client):
    table = shared_client.new_table()
    with shared_client.playing(table) as other:
        update = until_my_move(other)[-1]
        with shared_client.socket(table, max_queue=None) as flood:
            with suppress(ConnectionClosed):
                for _ in range(2000):
                    flood.send('{"type": "ping"}')
            _sync, refused = receive(flood), receive(flood)
            assert (refused["request"], refused["error"][0]) == (None, "error.too_fast")
            assert dismissal(flood) == ("too_fast", 1013)
        answer(other, update)
        assert receive(other)["type"] == "step"


def test_chat_has_a_rate_of_its_own_that_a_new_connection_does_not_reset(shared_client):
    table = shared_client.json("/api/tables", {"name": "Ann"})["table"]
    heard = []
    for _ in range(2):
        with shared_client.socket(table) as socket:
            for _ in range(19):
                socket.send('{"type": "chat", "text": "Hi"}')
            socket.send('{"type": "ping"}')
            while (told := json.loads(socket.recv(timeout=20)))["type"] != "pong":
                heard.append(told)
    refusals = [told for told in heard if told["type"] == "refused"]
    assert {(told["request"], told["error"][0]) for told in refusals} == {
        ("chat", "error.too_fast")
    }
    assert len(refusals) + sum(told.get("earlier") is False for told in heard) == 38


def test_one_address_has_limits_that_spare_the_others(tmp_path):
    command = patched(server_rate_limits__MAX_SOCKETS_AN_ADDRESS=2)
    with Server(tmp_path, command=command, flags=PROXIED) as server:
        greedy, other = from_address(server, "2001:db8::1"), from_address(server, "192.0.2.2")
        answers = [greedy.request("/api/tables", {}) for _ in range(44)]
        assert [answer.status for answer in answers[:40]] == [201] * 40
        assert (answers[-1].status, answers[-1].getheader("Retry-After").isdecimal()) == (429, True)
        assert from_address(server, "2001:db8::2").request("/api/tables", {}).status == 429
        table, own = other.new_table(), json.loads(answers[0].text)["table"]

        with greedy.playing(own), greedy.playing(own), greedy.socket(own) as third:
            assert dismissal(third) == ("too_many_connections", 1013)
            with other.playing(table) as socket:
                assert receive(socket)["type"] == "step"

        statuses = [greedy.request(f"/api/tables/GUESS{number}").status for number in range(45)]
        assert (statuses[0], statuses[-1]) == (404, 429)
        assert other.request(f"/api/tables/{table}").status == 200


def test_a_full_server_says_so_and_has_room_again_when_a_table_is_left(tmp_path):
    command = patched(server_rate_limits__MAX_SOCKETS=3, app_lobby__MAX_OPEN_TABLES=2)
    with Server(tmp_path, command=command) as server:
        client = Client(server)
        tables = [client.new_table() for _ in range(3)]
        with client.playing(tables[0]):
            with client.playing(tables[1]) as socket:
                update = until_my_move(socket)[-1]
                with client.socket(tables[2]) as refused:
                    assert dismissal(refused) == ("too_many_tables", 1013)
                assert "2 tables open" in client.json("/api/tables", {})["text"]
                with client.playing(tables[0]), client.socket(tables[0]) as refused:
                    assert dismissal(refused) == ("server_full", 1013)
            # The table leaves memory, and comes back from storage.
            until(lambda: client.request("/api/tables", {}).status == 201)
            with client.playing(tables[1]) as socket:
                assert receive(socket)["view"] == update["view"]


def test_a_watcher_who_reads_nothing_is_dropped_and_the_game_goes_on(server, client):
    table = client.json("/api/tables", {"name": "Ann", "partner": "random", "opponents": "random"})
    stalled = sockets.socket()
    stalled.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
    stalled.connect(("127.0.0.1", server.port))
    with ExitStack() as stack:
        host = stack.enter_context(client.socket(table["table"]))
        options = {"sock": stalled, "max_queue": 4, "close_timeout": 0}
        watcher = stack.enter_context(Client(server).socket(table["table"], **options))
        watcher.send('{"type": "join", "name": "Sloth"}')
        host.send('{"type": "sit", "seat": null}')
        host.send('{"type": "deal", "version": 0}')
        for _ in range(20_000):
            told = json.loads(host.recv(timeout=20))
            if told["type"] == "room" and told["people"][-1]["away"]:
                break
            if "view" in told and told["view"]["result"]:
                answer(host, told)
        assert told["people"][-1]["name"] == "Sloth"
        assert told["version"] > 200


def test_a_socket_without_a_cookie_is_told_so(shared_client):
    table = shared_client.new_table()
    shared_client.cookie = "jucker_player=short"
    with shared_client.socket(table) as socket:
        assert dismissal(socket) == ("no_cookie", 4000)
