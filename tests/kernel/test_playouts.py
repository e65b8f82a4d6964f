"""The shuffle, random deals, and the network in compiled code."""

from collections import Counter
from random import Random

import numpy as np
import pytest

import jucker
from jucker.bots.networks import CLUB, STANDARD, network
from jucker.game.presets import PRESETS
from jucker.game.rules import make_rules
from jucker.kernel.batch.deals import Batch
from jucker.kernel.network.model import scores
from jucker.kernel.network.policy import stacked
from jucker.kernel.playouts import random_deals
from jucker.kernel.rng import new_luck
from jucker.kernel.rules.scoring import is_settled, outcome, points_of
from jucker.kernel.rules.state import packed
from jucker.kernel.rules.transitions import act
from jucker.kernel.rules.translation import fresh_state, state_of
from support.kernel import games_of


def fresh(preset):
    rules = make_rules({"preset": preset})
    return packed(fresh_state(rules, [5] * rules.sides, dealer=0))


@pytest.mark.parametrize("preset", PRESETS)
def test_every_card_is_as_likely_in_every_hand(preset):
    rules, deals = make_rules({"preset": preset}), 20_000
    states = Batch.dealt(fresh(preset).repeat(deals), new_luck(1)).states
    hands = states["hand"][:, : rules.seats]
    assert (np.bitwise_count(hands) == rules.hand_size).all()
    assert (hands.sum(axis=1) == np.bitwise_or.reduce(hands, axis=1)).all()
    cards = np.flatnonzero(states["pack"][0] >> np.arange(33) & 1)
    shares = (hands[..., None] >> cards & 1).mean(axis=0)
    assert np.abs(shares - rules.hand_size / len(cards)).max() < 0.013


def random_points(preset, rng):
    """By side, counted from the dealer's."""
    score = [5] * PRESETS[preset].sides
    game = jucker.new_game(preset, seed=rng.getrandbits(32), score=score).deal()
    dealer, sides = game.view().dealer, game.rules.sides
    while game.legal:
        game = game.act(rng.choice(game.legal))
    return [game.results[0].points[(dealer + side) % sides] for side in range(sides)]


@pytest.mark.parametrize("preset", PRESETS)
def test_random_deals_end_as_they_do_under_the_referee(preset):
    rng, deals = Random(preset), 1500
    refereed = [random_points(preset, rng) for _ in range(deals)]
    outcomes = random_deals(fresh(preset), 100_000, new_luck(2))
    for side, points in enumerate(zip(*refereed, strict=True)):
        theirs, ours = Counter(points), Counter(points_of(outcomes, side).tolist())
        for result in theirs | ours:
            share = ours[result] / len(outcomes)
            assert abs(theirs[result] - share * deals) < 4 * (share * deals) ** 0.5 + 2


@pytest.mark.parametrize("preset", PRESETS)
def test_compiled_networks_play_as_they_do_in_numpy(preset):
    networks, cast = [network(STANDARD), network(CLUB)], (0, 1, 1, 0)
    games = [line[0] for line in games_of(preset, 40)]
    states = [state_of(game.rules, game.score, game.current) for game in games]
    casts = np.full(len(games), int.from_bytes(cast, "little"))
    compiled = Batch(np.concatenate([*map(packed, states)])).play_out(stacked(networks), casts)
    for state, result in zip(states, compiled, strict=True):
        while not is_settled(state):
            odds = scores(networks[cast[state.turn]], state)
            act(state, max(odds, key=odds.get))
        assert outcome(state, state.won) == result
