"""A worker's jobs in self-play: deals to learn from, and a trial of strength."""

import numpy as np

from jucker.bots.networks import TRAINED_OPTIONS
from jucker.bots.odds import chances_after, point_value
from jucker.game.rules import make_rules
from jucker.kernel.batch import Batch
from jucker.kernel.luck import new_luck
from jucker.kernel.network import Floats
from jucker.kernel.outcomes import points_of
from jucker.kernel.policy import stacked
from jucker.kernel.selfplay import LEARNER, Trials, self_play
from jucker.kernel.state import Ints, States, packed
from jucker.kernel.translation import fresh_state
from jucker.training.lessons import Lesson, lessons

LIKE_CLUB, LIKE_NOVICE = LEARNER + 1, LEARNER + 2
COMPANY = {(LEARNER, 1): 0.87, (LEARNER, 4): 0.04, (LIKE_CLUB, 1): 0.07, (LIKE_NOVICE, 1): 0.02}
"""How often a seat holds each network, at each temperature. Strangers keep the play natural."""
HOUSE_RULE_SHARE = 0.1
POINTS_WEIGHT = 0.05
"""Points count a little for themselves, so that a side at 9 still tries for the march."""
_RULES = make_rules({})
_SEAT_BYTES = 1 << 8 * np.arange(4)


def practise(networks: list[Floats], deals: int, seed: int) -> list[Lesson]:
    """`networks` are the learner's, club's and novice's."""
    rng, luck = np.random.default_rng(seed), new_luck(seed)
    batch = Batch.dealt(_some_states(rng, deals), luck)
    seated = np.array(list(COMPANY))[rng.choice(len(COMPANY), (deals, 4), p=list(COMPANY.values()))]
    casts, temperatures = seated[..., 0] @ _SEAT_BYTES, seated[..., 1].astype(np.float32)
    trials = self_play(batch, stacked(networks), casts, temperatures, luck)
    return lessons(trials.facts, trials.traits, trials.weights, _rewards(batch.states, trials))


def _some_states(rng: np.random.Generator, deals: int) -> States:
    states = packed(fresh_state(_RULES, (0, 0), dealer=0)).repeat(deals)
    for name, value in TRAINED_OPTIONS.items():
        switch = fresh_state(make_rules({name: value}), (0, 0), dealer=0).switches
        states["switches"] |= switch * (rng.random(deals) < HOUSE_RULE_SHARE)
    # Half of the scores are close, as in real games. A few are from games to more than 10.
    longest = np.where(rng.random(deals) < 0.03, 4 * _RULES.target, _RULES.target)
    ours, theirs = rng.integers(1, longest + 1, (2, deals))
    close = np.clip(ours + rng.integers(-2, 3, deals), 1, longest)
    states["need"][:, 0] = ours
    states["need"][:, 1] = np.where(rng.random(deals) < 0.5, close, theirs)
    return states


def _rewards(states: States, trials: Trials) -> Floats:
    """Chances of the game, scaled so that a point counts about 1 at every score."""
    row, place = np.nonzero(trials.weights)
    outcomes, deal, sign = (
        trials.outcomes[row, place],
        trials.deal[row],
        1 - trials.seat[row] % 2 * 2,
    )
    needs, dealer = states["need"][deal, :2], states["dealer"][deal]
    chances = chances_after(_RULES, needs, dealer, outcomes)[:, 0]
    worth = chances / point_value(_RULES, needs, dealer, side=0)
    rewards = np.zeros(trials.weights.shape)
    rewards[row, place] = sign * (worth + POINTS_WEIGHT * _lead(outcomes))
    # Only differences count, and single precision would lose them beside a large chance.
    first_tried = np.take_along_axis(rewards, trials.weights.argmax(axis=1, keepdims=True), axis=1)
    return (rewards - first_tried).astype(np.float32)


def _lead(outcomes: Ints) -> Ints:
    return points_of(outcomes, 0) - points_of(outcomes, 1)


def lead_over(learner: Floats, rival: Floats, deals: int, seed: int) -> tuple[float, float]:
    """Points a deal at 0-0, each deal played from both sides, and the 95% margin of error."""
    batch = Batch.dealt(packed(fresh_state(_RULES, (0, 0), 0)).repeat(deals), new_luck(seed))
    networks = stacked([learner, rival])
    as_even, as_odd = (
        _lead(batch.play_out(networks, np.full(deals, cast @ _SEAT_BYTES)))
        for cast in ((0, 1, 0, 1), (1, 0, 1, 0))
    )
    leads = (as_even - as_odd) / 2
    return float(leads.mean()), float(1.96 * leads.std() / np.sqrt(deals))
