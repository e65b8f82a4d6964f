"""Starts Firefox and WebKit under Selenium, and plays in them as a player would."""

import json
import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil
import pytest
from selenium import webdriver
from selenium.common.exceptions import TimeoutException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

from support.browser import MOVES
from support.marionette import Marionette
from support.server import free_port, is_open

_PATIENCE_SECONDS = 300
"""Enough for the first hint, which may wait for the kernel to compile."""
_FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
_FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    # These two keep Firefox from calling its makers' services.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
}
_SPOT_TO_PRESS = """
  const moving = document.getAnimations().some(
    ({ effect }) => effect.target.matches(".card, .result > *"));
  if (moving || !document.querySelector("#game[data-waiting]")) return null;
  const selector = arguments[0].find((one) => document.querySelector(one));
  if (!selector) return null;
  // The top left corner of a card is never under its neighbour.
  const { left, top } = document.querySelector(selector).getBoundingClientRect();
  return [selector, Math.round(left) + 18, Math.round(top) + 24];
"""
_COLLECT_ERRORS = """
  const errors = (document.errors = []);
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""


@contextmanager
def firefox(folder):
    """Yields a driver of a headless Firefox, whose profile is kept in `folder`."""
    folder.mkdir(exist_ok=True)
    lines = [f"user_pref({json.dumps(pair)[1:-1]});" for pair in _FIREFOX_PREFERENCES.items()]
    (folder / "user.js").write_text("\n".join(lines))
    port_file = folder / "MarionetteActivePort"
    port_file.unlink(missing_ok=True)
    command = [_FIREFOX, "--headless", "--marionette", "--no-remote", "--profile", folder]
    with _running(command, folder) as process:
        port = _when_started(process, lambda: port_file.exists() and port_file.read_text())
        with webdriver.Remote(Marionette(int(port)), options=webdriver.FirefoxOptions()) as driver:
            yield driver
        process.wait(_PATIENCE_SECONDS)  # It saves the profile as it ends.


@contextmanager
def webkit(folder):
    """Yields a driver of WebKitGTK on a virtual screen. It keeps nothing for the next start."""
    folder.mkdir(exist_ok=True)
    options, port = webdriver.WebKitGTKOptions(), free_port()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit*/MiniBrowser")))
    options.add_argument("--automation")
    with ExitStack() as stack:
        xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
        screen = stack.enter_context(_running(xvfb, folder, stdout=subprocess.PIPE))
        display = f":{int(screen.stdout.readline())}"
        command = ["WebKitWebDriver", f"--port={port}"]
        server = stack.enter_context(_running(command, folder, DISPLAY=display, GDK_BACKEND="x11"))
        _when_started(server, lambda: is_open(port))
        connection = RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{port}"))
        yield stack.enter_context(webdriver.Remote(connection, options=options))


def _needing(start, installed):
    """CI sets the variable, so that there a missing browser fails its tests."""
    skip = not installed and not os.environ.get("JUCKER_ALL_BROWSERS")
    reason = f"needs {start.__name__}; on Debian, run.py installs it"
    return pytest.param(start, id=start.__name__, marks=pytest.mark.skipif(skip, reason=reason))


FIREFOX = _needing(firefox, _FIREFOX)
WEBKIT = _needing(webkit, shutil.which("WebKitWebDriver") and shutil.which("Xvfb"))
"""Parameters for a test. Each is a function from a folder to a context with a Selenium driver."""


def wait_for(driver, selector):
    """Returns the first element that matches, once there is one."""
    return _wait(driver, lambda: driver.find_element(By.CSS_SELECTOR, selector), selector)


def text_of(driver, selector):
    """Selenium's own `text` is empty while an element fades in."""
    return driver.execute_script("return arguments[0].textContent", wait_for(driver, selector))


def play_a_deal_with_a_hint(driver, url):
    """Starts a game from the first page at `url`, follows a hint, and plays to the deal's result.

    Returns the hint's text. It fails if a script at the table does.
    """
    driver.get(url)
    driver.execute_script("localStorage['jucker.settings'] = JSON.stringify({speed: 'instant'})")
    wait_for(driver, "#play").click()
    wait_for(driver, "#game:not([hidden])")
    driver.execute_script(_COLLECT_ERRORS)
    # A player whose partner goes alone may have no move in a deal, and so no hint until the next.
    for _ in range(10):
        if not driver.find_elements(By.CSS_SELECTOR, "#hint-panel:not([hidden])"):
            _press_first(driver, "#hint:enabled", "#next-deal")
    wait_for(driver, "#game [data-suggested]")
    hint = text_of(driver, "#hint-panel")
    _press_first(driver, "#game [data-suggested]")
    while _press_first(driver, *MOVES, but="#next-deal") != "#next-deal":
        pass
    assert driver.execute_script("return document.errors") == []
    return hint


def _press_first(driver, *selectors, but=None):
    """Waits until the table is at rest, and returns which of the selectors it found first."""
    selector, *spot = _wait(
        driver, lambda: driver.execute_script(_SPOT_TO_PRESS, selectors), selectors
    )
    if selector != but:
        actions = ActionBuilder(driver, duration=0)
        actions.pointer_action.move_to_location(*spot).click()
        actions.perform()
    return selector


def _wait(driver, found, what):
    waiting = WebDriverWait(driver, _PATIENCE_SECONDS, poll_frequency=0.05)
    try:
        return waiting.until(lambda _: found())
    except TimeoutException:
        shown = driver and driver.execute_script("return document.body.innerText")
        pytest.fail(f"Waited in vain for {what}. The page says: {shown}")


def _when_started(process, ready):
    def check():
        assert process.poll() is None, f"{process.args[0]} ended; see its log in the test's folder"
        return ready()

    return _wait(None, check, process.args[0])


@contextmanager
def _running(command, folder, stdout=None, **variables):
    """Runs a program with `folder` as its home, and afterwards ends it and all that it started."""
    environment = {**os.environ, "HOME": str(folder), **variables}
    with (
        (folder / f"{Path(command[0]).name}.log").open("w") as log,
        subprocess.Popen(command, stdout=stdout or log, stderr=log, env=environment) as process,
    ):
        try:
            yield process
        finally:
            if process.poll() is None:
                for child in psutil.Process(process.pid).children(recursive=True):
                    with suppress(psutil.NoSuchProcess):
                        child.kill()
                process.terminate()
