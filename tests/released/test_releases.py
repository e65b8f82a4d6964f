"""What each release stored still opens, and what it offered is still there.

A folder beside this file holds what one release wrote. Never change one.
"""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from jucker.formats.proof import verify_record
from jucker.storage.database import FILE_NAME
from support.command import jucker_command
from support.released import RELEASES, interface, lost, saved_games
from support.server import Client, Server, answer, receive, until_my_move

every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def test_a_loss_is_told_from_an_addition():
    assert RELEASES
    assert lost({"a": [{"b": None}]}, {"a": [{"b": None, "c": 2}], "d": 3}) == []
    assert len(lost({"a": [1], "b": None, "c": {"d": 1}}, {"a": [1, 2], "c": {"d": 2}})) == 3


@every_release
def test_its_commands_routes_rules_and_python_names_remain(release):
    promised = read(release / "interface.json")
    # 0.1.0 lists each request by its class, whose name in lower case is its `type`.
    promised["requests"] = {name.lower(): keys for name, keys in promised["requests"].items()}
    assert lost(promised, interface()) == []


@every_release
def test_its_saved_games_open_whole_and_go_on(release, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((release / "jucker.sql").read_text(encoding="utf-8"))
    promised = read(release / "saved-games.json")
    with Server(tmp_path, seed=None) as server:
        client = Client(server)
        client.cookie = f"jucker_player={'t' * 43}"
        while (mistake := client.request("/api/puzzles/mine")).status == 503:
            pass
        assert mistake.status == 200
        assert lost(promised, saved_games(client, promised["tables"])) == []
        on_turn = [code for code, told in promised["tables"].items() if told["view"]["legal"]]
        assert on_turn
        for code in on_turn:
            with client.socket(code) as socket:
                answer(socket, receive(socket))
                private = promised["tables"][code]["room"]["private"]
                assert (until_my_move(socket)[-1] if private else receive(socket))["type"] == "step"


@every_release
def test_its_record_is_still_proven_fair(release):
    assert verify_record((release / "record.json").read_bytes()).game.winner is not None


@every_release
def test_its_arena_checkpoint_goes_on(release, tmp_path):
    saved = (release / "checkpoint.jsonl").read_text(encoding="utf-8").splitlines()
    path = shutil.copy(release / "checkpoint.jsonl", tmp_path)
    match = ("arena", "club", "novice", "--workers", 1, "--json", "--checkpoint", path)
    result = json.loads(jucker_command(*match, "--games", 2 * len(saved)).stdout)
    assert result["games"] == 2 * len(saved)
    assert (tmp_path / "checkpoint.jsonl").read_text(encoding="utf-8").splitlines()[:-1] == saved
