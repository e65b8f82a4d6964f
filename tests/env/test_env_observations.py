"""Both environments show the same, show all that a seat knows, and show nothing else."""

import hashlib
from itertools import pairwise

import numpy as np
import pytest

import jucker
from jucker.env import CARDS as CARD_NAMES
from jucker.env import VERSION, action_number, action_text, batch_env, env, observe, unpack
from jucker.game.presets import PRESETS
from jucker.kernel.rules.state import packed
from jucker.kernel.rules.translation import dealt_state
from support.games import after, stacked
from support.kernel import games_of

DEALS = 12
EXCHANGES = stacked(
    "9C TC 9D AS KS", "JH JD AH KH 9S", "AC KC QC TD TS", "QH 9H JS JC QS",
    kitty="TH QD KD AD", score=[3, 7], partners_best=True, defend_alone="always", going_under=True,
)  # fmt: skip
UPCARD_KEPT = "under 9C TC 9D, pass, call H alone, discard 9S, give QH, pass, defend alone"
RARE_LINES = (
    f"{UPCARD_KEPT}, discard AS, give AC, play AC",
    "pass, call H alone, discard 9S, give TH, pass, pass, play TD",
    "call H, discard QS, defend alone, discard 9S, give TH, play TD",
)


def rare_lines():
    for line in RARE_LINES:
        actions = line.split(", ")
        yield [after(EXCHANGES, ", ".join(actions[:n])) for n in range(len(actions) + 1)]


def both_holding(game):
    """Both environments, with this game's cards just dealt."""
    options = game.rules.spelled_out() | {"score": game.opening_score}
    single, batch = env(episode="deal", **options), batch_env(1, **options)
    single.reset(seed=0)
    single.unwrapped._game = game.rewound(0)
    single.unwrapped._select_agent()
    batch.reset(seed=0)
    start = packed(dealt_state(game.rules, game.opening_score, game.current.layout))
    batch._starts[:] = batch._batch.states[:] = start
    return single, batch


def shown_by_both(single, batch, seat):
    one, many = single.observe(f"player_{seat}"), batch.observe(seat)
    for name, array in one.items():
        assert array.tobytes() == many[name].tobytes(), (name, np.nonzero(array != many[name][0]))
    return one


def check_line(line):
    single, batch = both_holding(line[0])
    for game, later in pairwise(line):
        for seat in range(game.rules.seats):
            view, seen = game.view(seat), shown_by_both(single, batch, seat)
            numbers = seen["action_mask"].nonzero()[0]
            assert sorted(action_text(view, number) for number in numbers) == sorted(view.legal)
        number = action_number(game.view(), later.current.history[-1][1])
        single.step(number)
        step = batch.step([number])
        assert single.game == later
        assert step.done[0] == (later.turn is None) == all(single.terminations.values())
        assert step.rewards[0] == pytest.approx(list(single.rewards.values()))


@pytest.mark.parametrize("preset", PRESETS)
def test_the_environments_agree_with_each_other_and_the_referee(preset):
    for line in games_of(preset, DEALS):
        check_line(line)


def test_they_agree_on_exchanges_and_going_under():
    for line in rare_lines():
        check_line(line)


def seen_in(game, seat):
    single, batch = both_holding(game)
    for _, action in game.current.history:
        batch.step([action_number(single.view(), action)])
        single.step(action)
    return {name: array.tobytes() for name, array in shown_by_both(single, batch, seat).items()}


@pytest.mark.parametrize("preset", [*PRESETS, "rare"])
def test_hidden_cards_change_nothing(preset):
    lines = (
        rare_lines() if preset == "rare" else (line[:-1] for line in games_of(preset, DEALS)[:3])
    )
    changed = 0
    for line in lines:
        for game in line[len(line) // 2 :: len(line) // 3 + 1]:
            for seat in range(game.rules.seats):
                (other,) = jucker.sample_games(game.view(seat), 1, seed=seat)
                changed += other.current.hands != game.current.hands
                assert seen_in(other, seat) == seen_in(game, seat)
    assert changed > 3


def test_the_parts_of_one_observation():
    game = after(EXCHANGES, f"{UPCARD_KEPT}, discard AS, give AC")
    game = after(game, "play AC, play JH, play KH")
    parts = unpack(observe(game.view(1))["observation"])
    assert parts.pop("score").tolist() == [7, 3, 7, 3]
    assert parts.pop("target").tolist() == [10]
    cards = ("hand", "upcard", "buried", "gift", "pack")
    held = {name: " ".join(np.compress(parts.pop(name), CARD_NAMES)) for name in cards}
    assert held.pop("pack").split() == list(game.rules.pack)
    assert held == {"hand": "JD QH AH", "upcard": "TH", "buried": "9S", "gift": "QH"}
    jh, ac, kh = map(CARD_NAMES.index, ("JH", "AC", "KH"))
    assert {name: np.argwhere(part).tolist() for name, part in parts.items()} == {
        "phase": [[9]],
        "turn": [[3]],
        "dealer": [[2]],
        "passed": [[0, 3]],
        "bids": [],
        "trump": [[2]],
        "ordered_up": [[0]],
        "maker": [[0]],
        "alone": [[0], [3]],
        "sitting_out": [[1], [2]],
        "went_under": [[3]],
        "exchanged": [[0], [3]],
        "trick": [[0, kh]],
        "plays": [[0, 0, jh], [0, 3, ac], [1, 0, kh]],
        "leaders": [[0, 3], [1, 0]],
        "winners": [[0, 0]],
        "seats": [[0], [1], [2], [3]],
        "family": [[0]],
        "options": [[3], [4], [8]],
    }


def test_every_action_shows_to_a_bystander():
    for line in (*rare_lines(), *(line for name in PRESETS for line in games_of(name, DEALS)[:4])):
        assert len({observe(game.view(0))["observation"].tobytes() for game in line}) == len(line)


def test_the_version_pins_the_bytes():
    games, digest = [game for line in rare_lines() for game in line], hashlib.sha256()
    for preset in ("railroad", "32-card", "three-player", "two-player", "buck", "bid"):
        games.append(jucker.new_game(preset, seed=1).deal())
        while legal := games[-1].legal:
            games.append(games[-1].act(max(legal)))
    for game in games:
        for array in observe(game.view(1)).values():
            digest.update(array.tobytes())
    # Trained policies depend on these bytes. If they change, so must the version.
    assert (VERSION, digest.hexdigest()[:16]) == (1, "a1d67f3a473a9232")


def test_a_huge_score_stays_within_the_space():
    single = env("buck", score=[10**30, 200, 1, 25])
    single.reset(seed=0)
    seen = single.observe("player_0")
    assert unpack(seen["observation"])["score"].tolist() == [127, 127, 1, 25]
    assert single.observation_space("player_0").contains(seen)
