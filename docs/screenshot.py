"""Takes table.png, the README's picture: one position on a desktop and on a phone."""

import base64
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

DOCS = Path(__file__).resolve().parent
sys.path.insert(0, str(DOCS.parent / "tests"))

from support.browser import PHONE, Player, launch  # noqa: E402
from support.games import stacked  # noqa: E402
from support.server import Server  # noqa: E402

HANDS = ("JH JD AH KS 9C", "QS 9S KC TD 9H", "AS TS KH AD TC", "JS TH AC KD QD")
FRAME = "<body style='margin:0;display:flex;gap:12px'>{}</body>"


def main() -> None:
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        browser, server = launch(playwright), Server(data)
        pictures = []
        try:
            for size, locale in (((1138, 640), "en"), (PHONE, "nb")):
                player = Player(browser, server, size, locale=locale)
                player.open_table(stacked(*HANDS, kitty="QH", dealer=0), "pass, pass, pass")
                for target in ("[data-action='call H']", "#hand [data-card='9C']"):
                    player.press(target)
                    player.wait()
                player.page.mouse.move(0, 0)
                player.page.wait_for_timeout(500)
                pictures.append(base64.b64encode(player.page.screenshot()).decode())
        finally:
            server.kill()
        page = browser.new_page(viewport={"width": 1138 + 12 + PHONE[0], "height": PHONE[1]})
        images = (f"<img src='data:image/png;base64,{picture}'>" for picture in pictures)
        page.set_content(FRAME.format("".join(images)))
        page.screenshot(path=DOCS / "table.png", omit_background=True)


if __name__ == "__main__":
    main()
