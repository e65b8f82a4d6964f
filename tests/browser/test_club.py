"""The club in real browsers: passkeys, and strangers behind a real Caddy."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, PHONE
from support.evening_pages import press
from support.fake_bots import until
from support.friends import play_together
from support.server import Server, free_port, is_open, patched

CADDYFILE = Path(__file__).parents[2] / "deploy/Caddyfile"


@pytest.fixture
def public_port():
    return free_port()


@pytest.fixture
def server(tmp_path, public_port):
    flags = ["--public-url", f"https://club.test:{public_port}", "--contact", "<b>ask Ann</b>"]
    command = patched(players_matching__WAIT_SECONDS=1.0)
    with Server(tmp_path / "data", None, command, flags) as running:
        yield running


@pytest.fixture
def caddy(tmp_path, server, public_port):
    """The shipped Caddyfile, with a certificate of Caddy's own and on loopback."""
    if not shutil.which("caddy"):
        pytest.skip("needs caddy on the PATH; on Debian, run.py fetches it")
    local = "admin off\nlocal_certs\nskip_install_trust\n"
    local += "auto_https disable_redirects\ndefault_bind 127.0.0.1"
    shipped = CADDYFILE.read_text(encoding="utf-8").replace("8024", str(server.port))
    (tmp_path / "Caddyfile").write_text(f"{{\n{local}\n}}\n{shipped}")
    folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
    settings = {**os.environ, **folders, "JUCKER_HOST": f"club.test:{public_port}"}
    log = tmp_path / "caddy.log"
    with (
        log.open("w") as output,
        subprocess.Popen(["caddy", "run"], cwd=tmp_path, env=settings, stderr=output) as process,
    ):
        try:
            until(lambda: "certificate obtained" in log.read_text() and is_open(public_port))
            yield f"https://club.test:{public_port}"
        finally:
            process.kill()


def create_account(page, name):
    page.goto("/account")
    page.fill("#own-name", name)
    page.keyboard.press("Enter")
    code = page.locator("#recovery-code").input_value()
    page.click("#kept")
    return code


def confirm(page, key):
    press(page, key)
    page.click("dialog .primary")


def test_a_passkey_and_a_recovery_code_each_get_a_player_back_in(visit, server):
    player = visit(PHONE, url=f"http://localhost:{server.port}")
    page, session = player.page, player.context.new_cdp_session(player.page)
    session.send("WebAuthn.enable")
    abilities = dict.fromkeys(("hasResidentKey", "hasUserVerification", "isUserVerified"), True)
    options = {"protocol": "ctap2", "transport": "internal", **abilities}
    session.send("WebAuthn.addVirtualAuthenticator", {"options": options})
    recovery = create_account(page, "Ann")
    press(page, "add_passkey")
    expect(page.locator(".passkeys li")).to_have_count(1)
    assert player.accessibility_violations() == []

    confirm(page, "sign_out")
    with page.expect_request("**/sign-in/passkey") as signing:
        press(page, "use_passkey")
    expect(page.locator(".toasts")).to_contain_text("You are signed in.")
    expect(page.locator(".devices li")).to_have_count(1)
    thief, headers = visit(url=player.url).context.request, {"Origin": player.url}
    thief.post("/api/account/sign-in/passkey/options", data={}, headers=headers)
    replayed = thief.post(
        signing.value.url, data=json.loads(signing.value.post_data), headers=headers
    )
    assert replayed.status == 403

    confirm(page, "remove_passkey")
    expect(page.locator(".passkeys")).to_have_count(0)
    confirm(page, "sign_out")
    press(page, "use_passkey")
    expect(page.locator("main > [role=alert]")).to_contain_text("not accepted")
    press(page, "use_code")
    page.fill("#code", recovery)
    page.keyboard.press("Enter")
    page.get_by_role("dialog", name="Sign in as Ann?").locator(".primary").click()
    assert page.locator("#recovery-code").input_value() != recovery
    page.click("#kept")
    player.context.request.post("/api/account/delete", data={}, headers=headers)
    press(page, "add_device")  # On a page that has not heard of that.
    expect(page.locator("main > [role=alert]")).to_contain_text("not signed in")
    expect(page.locator(".devices")).to_have_count(0)
    create_account(page, "Ann")
    confirm(page, "delete")
    expect(page.locator("[data-key=use_code]")).to_be_visible()


def test_strangers_meet_behind_caddy_and_a_game_outlasts_a_kill_and_a_change_of_device(
    visit, server, caddy
):
    def arrive(size, **settings):
        return visit(size, settings, url=caddy, ignore_https_errors=True, reduced_motion="reduce")

    ann, guest, phone = arrive(DESKTOP), arrive(PHONE), arrive(PHONE, language="nb")
    create_account(ann.page, "Ann")
    press(ann.page, "add_device")
    code = ann.page.locator("#link-code").inner_text().replace("-", "")
    phone.page.goto(f"/account#link={code}")
    phone.page.click("dialog .primary")
    expect(ann.page.locator(".devices li")).to_have_count(2, timeout=15_000)

    ann.page.goto("/lobby")
    ann.page.click("#with-partner")
    expect(ann.page.locator("dialog")).to_contain_text("Send this link", timeout=15_000)
    guest.page.goto(ann.page.locator("dialog input").input_value())
    for player in (ann, guest):
        player.page.wait_for_url("**/table/*")
    play_together([ann, guest], "#next-deal")
    expect(ann.page.locator(".seat.north")).to_contain_text("Guest")
    expect(ann.page.locator(".seat .bot-tag")).to_have_count(2)
    assert guest.out_of_view() == []

    assert server.kill() == ""
    server.start()
    phone.page.goto("/lobby")
    phone.page.click("#back", timeout=20_000)
    expect(phone.page.locator(".seat.north")).to_contain_text("Guest")
    press(phone.page, "people")
    phone.page.get_by_role("button", name="Rapporter: Guest").click()
    phone.page.fill("#reason", "Treg")
    phone.page.keyboard.press("Enter")
    expect(phone.page.locator(".toasts")).to_contain_text("Rapporten om Guest er sendt")
    assert phone.accessibility_violations() == []

    watcher = arrive(PHONE)
    watcher.page.goto("/lobby")
    watcher.page.get_by_role("link", name=re.compile("Ann")).click()
    expect(watcher.page.locator("#game")).to_contain_text("You are watching")
    assert watcher.hand() == []
    watcher.page.goto("/privacy")
    expect(watcher.page.locator("main")).to_contain_text("To reach them: <b>ask Ann</b>")
    assert [(one["secure"], one["httpOnly"]) for one in phone.context.cookies()] == [(True, True)]


def test_one_tap_on_the_first_page_gives_a_game_with_bots_that_are_marked(visit):
    player = visit(PHONE)
    player.page.goto("/")
    player.press("#strangers")
    player.wait()
    expect(player.page.locator(".seat .bot-tag")).to_have_count(3)
    assert player.page.locator("#hint:visible").count() == 0
    player.page.go_back()
    expect(player.page.get_by_role("heading", name="Leaderboard")).to_be_visible()
    assert player.page.locator("dialog[open]").count() == 0


def test_closing_a_replaced_tab_leaves_the_other_in_the_queue(visit):
    player = visit(PHONE)
    old, new, leavings = player.page, player.context.new_page(), []
    old.on("request", lambda one: one.url.endswith("queue/leave") and leavings.append(one))
    for page in (old, new):
        page.goto("/lobby")
        page.click("#with-partner")
        expect(page.locator("dialog")).to_contain_text("Send this link", timeout=15_000)
    expect(old.locator("dialog")).to_contain_text("in a different tab")
    old.click("#cancel")
    expect(old.locator("dialog")).to_have_count(0)
    assert leavings == []
