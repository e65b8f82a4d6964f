"""Round robins, their ratings, and the arena's records."""

import json
import math
from collections import Counter
from dataclasses import replace
from itertools import combinations, permutations

import numpy as np
import pytest

from jucker import JuckerError, read_record
from jucker.arena import ratings
from jucker.arena.duplicate import Match, SetResult, play_set
from jucker.arena.ratings import Ratings
from jucker.arena.records import open_records
from jucker.arena.round_robin import RoundRobin
from jucker.cli.arena_text import round_robin_lines
from jucker.game.rules import make_rules
from support.command import complaint, jucker_command

TRUTH = np.array([150.0, 30.0, -180.0])
MATCH = Match("novice", "random", make_rules({"target": 1}), 1, 1.0, 500, recorded=True)


def simulated(rng, sides, sets, shared):
    """With `shared` luck, a set's cards decide all its games alike, in every match."""
    pairs = list((combinations if sides == 2 else permutations)(range(len(TRUTH)), 2))
    chances = [1 / (1 + (sides - 1) * 10 ** ((TRUTH[b] - TRUTH[a]) / 400)) for a, b in pairs]
    luck = rng.random((sets, 1, 1) if shared else (sets, sides, len(pairs)))
    wins = (luck < chances).mean(axis=1) * sides
    return Ratings(pairs, wins.tolist(), sides, int(rng.integers(2**32)))


@pytest.mark.parametrize("sides", [2, 3, 4])
def test_ratings_find_the_true_strengths(sides):
    found = simulated(np.random.default_rng(1), sides, 5000, shared=False)
    assert [found.of(bot).value for bot in range(3)] == pytest.approx(TRUTH, abs=8)


@pytest.mark.parametrize(
    ("sides", "sets", "shared"), [(2, 20, False), (2, 60, True), (4, 15, False)]
)
def test_intervals_cover_the_truth_about_95_times_in_100(monkeypatch, sides, sets, shared):
    monkeypatch.setattr(ratings, "RESAMPLES", 200)
    rng, covered = np.random.default_rng(1), []
    for _ in range(100):
        found = simulated(rng, sides, sets, shared)
        intervals = [*(found.of(bot).ci95 for bot in range(3)), found.lead(0, 1).ci95]
        for (low, high), true in zip(intervals, [*TRUTH, TRUTH[0] - TRUTH[1]], strict=True):
            covered.append(low <= true <= high)
    assert 0.89 <= np.mean(covered) <= 0.99


@pytest.mark.parametrize("sets", [1, 100_000])
def test_a_sweep_is_finite_and_has_a_width(sets):
    found = Ratings([(0, 1), (0, 2), (1, 2)], [[2, 2, 2]] * sets, 2, 1)
    value, (low, high) = found.lead(0, 1)
    assert -math.inf < low < value < high < math.inf
    assert (low > 0) == (sets > 1)


def test_without_partners_each_bot_is_the_lone_one_and_equals_rate_alike():
    settings = replace(MATCH, rules=make_rules({"preset": "buck"}), seed=None)
    tournament = RoundRobin(["club", "novice", "random"], settings)
    assert (len(tournament.matches), tournament.sets_for(16)) == (6, 2)
    assert {match.seed for match in tournament.matches} == {tournament.seed} != {None}
    outcome = tournament.report([SetResult(4, 1, 0, 9, 0.0)] * 6 + [SetResult(4, 0, 4, 9, 0.0)] * 6)
    assert [one["rating"] for one in outcome["ratings"]] == [0, 0, 0]
    text = "\n".join(round_robin_lines(settings, outcome, "en"))
    assert "25.0% is even" in text
    assert text.count("12.5%") == 6
    assert "\n".join(round_robin_lines(settings, outcome, "nb")).count("12,5") == 6


def test_a_round_robin_repeats_on_any_workers_and_its_records_add_up(tmp_path):
    flags = ("random", "club", "novice", "--games", 6, "-o", "target=3", "--seed", 1, "--json")
    paths = [tmp_path / f"{workers}.jsonl" for workers in (1, 2)]
    one, two = (
        json.loads(jucker_command("arena", *flags, "--workers", p.stem, "--records", p).stdout)
        for p in paths
    )
    assert one == two
    assert paths[0].read_bytes() == paths[1].read_bytes()
    assert one["ratings"][-1]["bot"] == "random"
    records = list(map(json.loads, paths[0].read_bytes().splitlines()))
    results = map(json.loads, jucker_command("replay", paths[0], "--json").stdout.splitlines())
    wins = Counter(
        (record["arena"]["a"], record["arena"]["b"], record["players"][result["winner"]])
        for record, result in zip(records, results, strict=True)
    )
    assert len(records) == one["games"] == 18
    for match in one["matches"]:
        assert wins[match["a"], match["b"], match["a"]] == match["wins"]
    assert len({str(record["deals"][0]["hands"]) for record in records}) == 3


def test_a_bot_named_twice_and_a_checkpoint_are_refused(tmp_path):
    with pytest.raises(JuckerError, match='"club" is named twice'):
        RoundRobin(["club", "random", "club"], MATCH)
    line = complaint("arena", "club", "novice", "random", "--checkpoint", tmp_path / "saved")
    assert "not for a round robin" in line


def record(path, numbers, match=MATCH):
    with open_records(path, match, numbers.start or None) as add:
        for number in numbers:
            add(play_set(match, number))
    return path.read_bytes()


def test_records_go_on_from_a_checkpoint_wherever_they_were_cut_off(tmp_path):
    whole = record(path := tmp_path / "games.jsonl", range(2))
    lines = whole.splitlines(keepends=True)
    assert all(read_record(line).winner is not None for line in lines)
    for size in [*range(len(lines[0] + lines[1]), len(whole), 300), len(whole) - 1, len(whole)]:
        path.write_bytes(whole[:size])
        assert record(path, range(1, 2)) == whole


@pytest.mark.parametrize(
    ("numbers", "seed", "tail", "words"),
    [
        (range(1), 1, b"", "already there"),
        (range(1, 4), 1, b"", "just the 2 games"),
        (range(4, 5), 1, b"", "just the 8 games"),
        (range(3, 4), 2, b"", "just the 6 games"),
        (range(3, 4), 1, b"my notes", "just the 6 games"),
    ],
)
def test_records_are_never_lost(tmp_path, numbers, seed, tail, words):
    path = tmp_path / "games.jsonl"
    path.write_bytes(before := record(path, range(3)) + tail)
    with pytest.raises(JuckerError, match=words):
        record(path, numbers, replace(MATCH, seed=seed))
    assert path.read_bytes() == before


def test_a_run_that_never_began_leaves_no_file(tmp_path):
    for name, words in (("games.json", "named .jsonl"), ("games.jsonl", "could not be started")):
        with pytest.raises(JuckerError, match=words):
            record(tmp_path / name, range(1), replace(MATCH, a="cmd:no-such-euchre-bot"))
    assert not list(tmp_path.iterdir())
