"""The browser's host under plain Python, with its storage in a dictionary."""

import asyncio
import hashlib
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from jucker import JuckerError
from jucker.browser.host import BrowserHost, PageConnection
from jucker.site import downloads
from jucker.storage.migrations import MIGRATIONS
from support.inline_host import InlineSearcher
from support.server import CLUBS
from support.tables import run


class Storage:
    def __init__(self):
        self.token, self.chunks, self.is_full, self.chunks_written = "", {}, False, []

    async def revision(self):
        return self.token

    async def load(self):
        return self.token, b"".join(self.chunks[number] for number in sorted(self.chunks))

    async def save(self, old, new, count, changed):
        await asyncio.sleep(0)
        if self.is_full:
            raise JuckerError("device_full")
        if old != self.token:
            return False
        self.token, self.chunks = new, {n: (self.chunks | changed)[n] for n in range(count)}
        self.chunks_written.append(len(changed))
        return True


class Tab:
    def __init__(self, storage):
        self.host = BrowserHost(storage, InlineSearcher())

    async def ask(self, path, body=None):
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        return json.loads((await self.host.request(path, data))[1])

    async def new_table(self, **rules):
        code = (await self.ask("tables", {"rules": rules, **CLUBS}))["table"]
        await self.open(code)
        self.send(type="deal", version=0)
        await self.until_turn()
        return code

    async def open(self, code):
        self._inbox = asyncio.Queue()
        self._connection = PageConnection(lambda text: self._inbox.put_nowait(json.loads(text)))
        self.closing = asyncio.create_task(self.host.connect(code, self._connection))

    async def close(self):
        self._connection.dismiss()
        await self.closing

    def send(self, **request):
        self._connection.receive(json.dumps(request))

    async def until_turn(self):
        while True:
            message = await self._inbox.get()
            view = message.get("view", {})
            if view.get("legal") or view.get("result"):
                self.update = message
            if view.get("legal") or view.get("result") or message["type"] == "refused":
                return message

    async def move(self, choice=0):
        legal = self.update["view"]["legal"]
        request = {"type": "act", "action": legal[choice]} if legal else {"type": "deal"}
        self.send(**request, version=self.update["version"])
        return await self.until_turn()

    async def until_choice(self):
        while len(self.update["view"]["legal"]) < 2:
            await self.move()

    async def games(self):
        return (await self.ask("games"))["games"]


def test_tabs_that_write_at_once_lose_nothing():
    async def scenario():
        storage = Storage()
        tabs = [Tab(storage) for _ in range(3)]
        codes = await asyncio.gather(*(tab.new_table() for tab in tabs))
        for _ in range(8):
            await asyncio.gather(*(tab.move() for tab in tabs))
        later = Tab(storage)
        assert {game["table"] for game in await later.games()} == set(codes)
        for tab, code in zip(tabs, codes, strict=True):
            await later.open(code)
            assert (await later.until_turn())["view"] == tab.update["view"]
            await later.close()

    run(scenario)


def test_a_tab_that_is_behind_is_sent_away_and_changes_nothing():
    async def scenario():
        storage = Storage()
        ahead, behind = Tab(storage), Tab(storage)
        await behind.open(await ahead.new_table())
        await behind.until_turn()
        await ahead.move()
        before = storage.token
        assert (await behind.move(-1))["error"][0] == "error.open_in_other_tab"
        assert (await behind.closing)[0] == 4001
        assert storage.token == before

    run(scenario)


def test_a_move_that_was_not_saved_is_not_shown_and_can_be_made_again():
    async def scenario():
        tab = Tab(storage := Storage())
        await tab.new_table()
        storage.is_full = True
        assert (await tab.move())["error"][0] == "error.device_full"
        storage.is_full = False
        assert (await tab.move())["type"] == "step"

    run(scenario)


def test_a_move_saves_only_a_few_chunks_of_a_large_database():
    async def scenario():
        tab = Tab(storage := Storage())
        for _ in range(700):
            await tab.ask("tables", {})
        await tab.new_table()
        storage.chunks_written.clear()
        await tab.move()
        assert max(storage.chunks_written) <= 4 < len(storage.chunks) / 3

    run(scenario)


def test_games_from_a_newer_app_are_left_alone():
    async def scenario():
        await Tab(storage := Storage()).new_table()
        with closing(sqlite3.connect(":memory:")) as newer:
            newer.deserialize((await storage.load())[1])
            newer.execute(f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
            storage.chunks = {0: (image := newer.serialize())}
        assert (await Tab(storage).ask("tables", {}))["error"][0] == "error.app_too_old"
        assert storage.chunks == {0: image}

    run(scenario)


def test_an_import_adds_what_is_new_and_keeps_both_ways_that_a_game_went():
    async def scenario():
        phone, tablet = Tab(Storage()), Tab(Storage())

        async def copy(source, target):
            data = json.dumps(await source.ask("export", {"lessons": {"first": True}})).encode()
            imported = await target.ask("import", data)
            assert imported["page"] == {"lessons": {"first": True}}
            return imported["games"]

        code = await phone.new_table(target=1)
        while phone.update["view"]["winner"] is None:
            await phone.move()
        await phone.move()
        await phone.ask("tables", {})
        assert [await copy(phone, tablet) for _ in range(2)] == [2, 0]
        await phone.move()
        await phone.until_choice()
        assert (await copy(tablet, phone), await copy(phone, tablet) > 0) == (0, True)
        before = len(await phone.games())

        await tablet.open(code)
        assert (await tablet.until_turn())["view"] == phone.update["view"]
        await phone.move(0)
        await tablet.move(-1)
        assert [await copy(phone, tablet) for _ in range(2)] == [1, 0]
        games = await tablet.games()
        assert len(games) == before + 1
        assert [await copy(tablet, phone) for _ in range(2)] == [1, 0]
        assert await copy(phone, tablet) == 0
        assert len(await phone.games()) == len(await tablet.games()) == before + 1
        (second_table,) = {game["table"] for game in games if len(game["table"]) > len(code)}
        for table, played in ((code, tablet), (second_table, phone)):
            expected = played.update["view"]
            await (reader := Tab(tablet.host._store._storage)).open(table)
            assert (await reader.until_turn())["view"] == expected

    run(scenario)


def signed(content):
    checksum = hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
    return json.dumps({"format": "jucker-data/1", "sha256": checksum, "content": content}).encode()


def with_value(table, column, value):
    """Changes the first row of an SQL table, and renews the checksum."""

    def spoil(data):
        content = json.loads(data)["content"]
        content["rows"][table][0][column] = value
        return signed(content)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda _: b"", "not_a_backup"),
        (lambda _: b"\xff\xd8\xff\xe0", "not_a_backup"),
        (lambda _: b"[" * 100_000, "not_a_backup"),
        (lambda _: b'{"format": "jucker/1"}', "not_a_backup"),
        (lambda data: data[:-9], "backup_damaged"),
        (lambda data: data.replace(b"standard", b"joker"), "backup_damaged"),
        (lambda data: data.replace(b"data/1", b"data/2"), "app_too_old"),
        (lambda data: signed(json.loads(data)["content"] | {"schema": 99}), "app_too_old"),
        (lambda data: signed(json.loads(data)["content"] | {"rows": {}}), "backup_damaged"),
        (lambda data: signed(json.loads(data)["content"] | {"schema": "1"}), "backup_damaged"),
        (lambda data: signed(json.loads(data)["content"] | {"page": {"a": 1}}), "backup_damaged"),
        (
            lambda data: signed(json.loads(data.replace(b'[["', b'[["../'))["content"]),
            "backup_damaged",
        ),
        (with_value("steps", 2, 2**64), "backup_damaged"),
        (with_value("steps", 2, "first"), "backup_damaged"),
        (with_value("games", 2, float("inf")), "backup_damaged"),
        (with_value("games", 4, '["only one name"]'), "backup_damaged"),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(spoil, code):
    async def scenario():
        source, target = Tab(Storage()), Tab(storage := Storage())
        await source.new_table()
        data = json.dumps(await source.ask("export", {})).encode()
        assert (await target.ask("import", spoil(data)))["error"][0] == f"error.{code}"
        assert storage.token == ""

    run(scenario)


def test_a_game_that_was_damaged_before_the_export_costs_no_other():
    async def scenario():
        source, target = Tab(Storage()), Tab(Storage())
        await source.new_table()
        await source.new_table()
        data = with_value("tables", 1, "{")(json.dumps(await source.ask("export", {})))
        assert (await target.ask("import", data))["games"] == 2
        assert len(await target.games()) == 1

    run(scenario)


def test_it_answers_as_a_server_does(client):
    sheet = {
        "rules": {"preset": "buck"},
        "deals": [{"maker": 0, "dropped": [1], "tricks": [3, 0, 1, 1]}],
    }
    requests = [
        ("scorekeeper", sheet),
        ("scorekeeper", {"dealer": 9}),
        ("rulebook", {"rules": {"preset": "bid"}}),
        ("tables", {"partner": "pimc:50"}),
        ("tables/NOSUCH/review", None),
        ("games?limit=x", None),
        ("statistics", None),
        ("puzzles/mine", None),
        ("lessons/nothing", None),
        ("review", b"hello"),
    ]

    async def scenario():
        tab = Tab(Storage())
        for path, body in requests:
            expected = client.json(f"/api/{path}", body)
            expected.pop("text", None)
            assert await tab.ask(path, body) == expected
        assert (await tab.ask("scorekeeper", {"deals": 3}))["error"][0] == "error.bad_request"
        assert (await tab.ask("tables", {"name": "Ann"}))["error"][0] == "error.needs_server"

    run(scenario)


def test_a_first_game_needs_no_numpy():
    script = "import sys; sys.modules['numpy'] = None; import jucker.browser.host, jucker.bots.club"
    assert subprocess.call([sys.executable, "-c", script]) == 0


@pytest.mark.parametrize(
    ("script", "words"),
    [("open('file', 'w')", "not the file that Jucker pins"), ("exit('no network')", "no network")],
)
def test_a_download_that_fails_or_differs_is_refused(script, words):
    with pytest.raises(JuckerError, match=words):
        downloads._fetched("Pyodide", [sys.executable, "-c", script], "0" * 64)
