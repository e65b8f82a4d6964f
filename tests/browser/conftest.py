"""Fixtures that start Chromium and make players."""

import pytest
from playwright.sync_api import sync_playwright

from support.browser import Player, launch


@pytest.fixture(scope="module")
def browser():
    # The scope is one module, because no other test can start an event loop while Playwright runs.
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser, server):
    """Makes players. The test fails if one meets a script error or loads from another host."""
    players = []

    def make(*size, **options):
        players.append(Player(browser, server, *size, **options))
        return players[-1]

    yield make
    for player in players:
        player.context.close()
        assert player.problems == []
