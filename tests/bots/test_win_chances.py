"""Chances of the game, against the referee's verdict and against common sense."""

import numpy as np
import pytest

from jucker.bots.win_chances import chances_after, chances_before, point_value
from jucker.game.presets import PRESETS
from jucker.game.rules import make_rules
from jucker.kernel.rules.scoring import outcome
from jucker.kernel.rules.translation import state_of
from support.kernel import games_of

STANDARD = make_rules({})


@pytest.mark.parametrize("preset", PRESETS)
def test_a_chance_is_certain_just_when_the_referee_names_that_winner(preset):
    winners = set()
    for line in games_of(preset, 250):
        first, last = line[0], line[-1]
        state = state_of(first.rules, first.score, last.deals[-1])
        needs, result = np.array(state.need[: state.sides]), np.array(outcome(state, state.won))
        chances = chances_after(first.rules, needs, np.array(state.dealer), result)
        assert chances.sum() == pytest.approx(1)
        assert [side for side, chance in enumerate(chances) if chance == 1] == (
            [] if last.winner is None else [last.winner]
        )
        winners.add(last.winner)
    assert winners == {None, *range(PRESETS[preset].sides)}


@pytest.mark.parametrize("preset", PRESETS)
def test_each_point_nearer_is_a_better_chance(preset):
    rules = make_rules({"preset": preset})
    needs = np.full((10, rules.sides), 5)
    needs[:, 0] = range(1, 11)
    assert (np.diff(chances_before(rules, needs, np.zeros(10, int))[:, 0]) < 0).all()


def test_at_nine_all_the_game_goes_to_whoever_scores():
    chances = chances_before(STANDARD, np.array([1, 1]), np.array(3))
    assert chances.tolist() == pytest.approx([0.325, 0.675])


def test_in_bid_euchre_points_past_the_target_are_no_lead():
    rules, needs = make_rules({"preset": "bid"}), np.array([-8, 1])
    assert chances_before(rules, needs, np.array(0)).tolist() == [0.5, 0.5]
    assert point_value(rules, needs, np.array(0), side=0) > 0.03


def test_a_point_counts_for_more_near_the_end_of_a_close_game():
    early, late, lopsided = point_value(
        STANDARD, np.array([[10, 10], [3, 3], [1, 10]]), np.zeros(3, int), side=0
    )
    assert late > early > lopsided > 0
