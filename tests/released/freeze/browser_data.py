"""What the pages keep in a browser, and what the offline app keeps on a device."""

import base64
import zlib

from playwright.sync_api import expect, sync_playwright

from released.freeze.files import run, write_json
from support.browser import PHONE, Player, launch
from support.device import PATIENCE_MS, Device
from support.evening_pages import create_evening, enter_deal, press
from support.released import (
    DAY,
    MEMBER,
    RELEASES,
    read_json,
    restore_database,
    restore_page_storage,
    sign_in,
)
from support.server import Server
from support.static_host import StaticHost

_READ_PAGE_STORAGE = """() => Object.fromEntries(Object.entries(localStorage).map(
  ([key, value]) => [key.replace("jucker.", ""), JSON.parse(value)]))"""
_READ_INDEXED_DB = """async () => {
  const done = (request) => new Promise((then) => (request.onsuccess = () => then(request.result)));
  const [{name, version}] = await indexedDB.databases();
  const db = await done(indexedDB.open(name));
  const [store] = db.objectStoreNames;
  const all = db.transaction(store).objectStore(store);
  const [keys, values] = await Promise.all([done(all.getAllKeys()), done(all.getAll())]);
  const plain = values.map((value) => (typeof value === "string" ? value : [...value]));
  return {name, version, store, entries: keys.map((key, place) => [key, plain[place]])};
}"""


def freeze_pages(folder, scratch):
    """Goes on from the last release's storage, and leaves a deal that a cut network kept unsent."""
    scratch.mkdir()
    evening = next(iter(read_json(folder / "club.json")["evenings"]))
    with Server(restore_database(folder, scratch)) as server, sync_playwright() as playwright:
        player = Player(launch(playwright), server, PHONE)
        page = player.page
        sign_in(player, MEMBER)
        restore_page_storage(page, RELEASES[-1])
        page.goto("/account")
        expect(page.locator("main")).to_contain_text("Firefox")
        with page.expect_response(lambda one: one.url.endswith("/puzzles") and one.ok) as puzzle:
            page.goto("/puzzles?game=standard&seed=3", timeout=PATIENCE_MS)
        best = puzzle.value.json()["options"][0]["action"]
        player.press(f"[data-action='{best}']")
        expect(page.locator("#streak b")).to_contain_text("1")
        page.goto(f"/events/{evening}")
        page.locator(".tables a").nth(1).click()
        page.wait_for_selector("[data-key=maker-0]")
        player.context.set_offline(True)
        enter_deal(page, maker=0, tricks=5, alone=True)
        stored = page.evaluate(_READ_PAGE_STORAGE)
    assert stored["evening-outbox"]
    write_json(folder / "browser-storage.json", stored)


def freeze_device(folder, scratch):
    run("site", scratch / "site")
    host = StaticHost(scratch / "site")
    with sync_playwright() as playwright:
        device = Device(playwright, scratch / "profile", host.url, reduced_motion="reduce")
        page = device.page
        device.download_all()
        create_evening(device, rounds=2, deals=1, typed="Åse\nBo\nCy\nDi", at="events.html")
        press(page, "next")
        page.click(".tables a")
        enter_deal(page, maker=0, tricks=5, alone=True)
        page.wait_for_function("() => localStorage['jucker.evening-outbox'] === '{}'")
        page.goto(f"daily.html?day={DAY}")
        device.press("#play")
        device.play_until("#next-deal")
        device.start_game("railroad")
        device.play_until("#next-deal")
        device.press("#next-deal")
        device.play_until("#hand [data-state=playable]")
        hand = device.hand()
        page.goto("device.html")
        with page.expect_download() as saved:
            page.click("#export")
        saved.value.save_as(folder / "data-file.json")
        stored = page.evaluate(_READ_INDEXED_DB)
    host.stop()
    stored["entries"] = [[key, _packed(value)] for key, value in stored["entries"]]
    write_json(folder / "device.json", {"indexed_db": stored, "hand": hand})


def _packed(value):
    if isinstance(value, str):
        return value
    return {"zlib": base64.b64encode(zlib.compress(bytes(value), 9)).decode()}
