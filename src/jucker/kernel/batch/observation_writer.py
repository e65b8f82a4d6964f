"""Writes a batch's public observations. `env/observations.py` does the same for one view."""

from typing import Any

import numpy as np

from jucker.kernel.backends.active import compiled
from jucker.kernel.backends.portable import portable
from jucker.kernel.batch.deals import Batch
from jucker.kernel.batch.observation_layout import RECORD, Bytes
from jucker.kernel.rules import state as k
from jucker.kernel.rules.cards import NONE, count, lowest
from jucker.kernel.rules.legal_actions import partner_of
from jucker.kernel.rules.state import DealState, Ints, Records, States

Record = Any
_HISTORY = np.dtype(
    [("steps", np.int64), *((name, np.int8, k.MAX_STEPS) for name in ("phase", "seat", "action"))]
)


class ActionLog:
    """Each deal's actions in order, which its state does not keep."""

    def __init__(self, deals: int) -> None:
        self.histories = np.zeros(deals, _HISTORY)

    def step(self, batch: Batch, actions: Ints) -> None:
        """Records the actions and steps the batch, in which no deal may be over."""
        _record_actions(batch.states, actions, self.histories)
        batch.step(actions)
        # Counted last, so that an interrupt cannot leave more steps than a deal has room for.
        self.histories["steps"] += 1

    def clear(self, rows: Ints) -> None:
        self.histories["steps"][rows] = 0

    def actions_in(self, row: int) -> Bytes:
        actions: Bytes = self.histories["action"][row, : self.histories["steps"][row]]
        return actions


def write_observations(states: States, log: ActionLog, seats: Ints, observations: Bytes) -> None:
    """Fills in rows that already hold the rules and the score. No deal may be over."""
    _write_all(states, log.histories, seats, observations.view(RECORD).reshape(-1))


@compiled()
def _record_actions(states: States, actions: Ints, histories: Records) -> None:
    for index in range(len(states)):
        state, history = states[index], histories[index]
        history.phase[history.steps], history.seat[history.steps] = state.phase, state.turn
        history.action[history.steps] = actions[index]


@compiled()
def _write_all(states: States, histories: Records, seats: Ints, records: Records) -> None:
    for index in range(len(states)):
        _write_cards(states[index], seats[index], records[index])
        _write_table(states[index], seats[index], records[index])
        _write_history(states[index], histories[index], seats[index], records[index])


@portable
def _place(state: DealState, seat: int, observer: int) -> int:
    return seat - observer if seat >= observer else seat - observer + state.seats


@portable
def _mark(part: Bytes, cards: int) -> None:
    while cards:
        part[lowest(cards)] = 1
        cards &= cards - 1


@portable
def _write_cards(state: DealState, observer: int, seen: Record) -> None:
    hand = state.hand[observer]
    if state.upcard != NONE:
        seen.upcard[state.upcard] = 1
        if state.alone and state.maker == partner_of(observer) and observer == state.dealer:
            # The kernel lends this dealer the upcard to give. It is no part of the hand.
            hand &= ~(1 << state.upcard)
    _mark(seen.hand, hand)
    _mark(seen.buried, state.buried[observer])


@portable
def _write_table(state: DealState, observer: int, seen: Record) -> None:
    seen.phase[state.phase] = 1
    seen.ordered_up[0] = state.ordered_up
    if state.trump != NONE:
        seen.trump[state.trump] = 1
    for seat in range(state.seats):
        place = _place(state, seat, observer)
        seen.turn[place] = seat == state.turn
        seen.dealer[place] = seat == state.dealer
        seen.maker[place] = seat == state.maker
        seen.alone[place] = state.alone if seat == state.maker else seat == state.lone_defender
        seen.sitting_out[place] = ~state.active >> seat & 1
        seen.went_under[place] = state.swapped >> seat & 1
        seen.exchanged[place] = state.swapped >> 4 + seat & 1


@portable
def _write_history(state: DealState, history: Record, observer: int, seen: Record) -> None:
    trick = on_table = 0
    for step in range(history.steps):
        phase, seat, action = history.phase[step], history.seat[step], history.action[step]
        place = _place(state, seat, observer)
        if phase == k.PLAY:
            seen.plays[trick, place, action] = 1
            seen.trick[place, action] = state.table >> action & 1
            if not on_table:
                seen.leaders[trick, place] = 1
            on_table += 1
            if on_table == count(state.active):
                winner = history.seat[step + 1] if step + 1 < history.steps else state.turn
                seen.winners[trick, _place(state, winner, observer)] = 1
                trick, on_table = trick + 1, 0
        elif phase <= k.BID and action == k.PASS:
            seen.passed[int(phase == k.NAME), place] = 1
        elif phase == k.BID:
            seen.bids[place, action - k.FIRST_BID] = 1
        elif phase == k.GIVE and (observer == seat or observer == partner_of(seat)):
            seen.gift[action] = 1
