"""A worker's job: watch a rule-of-thumb bot play, and turn its decisions into lessons."""

from random import Random

import numpy as np

from jucker.bots import new_bot
from jucker.game.game import Game, start_game
from jucker.game.presets import PRESETS
from jucker.game.rules import make_rules
from jucker.kernel.batch.deals import Batch
from jucker.kernel.rules.state import MOST_CHOICES, MOST_STEPS, Ints, packed
from jucker.kernel.rules.transitions import act
from jucker.kernel.rules.translation import action_number, dealt_state
from jucker.training.config import some_rules
from jucker.training.minibatches import Lesson, lessons

STANDARD_SHARE = 0.25
HOUSE_RULE_SHARE = 0.2
SLIP_SHARE = 0.04
"""A random action now and then leads to positions that the teacher's own play would not."""


def watch(teacher: str, any_rules: bool, deals: int, seed: int) -> list[Lesson]:
    return _as_lessons(*_played(teacher, any_rules, deals, seed), seed)


def _played(teacher: str, any_rules: bool, deals: int, seed: int) -> tuple[Batch, Ints, Ints]:
    """The deals as they began; and by step and deal, the teacher's action and the one taken."""
    rng, bot = Random(seed), new_bot(teacher, seed=seed)
    taught, taken = np.zeros((2, MOST_STEPS, deals), np.int64)
    openings = []
    for deal in range(deals):
        game = _some_game(rng, any_rules).deal()
        state = dealt_state(game.rules, game.score, game.deals[0].layout)
        openings.append(packed(state))
        for step in range(MOST_STEPS):
            if not game.legal:
                break
            action = game.legal[0] if len(game.legal) == 1 else bot.choose(game.view())
            taught[step, deal] = action_number(state, action)
            if rng.random() < SLIP_SHARE:
                action = rng.choice(game.legal)
            taken[step, deal] = number = action_number(state, action)
            act(state, number)
            game = game.act(action)
    return Batch(np.concatenate(openings)), taught, taken


def _as_lessons(batch: Batch, taught: Ints, taken: Ints, seed: int) -> list[Lesson]:
    rows = []
    for answers, actions in zip(taught, taken, strict=True):
        seen = batch.observe()
        number = np.bitwise_count(seen.choices)
        place = np.bitwise_count(seen.choices & (1 << batch.stand_ins(answers)) - 1)
        rows.append([column[number > 1] for column in (seen.facts, seen.traits, number, place)])
        batch.step(actions)
    columns = [np.concatenate(column) for column in zip(*rows, strict=True)]
    order = np.random.default_rng(seed).permutation(len(columns[0]))
    facts, traits, number, place = (column[order] for column in columns)
    places = np.arange(MOST_CHOICES)
    offered, chosen = places < number[:, None], places == place[:, None]
    return lessons(facts, traits, offered.astype(np.float32), chosen.astype(np.float32))


def _some_game(rng: Random, any_rules: bool) -> Game:
    varies = any_rules and rng.random() > STANDARD_SHARE
    rules = some_rules(rng, list(PRESETS), HOUSE_RULE_SHARE) if varies else make_rules({})
    lowest = int(rules.family == "buck")
    score = [lowest + rng.randrange(rules.target) for _ in range(rules.sides)]
    return start_game(rules, score, rng.getrandbits(64))
