"""The batched environment: its steps, seeds and rewards, and its checks on input."""

import pickle

import numpy as np
import pytest

import jucker
from jucker.env import action_text, batch_env, observe, unpack
from jucker.game.presets import PRESETS

PASS = 33


def random_actions(step, rng):
    return np.where(step.action_mask, rng.random(step.action_mask.shape), -1).argmax(axis=1)


def run(batch, seed, count=30):
    rng, steps = np.random.default_rng(0), [batch.reset(seed)]
    for _ in range(count):
        steps.append(batch.step(random_actions(steps[-1], rng)))
    return steps


def same(steps, others):
    return all(map(np.array_equal, sum(steps, ()), sum(others, ())))


@pytest.mark.parametrize("preset", PRESETS)
def test_finished_deals_are_dealt_again(preset):
    batch = batch_env(32, preset)
    steps = run(batch, seed=1, count=70)
    assert (sum(step.done for step in steps) >= 2).all()
    for step in steps:
        parts = unpack(step.observation[step.done])
        assert not parts["plays"].any()
        assert (parts["hand"].sum(axis=1) == PRESETS[preset].hand_size).all()
        assert not step.rewards[~step.done].any()
        assert abs(step.rewards.sum(axis=1)).max() < 1e-5
    last, views = steps[-1], [batch.view(row) for row in range(32)]
    assert [view.seat for view in views] == last.seat.tolist()
    assert {view.dealer for view in views} == set(range(PRESETS[preset].seats))
    for name in ("observation", "action_mask"):
        assert np.array_equal([observe(view)[name] for view in views], getattr(last, name))


def test_a_seed_repeats_and_no_seed_goes_on():
    batch, other = batch_env(8), batch_env(8)
    first, second = run(batch, 3), run(batch, None)
    assert not same(first, second)
    assert same(first + second, run(other, 3) + run(other, None))
    assert same(first, run(batch, 3))
    assert not same(first, run(batch, 4))
    assert not same(run(batch_env(8), None), run(batch_env(8), None))
    assert same(run(pickle.loads(pickle.dumps(batch)), None), run(batch, None))


def test_the_arrays_are_the_callers():
    batch, twin = batch_env(4), batch_env(4)
    kept = twin.reset(0)
    before = pickle.dumps(kept)
    for array in (*batch.reset(0), *batch.observe(0).values()):
        array[:] = 1
    with pytest.raises(jucker.JuckerError):
        batch.step([1] * 4)
    assert same([batch.step([PASS] * 4)], [twin.step([PASS] * 4)])
    assert pickle.dumps(kept) == before


@pytest.mark.parametrize(
    ("actions", "code"),
    [
        ([PASS, PASS, 2], "must_call"),
        ([PASS, PASS, 62], "under_not_played"),
        *(([PASS, PASS, bad], "env_action") for bad in (-1, 63, 64 + PASS, PASS - 64)),
        (np.array([PASS, PASS, 2**63 + PASS], np.uint64), "env_action"),
        *((bad, "env_actions") for bad in (PASS, [PASS] * 2, [[PASS]] * 3, None, ["pass"] * 3)),
        *(([bad] * 3, "env_actions") for bad in (33.0, True, 2**70)),
    ],
)
def test_a_bad_step_changes_nothing(actions, code):
    batch, twin = batch_env(3), batch_env(3)
    assert same([batch.reset(0)], [twin.reset(0)])
    with pytest.raises(jucker.JuckerError) as refused:
        batch.step(actions)
    assert refused.value.code == code
    assert str(refused.value).startswith("step takes 3" if code == "env_actions" else "Row 2")
    assert same([batch.step(np.full(6, PASS, np.uint8)[::2])], [twin.step([PASS] * 3)])


@pytest.mark.parametrize("preset", ["railroad", "two-player", "buck", "bid"])
def test_every_number_outside_the_mask_is_refused_with_a_rule(preset):
    batch = batch_env(1, preset)
    for count in (0, 2, 14):
        mask, view = run(batch, 1, count)[-1].action_mask[0], batch.view(0)
        for number in np.flatnonzero(mask == 0):
            with pytest.raises(jucker.JuckerError) as refused:
                action_text(view, number)
            assert str(refused.value)
        with pytest.raises(jucker.JuckerError):
            batch.step([mask.argmin()])


def test_bad_arguments():
    batch = batch_env(2, "two-player")
    batch.reset()
    for code, wrong in [
        *(("env_count", lambda size=size: batch_env(size)) for size in (0, 2.0, "standard")),
        ("not_dealt", lambda: batch_env(1).step([PASS])),
        ("not_dealt", lambda: batch_env(1).observe(0)),
        ("bad_seat", lambda: batch.observe(2)),
        ("bad_seat", lambda: batch.observe(-1)),
        ("env_row", lambda: batch.view(2)),
        ("bad_score", lambda: batch_env(1, score=[1])),
    ]:
        with pytest.raises(jucker.JuckerError) as refused:
            wrong()
        assert refused.value.code == code
        assert str(refused.value)
