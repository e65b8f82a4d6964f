"""The daily deals in a real browser."""

import re

from playwright.sync_api import expect

from support.browser import PHONE
from support.server import Client, answer, until_my_move


def test_a_day_is_played_once_and_shared_with_no_card(visit, server):
    player = visit(PHONE)
    page = player.page
    player.context.set_default_timeout(120_000)  # The first search compiles.
    page.goto("/daily")
    player.press("#play")
    player.play_until("#next-deal")
    expect(page.locator("#title")).to_contain_text("Deal 1 of 8")
    assert page.locator("#hint:visible, #undo:visible").count() == 0
    page.goto("/daily")
    expect(page.locator("#play")).to_have_text("Go on with deal 2 of 8")
    client = Client(server)  # Tapping through all eight would take a minute.
    client.cookie = "{name}={value}".format(**player.context.cookies()[0])
    with client.socket(client.json("/api/daily")["table"]) as socket:
        while (update := until_my_move(socket)[-1])["view"]["game"] < 8:
            answer(socket, update)
    player.press("#play")
    player.play_until("#leave")
    player.press("#leave")
    text = page.locator("#share").input_value()
    assert re.fullmatch(
        r"Jucker [\d-]+: me \S+, Master \S+ [🔻⬜🟢]{8} http\S+/daily\?day=[\d-]+", text
    )
    expect(page.locator(".streak")).to_have_text("1 day in a row")
    assert page.locator("#play").count() == 0
    assert player.accessibility_violations() == []
    page.get_by_role("link", name="Deal 8").click()
    expect(page.locator(".card").first).to_be_visible(timeout=60_000)
    expect(page.locator("#luck thead th")).to_have_text(["Chance to win", "Deal 8"])


def test_a_day_that_has_not_come_says_so(visit):
    page = visit(PHONE).page
    page.goto("/daily?day=2999-01-01")
    expect(page.locator("[role=alert]")).to_contain_text("There are daily deals from")
    expect(page.get_by_role("button", name="Try again")).to_be_hidden()
    page.get_by_role("link", name="Today").click()
    expect(page.locator("#play")).to_be_visible()
