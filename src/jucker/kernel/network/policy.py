"""The network in compiled code: its choices, and deals played out by it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from jucker.kernel.backends.active import BLOCK, sum_block
from jucker.kernel.backends.portable import portable
from jucker.kernel.network.action_features import traits_of
from jucker.kernel.network.canonical import choices, frame_of
from jucker.kernel.network.model import (
    FACTS_AT,
    FIRST,
    SECOND,
    SECOND_AT,
    THIRD,
    THIRD_AT,
    TRAITS_AT,
    WEIGHTS,
    Floats,
)
from jucker.kernel.network.state_features import MOST_FACTS, write_facts
from jucker.kernel.rules.cards import count, lowest
from jucker.kernel.rules.scoring import is_settled, outcome
from jucker.kernel.rules.state import MOST_CHOICES, State
from jucker.kernel.rules.transitions import act

_SCRATCH = np.dtype(
    [
        ("rows", np.int64, FIRST + 2),
        ("scales", np.float32, FIRST + 2),
        ("ones", np.float32, MOST_FACTS),
        ("totals", np.float32, FIRST),
        ("last", np.float32, THIRD),
        ("odds", np.float64, MOST_CHOICES),
    ],
    align=True,
)
Scratch = Any
"""Room to work in. `odds` has the last scores or chances, in the order of the choices."""
_CACHE_LINE = 64


def new_scratch() -> Scratch:
    """An array of one. Compiled code passes its record on."""
    scratch = np.zeros(1, _SCRATCH)
    scratch["ones"] = 1
    return scratch


def stacked(networks: Sequence[Floats]) -> Floats:
    """One network to a row. A cast of players is then a row's number in a byte for each seat."""
    room = np.empty(len(networks) * WEIGHTS + _CACHE_LINE, np.float32)
    start = -room.ctypes.data % _CACHE_LINE // room.itemsize
    stack = room[start : start + len(networks) * WEIGHTS].reshape(-1, WEIGHTS)
    stack[:] = networks
    return stack


@portable
def player_at(cast: int, seat: int) -> int:
    return cast >> 8 * seat & 0xFF


@portable
def _layer(networks: Floats, at: int, width: int, inputs: int, scratch: Scratch) -> None:
    """Most units are off, so only the rows of the others are read."""
    rows, scales, totals = scratch.rows, scratch.scales, scratch.totals
    on = np.uint64(0)
    for unit in range(np.uint64(inputs)):
        rows[on], scales[on] = unit, totals[unit]
        on += np.uint64(totals[unit] > 0)
    rows[on], scales[on] = inputs, 1
    for block in range(0, width, BLOCK):
        sum_block(totals, networks, rows, scales, block, at + block, width, np.int64(on) + 1)


@portable
def score_choices(state: State, actions: int, networks: Floats, cast: int, scratch: Scratch) -> int:
    """Fills `odds` with the scores, and gives the best action."""
    at, frame = player_at(cast, state.turn) * WEIGHTS, frame_of(state)
    rows, ones, totals, last = scratch.rows, scratch.ones, scratch.totals, scratch.last
    known = write_facts(state, frame, rows)
    for block in range(0, FIRST, BLOCK):
        sum_block(totals, networks, rows, ones, block, at + FACTS_AT + block, FIRST, known)
    _layer(networks, at + SECOND_AT, SECOND, FIRST, scratch)
    _layer(networks, at + THIRD_AT, THIRD, SECOND, scratch)
    best, best_score = 0, -np.inf
    for place in range(count(actions)):
        rows[0], rows[1], rows[2], rows[3] = traits_of(state, frame, lowest(actions))
        sum_block(last, networks, rows, ones, 0, at + TRAITS_AT, THIRD, 4)
        score = scratch.odds[place] = _dot_with_active(last, totals)
        if score > best_score:
            best, best_score = lowest(actions), score
        actions &= actions - 1
    return best


@portable
def _dot_with_active(row: Floats, totals: Floats) -> float:
    """Uses `row` up: halving it in place lets each step be a vector's."""
    for unit in range(THIRD):
        row[unit] *= max(totals[unit], np.float32(0))
    for unit in range(16):
        row[unit] = (row[unit] + row[unit + 16]) + (row[unit + 32] + row[unit + 48])
    for unit in range(4):
        row[unit] = (row[unit] + row[unit + 4]) + (row[unit + 8] + row[unit + 12])
    return float((row[0] + row[1]) + (row[2] + row[3]))


@portable
def turn_to_chances(scratch: Scratch, number: int, temperature: float) -> None:
    odds = scratch.odds
    top, total = odds[0], 0.0
    for place in range(number):
        top = max(top, odds[place])
    for place in range(number):
        odds[place] = np.exp((odds[place] - top) / temperature)
        total += odds[place]
    for place in range(number):
        odds[place] /= total


@portable
def take_turn(state: State, networks: Floats, cast: int, scratch: Scratch) -> None:
    """The seat on turn takes its network's best action, seeing only its own cards."""
    actions = choices(state)
    if actions & actions - 1:
        act(state, score_choices(state, actions, networks, cast, scratch))
    else:
        act(state, lowest(actions))


@portable
def play_out(state: State, networks: Floats, cast: int, scratch: Scratch) -> int:
    while not is_settled(state):
        take_turn(state, networks, cast, scratch)
    return outcome(state, state.won)
