"""Python classes and the examples, in the arena and on the line protocol."""

import json
import re
import shutil
from pathlib import Path
from uuid import uuid4

import psutil
import pytest

from jucker import JuckerError
from jucker.arena.duplicate import Match, play_set
from jucker.arena.worker_state import stop_playing
from jucker.bots.outside.client import start_bot
from jucker.formats.bot_request import write_request
from jucker.game.presets import PRESETS
from jucker.game.rules import make_rules
from jucker.workers.supervision import stop
from support.command import complaint, jucker_command
from support.fake_bots import until
from support.games import stacked

ROOT = Path(__file__).parents[2]
VIEW = stacked("9C TC 9D TD 9S", kitty="QH").view()
NOISY = """
import os, random
from helper import pick
print("loading")
class Noisy:
    def __init__(self):
        self.seats = set()
    def choose(self, view):
        self.seats.add(view.seat)
        assert len(self.seats) == 1
        print("thinking")
        os.write(1, b"as C would\\n")
        return pick(list(set(view.legal))).lower()
"""
REMEMBERS = """
import argparse
argparse.ArgumentParser().parse_args()
class Remembers:
    def __init__(self):
        self.hands = set()
    def choose(self, view):
        if not any(seat == view.seat for seat, _ in view.history) and len(view.hand) == 5:
            assert (view.hand, view.upcard) not in self.hands
            self.hands.add((view.hand, view.upcard))
        return view.legal[0]
"""
PARENT = """
import pathlib, subprocess, sys
class Parent:
    def choose(self, view):
        child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
        pathlib.Path("child").write_text(str(child.pid))
        raise KeyError
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "helper.py").write_text("from random import choice as pick")
    (tmp_path / "noisy.py").write_text(NOISY)
    return tmp_path


def ask(spec, move_time=30):
    bot = start_bot(spec, move_time, 1)
    try:
        return bot.choose(VIEW)
    finally:
        stop([bot.process], 0)


def test_a_noisy_class_repeats_with_a_seed_on_any_number_of_workers():
    flags = ("random", "--games", 4, "--max-deals", 2, "--seed", 1, "--json", "--workers")
    one, two = (
        jucker_command("arena", f"{spec}+novice", *flags, workers, "--records", f"{workers}.jsonl")
        for spec, workers in (("noisy:Noisy", 1), ("noisy:Noisy", 2))
    )
    assert json.loads(one.stdout) == json.loads(two.stdout)
    assert Path("1.jsonl").read_bytes() == Path("2.jsonl").read_bytes()
    assert {"loading", "thinking", "as C would"} <= set(one.stderr.splitlines())


def test_jucker_bot_serves_a_class_from_a_file_elsewhere(folder, monkeypatch):
    monkeypatch.chdir(ROOT)
    requests = f"nonsense\n{write_request(VIEW)}\n"
    done = jucker_command("bot", f"{folder / 'noisy.py'}:Noisy", stdin=requests)
    bad, good = map(json.loads, done.stdout.splitlines())
    assert "error" in bad
    assert good["action"] in VIEW.legal


def choosing(body):
    return f"import random, sys, time\nclass Bot:\n    def choose(self, view):\n        {body}\n"


@pytest.mark.parametrize(
    ("spec", "source", "words"),
    [
        ("mien.py:Bot", "", "There is no file .*mien.py"),
        ("mien:Bot", "", 'no module "mien"'),
        ("mine:Bot", "\nimport mien", "mine.py, line 2: ModuleNotFoundError"),
        ("mine.py:Bot", "\n\nclass Bot(:", "^mine.py, line 3: SyntaxError"),
        ("mine:bot", choosing("pass"), 'no class "bot". It has: Bot'),
        ("mine:Bot", "class Bot: pass", r"no method choose\(view\)"),
        ("mine:Bot", "class Bot:\n def choose(view): pass", "TypeError.*with no arguments"),
        ("mine:Bot", choosing("random.choice([])"), "^mine.py, line 4: IndexError.*was asked"),
        ("mine:Bot", choosing("sys.exit(3)"), "line 4: SystemExit: 3"),
        ("mine:Bot", choosing("pass"), 'returned None, which is not an action.*"pass"'),
        ("mine:Bot", choosing("return 'discard ??'"), "is illegal"),
        ("mine:Bot", choosing("time.sleep(100)"), "did not return within 0.2 s"),
    ],
)
def test_a_fault_is_put_in_its_authors_terms(spec, source, words):
    Path("mine.py").write_text(source)
    with pytest.raises(JuckerError, match=words) as caught:
        ask(spec, 0.2 if "within" in words else 30)
    assert caught.value.text("nb") != str(caught.value)


def test_a_fault_stops_the_arena_with_one_line():
    Path("mine.py").write_text(choosing("raise ValueError('two\\nlines')"))
    line = complaint("arena", "club", "mine:Bot", "--workers", 1)
    assert line.startswith("jucker: Bot B (mine:Bot) failed in game 1: mine.py, line 4: ValueError")


def test_the_manuals_first_bot_plays_from_a_file_named_like_a_library():
    manual = (ROOT / "docs/own-bots.md").read_text(encoding="utf-8")
    Path("json.py").write_text(re.findall("```python class\n(.*?)```", manual, re.DOTALL)[0])
    assert ask("json.py:MyBot") == "pass"


@pytest.mark.parametrize("spec", ["examples/greedy.py:Greedy", "cmd:node examples/greedy.mjs"])
def test_an_example_beats_random_in_every_preset(spec, monkeypatch):
    if "node" in spec and not shutil.which("node"):
        pytest.skip("It needs Node.js.")
    monkeypatch.chdir(ROOT)
    run, sets = uuid4().hex, []
    try:
        for preset in PRESETS:
            rules = make_rules({"preset": preset, "target": 10 if preset == "buck" else 5})
            sets.append(play_set(Match(spec, "random", rules, 1, 30.0, 50), 0, run))
    finally:
        stop_playing(run)
    assert sum(one.wins for one in sets) >= 0.8 * sum(one.games for one in sets)


def test_an_own_bot_plays_in_the_terminal():
    flags = ("--partner", "noisy:Noisy", "--opponents", "novice", "--seed", 1)
    done = jucker_command("play", *flags, stdin="1\n1\n")
    assert done.returncode == 0
    assert set(done.stderr.splitlines()) == {"loading", "thinking", "as C would"}
    assert "thinking" not in done.stdout


def test_no_process_meets_the_same_cards_twice():
    Path("memo.py").write_text(REMEMBERS)
    match = ("random", "novice", "memo.py:Remembers", "--preset", "three-player", "-o", "target=1")
    done = jucker_command("arena", *match, "--games", 1, "--workers", 1, "--seed", 1)
    assert done.returncode == 0, done.stderr


def test_a_failing_bots_own_children_end_with_it():
    Path("parent.py").write_text(PARENT)
    assert "KeyError" in complaint("arena", "parent.py:Parent", "club", "--workers", 1)
    child = int(Path("child").read_text())
    until(lambda: not psutil.pid_exists(child) or psutil.Process(child).status() == "zombie", 10)
