"""The coach over HTTP and the socket, on a server that cannot import Numba itself."""

import json

import pytest

import jucker
from support.coach import played_by
from support.fake_bots import without_numba
from support.games import stacked
from support.server import Client, Server, answer, receive, until_my_move
from support.tables import stack_table

POSITION = {"rules": {}, "hand": "JH JD AH KH AS", "upcard": "QH", "dealer": 3, "actions": []}
RUBBISH = stacked("9C TC 9D TS QS", "JH JD AH KS AS", kitty="KH", target=2)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), command=without_numba()) as running:
        while Client(running).request("/api/advice", POSITION).status == 503:
            pass
        yield running


def record_of(game):
    return json.loads(jucker.write_record(game))


def play_out(socket, update):
    while not update["view"]["result"]:
        answer(socket, update)
        update = until_my_move(socket)[-1]
    return update


def test_advice_for_a_position(client):
    advice = client.json("/api/advice", {**POSITION, "actions": ["PASS"]})
    assert (advice["position"]["seat"], advice["options"][0]["action"]) == (1, "call H alone")
    assert client.json("/api/advice", advice["position"]) == advice


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("advice", {**POSITION, "upcard": "JH"}, "it is the upcard"),
        ("advice", {**POSITION, "hand": "JH JH AH KH AS"}, "appears twice"),
        ("advice", {**POSITION, "hand": "JH JD"}, "has 2 cards"),
        ("advice", {**POSITION, "score": [10, 0]}, "already ended"),
        ("advice", {**POSITION, "actions": ["call S"]}, "entry 1: In the first round"),
        ("advice", {**POSITION, "actions": ["pass"] * 8}, "entry 8: The dealer may not pass"),
        ("advice", {**POSITION, "actions": ["pass"] * 2000}, "limit of 10 kB"),
        ("advice", {**POSITION, "seat": 2}, "seat 0's turn"),
        ("advice", b"[", "Not valid JSON"),
        ("review", b"hello", "no game that Jucker can read"),
        ("review", b"[1, 2]", "no game that Jucker can read"),
        ("review", POSITION, "no game that Jucker can read"),
        ("review", b" ", "it is empty"),
        ("review", {"deals": []}, '"format" is missing'),
        ("review", b"{deals}", "Not valid JSON at line 1"),
        ("review", record_of(jucker.new_game()), "no deal to review"),
        ("review/deal", {"record": record_of(jucker.new_game())}, "exactly one deal"),
        ("review/deal", {"record": record_of(RUBBISH), "seat": 4}, "from 0 to 3"),
        ("review/deal", {"record": record_of(RUBBISH), "players": ["A"]}, "have 4 names"),
        ("practice", {"record": record_of(RUBBISH), "place": 2}, "no decision number 2"),
        ("practice", {"position": {}}, '"rules" is missing'),
        ("puzzles", {"rules": {"preset": "whist"}}, "no preset"),
        ("puzzles/mine", None, "Finish a game first"),
        ("convert/egn", record_of(jucker.new_game("buck")), "buck"),
    ],
)
def test_bad_requests_get_their_cause(client, path, body, cause):
    response = client.request(f"/api/{path}", body)
    assert 400 <= response.status < 500
    assert cause.lower() in json.loads(response.text)["text"].lower()


def test_a_position_that_no_deal_fits_costs_no_worker(client):
    # The dealer, who has the upcard, has shown out of trumps.
    story = ["call H", "discard ??", "play JH", "play 9H", "play TH", "play 9C"]
    refused = client.json("/api/advice", {**POSITION, "hand": "JD AH KH AS", "actions": story})
    assert "No deal fits" in refused["text"]
    assert client.request("/api/advice", POSITION).status == 200


def test_a_deal_that_is_on_is_not_reviewed_nor_a_strangers_game(client, server):
    table = client.new_table()
    with client.playing(table) as socket:
        update = until_my_move(socket)[-1]
        assert "no deal to review" in client.json(f"/api/tables/{table}/review")["text"]
        answer(socket, play_out(socket, update))
        until_my_move(socket)
        outline = client.json(f"/api/tables/{table}/review")
    assert (len(outline["deals"]), len(outline["record"]["deals"]), outline["seat"]) == (1, 1, 0)
    assert Client(server).request(f"/api/tables/{table}/review").status == 403


def test_a_spot_is_played_again_with_hints_and_take_backs_that_are_stored(client):
    game = played_by("club", stacked(score=[7, 8]))
    place = len(game.current.history) - 17
    spot = game.rewound(place - 1)
    table = client.json("/api/practice", {"record": record_of(game), "place": place})["table"]
    with client.socket(table) as socket:
        first = receive(socket)
        assert (first["view"]["seat"], first["view"]["legal"]) == (spot.turn, list(spot.legal))
        assert [side["score"] for side in first["view"]["sides"]] == [7, 8]
        socket.send(json.dumps({"type": "hint", "version": 1}))
        while (hint := json.loads(socket.recv(timeout=20)))["type"] != "hint":
            pass
        assert sorted(one["action"] for one in hint["options"]) == sorted(spot.legal)
        answer(socket, first)
        socket.send(json.dumps({"type": "undo", "version": until_my_move(socket)[-1]["version"]}))
        back = receive(socket)
    with client.socket(table) as socket:
        assert receive(socket) == back
        assert back["view"] == first["view"]
        play_out(socket, back)
    assert jucker.read_record(client.request(f"/api/tables/{table}/record").text).score != (7, 8)
    assert client.json("/api/games")["games"] == []


def test_statistics_and_puzzles_come_from_ones_own_finished_games(client, server):
    table, _unfinished = client.new_table(target=2), client.new_table()
    end = played_by("expert", RUBBISH.act("call H alone"))
    stack_table(server, table, RUBBISH, ", ".join(action for _, action in end.current.history))
    before, after = client.json("/api/statistics"), client.json("/api/statistics", {})
    assert (before["games"], before["won"], before["ungraded"], after["ungraded"]) == (1, 0, 1, 0)
    assert after == client.json("/api/statistics", {})
    totals = after["totals"]
    assert (totals["calls"], totals["euchred"], totals["loners"], totals["blunder"]) == (1, 1, 1, 1)
    (deal,) = client.json(f"/api/tables/{table}/review")["deals"]
    decisions = client.json("/api/review/deal", {"record": deal["record"]})["decisions"]
    assert totals["cost"] == pytest.approx(sum(d["cost"] for d in decisions if d["seat"] == 0))
    mine = client.json("/api/puzzles/mine?number=7")
    assert (mine["played"], mine["options"][0]["action"]) == ("call H alone", "pass")
    assert Client(server).json("/api/statistics")["games"] == 0
