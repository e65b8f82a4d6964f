"""The action features that say what a card would do."""

from itertools import accumulate, pairwise

import pytest

from jucker.game.presets import PRESETS
from jucker.kernel.network.action_features import ACTION_BLOCKS, features_of_action
from jucker.kernel.network.canonical import choices, suit_map_of
from jucker.kernel.network.tactics import outlook_of
from jucker.kernel.rules.cards import members
from jucker.kernel.rules.state import PLAY
from jucker.kernel.rules.translation import seen_state, state_of
from support.kernel import games_of

BLOCKS = [range(*ends) for ends in pairwise(accumulate(ACTION_BLOCKS.values(), initial=1))][-4:]


def tactics(state):
    outlook = outlook_of(state, suit_map := suit_map_of(state))
    return [
        features_of_action(state, suit_map, outlook, one)[4:] for one in members(choices(state))
    ]


@pytest.mark.parametrize("preset", PRESETS)
def test_each_feature_lies_in_its_block_and_needs_no_hidden_card(preset):
    games = [game for line in games_of(preset, 40) for game in line if game.legal]
    for game in games[::3]:
        whole = state_of(game.rules, game.score, game.current)
        assert tactics(whole) == tactics(seen_state(game.view()))
        for features in tactics(whole):
            if whole.phase == PLAY:
                assert all(map(range.__contains__, BLOCKS, features))
            else:  # Or a network without these blocks would not play as it did.
                assert features == (0, 0, 0, 0)
