"""The first download, when it is cut off, and updates."""

import gzip
import hashlib
from collections import Counter

from playwright.sync_api import expect

from support.device import HINT, PATIENCE_MS

TRY_TO_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") await new Promise((done) => setTimeout(done, 50));
  return worker.state;
}"""


def publish_new_version(folder):
    """Changes the words of the site's first page, and Python's files, as a new build would."""
    worker = (folder / "service-worker.js").read_text(encoding="utf-8")
    changes = {
        "files/text/en.json": (b"Play now", b"Deal now"),
        "files/python/pyodide-lock.json": (b'"build": "', b'"build": "new'),
    }
    for name, change in changes.items():
        old = (folder / name).read_bytes()
        new = old.replace(*change)
        assert new != old
        (folder / name).write_bytes(new)
        (folder / f"{name}.gzip").write_bytes(gzip.compress(new))
        worker = worker.replace(*(hashlib.sha256(one).hexdigest() for one in (old, new)))
    (folder / "service-worker.js").write_text(worker, encoding="utf-8")


def test_a_download_that_is_cut_off_gives_what_it_has_and_then_goes_on(new_device, host):
    host.cut = ("pyodide.asm.wasm", "engine.pack", ".npz")
    device = new_device()
    page = device.page
    page.goto("./")
    page.wait_for_selector("[data-copy=stopped]")
    assert device.accessibility_violations() == []
    page.check("[value=joker]")  # The first page needs no Python.
    device.press("#play")
    expect(page.locator("#error-banner")).to_contain_text("not been downloaded yet")

    host.cut = ("engine.pack", ".npz")
    device.wait()
    device.start_game(partner="master", opponents="master")
    device.play_until("#next-deal")
    assert "Club player plays for them" in device.toasts()[0]
    assert host.bytes_sent() < 8e6
    device.ask_for_hint()
    expect(page.locator("#hint-panel")).to_contain_text("not been downloaded", timeout=PATIENCE_MS)

    host.cut = ("partners.npz", "player.npz", "bid.npz", "buck.npz")
    page.wait_for_selector(HINT, state="attached")
    assert host.bytes_sent() < 15e6

    host.cut = ()
    device.download_all()
    large = Counter(name for name in host.sent if name.endswith((".gzip", ".npz")))
    assert set(large.values()) == {1}
    page.click(".status-bar [data-key=close]")
    page.reload()
    page.wait_for_selector(".recent")
    expect(page.locator(".status-bar")).to_be_hidden()


def test_an_update_arrives_whole_waits_for_the_game_and_opens_it(new_device, host, site_copy):
    host.folder = site_copy
    device = new_device()
    page = device.page
    device.download_all()
    device.start_game()
    table, hand = page.url, device.hand()
    publish_new_version(site_copy)

    host.cut = ("pyodide-lock",)
    assert page.evaluate(TRY_TO_UPDATE) == "redundant"
    host.cut, host.sent = (), []
    assert page.evaluate(TRY_TO_UPDATE) == "installed"
    assert host.bytes_sent() < 100_000
    page.reload()
    device.wait()

    other = device.context.new_page()
    other.goto("./")
    expect(other.locator(".status-bar")).to_contain_text("Close Jucker's other tabs")
    expect(other.locator("#play")).to_have_text("Play now")
    other.close()

    host.stop()
    page.goto("./")
    expect(page.locator("#play")).to_have_text("Deal now", timeout=PATIENCE_MS)
    page.goto(table)
    device.wait()
    assert device.hand() == hand


def test_a_new_version_replaces_a_download_that_never_finished(new_device, host, site_copy):
    host.folder, host.cut = site_copy, ("pyodide-lock",)
    device = new_device()
    device.page.goto("./")
    device.page.wait_for_selector("[data-copy=stopped]")
    publish_new_version(site_copy)
    host.cut = ()
    device.page.reload()
    expect(device.page.locator("#play")).to_have_text("Deal now", timeout=PATIENCE_MS)
    device.page.wait_for_selector("[data-copy=ready]")
