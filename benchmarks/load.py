"""The server under load, on loopback. Run it with nothing else running.

load.py people [SECONDS [TABLES ...]]     four people at each table
load.py masters [SECONDS [TABLES ...]]    one person and three masters, with the server on one core
"""

import asyncio
import gc
import random
import resource
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from jucker.bots import prepare
from support.crowd import Guest, Party
from support.server import JUCKER, Server

MASTERS = {"partner": "master", "opponents": "master"}
WARM_UP_SECONDS = 10
COLUMNS = "Median | 99% | Slowest | One core | Memory | Stolen"


class Meter:
    """The processor time and peak memory of the server and its workers, and the time stolen.

    The host of a virtual machine steals time when its other guests are busy.
    """

    def __init__(self, server: Server) -> None:
        self._process = psutil.Process(server.process.pid)
        self._began, self._cpu_before, self.peak_mb = time.perf_counter(), self._cpu(), 0.0
        psutil.cpu_times_percent()  # The next call measures from here.

    def _family(self) -> list[psutil.Process]:
        return [self._process, *self._process.children()]

    def _cpu(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self._family())

    async def watch(self, seconds: float) -> None:
        family = self._family()
        while time.perf_counter() < self._began + seconds:
            self.peak_mb = max(self.peak_mb, sum(one.memory_info().rss for one in family) / 1e6)
            await asyncio.sleep(0.5)
        self.core_share = (self._cpu() - self._cpu_before) / (time.perf_counter() - self._began)
        self.stolen_share = getattr(psutil.cpu_times_percent(), "steal", 0.0) / 100

    def cells(self) -> str:
        return f"{self.core_share:.0%} | {self.peak_mb:.0f} MB | {self.stolen_share:.0%}"


def percentiles(seconds: list[float]) -> str:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return " | ".join(f"{1000 * value:,.1f} ms" for value in (cuts[49], cuts[98], max(seconds)))


async def play_steadily(
    party: Party, seed: int, seconds: int, waits: list[float], pace: int = 1
) -> None:
    """Makes a move every `pace` seconds, and adds each one's time to `waits`."""
    rng = random.Random(seed)
    first = time.perf_counter() + pace * rng.random()
    for due in (first + second for second in range(0, seconds, pace)):
        await asyncio.sleep(due - time.perf_counter())
        version = await party.move(rng)
        # From when it was due, so that a stall cannot hide by delaying the next move.
        waits.append(time.perf_counter() - due)
        await party.all_have(version)


async def people(server: Server, tables: int, seconds: int) -> str:
    parties = [Party([Guest(server) for _ in range(4)]) for _ in range(tables)]
    for party in parties:
        await party.gather()
    gc.disable()  # The clients' own pauses are not the server's.
    waits: list[float] = []

    meter = Meter(server)
    games = (play_steadily(party, number, seconds, waits) for number, party in enumerate(parties))
    await asyncio.gather(meter.watch(seconds), *games)
    gc.enable()
    quick = sum(wait <= 0.1 for wait in waits) / len(waits)
    return f"| {tables} | {len(waits):,} | {quick:.2%} | {percentiles(waits)} | {meter.cells()} |"


async def masters(server: Server, tables: int, seconds: int) -> str:
    """A table makes a move a second, as a page shows them: the person waits out the bots' moves."""
    waits: list[float] = []
    steps = 0

    async def play(rng: random.Random) -> None:
        last, bot_was_on_turn = 0.0, False

        def note(update: dict) -> None:
            nonlocal last, bot_was_on_turn, steps
            if bot_was_on_turn:
                waits.append(time.perf_counter() - last)
            last, bot_was_on_turn = time.perf_counter(), update["view"]["turn"] not in (0, None)
            steps += 1

        await asyncio.sleep(rng.random() * WARM_UP_SECONDS / 2)
        guest = Guest(server, note)
        party, began = Party([guest], MASTERS), time.perf_counter()
        await party.gather()
        while True:
            await guest.until(lambda: guest.view["turn"] in (0, None))
            await asyncio.sleep(began + guest.version - time.perf_counter())
            await party.move(rng)

    games = [asyncio.create_task(play(random.Random(number))) for number in range(tables)]
    await asyncio.sleep(WARM_UP_SECONDS * 2)
    waits.clear()
    steps, meter = 0, Meter(server)
    await meter.watch(seconds)
    assert not any(game.done() for game in games)
    return f"| {tables} | {steps / tables / seconds:.2f} | {percentiles(waits)} | {meter.cells()} |"


def main(kind: str = "people", seconds: str = "150", *sizes: str) -> None:
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 10_000), hard))
    if kind == "people":
        measure, command, usual = people, JUCKER, (50, 500)
        print(f"| Tables | Moves | Within 100 ms | {COLUMNS} |")
    else:
        measure, command, usual = masters, ["taskset", "-c", "0", *JUCKER], (30, 50, 80)
        prepare("master")
        psutil.Process().cpu_affinity([1])
        print(f"| Tables | Moves a second at each | {COLUMNS} |")
    for tables in map(int, sizes or usual):
        # A server that logs anything, such as a stand-in for a master, fails the run.
        with tempfile.TemporaryDirectory() as data, Server(data, None, command) as server:
            print(asyncio.run(measure(server, tables, int(seconds))), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
