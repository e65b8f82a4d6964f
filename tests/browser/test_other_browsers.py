"""The server's pages in Firefox and in WebKit, the engine of Safari."""

import io

import pytest
from PIL import Image

from support.other_browsers import FIREFOX, WEBKIT, play_a_deal_with_a_hint, text_of, wait_for

CARD_SELECTION = """
  const style = getComputedStyle(document.querySelector(".card"));
  return style.userSelect ?? style.webkitUserSelect;
"""
# A point inside the element, above its text, as shares of the window's width and height.
BACKGROUND_POINT = """
  const { left, top, width } = arguments[0].getBoundingClientRect();
  return [(left + width / 2) / innerWidth, (top + 5) / innerHeight];
"""


def painted_background(driver, element):
    across, down = driver.execute_script(BACKGROUND_POINT, element)
    picture = Image.open(io.BytesIO(driver.get_screenshot_as_png())).convert("RGB")
    return picture.getpixel((int(across * picture.width), int(down * picture.height)))


@pytest.mark.parametrize("start", [FIREFOX, WEBKIT])
def test_a_deal_a_hint_and_the_review(start, server, tmp_path):
    with start(tmp_path / "browser") as driver:
        driver.set_window_size(500, 800)
        assert "Alone you take every trick" in play_a_deal_with_a_hint(driver, server.url)
        assert text_of(driver, ".result h2") == "We scored"
        assert driver.execute_script(CARD_SELECTION) == "none"

        wait_for(driver, "#review").click()
        wait_for(driver, "#verdict h2")
        # The deal chooser's text is cream.
        assert max(painted_background(driver, wait_for(driver, ".stepper select"))) < 100
