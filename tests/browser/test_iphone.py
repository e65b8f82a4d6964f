"""What an iPhone needs, imitated in Chromium: safe areas, large fields, and no sound or socket."""

import re

import pytest
from playwright.sync_api import expect

from jucker.pages.routes import WEB
from support.browser import PHONE
from support.friends import join, make_table, play_together
from support.games import stacked

UPRIGHT = ((393, 852), {"top": 59, "right": 0, "bottom": 34, "left": 0})
SIDEWAYS = ((852, 393), {"top": 0, "right": 59, "bottom": 21, "left": 59})
PATHS = "/ /games /review /statistics /calculator /learn /learn/first /puzzles /rules /scorekeeper"
# What scrolls is checked against the top edge at the page's start, and the bottom at its end.
COVERED = """(insets) => {
  document.getAnimations().forEach((one) => one.effect.getTiming().iterations < 9 && one.cancel());
  const parts = `a, button, select, input, h1, dialog, .toasts p, .error-banner, .paper, .contents,
    #game :is(.card, .nameplate, .side, .trump, #caption)`;
  const scrolled = ".dialog-body *, .contents *";
  const shown = [...document.querySelectorAll(parts)].filter(
    (part) => part.checkVisibility() && part.clientWidth > 1 && !part.matches(scrolled));
  const past = (edge) => shown.filter((part) => edge(part.getBoundingClientRect()) > 1);
  scrollTo(0, 0);
  const found = past((box) => Math.max(
    insets.top - box.top, insets.left - box.left, box.right + insets.right - innerWidth));
  scrollTo(0, document.body.scrollHeight);
  found.push(...past((box) => box.bottom + insets.bottom - innerHeight));
  return found.map((part) => part.outerHTML.slice(0, 80));
}"""
SMALL_FIELDS = """() => [...document.querySelectorAll(
  "select, textarea, input:not([type=radio], [type=checkbox], [type=file])")]
  .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)
  .map((field) => field.outerHTML)"""
SOCKETS_THAT_HANG = """
window.WebSocket = class extends EventTarget { static OPEN = 1; readyState = 0; close() {} };
"""


@pytest.fixture(params=[UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def iphone(request, visit):
    """A player with a notch. Its `check()` fails if the notch covers anything or a field zooms."""
    size, insets = request.param
    player = visit(size, locale="nb", reduced_motion="reduce")
    page = player.page
    player.context.new_cdp_session(page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )

    def check():
        assert page.evaluate(COVERED, insets) + page.evaluate(SMALL_FIELDS) == [], page.url

    player.check = check
    return player


def test_every_page_and_the_menu_keep_within_the_safe_area(iphone):
    for path in (*PATHS.split(), "/nothing"):
        iphone.page.goto(path, wait_until="networkidle")
        iphone.check()
    iphone.page.locator(".site-header button").last.click()
    expect(iphone.page.locator(".site-menu")).to_be_visible()
    iphone.check()


def test_the_table_its_dialogs_and_its_review_keep_within_the_safe_area(iphone):
    page = iphone.page
    iphone.open_table(stacked("JH JD AH KH AS", kitty="9H"))
    for dialog in ("rules", "settings"):
        iphone.press(f"[data-key={dialog}]")
        expect(page.locator("dialog[open]")).to_be_visible()
        iphone.check()
        page.keyboard.press("Escape")
    iphone.press("#hint")
    expect(page.locator("#show-prices")).to_be_visible(timeout=120_000)
    iphone.play_until("#next-deal", each_turn=iphone.check)
    assert iphone.out_of_view() == []
    iphone.press("#review")
    expect(page.locator("#verdict h2")).to_be_visible(timeout=120_000)
    iphone.check()


def test_the_lobby_the_chat_and_toasts_keep_within_the_safe_area(iphone, visit):
    page, guest = iphone.page, visit()
    link = make_table(iphone, "Ann")
    iphone.check()
    iphone.press("#start")
    iphone.wait()
    join(guest, link, "Wilhelmine Wågsæther-Moe")
    expect(page.locator(".toasts p").first).to_be_visible()
    iphone.check()
    for dialog in ("people", "chat"):
        iphone.press(f"[data-key={dialog}]")
        expect(page.locator("dialog[open]")).to_be_visible()
        iphone.check()
        page.keyboard.press("Escape")


def test_a_frame_shows_whose_turn_it_is_with_the_sound_off(visit):
    players = [visit(PHONE, settings={"sound": False}, reduced_motion="reduce") for _ in range(2)]
    join(players[1], make_table(players[0], "Ann"), "Bo", 1)
    players[0].press("#start")
    seen = []

    def frames():
        width = "getComputedStyle(game, '::after').borderTopWidth"
        return {player.page.evaluate(width) for player in players}

    play_together(players, "#next-deal", lambda *_: seen.append(frames()))
    assert {"4px", "0px"} in seen
    assert frames() == {"0px"}


def test_a_blocked_socket_is_told_from_a_stopped_server_and_the_table_opens_when_it_can(
    visit, server
):
    player, blocked = visit(PHONE), [True]
    page, banner = player.page, player.page.locator("#error-banner")
    page.route_web_socket(
        "**/socket*", lambda socket: socket.close() if blocked else socket.connect_to_server()
    )
    page.goto(f"/table/{player.context.request.post('/api/tables', data={}).json()['table']}")
    expect(banner).to_contain_text("iCloud Private Relay", timeout=20_000)
    server.kill()
    expect(banner).to_contain_text("No contact with the server", timeout=20_000)
    server.start()
    blocked.clear()
    player.wait()
    expect(banner).to_be_empty()


def test_a_socket_that_hangs_is_explained_too(iphone):
    page = iphone.page
    iphone.context.add_init_script(SOCKETS_THAT_HANG)
    page.clock.install()
    table = iphone.context.request.post("/api/tables", data={}).json()["table"]
    with page.expect_response("**/api/player"):
        page.goto(f"/table/{table}")
    for _ in range(100):
        if not page.inner_text("#error-banner"):
            page.clock.run_for(1000)
    expect(page.locator("#error-banner")).to_contain_text("Privat trafikk")
    iphone.check()


def test_each_property_that_needs_a_prefix_has_it():
    sheets = "\n".join(sheet.read_text(encoding="utf-8") for sheet in WEB.rglob("*.css"))
    names = "user-select|backdrop-filter|mask-image|print-color-adjust|box-decoration-break"
    plain = re.findall(rf"(?<= )(?:{names}): .*", sheets)
    assert plain
    assert re.findall(rf"(?<= -webkit-)(?:{names}): .*", sheets) == plain
