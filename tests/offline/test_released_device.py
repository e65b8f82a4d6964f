"""What a release of the offline app kept on a device, or exported from it, still opens."""

import base64
import zlib

from playwright.sync_api import expect

from support.device import PATIENCE_MS
from support.released import read_json, releases_with

WRITE_INDEXED_DB = """({name, version, store, entries}) => new Promise((done) => {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    const made = request.result.createObjectStore(store);
    for (const [key, value] of entries)
      made.put(Array.isArray(value) ? new Uint8Array(value) : value, key);
  };
  request.onsuccess = () => done(request.result.close());
})"""


def unpacked(value):
    is_text = isinstance(value, str)
    return value if is_text else list(zlib.decompress(base64.b64decode(value["zlib"])))


@releases_with("device.json")
def test_its_game_and_evening_open_and_equal_its_export(new_device, release):
    kept, device = read_json(release / "device.json"), new_device()
    page, stored = device.page, kept["indexed_db"]
    page.goto("missing.html")
    entries = [[key, unpacked(value)] for key, value in stored["entries"]]
    page.evaluate(WRITE_INDEXED_DB, stored | {"entries": entries})

    page.goto("./")
    page.click(".recent li >> text=Railroad")
    device.wait()
    assert device.hand() == kept["hand"]
    page.goto("device.html")
    page.set_input_files("#import-file", release / "data-file.json")
    expect(page.locator("#outcome")).to_contain_text("already has", timeout=PATIENCE_MS)
    page.goto("events.html")
    page.click(".rows a")
    expect(page.locator(".tables")).to_contain_text("Åse", timeout=PATIENCE_MS)
    expect(page.locator(".tables")).to_contain_text("4")  # The loner's points.
