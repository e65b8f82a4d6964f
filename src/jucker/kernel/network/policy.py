"""The network's forward pass in compiled code, and deals played out by it.

`networks` is an array with one network to a row. A *seating* says who plays where: it has a byte
for each seat, whose low half holds the row of that seat's network, and the high half its style.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from jucker.kernel.backends.active import BLOCK, sum_block
from jucker.kernel.backends.portable import portable
from jucker.kernel.network.action_features import FEATURES_PER_ACTION, features_of_action
from jucker.kernel.network.canonical import choices, suit_map_of
from jucker.kernel.network.model import (
    ACTION_EMBEDDING_AT,
    HIDDEN_1,
    HIDDEN_2,
    HIDDEN_3,
    LAYER_2_AT,
    LAYER_3_AT,
    STATE_EMBEDDING_AT,
    WEIGHT_COUNT,
    Floats,
)
from jucker.kernel.network.state_features import MAX_ACTIVE_FEATURES, write_state_features
from jucker.kernel.network.styles import style_bias
from jucker.kernel.network.tactics import outlook_of
from jucker.kernel.rules.cards import count, lowest
from jucker.kernel.rules.foregone import is_foregone
from jucker.kernel.rules.legal_actions import legal_plays
from jucker.kernel.rules.scoring import is_settled, outcome
from jucker.kernel.rules.state import MAX_CHOICES, DealState
from jucker.kernel.rules.transitions import act

_SCRATCH = np.dtype(
    [
        ("rows", np.int64, HIDDEN_1 + 2),
        ("scales", np.float32, HIDDEN_1 + 2),
        ("ones", np.float32, MAX_ACTIVE_FEATURES),
        ("totals", np.float32, HIDDEN_1),
        ("last", np.float32, HIDDEN_3),
        ("policy", np.float64, MAX_CHOICES),
    ],
    align=True,
)
Scratch = Any
"""Working memory. `policy` holds the latest logits or probabilities, by ascending action."""
_CACHE_LINE = 64
STYLE_SHIFT = 4


def new_scratch() -> Scratch:
    """Returns an array of one scratch record. Compiled code passes the record itself around."""
    scratch = np.zeros(1, _SCRATCH)
    scratch["ones"] = 1
    return scratch


def stack_networks(networks: Sequence[Floats]) -> Floats:
    """Copies networks into the rows of one array, aligned to a cache line."""
    buffer = np.empty(len(networks) * WEIGHT_COUNT + _CACHE_LINE, np.float32)
    start = -buffer.ctypes.data % _CACHE_LINE // buffer.itemsize
    stack = buffer[start : start + len(networks) * WEIGHT_COUNT].reshape(-1, WEIGHT_COUNT)
    stack[:] = networks
    return stack


@portable
def player_at(seating: int, seat: int) -> int:
    return seating >> 8 * seat & 0xFF


@portable
def network_at(seating: int, seat: int) -> int:
    return player_at(seating, seat) & (1 << STYLE_SHIFT) - 1


@portable
def _layer(networks: Floats, at: int, width: int, inputs: int, scratch: Scratch) -> None:
    """Applies ReLU and a dense layer to `scratch.totals`, skipping the many inputs that are 0."""
    rows, scales, totals = scratch.rows, scratch.scales, scratch.totals
    # Every unit is written, but only an active one moves `on` forward. That avoids a branch.
    on = np.uint64(0)
    for unit in range(np.uint64(inputs)):
        rows[on], scales[on] = unit, totals[unit]
        on += np.uint64(totals[unit] > 0)
    rows[on], scales[on] = inputs, 1
    for block in range(0, width, BLOCK):
        sum_block(totals, networks, rows, scales, block, at + block, width, np.int64(on) + 1)


@portable
def score_choices(
    state: DealState, actions: int, networks: Floats, seating: int, scratch: Scratch
) -> int:
    """Writes the logits of `actions` to `scratch.policy`, and returns the best action."""
    at, suit_map = network_at(seating, state.turn) * WEIGHT_COUNT, suit_map_of(state)
    rows, ones, totals, last = scratch.rows, scratch.ones, scratch.totals, scratch.last
    known = write_state_features(state, suit_map, rows)
    for block in range(0, HIDDEN_1, BLOCK):
        sum_block(
            totals, networks, rows, ones, block, at + STATE_EMBEDDING_AT + block, HIDDEN_1, known
        )
    _layer(networks, at + LAYER_2_AT, HIDDEN_2, HIDDEN_1, scratch)
    _layer(networks, at + LAYER_3_AT, HIDDEN_3, HIDDEN_2, scratch)
    best, best_score, style = 0, -np.inf, player_at(seating, state.turn) >> STYLE_SHIFT
    outlook = outlook_of(state, suit_map)
    for place in range(count(actions)):
        for slot, feature in enumerate(
            features_of_action(state, suit_map, outlook, lowest(actions))
        ):
            rows[slot] = feature
        sum_block(
            last, networks, rows, ones, 0, at + ACTION_EMBEDDING_AT, HIDDEN_3, FEATURES_PER_ACTION
        )
        score = _dot_with_active(last, totals) + style_bias(style, lowest(actions))
        scratch.policy[place] = score
        if score > best_score:
            best, best_score = lowest(actions), score
        actions &= actions - 1
    return best


@portable
def _dot_with_active(row: Floats, totals: Floats) -> float:
    """Returns the dot product of `row` with the ReLU of `totals`, and overwrites `row`.

    The sum is folded in a fixed order that vectorises, so every processor gets the same result.
    """
    for unit in range(HIDDEN_3):
        row[unit] *= max(totals[unit], np.float32(0))
    for unit in range(16):
        row[unit] = (row[unit] + row[unit + 16]) + (row[unit + 32] + row[unit + 48])
    for unit in range(4):
        row[unit] = (row[unit] + row[unit + 4]) + (row[unit + 8] + row[unit + 12])
    return float((row[0] + row[1]) + (row[2] + row[3]))


@portable
def softmax(scratch: Scratch, number: int, temperature: float) -> None:
    """Turns the first `number` logits in `scratch.policy` into probabilities."""
    policy = scratch.policy
    top, total = policy[0], 0.0
    for place in range(number):
        top = max(top, policy[place])
    for place in range(number):
        policy[place] = np.exp((policy[place] - top) / temperature)
        total += policy[place]
    for place in range(number):
        policy[place] /= total


@portable
def take_turn(state: DealState, networks: Floats, seating: int, scratch: Scratch) -> None:
    """Plays the best action of the network on turn, which sees only that seat's cards."""
    actions = choices(state)
    if actions & actions - 1:
        act(state, score_choices(state, actions, networks, seating, scratch))
    else:
        act(state, lowest(actions))


@portable
def play_out(state: DealState, networks: Floats, seating: int, scratch: Scratch) -> int:
    """Plays greedily until the points are settled, and returns the outcome."""
    while not is_settled(state) and not is_foregone(state):
        take_turn(state, networks, seating, scratch)
    while not is_settled(state):
        act(state, lowest(legal_plays(state)))
    return outcome(state, state.won)
