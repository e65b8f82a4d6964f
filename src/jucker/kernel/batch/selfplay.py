"""Deals played by networks, with the learner's other choices played out on the same cards."""

from typing import NamedTuple

import numpy as np

from jucker.kernel.backends.active import compiled
from jucker.kernel.backends.portable import portable
from jucker.kernel.batch.deals import Batch, Shorts, describe
from jucker.kernel.network.action_features import TRAITS_EACH
from jucker.kernel.network.canonical import choices
from jucker.kernel.network.model import Floats
from jucker.kernel.network.policy import (
    Scratch,
    new_scratch,
    play_out,
    player_at,
    score_choices,
    turn_to_chances,
)
from jucker.kernel.network.state_features import MOST_FACTS
from jucker.kernel.rng import Luck, fraction, nth
from jucker.kernel.rules.cards import count, lowest
from jucker.kernel.rules.scoring import is_settled, outcome
from jucker.kernel.rules.state import MOST_CHOICES, MOST_STEPS, PLAY, STATE, Ints, States
from jucker.kernel.rules.transitions import act

LEARNER = 0
"""Its row among the networks."""
ALWAYS_TRIED = 0.04
"""A less likely action is tried in proportion, and then counts as if it were this likely."""
LEAST_TRIED = (0.03, 1.0, 1.0, 1.0, 0.35, 0.2, 0.2)
"""But at least this often: before the play, and then by the cards in hand, as few are soon played.

An action that is never tried is never corrected, and the network stays sure of its mistake.
"""
_ROOM_PER_DEAL = 20
_STEP = np.dtype(
    [(name, np.int64) for name in ("choices", "best", "taken")] + [("odds", float, MOST_CHOICES)]
)


class Trials(NamedTuple):
    """A row for each decision whose choices led to different outcomes."""

    deal: Ints
    seat: Ints
    facts: Shorts
    traits: Shorts
    weights: Floats
    """Of each choice; 0 if it was not tried."""
    outcomes: Ints


def self_play(
    batch: Batch, networks: Floats, casts: Ints, temperatures: Floats, luck: Luck
) -> Trials:
    """`temperatures` is by deal and seat: at 1 a seat draws its actions as its network says."""
    room = len(casts) * _ROOM_PER_DEAL + MOST_STEPS
    trials = Trials(
        np.zeros(room, np.int64),
        np.zeros(room, np.int64),
        np.zeros((room, MOST_FACTS), np.int16),
        np.zeros((room, MOST_CHOICES, TRAITS_EACH), np.int16),
        np.zeros((room, MOST_CHOICES), np.float32),
        np.zeros((room, MOST_CHOICES), np.int64),
    )
    line, steps = np.zeros(MOST_STEPS + 1, STATE), np.zeros(MOST_STEPS, _STEP)
    rows = _self_play(
        batch.states, networks, casts, temperatures, luck, new_scratch(), line, steps, trials
    )
    return Trials._make(column[:rows] for column in trials)


@compiled()
def _self_play(
    states: States,
    networks: Floats,
    casts: Ints,
    temperatures: Floats,
    luck: Luck,
    scratches: Scratch,
    line: States,
    steps: States,
    trials: Trials,
) -> int:
    scratch, row = scratches[0], 0
    for deal in range(len(states)):
        if row + MOST_STEPS > len(trials.deal):
            break
        state, cast, depth = states[deal], casts[deal], 0
        while not is_settled(state):
            actions = choices(state)
            if count(actions) == 1:
                act(state, lowest(actions))
                continue
            line[depth], step = state, steps[depth]
            step.choices, step.best = (
                actions,
                score_choices(state, actions, networks, cast, scratch),
            )
            turn_to_chances(scratch, count(actions), temperatures[deal, state.turn])
            _draw_action(step, scratch, luck)
            act(state, step.taken)
            depth += 1

        # Going backwards, `result` is what the best actions from here on lead to.
        result = outcome(state, state.won)
        for back in range(depth - 1, -1, -1):
            state, step = line[back], steps[back]
            learns = player_at(cast, state.turn) == LEARNER and temperatures[deal, state.turn] == 1
            after_taken, differs = result, False
            if step.best != step.taken:
                result = _after(line, back, step.best, networks, cast, scratch)
            least = LEAST_TRIED[count(state.hand[state.turn]) * (state.phase == PLAY)]
            for place in range(count(step.choices) if learns else 0):
                action, odds = lowest(nth(step.choices, place)), step.odds[place]
                tried = action == step.best or fraction(luck) < max(odds / ALWAYS_TRIED, least)
                value = after_taken if action == step.taken else result
                if tried and action != step.best and action != step.taken:
                    value = _after(line, back, action, networks, cast, scratch)
                trials.weights[row, place] = max(odds, ALWAYS_TRIED) * tried
                trials.outcomes[row, place] = value
                differs |= tried and value != result
            if differs:
                trials.deal[row], trials.seat[row] = deal, state.turn
                describe(state, step.choices, trials.facts[row], trials.traits[row])
                for place in range(count(step.choices), MOST_CHOICES):
                    trials.weights[row, place] = 0
                row += 1
    return row


@portable
def _draw_action(step: Scratch, scratch: Scratch, luck: Luck) -> None:
    left, step.taken = fraction(luck), step.best
    for place in range(count(step.choices)):
        odds = step.odds[place] = scratch.odds[place]
        if 0 <= left < odds:
            step.taken = lowest(nth(step.choices, place))
        left -= odds


@portable
def _after(
    line: States, at: int, action: int, networks: Floats, cast: int, scratch: Scratch
) -> int:
    line[MOST_STEPS] = line[at]
    act(line[MOST_STEPS], action)
    return play_out(line[MOST_STEPS], networks, cast, scratch)
