"""Measures the strong bots' time and memory on one core. Run it with nothing else busy."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

import psutil

import jucker
from jucker.bots import prepare, searches
from jucker.game.presets import PRESETS

GAMES = 12
BOTS = ("expert", "pimc:50", "master:300", "master")
FIRST_USE = """
import resource, time
start = time.perf_counter()
from jucker.bots import prepare
prepare("master")
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
print(f"{time.perf_counter() - start:.1f} s, at most {peak / 1e6:.0f} MB")
"""


def milliseconds(name: str, preset: str, games: int) -> list[float]:
    """For each decision with more than one legal action, in games with the bot in every seat."""
    bot, times = jucker.new_bot(name, seed=1), []
    if searches(name):
        prepare(name)
    for seed in range(games):
        game = jucker.new_game(preset, seed=seed)
        while game.winner is None:
            game = game.deal()
            while game.legal:
                view, start = game.view(), time.perf_counter()
                action = bot.choose(view)
                times += [1000 * (time.perf_counter() - start)] * (len(view.legal) > 1)
                game = game.act(action)
    return times


def report(name: str, preset: str, games: int) -> None:
    times = milliseconds(name, preset, games)
    mean, slow = statistics.fmean(times), statistics.quantiles(times, n=100)[-1]
    print(f"{name}, {preset}: mean {mean:.2f} ms, 99th percentile {slow:.2f} ms, of {len(times)}")


def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        for state in ("cold", "warm"):
            command, env = [sys.executable, "-c", FIRST_USE], os.environ | {"XDG_CACHE_HOME": cache}
            result = subprocess.check_output(command, env=env, text=True)
            print(f"Loading master from a {state} cache: {result}", end="")
    for name in BOTS:
        report(name, "standard", GAMES)
    for preset in PRESETS:
        if preset != "standard":
            report("master", preset, GAMES // 6)
    print(f"With all of them loaded: {psutil.Process().memory_info().rss / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
