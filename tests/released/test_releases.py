"""What each release stored still opens, and what it offered is still there.

A numbered folder beside this file holds what one release wrote. Never change one.
"""

import json
import shutil

import numpy as np

from jucker.bots.network_files import read_network
from jucker.formats.proof import verify_record
from jucker.kernel.network.model import layers
from jucker.training.checkpoint import read_checkpoint
from jucker.training.config import Plan
from jucker.training.folder import claim_folder
from support.command import jucker_command
from support.released import (
    GUEST,
    RELEASES,
    client_with,
    club_data,
    every_release,
    interface,
    lost,
    read_json,
    releases_with,
    restore_database,
    saved_games,
)
from support.server import Client, Server, answer, receive, until_my_move


def test_a_loss_is_told_from_an_addition():
    assert RELEASES
    assert lost({"a": [{"b": None}]}, {"a": [{"b": None, "c": 2}], "d": 3}) == []
    assert len(lost({"a": [1], "b": None, "c": {"d": 1}}, {"a": [1, 2], "c": {"d": 2}})) == 3


@every_release
def test_its_commands_routes_rules_and_python_names_remain(release):
    promised = read_json(release / "interface.json")
    # 0.1.0 lists each request by its class, whose name in lower case is its `type`.
    promised["requests"] = {name.lower(): keys for name, keys in promised["requests"].items()}
    assert lost(promised, interface()) == []


@every_release
def test_its_saved_games_open_whole_and_go_on(release, tmp_path):
    promised = read_json(release / "saved-games.json")
    with Server(restore_database(release, tmp_path), seed=None) as server:
        client = client_with(server, GUEST)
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


@releases_with("club.json")
def test_its_accounts_ratings_bans_and_evenings_open_whole(release, tmp_path):
    promised = read_json(release / "club.json")
    recovery = promised.pop("recovery")
    with Server(restore_database(release, tmp_path), seed=None) as server:
        assert lost(promised, club_data(server, promised["evenings"])) == []
        new_device = Client(server)
        assert new_device.request("/api/account/sign-in", {"code": recovery}).status == 200
        assert new_device.json("/api/account")["id"] == promised["own_data"]["id"]


@releases_with("training.json")
def test_its_networks_and_training_folders_open(release, tmp_path):
    kept = read_json(release / "training.json")
    for name, arrays in kept["files"].items():
        filled = {
            key: np.full(one["shape"], one.get("value", 1), one["type"])
            for key, one in arrays.items()
        }
        np.savez(tmp_path / name, **filled)
    (tmp_path / "plan.json").write_text(json.dumps(kept["plan"]))
    claim_folder(tmp_path, Plan("buck", 400, kept["plan"]["seed"], further=True))
    checkpoint = read_checkpoint(tmp_path / "checkpoint.npz")
    assert checkpoint.rounds == kept["files"]["checkpoint.npz"]["rounds"]["value"]
    for weights in (read_network(tmp_path / "buck.npz"), checkpoint.weights):
        for name, matrix in layers(weights).items():
            assert matrix.sum() == np.prod(kept["files"]["buck.npz"][name]["shape"])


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
