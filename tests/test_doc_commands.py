"""The command lines in the manual work. Those of one block run in order, in one folder."""

import re
import shlex
import shutil
import sys
from importlib import import_module
from pathlib import Path

import pytest
import typer.main

from jucker import write_record
from jucker.cli import app
from jucker.formats.egn import write_egn
from jucker.formats.transcript import Transcript
from support.games import after, played_out, stacked
from support.server import Server

ROOT = Path(__file__).parents[1]
MANUAL = "".join(
    path.read_text(encoding="utf-8")
    for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
)
SHORTEST_MATCH = ("--games", "1", "--max-deals", "1", "--workers", "1")
"""The last of two flags counts."""


def blocks(kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", MANUAL, re.DOTALL | re.MULTILINE)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current one, with the files that the manual has its reader make."""
    game = played_out(after(stacked(kitty="QH"), "call H"))
    files = {
        "mybot.py": blocks("python class")[0],
        "program.py": blocks("python bot")[0],
        "mine.json": write_record(game),
        "final.egn": write_egn(Transcript(game, ())),
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", None)
    return tmp_path


def parse(command, words):
    command.make_context(command.name, list(words))


def run_jucker(words, folder, parse_only):
    name, flags = ("serve", words) if words[0].startswith("-") else (words[0], words[1:])
    if parse_only or name in ("train", "site") or "--scheduler" in flags:
        parse(typer.main.get_command(app).commands[name], flags)
    elif name == "serve":
        with Server(folder / "data", seed=None, flags=flags):
            pass
    else:
        cut = SHORTEST_MATCH if name == "arena" else ()
        assert not app([*words, *cut], standalone_mode=False)


@pytest.mark.parametrize("block", blocks("sh"), ids=lambda block: block.splitlines()[0][:50])
def test_the_manuals_commands_work(block, folder):
    python = f'cmd:"{sys.executable}"'
    for line in block.splitlines():
        words = [w.replace("cmd:python", python) for w in shlex.split(line, comments=True)]
        # The weights would be those of a training run, and the tests do not need Node.js.
        needs_weights = words[0].startswith("JUCKER_WEIGHTS=")
        lacks_node = "cmd:node" in line and not shutil.which("node")
        match words[needs_weights:]:
            case ["jucker", *rest]:
                run_jucker(rest or ["serve"], folder, parse_only=needs_weights or lacks_node)
            case ["dask", name, *rest]:
                parse(import_module(f"distributed.cli.dask_{name}").main, rest)
