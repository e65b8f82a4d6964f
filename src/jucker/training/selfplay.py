"""A worker's jobs in self-play: collecting deals to learn from, and evaluating a network."""

from random import Random

import numpy as np

from jucker.game.rules import Rules, make_rules
from jucker.game.standings import opening_score
from jucker.kernel.batch.deals import Batch
from jucker.kernel.batch.selfplay import LEARNER, Experience, self_play
from jucker.kernel.network.model import Floats
from jucker.kernel.network.policy import stack_networks
from jucker.kernel.rng import new_rng
from jucker.kernel.rules.scoring import margin
from jucker.kernel.rules.state import MAX_CHOICES, Ints, States, packed
from jucker.kernel.rules.translation import fresh_state
from jucker.training.config import NETWORK_CONFIGS, NetworkConfig, random_rules
from jucker.training.minibatches import Minibatch, make_minibatches
from jucker.training.rewards import REWARD_CLIP, rewards

CLUB_CLONE, NOVICE_CLONE = LEARNER + 1, LEARNER + 2
PLAYER_MIX = {
    (LEARNER, 1): 0.87,
    (LEARNER, 4): 0.04,
    (CLUB_CLONE, 1): 0.07,
    (NOVICE_CLONE, 1): 0.02,
}
"""How often a seat holds each pair of network and temperature.

Playing beside others keeps the learner from relying on conventions that only it knows.
"""
DECISIONS_PER_MINIBATCH = 4096
_RULES_PER_JOB = 100
_SEAT_BYTES = 1 << 8 * np.arange(4)


def collect_self_play(name: str, networks: list[Floats], deals: int, seed: int) -> list[Minibatch]:
    """Plays deals at random rules and scores. `networks` are the learner's, club's and novice's."""
    rng, kernel_rng, config = np.random.default_rng(seed), new_rng(seed), NETWORK_CONFIGS[name]
    batch = Batch.dealt(random_states(config, rng, deals), kernel_rng)
    seated, temperatures = random_players(rng, deals)
    seatings = seated @ _SEAT_BYTES
    experience = self_play(batch, stack_networks(networks), seatings, temperatures, kernel_rng)
    chosen = np.arange(MAX_CHOICES) == experience.best[:, None]
    gains = _gains(plain_rules(config), batch.states, experience)
    seen = (experience.state_features, experience.action_features)
    return make_minibatches(*seen, chosen, gains, DECISIONS_PER_MINIBATCH)


def random_players(rng: np.random.Generator, deals: int) -> tuple[Ints, Floats]:
    """Returns the network and the temperature in each seat of each deal."""
    drawn = rng.choice(len(PLAYER_MIX), (deals, 4), p=list(PLAYER_MIX.values()))
    players = np.array(list(PLAYER_MIX))[drawn]
    return players[..., 0], players[..., 1].astype(np.float32)


def plain_rules(config: NetworkConfig) -> Rules:
    return make_rules({"preset": config.presets[0]})


def random_states(config: NetworkConfig, rng: np.random.Generator, deals: int) -> States:
    rules, picker = plain_rules(config), Random(int(rng.integers(2**63)))
    kinds = [
        random_rules(picker, config.presets, config.house_rule_share, config.options)
        for _ in range(_RULES_PER_JOB)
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


def _gains(rules: Rules, states: States, experience: Experience) -> Floats:
    """Returns each choice's reward, less that of the best one. An untried choice has 0."""
    worth, (row, place) = np.zeros(experience.outcomes.shape), np.nonzero(experience.outcomes)
    deals, seats = experience.deal[row], experience.seat[row]
    worth[row, place] = rewards(rules, states, deals, seats, experience.outcomes[row, place])
    worth[row, place] -= worth[row, experience.best[row]]
    return np.clip(worth, -REWARD_CLIP, REWARD_CLIP).astype(np.float32)


def lead_over(
    name: str, learner: Floats, rival: Floats, deals: int, seed: int
) -> tuple[float, float]:
    """Returns the learner's lead in points a deal, and its 95% margin.

    Each deal is played from every side, at the opening score.
    """
    rules = plain_rules(NETWORK_CONFIGS[name])
    opening = fresh_state(rules, opening_score(rules), dealer=0)
    batch = Batch.dealt(packed(opening).repeat(deals), new_rng(seed))
    networks, leads = stack_networks([learner, rival]), np.zeros(deals)
    for side in range(rules.sides):
        seating = (np.arange(4) % rules.sides != side) @ _SEAT_BYTES
        outcomes = batch.play_out(networks, np.full(deals, seating))
        leads += margin(opening, outcomes, side) / (rules.sides - 1) / rules.sides
    return float(leads.mean()), float(1.96 * leads.std() / np.sqrt(deals))
