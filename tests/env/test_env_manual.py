"""The examples in docs/learning.md run, and its tables are true."""

import re
from pathlib import Path

import numpy as np
import pytest

import jucker.env
from jucker.kernel.rules.state import PASS, UNDER
from jucker.kernel.rules.translation import action_from_number
from support.games import stacked

PAGE = (Path(__file__).parents[2] / "docs" / "learning.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^```python learning\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("number", range(3))
def test_the_examples_run(number, capsys):
    assert len(EXAMPLES) == 3
    exec(EXAMPLES[number], {})
    assert capsys.readouterr().out


def test_every_public_name_is_documented():
    for name in dir(jucker.env):
        assert re.search(rf"`{name}[`(]", PAGE), name


def test_the_table_of_parts():
    parts = jucker.env.unpack(np.arange(jucker.env.OBSERVATION_SIZE))
    rows = re.findall(r"^\| `(\w+)` \| (\d+) \| (\d[^|]*) \|", PAGE, re.MULTILINE)
    documented = [(n, int(start), tuple(map(int, shape.split()[::2]))) for n, start, shape in rows]
    assert documented == [(name, part.min(), part.shape) for name, part in parts.items()]


def test_the_parts_that_house_rules_add():
    seen = jucker.env.observe(stacked(deals=4).view())["observation"]
    assert f"{len(seen):,}" in PAGE
    usual = jucker.env.unpack(seen[: jucker.env.OBSERVATION_SIZE])
    added = [name for name in jucker.env.unpack(seen) if name not in usual]
    table = PAGE.split("| Added part |")[1].split("\n\n")[0]
    assert re.findall(r"`(\w+)`(?:,| \| )", table) == added


def test_the_table_of_actions():
    assert (*(r + s for s in "CDHS" for r in "789TJQKA"), "JK") == jucker.env.CARDS
    calls = [f"call {suit}" for suit in ("C", "D", "H", "S", "NT")]
    words = ["pass", *calls, *(f"{call} alone" for call in calls), "defend alone", "stay", "drop"]
    words += ["redeal", "bid 3", "bid 4", "bid 5", "bid 6", "bid moon"]
    assert dict(enumerate(words, 33)) == {
        n: action_from_number(None, n) for n in range(PASS, UNDER)
    }
    hand = ["9C", "TC", "9D", "TD", "9H"]
    view = stacked(" ".join(hand), going_under=True).view()
    for number, places in enumerate(re.search(r"012.*234", PAGE)[0].split(", "), 53):
        action = "under " + " ".join(hand[int(place)] for place in places)
        assert jucker.env.action_number(view, action) == number
    assert number + 1 == jucker.env.ACTION_COUNT
