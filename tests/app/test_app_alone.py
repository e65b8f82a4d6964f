"""The app with no server: plain calls, on one thread."""

import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

import jucker
from jucker.app import App
from jucker.app.coaching import NewPractice
from jucker.app.interfaces import Quota
from jucker.app.lobby import NewTable
from jucker.app.reviews import DealToReview
from jucker.app.table_requests import Act, Chat, Deal, Hint, Join, Level, Salt, Settings
from jucker.storage.database import Database
from support.inline_host import InlineSearcher, InlineStore, Player
from support.tables import run

SHORT_GAME = NewTable({"target": 3}, partner="club", opponents="novice")


@pytest.fixture
def app(tmp_path, monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("A thread was started."))
    with closing(Database(tmp_path)) as db:
        yield App(InlineStore(db), InlineSearcher(), ["Rita"], seed=1)


async def play_by_hints(app, player):
    """Plays a whole game, always as the coach advises. Returns its code and the last view."""
    code = await app.lobby.create(player, SHORT_GAME)
    async with app.lobby.connect(code, player) as table:
        await table.handle(Deal(0))
        while True:
            update = await player.next("step")
            version, view = update["version"], update["view"]
            if view["winner"] is not None:
                return code, view
            if view["result"]:
                await table.handle(Deal(version))
            elif view["legal"]:
                await table.handle(Hint(version))
                options = (await player.next("hint"))["options"]
                assert sorted(option["action"] for option in options) == sorted(view["legal"])
                await table.handle(Act(version, options[0]["action"]))


def test_a_game_is_played_with_hints_and_then_reviewed(app):
    async def scenario():
        ann = Player("ann")
        code, view = await play_by_hints(app, ann)
        record = jucker.read_record(await app.history.record(ann, code))
        assert list(record.score) == [side["score"] for side in view["sides"]]
        (listed,) = (await app.history.past_games(ann))["games"]
        assert (listed["table"], listed["won"]) == (code, record.winner == 0)

        outline = await app.reviews.outline_table(ann, code)
        assert len(outline["deals"]) == len(record.results)
        graded = await app.reviews.grade_deal(ann, DealToReview(outline["deals"][0]["record"]))
        mine = [decision for decision in graded["decisions"] if decision["seat"] == 0]
        assert mine
        assert [decision["cost"] for decision in mine] == [0] * len(mine)

        assert (await app.statistics.summary(ann))["ungraded"] == 1
        assert (await app.statistics.grade_next(ann))["ungraded"] == 0
        with pytest.raises(jucker.JuckerError, match="another browser"):
            await app.reviews.outline_table(Player("bob"), code)

    run(scenario, seconds=600)


def test_friends_meet_and_each_request_spends_its_quota(app):
    async def scenario():
        ann, bob = Player("ann"), Player("bob")
        code = await app.lobby.create(ann, NewTable(name="Ann"))
        async with (
            app.lobby.connect(code, ann) as anns,
            app.lobby.connect(code.lower(), bob) as bobs,
        ):
            await bobs.handle(Join("Bob"))
            await anns.handle(Level(1, " rita "))
            await bobs.handle(Chat("Hei"))
            while not (lines := (await ann.next("chat"))["lines"]):
                pass
            assert [(line["name"], line["text"]) for line in lines] == [("Bob", "Hei")]
        async with app.lobby.connect(code, late := Player("cat")):
            assert (await late.next("room"))["seats"][1]["level"] == "Rita"
        await app.coaching.practice(bob, NewPractice())
        assert ann.spent == [Quota.NEW_TABLES, Quota.TALK]
        assert bob.spent == [Quota.TALK, Quota.TALK, Quota.NEW_TABLES]

    run(scenario)


@pytest.mark.parametrize(
    ("make", "english", "norwegian"),
    [
        (lambda: Salt("1.1", "a" * 16 + "\n"), "at salt: 16 to 64", "ved salt: 16 til 64"),
        (lambda: Settings(timer=601), "from 0 to 600", "fra 0 til 600"),
    ],
)
def test_a_request_checks_its_own_limits(make, english, norwegian):
    with pytest.raises(jucker.JuckerError, match=english) as refused:
        make()
    assert norwegian in refused.value.text("nb")


def test_it_runs_without_what_a_browser_lacks(tmp_path):
    lacking = "fastapi starlette pydantic numba psutil filelock multiprocessing resource ssl"
    script = f"""
import sys
sys.modules.update(dict.fromkeys({lacking.split()}))
sys.path.append({str(Path(__file__).parents[1])!r})
import asyncio, importlib, pathlib, pkgutil, jucker.app
from jucker.app.lobby import NewTable
from jucker.app.table_requests import Deal
from jucker.storage.database import Database
from support.inline_host import InlineSearcher, InlineStore, Player

for module in pkgutil.iter_modules(jucker.app.__path__):
    importlib.import_module(f"jucker.app.{{module.name}}")

async def main():
    app, ann = jucker.app.App(InlineStore(Database(pathlib.Path())), InlineSearcher()), Player("a")
    code = await app.lobby.create(ann, NewTable(partner="expert", opponents="expert"))
    async with app.lobby.connect(code, ann) as table:
        await table.handle(Deal(0))
        while not (view := (await ann.next("step"))["view"])["legal"] and not view["result"]:
            pass
        print("played")

asyncio.run(main())
"""
    command = [sys.executable, "-c", script]
    done = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True, timeout=60, check=False
    )
    assert (done.stdout, done.stderr) == ("played\n", "")
