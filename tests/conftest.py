from pathlib import Path

import pytest
from hypothesis import settings

from support.server import Client, Server

settings.register_profile("jucker", derandomize=True, deadline=None, database=None)
settings.load_profile("jucker")

FIRST_FILES = (
    "browser/test_whole_games.py",
    # While one process plays those games, another compiles the kernel here, and so only once.
    "bots/test_bot_games.py",
    "cli/test_train.py",
    "offline/test_without_a_server.py",
    "wasm/test_under_pyodide.py",
    "offline/test_saved_games.py",
    "offline/test_installing.py",
    "offline/test_download_and_update.py",
    "offline/test_firefox_and_webkit.py",
    "browser/test_friends.py",
    "browser/test_evening.py",
    "offline/test_evening_in_a_hall.py",
    "browser/test_daily_page.py",
    "browser/test_club.py",
    "browser/test_table.py",
    "browser/test_other_browsers.py",
    "browser/test_iphone.py",
    "server/test_crashes.py",
    "browser/test_site_pages.py",
    "browser/test_learn_pages.py",
    "browser/test_review_page.py",
    "test_doc_commands.py",
    "cli/test_arena.py",
    "bots/test_strong_bots.py",
)
"""The files that take over half a minute. Started late, one would leave the other cores idle."""


def pytest_collection_modifyitems(items):
    places = {Path(__file__).parent / name: place for place, name in enumerate(FIRST_FILES)}
    items.sort(key=lambda item: places.get(item.path, len(places)))


@pytest.fixture
def server(tmp_path):
    """A server of the test's own, so that its seeded deals do not depend on other tests."""
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture
def client(server):
    return Client(server)


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    """One server for a file's tests that pass with any deals, and beside other players' data."""
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def shared_client(shared_server):
    """A new player at the shared server."""
    return Client(shared_server)
