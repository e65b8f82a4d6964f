"""Self-play with all the deals of a round in step, so that a GPU can run the networks on them.

It learns from the same trials as `kernel.batch.selfplay`, which plays one deal at a time.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from jucker.kernel.batch import lockstep
from jucker.kernel.batch.lockstep import OUTCOME, REPORT_SIZE, STAGE, TURN
from jucker.kernel.batch.selfplay import LEARNER, MIN_TRIAL_CHANCE, TRIAL_LOGITS
from jucker.kernel.network.action_features import FEATURES_PER_ACTION
from jucker.kernel.network.state_features import MAX_ACTIVE_FEATURES
from jucker.kernel.rules.cards import NONE
from jucker.kernel.rules.state import MAX_CHOICES, STATE_DTYPE, States
from jucker.training.torch_network import Matrices, last_layer

ROWS_AT_ONCE = 1 << 17
"""The most decisions that a network is given in one call, which bounds its memory."""


class Decisions(NamedTuple):
    """A row for each deal that waits for a choice."""

    deal: Tensor
    seat: Tensor
    stage: Tensor
    state_features: Tensor
    action_features: Tensor
    logits: Tensor


class Trials(NamedTuple):
    """As `kernel.batch.selfplay.Experience`, in tensors."""

    deal: Tensor
    seat: Tensor
    state_features: Tensor
    action_features: Tensor
    best: Tensor
    outcomes: Tensor


def as_rows(states: States, device: str) -> Tensor:
    return torch.tensor(states.view(np.int64).reshape(len(states), -1), device=device)


class Deals:
    """Deals that step together. `seated` has the index of the network in each seat of each deal."""

    def __init__(self, states: Tensor, seated: Tensor, networks: Sequence[Matrices]) -> None:
        self.states = states
        """Those that are not yet settled, in the order of the latest `Decisions`."""
        self.outcomes = states.new_zeros(len(states))
        self._deal = torch.arange(len(states), device=states.device)
        self._seated, self._networks = seated, networks

    def step(self, places: Tensor) -> Decisions | None:
        """Takes a choice in each deal, and returns the next decisions until there are none."""
        size, new = len(self.states), self.states.new_zeros
        reports = new((size, REPORT_SIZE))
        state_features = new((size, MAX_ACTIVE_FEATURES), dtype=torch.int16)
        action_features = new((size, MAX_CHOICES, FEATURES_PER_ACTION), dtype=torch.int16)
        _step_deals(self.states, places.contiguous(), reports, state_features, action_features)
        self.outcomes[self._deal] = reports[:, OUTCOME]
        (on,) = torch.where(reports[:, TURN] != NONE)
        if not len(on):
            return None
        self.states, self._deal, reports = self.states[on], self._deal[on], reports[on]
        seen, logits = (
            (state_features[on], action_features[on]),
            new((len(on), MAX_CHOICES)).float(),
        )
        on_turn = self._seated[self._deal, reports[:, TURN]]
        for index, network in enumerate(self._networks):
            for rows in torch.where(on_turn == index)[0].split(ROWS_AT_ONCE):
                logits[rows] = _logits(network, *(features[rows] for features in seen))
        return Decisions(self._deal, reports[:, TURN], reports[:, STAGE], *seen, logits)

    def play_out(self, places: Tensor) -> Tensor:
        """Takes a choice in each deal and then the best ones, and returns the outcomes."""
        while decisions := self.step(places):
            places = decisions.logits.argmax(1)
        return self.outcomes


def _step_deals(states: Tensor, *others: Tensor) -> None:
    if states.is_cuda:
        from jucker.kernel.backends import gpu  # It needs numba-cuda.

        gpu.step_deals(states, *others)
    else:
        records = states.numpy().view(STATE_DTYPE)[:, 0]
        lockstep.step_deals(records, *(each.numpy() for each in others))


def _logits(network: Matrices, state_features: Tensor, action_features: Tensor) -> Tensor:
    first = functional.embedding_bag(
        state_features.int(), network["facts"], mode="sum", padding_idx=0
    )
    by_feature = last_layer(network, first) @ network["traits"].T
    parts = by_feature.gather(1, action_features.flatten(1).long()).float()
    logits = parts.view(action_features.shape).sum(2)
    return logits.masked_fill(action_features[..., 0] == 0, -torch.inf)


def self_play(
    states: Tensor,
    networks: Sequence[Matrices],
    seated: Tensor,
    temperatures: Tensor,
    rng: torch.Generator,
) -> Trials:
    """Plays dealt `states` out, drawing actions at the `temperatures` of each deal and seat."""
    deals, steps, branches, rows = Deals(states, seated, networks), [], [], 0
    least = torch.tensor(MIN_TRIAL_CHANCE, device=states.device)
    taken = states.new_full((len(states),), NONE)
    while now := deals.step(taken):
        temperature = temperatures[now.deal, now.seat]
        chances = (now.logits / temperature[:, None]).softmax(1)
        best, taken = now.logits.argmax(1), chances.multinomial(1, generator=rng)[:, 0]
        learns = (seated[now.deal, now.seat] == LEARNER) & (temperature == 1)
        gaps = now.logits.amax(1, keepdim=True) - now.logits
        wanted = torch.maximum((-gaps / TRIAL_LOGITS).exp(), least[now.stage, None])
        draws = torch.rand(chances.shape, generator=rng, device=states.device)
        tried = (draws < wanted) & learns[:, None] & now.logits.isfinite()
        tried.scatter_(1, best[:, None], True)
        row, place = torch.where(tried.scatter(1, taken[:, None], False))
        branches.append((deals.states[row], now.deal[row], rows + row, place))
        steps.append(
            (now.deal, best, taken, now.seat, now.state_features, now.action_features, learns)
        )
        rows += len(now.deal)

    starts, deal, row, place = map(torch.cat, zip(*branches, strict=True))
    outcomes = states.new_zeros((rows, MAX_CHOICES))
    outcomes[row, place] = Deals(starts, seated[deal], networks).play_out(place)
    # Going backwards, `result` is what the best actions from here on lead to.
    result = deals.outcomes
    for deal, best, taken, *_ in reversed(steps):
        rows -= len(deal)
        here = outcomes[rows : rows + len(deal)].scatter_(1, taken[:, None], result[deal, None])
        result[deal] = here.gather(1, best[:, None])[:, 0]
    deal, best, _, seat, state_features, action_features, learns = map(
        torch.cat, zip(*steps, strict=True)
    )
    differs = (outcomes != outcomes.gather(1, best[:, None])) & (outcomes != 0)
    (kept,) = torch.where(differs.any(1) & learns)
    # In the order of play, a minibatch would hold only calls or only last cards.
    kept = kept[torch.randperm(len(kept), generator=rng, device=states.device)]
    columns = (deal, seat, state_features, action_features, best, outcomes)
    return Trials._make(column[kept] for column in columns)
