import pytest

from support.command import complaint
from support.server import Client, Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("data"))
    yield running
    assert running.kill() == ""


def test_health_and_headers(client):
    assert client.request("/healthz").status == 200
    assert "default-src 'self'" in client.request("/").getheader("Content-Security-Policy")
    script = client.request("/static/table/main.js")
    assert script.getheader("Content-Type").startswith("text/javascript")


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
        ("/api/tables", {"opponents": "pimc:50"}, 400, "expert, master, master:N."),
        ("/api/tables", {"partner": "master:5001"}, 400, "from 1 to 5000"),
        ("/api/tables", {"partner": "master:x"}, 400, "from 1 to 5000"),
        ("/api/tables", {"seed": 1}, 400, "Bad request at seed"),
        ("/api/tables", b"[" * 5000, 400, "Bad request at JSON"),
        ("/api/tables", b" " * 500_001, 413, "500 kB"),
        ("/api/tables/nowhere/record", None, 404, "no game"),
        ("/api/text/fr", None, 400, "no language"),
        ("/api/nothing", None, 404, "no such page"),
        ("/api/scorekeeper", {"names": ["x" * 25]}, 400, "at most 24"),
        ("/api/scorekeeper", {"deals": [{"maker": 0, "tricks": [6]}]}, 400, "add up to 5"),
        ("/nothing", None, 404, "<!doctype html>"),
    ],
    ids=range(14),
)
def test_bad_requests_name_their_cause(client, path, body, status, words):
    response = client.request(path, body)
    assert response.status == status
    assert words in response.text


def test_recent_games_are_listed_newest_first(server):
    client = Client(server)
    tables = [client.new_table() for _ in range(6)]
    assert [game["table"] for game in client.json("/api/tables")["tables"]] == tables[:0:-1]


def test_a_port_in_use_gets_one_line(server, tmp_path):
    line = complaint("--port", server.port, "--data", tmp_path, "--no-browser")
    assert f"Port {server.port} is in use" in line
