"""The inner loop of self-play: networks play deals, and the learner's other choices are tried.

Each alternative is rolled out on the same cards, so the luck of the deal cancels in the comparison.
"""

from typing import NamedTuple

import numpy as np

from jucker.kernel.backends.active import compiled
from jucker.kernel.backends.portable import portable
from jucker.kernel.batch.deals import Batch, Shorts, write_features
from jucker.kernel.network.action_features import FEATURES_PER_ACTION
from jucker.kernel.network.canonical import choices
from jucker.kernel.network.model import Floats
from jucker.kernel.network.policy import (
    Scratch,
    network_at,
    new_scratch,
    play_out,
    score_choices,
    softmax,
)
from jucker.kernel.network.state_features import MAX_ACTIVE_FEATURES
from jucker.kernel.rng import Rng, random_fraction
from jucker.kernel.rules.cards import count, lowest, nth_bit
from jucker.kernel.rules.foregone import is_foregone
from jucker.kernel.rules.scoring import is_settled
from jucker.kernel.rules.state import (
    MAX_CHOICES,
    MAX_STEPS,
    PLAY,
    STATE_DTYPE,
    DealState,
    Ints,
    Records,
    States,
)
from jucker.kernel.rules.transitions import act

LEARNER = 0
"""The row of the network that is being trained."""
TRIAL_LOGITS = 10.0
"""The chance of trying an action falls by a factor of e with each such gap below the best."""
MIN_TRIAL_CHANCE = (0.04, 1.0, 1.0, 1.0, 0.5, 0.35, 0.35)
"""The least chance of trying an action: at each `stage_of` the deal.

An action that is never tried is never corrected. Late rollouts are short, so they can be frequent.
"""
_ROWS_PER_DEAL = 20
_STEP = np.dtype(
    [(name, np.int64) for name in ("choices", "best", "taken")] + [("logits", float, MAX_CHOICES)]
)


class Experience(NamedTuple):
    """A row for each of the learner's decisions whose choices led to different outcomes."""

    deal: Ints
    seat: Ints
    state_features: Shorts
    action_features: Shorts
    best: Ints
    """The index of the learner's best choice."""
    outcomes: Ints
    """Each choice's outcome, or 0 if it was not tried."""


def self_play(
    batch: Batch, networks: Floats, seatings: Ints, temperatures: Floats, rng: Rng
) -> Experience:
    """Plays the batch out, drawing actions at the `temperatures` of each deal and seat."""
    capacity = len(seatings) * _ROWS_PER_DEAL + MAX_STEPS
    experience = Experience(
        np.zeros(capacity, np.int64),
        np.zeros(capacity, np.int64),
        np.zeros((capacity, MAX_ACTIVE_FEATURES), np.int16),
        np.zeros((capacity, MAX_CHOICES, FEATURES_PER_ACTION), np.int16),
        np.zeros(capacity, np.int64),
        np.zeros((capacity, MAX_CHOICES), np.int64),
    )
    line, steps = np.zeros(MAX_STEPS + 1, STATE_DTYPE), np.zeros(MAX_STEPS, _STEP)
    rows = _self_play(
        batch.states, networks, seatings, temperatures, rng, new_scratch(), line, steps, experience
    )
    return Experience._make(column[:rows] for column in experience)


@compiled()
def _self_play(
    states: States,
    networks: Floats,
    seatings: Ints,
    temperatures: Floats,
    rng: Rng,
    scratches: Scratch,
    line: States,
    steps: Records,
    experience: Experience,
) -> int:
    scratch, row = scratches[0], 0
    for deal in range(len(states)):
        if row + MAX_STEPS > len(experience.deal):
            break
        state, seating, depth = states[deal], seatings[deal], 0
        while not is_settled(state) and not is_foregone(state):
            actions = choices(state)
            if count(actions) == 1:
                act(state, lowest(actions))
                continue
            line[depth], step = state, steps[depth]
            step.choices = actions
            step.best = score_choices(state, actions, networks, seating, scratch)
            _draw_action(step, scratch, temperatures[deal, state.turn], rng)
            act(state, step.taken)
            depth += 1

        # Going backwards, `result` is what the best actions from here on lead to.
        result = play_out(state, networks, seating, scratch)
        for back in range(depth - 1, -1, -1):
            state, step = line[back], steps[back]
            learns = (
                network_at(seating, state.turn) == LEARNER and temperatures[deal, state.turn] == 1
            )
            after_taken, differs = result, False
            if step.best != step.taken:
                result = _outcome_after(line, back, step.best, networks, seating, scratch)
            least = MIN_TRIAL_CHANCE[stage_of(state)]
            best = count(step.choices & (1 << step.best) - 1)
            for place in range(count(step.choices) if learns else 0):
                action, value = lowest(nth_bit(step.choices, place)), 0
                gap = step.logits[best] - step.logits[place]
                if action == step.taken:
                    value = after_taken
                elif action == step.best:
                    value = result
                elif random_fraction(rng) < max(np.exp(-gap / TRIAL_LOGITS), least):
                    value = _outcome_after(line, back, action, networks, seating, scratch)
                experience.outcomes[row, place] = value
                differs |= value != 0 and value != result
            if differs:
                experience.deal[row], experience.seat[row] = deal, state.turn
                experience.best[row] = best
                write_features(
                    state,
                    step.choices,
                    experience.state_features[row],
                    experience.action_features[row],
                )
                for place in range(count(step.choices), MAX_CHOICES):
                    experience.outcomes[row, place] = 0
                row += 1
    return row


@portable
def stage_of(state: DealState) -> int:
    """Returns 0 before the play, and then the number of cards in the hand on turn."""
    return count(state.hand[state.turn]) * (state.phase == PLAY)


@portable
def _draw_action(step: Scratch, scratch: Scratch, temperature: float, rng: Rng) -> None:
    """Saves the logits in `step`, and samples the action to take from them."""
    for place in range(count(step.choices)):
        step.logits[place] = scratch.policy[place]
    softmax(scratch, count(step.choices), temperature)
    left, step.taken = random_fraction(rng), step.best
    for place in range(count(step.choices)):
        chance = scratch.policy[place]
        if 0 <= left < chance:
            step.taken = lowest(nth_bit(step.choices, place))
        left -= chance


@portable
def _outcome_after(
    line: States, at: int, action: int, networks: Floats, seating: int, scratch: Scratch
) -> int:
    """Rolls out `action` from `line[at]`, using the last record of `line` as the copy."""
    line[MAX_STEPS] = line[at]
    act(line[MAX_STEPS], action)
    return play_out(line[MAX_STEPS], networks, seating, scratch)
