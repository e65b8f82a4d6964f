import pytest
from playwright.sync_api import sync_playwright

from support.browser import Player, launch


@pytest.fixture(scope="module")
def browser():
    # Not for the whole run: while Playwright is open, no other test can start an event loop.
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser, server):
    """Makes players. None of them may meet a script error or load from another host."""
    players = []

    def make(*size, **options):
        players.append(Player(browser, server, *size, **options))
        return players[-1]

    yield make
    for player in players:
        player.context.close()
        assert player.problems == []
