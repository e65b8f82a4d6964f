"""Very short training runs, through the real command."""

import json
import shutil
from contextlib import nullcontext

import numpy as np
import pytest

from jucker import JuckerError
from jucker.bots.network_files import read_network
from jucker.bots.networks import CLUB, PLAYING_NETWORKS, network
from jucker.kernel.network.model import layers
from jucker.training import replay, run
from jucker.training.checkpoint import read_checkpoint
from jucker.training.config import NETWORK_CONFIGS, Plan
from jucker.training.demonstrations import collect_demonstrations
from jucker.training.first_weights import rescaled
from jucker.training.folder import claim_folder
from jucker.training.gpu_selfplay import collect_on_gpu
from jucker.training.selfplay import collect_self_play, lead_over
from jucker.workers import worker_pool
from support.cluster import new_cluster
from support.command import complaint, jucker_command
from support.released import SHAPES_OF_0_1_0

DEALS = 4000
RUN = ("--deals", DEALS, "--seed", 5)
PLAN = Plan("standard", DEALS, 5)


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    # On a cold cache, compile once here, and not in each of the run's workers.
    collect_demonstrations(CLUB, any_rules=False, deals=2, seed=0)
    collect_self_play("standard", [network(CLUB)] * 3, deals=2, seed=0)
    folder = tmp_path_factory.mktemp("training") / "my run"
    done = jucker_command("train", folder, *RUN, timeout=400)
    assert done.returncode == 0, done.stderr
    assert f"{DEALS}/{DEALS}" in done.stderr
    assert str(folder) in done.stdout
    return folder


@pytest.fixture
def cloned(trained, tmp_path):
    """A run that stopped before its self-play."""
    unfinished = shutil.ignore_patterns("checkpoint.npz", "standard.npz", "curve.png")
    return shutil.copytree(trained, tmp_path / "run", ignore=unfinished)


def run_here(folder, plan):
    with worker_pool(1, None) as pool:
        run.train(folder, plan, pool, lambda *_: nullcontext(lambda _: None))


def same_weights(folder, other):
    return np.array_equal(*(read_network(each / "standard.npz") for each in (folder, other)))


def test_a_run_leaves_a_curve_and_networks_that_the_bots_can_use(trained):
    assert (trained / "curve.png").read_bytes().startswith(b"\x89PNG")
    assert [point.deals for point in read_checkpoint(trained / "checkpoint.npz").curve] == [
        DEALS / 2,
        DEALS,
    ]
    match = ("arena", "expert", "club", "--games", 20, "--seed", 1, "--workers", 1, "--json")
    shipped, own = (
        json.loads(jucker_command(*match, env={"JUCKER_WEIGHTS": folder}).stdout)
        for folder in ("", str(trained))
    )
    assert shipped["win_rate"] > own["win_rate"]


def test_a_run_that_was_stopped_ends_with_the_same_weights(cloned, tmp_path, monkeypatch):
    class StoppedError(Exception):
        pass

    def stop_after_a_round(amount):
        if amount:
            raise StoppedError

    monkeypatch.setattr(replay, "LAGS", (1,))  # So the second round repeats the first.
    run_here(unbroken := shutil.copytree(cloned, tmp_path / "unbroken"), PLAN)
    with worker_pool(1, None) as pool:
        with pytest.raises(StoppedError):
            run.train(cloned, PLAN, pool, lambda *_: nullcontext(stop_after_a_round))
        assert read_checkpoint(cloned / "checkpoint.npz").rounds == 1
        assert not same_weights(cloned, unbroken)
        assert (cloned / "replay" / "0.npz").exists()
        run.train(cloned, PLAN, pool, lambda *_: nullcontext(lambda _: None))
    assert same_weights(cloned, unbroken)
    assert not (cloned / "replay").exists()


def test_a_run_that_the_first_release_began_goes_on(tmp_path):
    old = {name: layers(network(CLUB))[name][:rows] for name, (rows, _) in SHAPES_OF_0_1_0.items()}
    flat = np.concatenate([matrix.ravel() for matrix in old.values()])
    saved = {"rounds": 1, "weights": flat, "dealing": flat, "curve": [(200, 0.0, 0.1)]}
    for name, matrix in old.items():
        saved |= {f"momentum.{name}.{part}": 0 * matrix + 1 for part in ("exp_avg", "exp_avg_sq")}
        saved[f"momentum.{name}.step"] = np.float32(9)
    np.savez(tmp_path / "checkpoint.npz", **saved)
    np.savez(tmp_path / "novice.npz", **old)
    plan = {"format": "jucker-training/1", "network": "buck", "deals": 400, "seed": 1}
    (tmp_path / "plan.json").write_text(json.dumps(plan))
    claim_folder(tmp_path, Plan("buck", 400, 1))
    run_here(tmp_path, Plan("buck", 400, 1))
    ended = read_checkpoint(tmp_path / "checkpoint.npz")
    assert [point.deals for point in ended.curve] == [200, 400]
    assert ended.optimiser_state["facts.step"] > 9


@pytest.mark.parametrize("gpu", [False, True])
def test_a_further_run_starts_from_the_network_in_play(trained, tmp_path, gpu):
    shutil.copy(trained / "novice.npz", tmp_path)
    run_here(tmp_path, Plan("standard", 400, 1, further=True, gpu=gpu))
    assert not (tmp_path / "club.npz").exists()
    changes = layers(read_network(tmp_path / "standard.npz") - rescaled(network("standard")))
    assert 0 < abs(changes["second"]).max() < 0.05


def test_a_variants_run_leaves_only_its_own_network(trained, tmp_path):
    shutil.copy(trained / "novice.npz", tmp_path)
    run_here(tmp_path, Plan("buck", 400, 1))
    assert {path.stem for path in tmp_path.glob("*.npz")} == {"novice", "checkpoint", "buck"}
    assert not np.array_equal(read_network(tmp_path / "buck.npz"), network(CLUB))


@pytest.mark.parametrize("collect", [collect_self_play, collect_on_gpu])
@pytest.mark.parametrize("name", PLAYING_NETWORKS)
def test_the_reward_favours_what_a_sound_player_would_choose(name, collect):
    """In Buck Euchre points count down, so a wrong sign would teach the opposite."""
    (minibatch,) = collect(name, [network(name)] * 3, deals=200, seed=3)
    gains = np.asarray((minibatch.stakes * (2 * minibatch.targets - 1))[~minibatch.chosen])
    assert np.mean(gains) < -3 * np.std(gains) / np.sqrt(len(gains))


@pytest.mark.parametrize("name", PLAYING_NETWORKS)
def test_each_shipped_network_beats_the_likeness_of_club(name):
    assert name in NETWORK_CONFIGS
    lead, error = lead_over(name, network(name), network(CLUB), 3000, seed=7)
    assert lead > error
    assert lead_over(name, network(CLUB), network(CLUB), 20, seed=7) == pytest.approx((0, 0))


def test_an_unknown_network_is_refused_before_a_folder_is_made(tmp_path):
    assert "Choose from: standard, partners" in complaint("train", tmp_path / "a", "--network", "x")
    assert not (tmp_path / "a").exists()


def test_a_missing_gpu_is_named_before_a_folder_is_made(tmp_path):
    line = complaint("train", tmp_path / "a", "--gpu", env={"CUDA_VISIBLE_DEVICES": ""})
    assert "finds no GPU" in line
    assert not (tmp_path / "a").exists()


def test_a_cluster_trains_the_same_weights(trained, cloned):
    with new_cluster(1, processes=True) as cluster:
        done = jucker_command("train", cloned, *RUN, "--scheduler", cluster.scheduler_address)
    assert done.returncode == 0, done.stderr
    assert same_weights(cloned, trained)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_plan_that_an_editor_saved_again_still_holds(cloned, encoding):
    plan = cloned / "plan.json"
    text = json.dumps(json.loads(plan.read_text()), indent=2)
    plan.write_text(text, encoding=encoding, newline="\r\n")
    claim_folder(cloned, PLAN)
    with pytest.raises(JuckerError, match=f"--network standard --deals {DEALS} --seed 5"):
        claim_folder(cloned, PLAN._replace(network="bid"))


@pytest.mark.parametrize("name", ["plan.json", "club.npz", "checkpoint.npz"])
@pytest.mark.parametrize("content", [b"", b"[1]", b"PK\x03\x04 and no more"])
def test_a_damaged_file_is_named_and_left_alone(cloned, name, content):
    def go_on():
        claim_folder(cloned, PLAN)
        run.train(cloned, PLAN, pool=None, progress=None)

    (cloned / name).write_bytes(content)
    with pytest.raises(JuckerError, match=name):
        go_on()
    assert (cloned / name).read_bytes() == content


@pytest.mark.parametrize("name", ["notes.txt", ".profile"])
def test_a_folder_with_other_things_in_it_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("mine")
    assert str(tmp_path) in complaint("train", tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == [name]
