"""The routes of evenings and the daily deals, on a real server."""

import json
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.server import Client, Server, patched

NEW = {"id": "a", "name": "Friday", "players": ["A", "B", "C", "D"], "rounds": 2, "deals": 2}


def new_evening(client, **settings):
    return "/api/events/" + client.json("/api/events", NEW | settings)["evening"]


def test_a_request_that_is_sent_again_makes_one_evening_and_deleting_ends_it(
    shared_client, shared_server
):
    shared_client.request("/api/player", {})
    path, stranger = new_evening(shared_client), Client(shared_server)
    assert new_evening(shared_client) == path
    assert len(shared_client.json("/api/events")["evenings"]) == 1
    assert stranger.json("/api/events")["evenings"] == []
    assert stranger.json(path.lower())["organiser"] is None
    for route, body in [("delete", {}), ("next", {}), ("trail", None), ("link?organiser", None)]:
        assert stranger.request(f"{path}/{route}", body).status == 403
    assert shared_client.request(f"{path}/delete", {}).status == 200
    assert shared_client.request(path).status == 404


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("", {"type": "next", "round": 0}, "id"),
        ("", {"id": "x", "type": "dance"}, "dance"),
        ("", {"id": "x", "type": "add", "names": ["\ud800"]}, "JSON"),
        ("", {"id": "x", "type": "leave", "player": 10**30}, "not on the list"),
        ("", {"id": "x", "type": "clear", "round": 1, "table": 1, "seen": 0}, "has not begun"),
        ("", {"id": "x", "type": "settings", "name": " "}, "needs a name"),
        ("?wait=26", None, "wait"),
        ("/deals", None, "page"),
    ],
)
def test_bad_requests_name_their_cause(shared_client, route, body, cause):
    answer = shared_client.request(new_evening(shared_client) + route, body)
    assert answer.status in (400, 404)
    assert cause in json.loads(answer.text)["text"]


@pytest.mark.skipif(sys.platform == "win32", reason="It has no SIGINT for one process")
def test_a_waiting_page_is_answered_by_a_change_and_by_the_servers_stopping(client, server):
    path = new_evening(client)
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(client.json, f"{path}?wait=25&tag={client.json(path)['tag']}")
        tag = client.json(path, {"id": "x", "type": "next", "round": 0})["tag"]
        assert waiting.result()["round"] == 1
        waiting = pool.submit(client.json, f"{path}?wait=25&tag={tag}")
        for _ in range(20):  # Time for that request to arrive.
            client.request("/healthz")
        server.process.send_signal(signal.SIGINT)
        assert waiting.result()["tag"] == tag
    server.process.wait()


def test_an_online_evening_goes_on_after_a_kill_with_nobody_connected(tmp_path):
    with Server(tmp_path) as server:
        organiser = Client(server)
        path = new_evening(organiser, format="duplicate")
        for number, phone in enumerate((organiser, Client(server)), 1):
            phone.json(path, {"id": "join", "type": "join", "player": number})
        view = organiser.json(path, {"id": "start", "type": "next", "round": 0})
    waits = ("ARRIVAL_SECONDS", "PATIENCE_SECONDS")
    impatient = patched(**{f"tables_automatic_moves__{name}": 0.01 for name in waits})
    with Server(tmp_path, command=impatient) as organiser.server:
        while view["stage"] != "finished":
            view = organiser.json(f"{path}?wait=15&tag={view['tag']}")
    assert [row["played"] for row in view["standings"]] == [2, 2]


def test_the_daily_table_is_its_players_alone(shared_client, shared_server):
    table = shared_client.json("/api/daily", {})["table"]
    assert shared_client.json("/api/daily")["table"] == table
    assert Client(shared_server).json("/api/daily")["table"] is None
    assert Client(shared_server).request(f"/api/tables/{table}/review").status == 403
