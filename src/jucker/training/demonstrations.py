"""A worker's job in imitation: a rule-of-thumb bot plays, and its decisions become minibatches."""

from random import Random

import numpy as np

from jucker.bots import new_bot
from jucker.game.game import Game, start_game
from jucker.game.presets import PRESETS
from jucker.game.rules import make_rules
from jucker.kernel.batch.deals import Batch
from jucker.kernel.rules.state import MAX_CHOICES, MAX_STEPS, Ints, packed
from jucker.kernel.rules.transitions import act
from jucker.kernel.rules.translation import action_number, dealt_state
from jucker.training.config import random_rules
from jucker.training.minibatches import Minibatch, make_minibatches

DECISIONS_PER_MINIBATCH = 2048
STANDARD_SHARE = 0.25
HOUSE_RULE_SHARE = 0.2
EPSILON = 0.04
"""The chance of a random action, which leads to positions that the teacher would not reach."""


def collect_demonstrations(teacher: str, any_rules: bool, deals: int, seed: int) -> list[Minibatch]:
    return _as_minibatches(*_play_deals(teacher, any_rules, deals, seed), seed)


def _play_deals(teacher: str, any_rules: bool, deals: int, seed: int) -> tuple[Batch, Ints, Ints]:
    """Returns the deals as they began, the teacher's actions, and the actions really taken.

    The two arrays of actions are indexed by step and deal.
    """
    rng, bot = Random(seed), new_bot(teacher, seed=seed)
    taught, taken = np.zeros((2, MAX_STEPS, deals), np.int64)
    openings = []
    for deal in range(deals):
        game = _random_game(rng, any_rules).deal()
        state = dealt_state(game.rules, game.score, game.deals[0].layout)
        openings.append(packed(state))
        for step in range(MAX_STEPS):
            if not game.legal:
                break
            action = game.legal[0] if len(game.legal) == 1 else bot.choose(game.view())
            taught[step, deal] = action_number(state, action)
            if rng.random() < EPSILON:
                action = rng.choice(game.legal)
            taken[step, deal] = number = action_number(state, action)
            act(state, number)
            game = game.act(action)
    return Batch(np.concatenate(openings)), taught, taken


def _as_minibatches(batch: Batch, taught: Ints, taken: Ints, seed: int) -> list[Minibatch]:
    rows = []
    for answers, actions in zip(taught, taken, strict=True):
        seen = batch.encode()
        number = np.bitwise_count(seen.choices)
        place = np.bitwise_count(seen.choices & (1 << batch.canonical_actions(answers)) - 1)
        rows.append(
            [
                column[number > 1]
                for column in (seen.state_features, seen.action_features, number, place)
            ]
        )
        batch.step(actions)
    columns = [np.concatenate(column) for column in zip(*rows, strict=True)]
    order = np.random.default_rng(seed).permutation(len(columns[0]))
    state_features, action_features, number, place = (column[order] for column in columns)
    places = np.arange(MAX_CHOICES)
    offered, chosen = places < number[:, None], places == place[:, None]
    gains = chosen.astype(np.float32) - offered
    return make_minibatches(state_features, action_features, chosen, gains, DECISIONS_PER_MINIBATCH)


def _random_game(rng: Random, any_rules: bool) -> Game:
    varies = any_rules and rng.random() > STANDARD_SHARE
    rules = random_rules(rng, list(PRESETS), HOUSE_RULE_SHARE) if varies else make_rules({})
    lowest = int(rules.family == "buck")
    score = [lowest + rng.randrange(rules.target) for _ in range(rules.sides)]
    return start_game(rules, score, rng.getrandbits(64))
