"""A worker's jobs in self-play: deals to learn from, and a trial of strength."""

from random import Random

import numpy as np

from jucker.bots.networks import stake
from jucker.bots.win_chances import chances_after, point_value, weight_of_points
from jucker.game.rules import Rules, make_rules
from jucker.game.standings import opening_score
from jucker.kernel.batch.deals import Batch
from jucker.kernel.batch.selfplay import LEARNER, Trials, self_play
from jucker.kernel.network.model import Floats
from jucker.kernel.network.policy import stacked
from jucker.kernel.rng import new_luck
from jucker.kernel.rules.scoring import margin
from jucker.kernel.rules.state import States, packed
from jucker.kernel.rules.translation import fresh_state
from jucker.training.config import SYLLABUSES, Syllabus, some_rules
from jucker.training.minibatches import Lesson, lessons

LIKE_CLUB, LIKE_NOVICE = LEARNER + 1, LEARNER + 2
COMPANY = {(LEARNER, 1): 0.87, (LEARNER, 4): 0.04, (LIKE_CLUB, 1): 0.07, (LIKE_NOVICE, 1): 0.02}
"""How often a seat holds each network, at each temperature. Strangers keep the play natural."""
POINTS_WEIGHT = 0.05
"""Points count a little for themselves, so that a side at 9 still tries for the march."""
LARGEST_GAIN = 15
"""In stakes. Far behind in a race, a point is worth so little that a good deal would swamp all."""
_RULES_A_JOB = 100
_SEAT_BYTES = 1 << 8 * np.arange(4)


def practise(name: str, networks: list[Floats], deals: int, seed: int) -> list[Lesson]:
    """`networks` are the learner's, club's and novice's."""
    rng, luck, syllabus = np.random.default_rng(seed), new_luck(seed), SYLLABUSES[name]
    batch = Batch.dealt(_some_states(syllabus, rng, deals), luck)
    seated = np.array(list(COMPANY))[rng.choice(len(COMPANY), (deals, 4), p=list(COMPANY.values()))]
    casts, temperatures = seated[..., 0] @ _SEAT_BYTES, seated[..., 1].astype(np.float32)
    trials = self_play(batch, stacked(networks), casts, temperatures, luck)
    rewards = _rewards(_plain_rules(syllabus), batch.states, trials)
    return lessons(trials.facts, trials.traits, trials.weights, rewards)


def _plain_rules(syllabus: Syllabus) -> Rules:
    return make_rules({"preset": syllabus.presets[0]})


def _some_states(syllabus: Syllabus, rng: np.random.Generator, deals: int) -> States:
    rules, picker = _plain_rules(syllabus), Random(int(rng.integers(2**63)))
    kinds = [
        some_rules(picker, syllabus.presets, syllabus.house_rule_share, syllabus.options)
        for _ in range(_RULES_A_JOB)
    ]
    fresh = np.concatenate([packed(fresh_state(kind, (), dealer=0)) for kind in kinds])
    states: States = fresh[rng.integers(len(fresh), size=deals)]
    # Half of the scores are close, as in real games. A few are from longer games.
    longest = np.where(rng.random((deals, 1)) < 0.03, 4 * rules.target, rules.target)
    if rules.family != "classic":  # A side can fall behind where it started.
        longest = longest + rules.target // 4
    needs = rng.integers(1, longest + 1, (deals, rules.sides))
    reach = rules.target // 5
    close = np.clip(needs[:, :1] + rng.integers(-reach, reach + 1, needs.shape), 1, longest)
    close[:, 0] = needs[:, 0]
    states["need"][:, : rules.sides] = np.where(rng.random((deals, 1)) < 0.5, close, needs)
    return states


def _rewards(rules: Rules, states: States, trials: Trials) -> Floats:
    """Chances of the game, scaled so that a stake counts about 1 at every score."""
    rewards, shape = np.zeros(trials.weights.shape), fresh_state(rules, (), dealer=0)
    for side in range(rules.sides):
        own = (trials.seat % rules.sides == side)[:, None]
        row, place = np.nonzero(trials.weights * own)
        outcomes, deal = trials.outcomes[row, place], trials.deal[row]
        needs, dealer = states["need"][:, : rules.sides], states["dealer"]
        chances = chances_after(rules, needs[deal], dealer[deal], outcomes)[:, side]
        points = margin(shape, outcomes, side) / (rules.sides - 1)
        worth = chances / point_value(rules, needs, dealer, side)[deal]
        rewards[row, place] = (worth + weight_of_points(rules, POINTS_WEIGHT) * points) / stake(
            rules
        )
    # Only differences count, and single precision would lose them beside a large chance.
    first_tried = np.take_along_axis(rewards, trials.weights.argmax(axis=1, keepdims=True), axis=1)
    return np.clip(rewards - first_tried, -LARGEST_GAIN, LARGEST_GAIN).astype(np.float32)


def lead_over(
    name: str, learner: Floats, rival: Floats, deals: int, seed: int
) -> tuple[float, float]:
    """Points a deal at the opening score, each played from every side, and the 95% margin."""
    rules = _plain_rules(SYLLABUSES[name])
    opening = fresh_state(rules, opening_score(rules), dealer=0)
    batch = Batch.dealt(packed(opening).repeat(deals), new_luck(seed))
    networks, leads = stacked([learner, rival]), np.zeros(deals)
    for side in range(rules.sides):
        cast = (np.arange(4) % rules.sides != side) @ _SEAT_BYTES
        outcomes = batch.play_out(networks, np.full(deals, cast))
        leads += margin(opening, outcomes, side) / (rules.sides - 1) / rules.sides
    return float(leads.mean()), float(1.96 * leads.std() / np.sqrt(deals))
