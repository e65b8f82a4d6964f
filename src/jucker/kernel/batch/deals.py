"""A batch of deals that step together, each under its own rules and at its own score."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from jucker.kernel.backends.active import compiled
from jucker.kernel.backends.portable import portable
from jucker.kernel.network.action_features import FEATURES_PER_ACTION, features_of_action
from jucker.kernel.network.canonical import canonical_action, choices, suit_map_of
from jucker.kernel.network.model import Floats
from jucker.kernel.network.policy import Scratch, new_scratch, play_out
from jucker.kernel.network.state_features import MAX_ACTIVE_FEATURES, write_state_features
from jucker.kernel.network.tactics import outlook_of
from jucker.kernel.rng import Rng, deal_cards
from jucker.kernel.rules.cards import count, lowest
from jucker.kernel.rules.dominance import undominated
from jucker.kernel.rules.legal_actions import legal
from jucker.kernel.rules.scoring import is_settled, outcome
from jucker.kernel.rules.state import MAX_CHOICES, OVER, DealState, Ints, States
from jucker.kernel.rules.transitions import act

Shorts = NDArray[np.int16]


class NetworkInput(NamedTuple):
    """The encoded position of each deal's seat on turn. Rows are padded with zeros."""

    state_features: Shorts
    choices: Ints
    """The set of canonical actions, which is empty once the points are settled."""
    action_features: Shorts
    """The features of each choice, by ascending action."""


class Batch:
    """Deals in one array. A finished deal has no legal action, and ignores the one it is given."""

    def __init__(self, states: States) -> None:
        self.states = states

    @classmethod
    def dealt(cls, fresh: States, rng: Rng) -> "Batch":
        """Shuffles and deals into a copy of states from `fresh_state`."""
        states = fresh.copy()
        _deal(states, rng)
        return cls(states)

    def legal(self) -> Ints:
        actions = self._numbers()
        _legal(self.states, actions)
        return actions

    def encode(self) -> NetworkInput:
        size = len(self.states)
        action_features = np.zeros((size, MAX_CHOICES, FEATURES_PER_ACTION), np.int16)
        seen = NetworkInput(
            np.zeros((size, MAX_ACTIVE_FEATURES), np.int16), self._numbers(), action_features
        )
        _encode(self.states, *seen)
        return seen

    def canonical_actions(self, actions: Ints) -> Ints:
        """Maps one legal action for each deal to the choice that stands for it."""
        chosen = actions.copy()
        _canonical_actions(self.states, chosen)
        return chosen

    def step(self, actions: Ints) -> None:
        _step(self.states, actions)

    def outcomes(self) -> Ints:
        """Returns each deal's outcome, which means something only if that deal is over."""
        results = self._numbers()
        _outcomes(self.states, results)
        return results

    def play_out(self, networks: Floats, seatings: Ints) -> Ints:
        """Returns the outcomes if the networks play each deal from here. The batch is unchanged."""
        results = self._numbers()
        _play_out(self.states.copy(), networks, seatings, new_scratch(), results)
        return results

    def _numbers(self) -> Ints:
        return np.zeros(len(self.states), np.int64)


@portable
def write_features(
    state: DealState,
    actions: int,
    state_features: Any,  # noqa: ANN401
    action_features: Shorts,
) -> None:
    """Encodes a position and its `actions` into one row of each array."""
    suit_map = suit_map_of(state)
    write_state_features(state, suit_map, state_features)
    outlook = outlook_of(state, suit_map)
    for place in range(count(actions)):
        for slot, feature in enumerate(
            features_of_action(state, suit_map, outlook, lowest(actions))
        ):
            action_features[place, slot] = feature
        actions &= actions - 1


@compiled()
def _deal(states: States, rng: Rng) -> None:
    for index in range(len(states)):
        deal_cards(states[index], rng)


@compiled()
def _legal(states: States, actions: Ints) -> None:
    for index in range(len(states)):
        actions[index] = legal(states[index])


@compiled()
def _encode(states: States, state_features: Shorts, offered: Ints, action_features: Shorts) -> None:
    for index in range(len(states)):
        if not is_settled(states[index]):
            offered[index] = choices(states[index])
            write_features(
                states[index], offered[index], state_features[index], action_features[index]
            )


@compiled()
def _canonical_actions(states: States, actions: Ints) -> None:
    for index in range(len(states)):
        if states[index].phase != OVER:
            actions[index] = undominated(
                states[index], canonical_action(states[index], actions[index])
            )


@compiled()
def _step(states: States, actions: Ints) -> None:
    for index in range(len(states)):
        if states[index].phase != OVER:
            act(states[index], actions[index])


@compiled()
def _outcomes(states: States, results: Ints) -> None:
    for index in range(len(states)):
        results[index] = outcome(states[index], states[index].won)


@compiled()
def _play_out(
    states: States, networks: Floats, seatings: Ints, scratch: Scratch, results: Ints
) -> None:
    for index in range(len(states)):
        results[index] = play_out(states[index], networks, seatings[index], scratch[0])
