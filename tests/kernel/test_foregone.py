"""A deal that is called foregone has one outcome, however it is played on."""

from copy import deepcopy

import pytest

from jucker.kernel.rules.cards import count, members
from jucker.kernel.rules.foregone import is_foregone
from jucker.kernel.rules.legal_actions import legal
from jucker.kernel.rules.scoring import is_settled, outcome
from jucker.kernel.rules.transitions import act
from jucker.kernel.rules.translation import state_of
from support.kernel import games_of


def outcomes(state):
    if is_settled(state):
        return {outcome(state, state.won)}
    found = set()
    for action in members(legal(state)):
        act(after := deepcopy(state), action)
        found |= outcomes(after)
    return found


@pytest.mark.parametrize("preset", ["standard", "railroad", "three-player", "two-player"])
def test_no_way_of_playing_on_changes_the_points(preset):
    games = (game for line in games_of(preset, 40) for game in line if game.legal)
    states = [state_of(game.rules, game.score, game.current) for game in games]
    late = [each for each in states if count(each.hand[each.turn]) <= 3 and not is_settled(each)]
    foregone = [state for state in late if is_foregone(state)]
    assert len(foregone) >= 5
    assert {len(outcomes(state)) for state in foregone} == {1}
