from itertools import count

import pytest

from support.command import complaint
from support.server import Client


@pytest.fixture(scope="module")
def server(shared_server):
    return shared_server


def test_health_and_headers(client):
    assert client.request("/healthz").status == 200
    policy = client.request("/").getheader("Content-Security-Policy")
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert client.request("/api/games").getheader("Cache-Control") == "no-store"
    script = client.request("/static/table/main.js")
    assert script.getheader("Content-Type").startswith("text/javascript")


def test_a_closing_slash_leads_to_the_page_and_never_to_another_host(client):
    leads = {"/rules/?preset=bid": "/rules?preset=bid", "//other.test/": "/other.test"}
    assert {path: client.request(path).getheader("Location") for path in leads} == leads


def test_the_token_is_in_a_private_cookie_and_never_stored(client, server):
    response = client.request("/api/tables", {})
    token = client.cookie.partition("=")[2]
    assert "HttpOnly" in response.getheader("Set-Cookie")
    assert token not in response.text
    assert all(token.encode() not in path.read_bytes() for path in server.data.iterdir())


@pytest.mark.parametrize("headers", [{"Origin": "http://other.test"}, {"Host": "other.test"}])
def test_other_sites_are_refused(client, headers):
    assert client.request("/api/tables", {}, headers).status == 403


@pytest.mark.parametrize(
    ("path", "body", "status", "words"),
    [
        ("/api/tables", {"rules": {"preset": "bid", "joker": True}}, 400, "does not apply"),
        ("/api/tables", {"partner": "cmd:anything"}, 400, "There is no bot"),
        ("/api/tables", {"opponents": "pimc:50"}, 400, "master, loose, tight, master:N."),
        ("/api/tables", {"partner": "master:5001"}, 400, "from 1 to 5000"),
        ("/api/tables", {"partner": "master:x"}, 400, "from 1 to 5000"),
        ("/api/tables", {"seed": 1}, 400, "Bad request at seed"),
        ("/api/tables", b"[" * 5000, 400, "Bad request at JSON"),
        ("/api/tables", b" " * 500_001, 413, "500 kB"),
        ("/api/tables", {"name": " \u200b "}, 400, "A name needs 1 to 24"),
        ("/api/tables/nowhere", None, 404, "no game"),
        ("/api/games?skip=-1", None, 400, "at skip: a whole number from 0"),
        ("/api/games?limit=51", None, 400, "at limit: a whole number from 1 to 50"),
        ("/api/tables/nowhere/record", None, 404, "no game"),
        ("/api/tables", None, 405, "does not take a GET"),
        ("/api/text/fr", None, 400, "no language"),
        ("/api/nothing", None, 404, "no such page"),
        ("/api/scorekeeper", {"names": ["x" * 25]}, 400, "at most 24"),
        ("/api/scorekeeper", {"deals": [{"maker": 0}] * 1001}, 400, "at most 1000 items"),
        ("/api/scorekeeper", {"deals": [{"maker": 0, "trick": 3}]}, 400, "trick: this request"),
        ("/api/scorekeeper", {"dealer": "1"}, 400, "Bad request at dealer"),
        ("/api/review/deal", {"record": {}, "players": [None, "x" * 25]}, 400, "at players.1"),
        ("/api/scorekeeper", {"deals": [{"maker": 0, "tricks": [6]}]}, 400, "add up to 5"),
        ("/nothing", None, 404, "<!doctype html>"),
    ],
    ids=count(),
)
def test_bad_requests_name_their_cause(client, path, body, status, words):
    response = client.request(path, body)
    assert response.status == status
    assert words in response.text


def test_recent_games_are_listed_newest_first(server):
    client = Client(server)
    tables = [client.new_table() for _ in range(6)]
    pages = [client.json(f"/api/games?limit=4&skip={skip}") for skip in (0, 4)]
    assert [game["table"] for page in pages for game in page["games"]] == tables[::-1]
    assert [page["more"] for page in pages] == [True, False]


def test_a_code_is_found_as_people_type_it(client):
    code = client.new_table()
    for typed in (code.lower(), f"{code[:4]}-{code[4:]}", f"%20{code[:4]}%20{code[4:]}."):
        assert client.json(f"/api/tables/{typed}") == {"table": code, "link": None}
    for game, status in (("1", 200), ("2", 404), ("0", 400), ("x", 400), ("9" * 30, 400)):
        assert client.request(f"/api/tables/{code}/record?game={game}").status == status


def test_a_port_in_use_gets_one_line(server, tmp_path):
    line = complaint("--port", server.port, "--data", tmp_path, "--no-browser")
    assert f"Port {server.port} is in use" in line
    line = complaint("serve", "--port", 0, "--metrics-port", server.port, "--data", tmp_path)
    assert "another with --metrics-port" in line
