import json
import re

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import jucker
from support.server import Client, answer, receive, until_my_move


def cards_in(update):
    return set(re.findall(r"\b(?:[789TJQKA][CDHS]|JK)\b", json.dumps(update)))


def refusal_code(socket):
    received = receive(socket)
    assert received["type"] == "refused"
    return received["error"][0]


@pytest.mark.parametrize(
    "rules", [{}, {"preset": "railroad", "going_under": True}, {"preset": "bid"}]
)
def test_a_whole_game_sends_only_what_the_seat_may_see(shared_client, rules):
    table, updates = shared_client.new_table(**rules), []
    with shared_client.playing(table) as socket:
        while not updates or updates[-1]["view"]["winner"] is None:
            if updates:
                answer(socket, updates[-1])
            updates += until_my_move(socket)
    assert [update["version"] for update in updates] == list(range(1, len(updates) + 1))
    assert updates[0]["events"][0]["kind"] == "draw"

    download = shared_client.request(f"/api/tables/{table}/record")
    assert download.getheader("Content-Disposition").startswith("attachment")
    ended = jucker.read_record(download.text)
    assert list(ended.score) == [side["score"] for side in updates[-1]["view"]["sides"]]

    game, sent = jucker.new_game(**rules), iter(updates)
    for deal in ended.deals:
        seen = set(deal.layout.kitty[:1])
        for action in (None, *(action for _, action in deal.history)):
            game = game.act(action) if action else game.deal_as(deal.layout)
            seen |= {*game.current.hands[0], *(card for _, card in game.current.board.plays)}
            update = next(sent)
            assert update.pop("proof") is None or game.turn is None
            update["events"] = [event for event in update["events"] if event["kind"] != "draw"]
            assert set(game.current.hands[0]) <= cards_in(update) <= seen


def test_the_record_leaves_out_the_deal_that_is_on(client):
    table = client.new_table()
    with client.playing(table) as socket:
        for finished in range(3):
            while not (update := until_my_move(socket)[-1])["view"]["result"]:
                assert len(client.json(f"/api/tables/{table}/record")["deals"]) == finished
                answer(socket, update)
            answer(socket, update)


def test_every_bad_move_is_answered_and_a_double_tap_counts_once(client):
    with client.playing(client.new_table()) as socket:
        update = until_my_move(socket)[-1]
        version = update["version"]
        for move, code in [
            ("{", "bad_request"),
            (b"\xff", "bad_request"),
            (json.dumps({"type": "act"}), "bad_request"),
            (json.dumps({"type": "dance"}), "bad_request"),
            (json.dumps({"type": "leave"}), "table_is_private"),
            (json.dumps({"type": "chat", "text": "Hello?"}), "chat_is_off"),
            (json.dumps({"type": "act", "version": version, "action": "dance"}), "not_an_action"),
            (json.dumps({"type": "act", "version": version, "action": "play JH"}), "must_call"),
            (json.dumps({"type": "deal", "version": version}), "deal_is_on"),
        ]:
            socket.send(move)
            assert refusal_code(socket) == f"error.{code}"
        answer(socket, update)
        versions = [step["version"] for step in until_my_move(socket)]
        answer(socket, update)
        assert refusal_code(socket) == "error.stale_move"
        assert versions[0] == version + 1


def test_two_tabs_follow_the_same_game(client):
    table = client.new_table()
    with client.playing(table) as first:
        update = until_my_move(first)[-1]
        with client.playing(table) as second:
            sync = receive(second)
            assert sync.pop("log")[0]["kind"] == "deal"
            assert sync == {**update, "type": "sync", "events": []}
            answer(second, update)
            assert receive(first) == receive(second)


def test_only_the_owner_gets_a_seat_or_the_record(shared_client, shared_server):
    table, stranger = shared_client.new_table(), Client(shared_server)
    stranger.new_table()
    assert stranger.request(f"/api/tables/{table}/record").status == 403
    assert table not in stranger.request("/api/games").text
    for who, where, protocol, code in [
        (stranger, table, 1, "not_your_table"),
        (Client(shared_server), table, 1, "not_your_table"),
        (shared_client, "nowhere", 1, "no_such_table"),
        (shared_client, table, 2, "wrong_protocol"),
    ]:
        with who.socket(where, protocol) as socket:
            assert refusal_code(socket) == f"error.{code}"
            with pytest.raises(ConnectionClosed, match="4000"):
                receive(socket)


def test_another_site_cannot_open_the_socket(shared_client):
    with pytest.raises(InvalidStatus, match="403"):
        shared_client.socket(shared_client.new_table(), origin="http://other.test").__enter__()


def test_an_oversized_message_closes_only_that_connection(shared_client):
    table = shared_client.new_table()
    with shared_client.playing(table) as socket:
        version = until_my_move(socket)[-1]["version"]
        socket.send("x" * 5000)
        with pytest.raises(ConnectionClosed, match="1009"):
            receive(socket)
    with shared_client.playing(table) as socket:
        assert receive(socket)["version"] == version
