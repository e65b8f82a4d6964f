import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import jucker

SHOW = "from jucker.kernel.compiling import _cache_folder; print(_cache_folder())"
DEAL = """
from jucker.game.rules import make_rules
from jucker.kernel import batch, luck, state, translation
fresh = state.packed(translation.fresh_state(make_rules({}), (0, 0), 0))
print(int(batch.Batch.dealt(fresh, luck.new_luck(1)).states["hand"][0, 0]).bit_count())
"""


def run(source, code, home):
    env = os.environ | {"PYTHONPATH": str(source), "XDG_CACHE_HOME": str(home)}
    return subprocess.check_output([sys.executable, "-c", code], env=env, text=True).strip()


@pytest.mark.parametrize("name", ["kernel/moves.py", "game/scoring.py"])
def test_a_change_to_any_file_compiled_in_gets_a_new_cache(tmp_path, name):
    shutil.copytree(Path(jucker.__file__).parent, tmp_path / "jucker")
    before = run(tmp_path, SHOW, tmp_path)
    assert run(tmp_path, SHOW, tmp_path) == before
    with (tmp_path / "jucker" / name).open("a") as source:
        source.write("# Changed.\n")
    assert run(tmp_path, SHOW, tmp_path) != before


def test_the_kernel_runs_without_a_cache_folder(tmp_path):
    (home := tmp_path / "a file").touch()
    assert run(tmp_path, DEAL, home) == "5"
