"""Accounts on a real server: devices, codes, downloading and deleting."""

import json
import sqlite3
import time
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

import jucker
from support.released import (
    GUEST,
    client_with,
    every_release,
    lost,
    read_json,
    restore_database,
    saved_games,
)
from support.server import CLUBS, Client, Server, answer, patched, receive, until_my_move


def account(client, name="Ann"):
    """Returns the recovery code."""
    return client.json("/api/account", {"name": name, "face": "king"})["recovery_code"]


def second_device(client, other=None):
    other = other or Client(client.server)
    code = client.json("/api/account/link", {})["code"]
    assert other.request("/api/account/sign-in", {"code": code.lower()}).status == 200
    return other


def games(client):
    return {game["table"] for game in client.json("/api/games")["games"]}


def send(socket, kind, **fields):
    socket.send(json.dumps({"type": kind, **fields}))


def until(socket, kind):
    while (message := json.loads(socket.recv(timeout=20)))["type"] != kind:
        pass
    return message


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        until(socket, "nothing")
    return closed.value.rcvd.code


def stored_text(server):
    with closing(sqlite3.connect(server.data / "jucker.sqlite3")) as db:
        return "\n".join(db.iterdump())


def test_games_and_a_live_seat_follow_from_both_devices(shared_client, shared_server):
    phone = Client(shared_server)
    first, second = shared_client.new_table(), phone.new_table()
    evening = phone.json("/api/events", {"id": "a", "name": "Friday"})["evening"]
    account(shared_client)
    with phone.playing(second) as socket:
        hand, guest_cookie = until_my_move(socket)[-1]["view"]["hand"], phone.cookie
        second_device(shared_client, phone)
        assert close_code(socket) == 1013
    assert games(shared_client) == games(phone) == {first, second}
    with shared_client.playing(second) as socket:
        assert until_my_move(socket)[-1]["view"]["hand"] == hand
    assert shared_client.json(f"/api/events/{evening}")["organiser"]
    assert phone.json("/api/account")["account"]["name"] == "Ann"
    phone.cookie = guest_cookie
    assert games(phone) == set()


@pytest.mark.parametrize("which", [0, 1], ids=["the first device", "a later one"])
def test_a_signed_out_device_loses_everything_at_once(shared_client, which):
    table = shared_client.new_table()
    account(shared_client)
    devices = [shared_client, second_device(shared_client)]
    gone, kept = devices[which], devices[1 - which]
    code = gone.json("/api/account/link", {})["code"]
    removal = {"kind": "device", "id": gone.json("/api/account")["device"]}
    thief = Client(shared_client.server)
    account(thief)
    thief.request("/api/account/remove", removal)
    with gone.playing(table) as socket:
        receive(socket)
        kept.request("/api/account/remove", removal)
        assert close_code(socket) == 1013
    with gone.socket(table) as socket:
        assert close_code(socket) == 4000
    assert (games(gone), games(kept)) == (set(), {table})
    assert gone.json("/api/account/data")["tables"] == []
    for route in ("link", "recovery", "profile", "passkeys/options"):
        assert gone.request(f"/api/account/{route}", {}).status == 403
    assert (
        Client(shared_client.server).request("/api/account/sign-in", {"code": code}).status == 403
    )
    gone.request("/api/account/delete", {})
    assert games(kept) == {table}


def test_a_code_works_once_and_a_recovery_code_is_replaced(client, server):
    recovery = account(client)
    replaced, link = (client.json("/api/account/link", {})["code"] for _ in range(2))
    statuses = []
    for code in (replaced, link, link, "", f" {recovery.lower()} ", recovery):
        statuses.append(
            (last := Client(server).request("/api/account/sign-in", {"code": code})).status
        )
    assert statuses == [403, 200, 403, 403, 200, 200]  # The first answer may have been lost.
    renewed, arrived = json.loads(last.text)["recovery_code"], Client(server)
    arrived.cookie = last.getheader("Set-Cookie").partition(";")[0]
    arrived.request("/api/account")
    assert Client(server).request("/api/account/sign-in", {"code": recovery}).status == 403
    assert Client(server).json("/api/account/whose", {"code": renewed}) == {"name": "Ann"}
    assert "already" in client.json("/api/account/sign-in", {"code": renewed})["text"]
    assert len(client.json("/api/account")["devices"]) == 4
    for secret in (renewed, renewed.replace("-", ""), client.cookie.partition("=")[2]):
        assert secret not in stored_text(server)


def test_a_link_expires_and_guessing_is_limited(tmp_path):
    command = patched(app_one_time__SECONDS=0.01)
    with Server(tmp_path, command=command, flags=["--public-url", "https://club.test"]) as server:
        client, guesser = Client(server), Client(server)
        account(client)
        code = client.json("/api/account/link", {})["code"]
        time.sleep(0.02)
        assert "expired" in guesser.json("/api/account/sign-in", {"code": code})["text"]
        statuses = [guesser.request("/api/account/whose", {"code": "B"}).status for _ in range(60)]
        assert set(statuses) == {403, 429}


@pytest.mark.parametrize("credential", [{}, {"id": 7}, {"id": "AA", "rawId": "AA", "response": 1}])
def test_a_passkey_that_is_nonsense_is_refused(shared_client, shared_server, credential):
    account(shared_client)
    own = {"Origin": shared_server.url}
    for who, route in [(shared_client, "passkeys"), (Client(shared_server), "sign-in/passkey")]:
        assert who.request(f"/api/account/{route}/options", {}, own).status == 200
        assert who.request(f"/api/account/{route}", {"credential": credential}, own).status == 403


def test_the_download_has_finished_deals_and_nothing_of_the_one_that_is_on(shared_client):
    table = shared_client.new_table()
    with shared_client.playing(table) as socket:
        while not (update := until_my_move(socket)[-1])["view"]["result"]:
            answer(socket, update)
        answer(socket, update)
        receive(socket)
    (listed,) = shared_client.json("/api/account/data")["tables"]
    game = jucker.read_record(json.dumps(listed["games"][0]["record"]))
    assert (len(game.deals), game.turn) == (1, None)


def test_deleting_takes_a_player_out_and_the_others_game_goes_on(client, server):
    friend, own = Client(server), client.new_table()
    assert friend.json("/api/account")["id"] is None
    recovery = account(client, "Zebedee")
    owner = client.json("/api/account")["id"]
    table = client.new_table({**CLUBS, "name": "Zebedee"}, target=2)
    with client.socket(table) as leaver, friend.socket(table) as socket:
        send(socket, "join", name="Bo")
        send(socket, "sit", seat=1)
        while until(leaver, "room")["people"][-1]["seat"] != 1:
            pass
        send(leaver, "chat", text="Zebedee was here")
        send(leaver, "deal", version=0)
        update = receive(socket)
        assert client.request("/api/account/delete", {}).status == 200
        assert close_code(leaver) == 4000
        while not (update["type"] != "refused" and update["view"]["over"]):
            if update["type"] != "refused" and (
                update["view"]["legal"] or update["view"]["result"]
            ):
                answer(socket, update)
            update = receive(socket)
    assert jucker.read_record(friend.request(f"/api/tables/{table}/record").text).over
    for trace in ("Zebedee", owner, own):
        assert trace not in stored_text(server)
    assert (games(client), client.json("/api/account")["account"]) == (set(), None)
    assert Client(server).request("/api/account/sign-in", {"code": recovery}).status == 403


@every_release
def test_a_released_cookie_takes_its_games_to_an_account(release, tmp_path):
    promised = read_json(release / "saved-games.json")
    with Server(restore_database(release, tmp_path), seed=None) as server:
        old, new = client_with(server, GUEST), Client(server)
        account(new)
        second_device(new, old)
        assert lost(promised, saved_games(new, promised["tables"])) == []
