"""Measures start-up and the referee. Run it with nothing else busy; docs/figures.md has results."""

import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
import jucker
from support.browser import launch

JUCKER = str(Path(sys.executable).with_name("jucker"))
RUNS = 9
DEALS = 10_000


def help_seconds() -> float:
    start = time.perf_counter()
    subprocess.run([JUCKER, "--help"], check=True, capture_output=True)
    return time.perf_counter() - start


def first_game_seconds(browser: Browser) -> float:
    """From the command, by one click on the first page, to cards moving on the table.

    The compile cache is cold, and the partner is `master`.
    """
    with tempfile.TemporaryDirectory() as data, browser.new_context() as context:
        page = context.new_page()
        start = time.perf_counter()
        command = [JUCKER, "--port", "0", "--data", data, "--no-browser"]
        env = os.environ | {"XDG_CACHE_HOME": str(Path(data, "cache"))}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as server:
            try:
                page.goto(re.findall(r"http://\S+", server.stdout.readline())[0])
                page.click("#play")
                page.wait_for_selector("#felt .card")
                return time.perf_counter() - start
            finally:
                server.terminate()


def deals_a_second() -> float:
    """Random legal actions through the public API, with the OS's shuffles."""
    choose, deals = random.Random(1).choice, 0
    start = time.perf_counter()
    while deals < DEALS:
        game = jucker.new_game()
        while game.winner is None:
            game, deals = game.deal(), deals + 1
            while game.legal:
                game = game.act(choose(game.legal))
    return deals / (time.perf_counter() - start)


def report(name: str, measure: Callable[[], float], digits: int) -> None:
    results = [measure() for _ in range(RUNS)]
    middle, low, high = (f"{of(results):,.{digits}f}" for of in (statistics.median, min, max))
    print(f"{name}: median {middle} ({low} to {high} over {RUNS} runs)")


def main() -> None:
    report("jucker --help, seconds", help_seconds, 3)
    report("Referee, random deals a second", deals_a_second, 0)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        report("Command to first game, seconds", lambda: first_game_seconds(browser), 2)


if __name__ == "__main__":
    main()
