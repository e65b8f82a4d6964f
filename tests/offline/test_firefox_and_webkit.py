"""The offline app in Firefox and in WebKit, the engine of Safari."""

import pytest

from support.other_browsers import FIREFOX, WEBKIT, play_a_deal_with_a_hint, text_of, wait_for


@pytest.mark.parametrize("start", [FIREFOX, WEBKIT])
def test_a_deal_and_a_hint_with_the_web_host_stopped(start, host, tmp_path):
    with start(tmp_path / "browser") as driver:
        driver.set_window_size(500, 800)
        driver.get(host.url)
        wait_for(driver, "[data-copy=ready]")
        host.stop()
        assert play_a_deal_with_a_hint(driver, host.url).strip()
        result = text_of(driver, ".result .paper table")
        driver.get(driver.current_url)  # A driver's refresh would bypass the service worker.
        assert text_of(driver, ".result .paper table") == result
