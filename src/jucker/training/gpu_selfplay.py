"""A round of self-play on a GPU, whose minibatches stay there for the learner."""

import numpy as np
import torch
from torch import Tensor

from jucker.game.rules import Rules
from jucker.kernel.batch.deals import Batch
from jucker.kernel.network.model import Floats
from jucker.kernel.rng import new_rng
from jucker.kernel.rules.state import MAX_CHOICES, States
from jucker.training.config import NETWORK_CONFIGS
from jucker.training.lockstep import Trials, as_rows, self_play
from jucker.training.minibatches import Minibatch, make_minibatches
from jucker.training.rewards import REWARD_CLIP, rewards
from jucker.training.selfplay import plain_rules, random_players, random_states
from jucker.training.torch_network import device_for, matrices_of

DECISIONS_PER_MINIBATCH = 8192
_SETTINGS = 4096
"""The mixes of rules, score and dealer in a round. The CPU works out rewards once for each."""


def collect_on_gpu(name: str, networks: list[Floats], deals: int, seed: int) -> list[Minibatch]:
    """As `collect_self_play`."""
    rng, config, device = np.random.default_rng(seed), NETWORK_CONFIGS[name], device_for(gpu=True)
    settings = random_states(config, rng, _SETTINGS)
    dealt = Batch.dealt(np.resize(settings, deals), new_rng(seed)).states
    seated, temperatures = (torch.tensor(x, device=device) for x in random_players(rng, deals))
    precision = torch.float16 if device == "cuda" else torch.float32
    players = [matrices_of(weights, device, precision) for weights in networks]
    draws = torch.Generator(device).manual_seed(seed % 2**63)
    trials = self_play(as_rows(dealt, device), players, seated, temperatures, draws)
    chosen = torch.arange(MAX_CHOICES, device=device) == trials.best[:, None]
    gains = _gains(plain_rules(config), settings, trials)
    seen = (trials.state_features, trials.action_features)
    return make_minibatches(*seen, chosen, gains, DECISIONS_PER_MINIBATCH)


def _gains(rules: Rules, settings: States, trials: Trials) -> Tensor:
    row, place = torch.where(trials.outcomes != 0)
    outcomes, outcome_index = trials.outcomes[row, place].unique(return_inverse=True)
    shape = (len(outcomes), _SETTINGS, rules.sides)
    side, setting = trials.seat[row] % rules.sides, trials.deal[row] % _SETTINGS
    keys, key_index = ((outcome_index * shape[1] + setting) * shape[2] + side).unique(
        return_inverse=True
    )
    which, deals, sides = np.unravel_index(keys.cpu().numpy(), shape)
    distinct = rewards(rules, settings, deals, sides, outcomes.cpu().numpy()[which])
    worth = torch.zeros_like(trials.outcomes, dtype=torch.float64)
    worth[row, place] = torch.tensor(distinct, device=worth.device)[key_index]
    worth[row, place] -= worth[row, trials.best[row]]
    return worth.clamp(-REWARD_CLIP, REWARD_CLIP).float()
