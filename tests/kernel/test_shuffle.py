"""The kernel's shuffle is fair."""

import numpy as np
import pytest

from jucker.game.presets import PRESETS
from jucker.game.rules import make_rules
from jucker.kernel.batch.deals import Batch
from jucker.kernel.rng import new_rng
from jucker.kernel.rules.state import packed
from jucker.kernel.rules.translation import fresh_state


@pytest.mark.parametrize("preset", PRESETS)
def test_every_card_is_as_likely_in_every_hand(preset):
    rules, deals = make_rules({"preset": preset}), 20_000
    fresh = packed(fresh_state(rules, [5] * rules.sides, dealer=0))
    states = Batch.dealt(fresh.repeat(deals), new_rng(1)).states
    hands = states["hand"][:, : rules.seats]
    assert (np.bitwise_count(hands) == rules.hand_size).all()
    assert (hands.sum(axis=1) == np.bitwise_or.reduce(hands, axis=1)).all()
    cards = np.flatnonzero(states["pack"][0] >> np.arange(33) & 1)
    shares = (hands[..., None] >> cards & 1).mean(axis=0)
    assert np.abs(shares - rules.hand_size / len(cards)).max() < 0.013
