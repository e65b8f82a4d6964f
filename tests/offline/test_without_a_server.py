"""The whole solo game in Chromium, with the web host stopped and the browser restarted."""

import json

from playwright.sync_api import expect

import jucker
from jucker.formats.proof import verify_record
from support.device import HINT, PATIENCE_MS


def offline_device(new_device, host, **options):
    device = new_device(**options)
    device.download_all()
    host.stop()
    device.restart()
    return device


def test_a_whole_game_with_masters_a_hint_a_review_and_statistics(new_device, host):
    device = offline_device(new_device, host)
    page = device.page
    device.start_game(partner="master", opponents="master", target=2)
    device.ask_for_hint()
    page.wait_for_selector(HINT, state="attached")
    device.press("#hint")
    device.play_until("#download")
    assert device.toasts() == []  # So no simpler bot has moved for another.
    with page.expect_download() as saved:
        device.press("#download")
    game = verify_record(saved.value.path().read_bytes()).game
    assert game.winner is not None

    device.press("#review")
    page.wait_for_selector(".board")
    page.wait_for_selector("#progress", state="hidden")
    with page.expect_download() as saved:
        page.click("#download-egn")
    assert len(json.loads(saved.value.path().read_bytes())["deals"]) == len(game.deals)

    page.goto("statistics.html")
    page.wait_for_selector("main a[href*=review]")  # The game is listed once it is graded.


def test_the_scorekeeper_the_coachs_pages_and_another_variant_in_norwegian(new_device, host):
    device = offline_device(new_device, host, settings={"language": "nb"})
    page = device.page
    page.goto("./")
    page.click(".tools >> text=Poengtavle")
    for key in ("maker-0", "tricks-2"):
        page.click(f"[data-key={key}]")
    expect(page.locator(".side-score b")).to_have_text(["0", "2"])

    page.goto("calculator.html?hand=JH,JD,AH,KH,AS&up=9H")
    page.wait_for_selector("#headline[data-state=ready]")
    expect(page.locator("#headline")).to_contain_text("alene")

    page.goto("learn.html")
    page.click("a[href$='id=defend']")
    page.wait_for_selector("#next-button")
    page.goto("puzzles.html")
    page.wait_for_selector("#hand")
    page.goto("rules.html?preset=buck")
    page.wait_for_selector(".rulebook")

    device.start_game("bid", partner="expert", opponents="master")
    device.play_until("#next-deal")
    assert device.toasts() == []  # So no simpler bot has moved for another.

    page.goto("scorekeeper.html")
    expect(page.locator(".side-score b")).to_have_text(["0", "2"], timeout=PATIENCE_MS)


def test_a_hint_does_not_wait_behind_a_review(new_device):
    device = new_device()
    device.download_all()
    game, bot = jucker.new_game(target=100, seed=1), jucker.new_bot("novice")
    while game.winner is None:
        game = game.deal() if game.turn is None else game.act(bot.choose(game.view()))
    device.start_game()
    review = device.context.new_page()
    review.goto("review.html")
    file = {"name": "long.json", "mimeType": "", "buffer": jucker.write_record(game).encode()}
    review.set_input_files("[type=file]", file)
    review.wait_for_selector(".board")
    device.ask_for_hint()
    device.page.wait_for_selector(HINT, state="attached")
    expect(review.locator("#progress")).to_be_visible()
