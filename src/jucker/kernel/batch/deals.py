"""The batched environment: many deals at once, each under its own rules and at its own score."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from jucker.kernel.backends.active import compiled
from jucker.kernel.backends.portable import portable
from jucker.kernel.network.action_features import TRAITS_EACH, traits_of
from jucker.kernel.network.canonical import choices, frame_of, stand_in
from jucker.kernel.network.model import Floats
from jucker.kernel.network.policy import Scratch, new_scratch, play_out
from jucker.kernel.network.state_features import MOST_FACTS, write_facts
from jucker.kernel.rng import Luck, deal_cards
from jucker.kernel.rules.cards import count, lowest
from jucker.kernel.rules.legal_actions import legal
from jucker.kernel.rules.scoring import is_settled, outcome
from jucker.kernel.rules.state import MOST_CHOICES, OVER, Ints, State, States
from jucker.kernel.rules.transitions import act

Shorts = NDArray[np.int16]


class Observation(NamedTuple):
    """For each deal, what its seat on turn sees. Zeros fill each row up."""

    facts: Shorts
    choices: Ints
    """A set of actions, empty once the points are settled."""
    traits: Shorts
    """Of each choice, from the lowest action up."""


class Batch:
    """A finished deal has no legal action, and ignores the one that it is given."""

    def __init__(self, states: States) -> None:
        self.states = states

    @classmethod
    def dealt(cls, fresh: States, luck: Luck) -> "Batch":
        states = fresh.copy()
        _deal(states, luck)
        return cls(states)

    def legal(self) -> Ints:
        actions = self._numbers()
        _legal(self.states, actions)
        return actions

    def observe(self) -> Observation:
        size = len(self.states)
        traits = np.zeros((size, MOST_CHOICES, TRAITS_EACH), np.int16)
        seen = Observation(np.zeros((size, MOST_FACTS), np.int16), self._numbers(), traits)
        _observe(self.states, *seen)
        return seen

    def stand_ins(self, actions: Ints) -> Ints:
        """The choice that each legal action amounts to."""
        chosen = actions.copy()
        _stand_ins(self.states, chosen)
        return chosen

    def step(self, actions: Ints) -> None:
        _step(self.states, actions)

    def outcomes(self) -> Ints:
        """Of use for the deals that are over."""
        results = self._numbers()
        _outcomes(self.states, results)
        return results

    def play_out(self, networks: Floats, casts: Ints) -> Ints:
        """The outcomes if networks play each deal from here. The batch stays as it is."""
        results = self._numbers()
        _play_out(self.states.copy(), networks, casts, new_scratch(), results)
        return results

    def _numbers(self) -> Ints:
        return np.zeros(len(self.states), np.int64)


@portable
def describe(state: State, actions: int, facts: Any, traits: Shorts) -> None:  # noqa: ANN401
    frame = frame_of(state)
    write_facts(state, frame, facts)
    for place in range(count(actions)):
        for slot, trait in enumerate(traits_of(state, frame, lowest(actions))):
            traits[place, slot] = trait
        actions &= actions - 1


@compiled()
def _deal(states: States, luck: Luck) -> None:
    for index in range(len(states)):
        deal_cards(states[index], luck)


@compiled()
def _legal(states: States, actions: Ints) -> None:
    for index in range(len(states)):
        actions[index] = legal(states[index])


@compiled()
def _observe(states: States, facts: Shorts, offered: Ints, traits: Shorts) -> None:
    for index in range(len(states)):
        if not is_settled(states[index]):
            offered[index] = choices(states[index])
            describe(states[index], offered[index], facts[index], traits[index])


@compiled()
def _stand_ins(states: States, actions: Ints) -> None:
    for index in range(len(states)):
        if states[index].phase != OVER:
            actions[index] = stand_in(states[index], actions[index])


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
    states: States, networks: Floats, casts: Ints, scratch: Scratch, results: Ints
) -> None:
    for index in range(len(states)):
        results[index] = play_out(states[index], networks, casts[index], scratch[0])
