"""Bots and compilers whose pace a test decides. Workers import this too, so keep it light."""

import os
import sys
import threading
import time
from dataclasses import dataclass
from pathlib import Path

from jucker import Bot


async def at_once(turn):
    return turn.bot.choose(turn.view)


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def pass_gate(folder, *_):
    """Signs in with this process's id, and waits for the test to open the gate."""
    (Path(folder) / f"{os.getpid()}.pid").touch()
    until((Path(folder) / "open").exists)


def at_gate(folder):
    return {int(path.stem) for path in folder.glob("*.pid")}


def nothing(*_):
    pass


def no_compiler(*_):
    raise ImportError("no compiler\nhere")


def endless_compiler(folder, *_):
    (Path(folder) / f"{os.getpid()}.pid").touch()
    threading.Event().wait()


@dataclass(frozen=True)
class Fake(Bot):
    """It takes the last legal action, which is to go alone, unless it is told to misbehave."""

    name: str = "master"
    fault: str = ""
    gate: Path | None = None

    def choose(self, view):
        if self.gate:
            pass_gate(self.gate)
        if self.fault == "dies":
            os._exit(1)
        if self.fault == "hangs":
            threading.Event().wait()
        if self.fault == "raises":
            raise RuntimeError("out of\nideas")
        return "play JK" if self.fault == "cheats" else view.legal[-1]


def without_numba(compiling_for_ever_in=None):
    """A `jucker` command that cannot import Numba, though its workers can.

    Given a folder, each worker signs in there, and then never finishes compiling.
    """
    lines = ["import sys", "sys.modules['numba'] = None"]
    if compiling_for_ever_in:
        lines += [
            f"sys.path.append({str(Path(__file__).parents[1])!r})",
            "import functools, jucker.background.searcher, support.fake_bots",
            "jucker.background.searcher._prepare_all = functools.partial("
            f"support.fake_bots.endless_compiler, {str(compiling_for_ever_in)!r})",
        ]
    return [sys.executable, "-c", "\n".join([*lines, "from jucker.cli import main", "main()"])]
