"""The networks' files: today's, those of 0.1.0, and broken ones."""

import io

import numpy as np
import pytest

from jucker import JuckerError
from jucker.bots.network_files import LAYOUT, network_file, read_network
from jucker.bots.networks import CLUB, PLAYING_NETWORKS, SHIPPED, STANDARD, network
from jucker.kernel.network.model import layers
from support.command import complaint
from support.released import SHAPES_OF_0_1_0


def test_the_weights_stay_within_ten_megabytes():
    files = list(SHIPPED.iterdir())
    assert {file.stem for file in files} == {*PLAYING_NETWORKS, CLUB}
    assert sum(file.stat().st_size for file in files) <= 10_000_000


def test_a_network_survives_its_file(tmp_path):
    (path := tmp_path / "copy.npz").write_bytes(network_file(network(CLUB)))
    assert abs(read_network(path) - network(CLUB)).max() < 0.001
    assert network_file(read_network(path)) == path.read_bytes()
    assert (np.load(path)["version"], np.load(path)["layout"]) == (1, LAYOUT)


def test_a_changed_layout_does_not_go_unnoticed():
    """Before changing this hash, add the old one to `KNOWN_LAYOUTS`, or people's files are lost."""
    assert LAYOUT == "16205328d23dc2bc"


def test_a_network_of_the_first_release_keeps_its_weights_and_ignores_the_later_features(tmp_path):
    rng = np.random.default_rng(0)
    old = {name: rng.normal(size=shape).astype("f2") for name, shape in SHAPES_OF_0_1_0.items()}
    np.savez_compressed(path := tmp_path / "standard.npz", **old)
    for name, matrix in layers(read_network(path)).items():
        known, later = np.split(matrix, [len(old[name])])
        assert np.array_equal(known, old[name])
        assert not later.any()


@pytest.mark.parametrize("mark", [{"version": 2}, {"layout": "0123456789abcdef"}])
def test_a_network_of_a_later_release_is_not_called_damaged(tmp_path, mark):
    saved = dict(np.load(io.BytesIO(network_file(network(STANDARD)))))
    np.savez(path := tmp_path / "standard.npz", **saved | mark)
    with pytest.raises(JuckerError, match="another version of Jucker"):
        read_network(path)


@pytest.mark.parametrize("fault", ["missing", "cut short", "other shapes", "not numbers"])
def test_bad_weights_get_one_line_before_any_play(tmp_path, fault):
    path, weights = tmp_path / "standard.npz", network(STANDARD)
    if fault == "cut short":
        path.write_bytes(network_file(weights)[:5000])
    elif fault == "other shapes":
        np.savez(path, facts=[1], second=[1], third=[1], traits=[1])
    elif fault == "not numbers":
        path.write_bytes(network_file(weights * np.nan))
    env = {"JUCKER_WEIGHTS": f"~/{tmp_path.name}", "HOME": str(tmp_path.parent)}
    line = complaint("bot", "expert", env=env)
    assert "JUCKER_WEIGHTS" in line
    assert str(path) in line
