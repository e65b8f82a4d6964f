"""Building the app, installing it, getting it from a Jucker server, and finding friends."""

import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from jucker.site import build
from support.command import complaint
from support.server import Client, Server

IPHONE = "Object.defineProperty(navigator, 'standalone', {value: false})"


def test_the_manifest_is_valid_and_its_icons_are_as_it_says(new_device, host, site):
    device = new_device()
    device.context.add_init_script(IPHONE)
    device.download_all()
    expect(device.page.locator(".install-hint")).to_contain_text("Add to Home Screen")
    assert device.accessibility_violations() == []
    found = device.context.new_cdp_session(device.page).send("Page.getAppManifest")
    assert (found["url"], found["errors"]) == (f"{host.url}manifest.webmanifest", [])
    manifest = json.loads(found["data"])
    assert manifest["display"] == "standalone"
    sizes = {icon["src"]: icon["sizes"] for icon in manifest["icons"]}
    assert {"192x192", "512x512"} <= set(sizes.values())
    assert sizes == {name: "{}x{}".format(*Image.open(site / name).size) for name in sizes}


def test_a_server_offers_the_app_which_leads_back_to_it_for_friends(new_device, site, tmp_path):
    with Server(tmp_path / "data", flags=["--site", site]) as server:
        device = new_device(server.url)
        page = device.page
        page.goto("/")
        page.click("#offline-app")
        page.wait_for_selector("[data-copy=ready]")
        page.click("#friends")
        expect(page.locator("#server")).to_have_value(server.url)
        page.keyboard.press("Enter")
        page.wait_for_selector("#host-name")
        assert page.url == f"{server.url}/#friends"
        assert "unsafe" not in Client(server).request("/").getheader("Content-Security-Policy")
    page.goto("/app/")
    device.press("#play")
    device.wait()


def test_friends_are_found_by_an_address_as_people_type_it(new_device):
    device = new_device()
    page, went_to = device.page, []
    # No request leaves this machine: each is answered here, with nothing to show.
    device.context.route(
        lambda url: not url.startswith(device.url),
        lambda route: (went_to.append(route.request.url), route.fulfill(status=204)),
    )
    device.download_all()
    page.click("#enter-code")
    expect(page.locator("#server")).to_have_value("https://club.example.test")
    for typed in ("BCDF-GHJK", "javascript:alert(1)", "two words.test", ""):
        page.fill("#server", typed)
        page.keyboard.press("Enter")
        expect(page.locator("dialog .error-message")).to_contain_text("not an address")
    leads = {
        "club.example.test": "https://club.example.test/",
        " Home.test:8024 ": "http://home.test:8024/",
        "Join us at https://club.test/table/BCDFGHJK now": "https://club.test/table/BCDFGHJK",
    }
    for typed in leads:
        page.fill("#server", typed)
        with page.expect_response(lambda response: response.status == 204):
            page.keyboard.press("Enter")
    assert went_to == list(leads.values())
    device.problems.clear()
    device.context.set_offline(True)
    page.keyboard.press("Enter")
    expect(page.locator("dialog .error-message")).to_contain_text("You are offline")


def test_on_plain_http_it_plays_online_and_says_so(new_device, host):
    device = new_device(host.url.replace("127.0.0.1", "kitchen.lan"))
    device.page.goto("./")
    expect(device.page.locator(".status-bar")).to_contain_text("needs an https address")
    device.start_game()
    device.page.goto("table.html?id=NOSUCH")
    device.page.click("#error-banner a")
    device.page.wait_for_selector(".recent")


def test_a_rebuild_removes_only_its_own_files(site_copy, monkeypatch):
    monkeypatch.setattr(build, "python_files", lambda _: {"new.pack": b"Python"})
    (site_copy / "CNAME").touch()
    build.build_site(site_copy, None, on_start=lambda: None)
    assert [path.name for path in (site_copy / "files/python").iterdir()] == ["new.pack"]
    assert (site_copy / "CNAME").exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["site", "."], "holds other files"),
        (["site", "notes.txt"], "notes.txt"),
        (["site", "new", "--server", "ftp://x"], "ftp://x"),
        (["--site", ".", "--no-browser"], "is not an offline app"),
    ],
)
def test_bad_input_gets_one_line(tmp_path, monkeypatch, arguments, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("Mine")
    assert words in complaint(*arguments)
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_a_missing_node_is_named_at_once(tmp_path):
    assert "needs Node.js" in complaint("site", tmp_path, env={"PATH": str(tmp_path)})
