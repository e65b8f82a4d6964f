import json

import pytest

from jucker import JuckerError, read_record, write_record
from jucker.cli.convert import convert
from support.command import complaint, jucker_command
from support.games import after, played_out, stacked

GAME = played_out(after(stacked(kitty="QH"), "call H"))


@pytest.fixture
def record(tmp_path):
    (path := tmp_path / "game.json").write_text(write_record(GAME), encoding="utf-16")
    return path


def test_there_and_back(record, tmp_path):
    convert(record, egn := tmp_path / "GAME.EGN")
    assert json.loads(egn.read_bytes())["fileType"] == "Euchre Game Notation"
    misnamed = egn.rename(tmp_path / "download.txt")
    done = jucker_command("convert", misnamed, tmp_path / "back.json", env={"JUCKER_LANG": "nb"})
    assert (done.returncode, done.stdout) == (0, "")
    assert "hvor 3 kort lå" in done.stderr
    assert read_record((tmp_path / "back.json").read_bytes()).results == GAME.results


def test_another_file_is_replaced_only_by_force(record, tmp_path):
    (target := tmp_path / "game.egn").write_text("mine")
    assert "--force" in complaint("convert", record, target)
    assert target.read_text() == "mine"
    convert(record, target, force=True)
    convert(record, target)
    with pytest.raises(JuckerError, match="same file"):
        convert(record, record, force=True)


@pytest.mark.parametrize(
    ("name", "cause"), [("game.txt", "must end in"), ("no/game.egn", "Cannot write")]
)
def test_a_bad_target_is_refused(record, tmp_path, name, cause):
    with pytest.raises(JuckerError, match=cause):
        convert(record, tmp_path / name)


def test_a_refused_game_writes_nothing(record, tmp_path):
    record.write_text(write_record(stacked(preset="buck")))
    with pytest.raises(JuckerError, match="Buck Euchre"):
        convert(record, tmp_path / "game.egn")
    assert list(tmp_path.iterdir()) == [record]
