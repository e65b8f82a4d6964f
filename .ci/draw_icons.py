"""Draws the offline app's PNG icons from web/art/icon.svg. Run it after changing that."""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from jucker.pages.routes import WEB
from support.browser import launch

FELT = "#17603f"
ICONS = {
    # By name: the size, the share of it that the drawing takes, and the background. A phone rounds
    # the corners of the last two itself, and may cut the last one to a circle.
    "192": (192, 1.0, "none"),
    "512": (512, 1.0, "none"),
    "180": (180, 0.9, FELT),
    "maskable": (512, 0.68, FELT),
}


def main() -> None:
    drawing = (WEB / "art/icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for name, (size, share, background) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            style = f"margin: {size * (1 - share) / 2}px; background: {background}"
            page.set_content(f'<body style="{style}; line-height: 0">{drawing}</body>')
            page.screenshot(path=WEB / f"art/icon-{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
