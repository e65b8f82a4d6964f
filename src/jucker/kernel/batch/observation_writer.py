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
from jucker.kernel.rules.state import Ints, State, States

Record = Any
_PAGE = np.dtype(
    [("steps", np.int64), *((name, np.int8, k.MOST_STEPS) for name in ("phase", "seat", "action"))]
)


class Diary:
    """Each deal's actions in order, which its state does not keep."""

    def __init__(self, deals: int) -> None:
        self.pages = np.zeros(deals, _PAGE)

    def step(self, batch: Batch, actions: Ints) -> None:
        """Steps a batch in which no deal is over."""
        _note(batch.states, actions, self.pages)
        batch.step(actions)
        # Counted last, so that an interrupt cannot leave more steps than a deal has room for.
        self.pages["steps"] += 1

    def clear(self, rows: Ints) -> None:
        self.pages["steps"][rows] = 0

    def actions_in(self, row: int) -> Bytes:
        actions: Bytes = self.pages["action"][row, : self.pages["steps"][row]]
        return actions


def write_observations(states: States, diary: Diary, seats: Ints, observations: Bytes) -> None:
    """Into rows that hold the rules and the score already. No deal may be over."""
    _write_all(states, diary.pages, seats, observations.view(RECORD).reshape(-1))


@compiled()
def _note(states: States, actions: Ints, pages: States) -> None:
    for index in range(len(states)):
        state, page = states[index], pages[index]
        page.phase[page.steps], page.seat[page.steps] = state.phase, state.turn
        page.action[page.steps] = actions[index]


@compiled()
def _write_all(states: States, pages: States, seats: Ints, records: States) -> None:
    for index in range(len(states)):
        _write_cards(states[index], seats[index], records[index])
        _write_table(states[index], seats[index], records[index])
        _write_history(states[index], pages[index], seats[index], records[index])


@portable
def _place(state: State, seat: int, observer: int) -> int:
    return seat - observer if seat >= observer else seat - observer + state.seats


@portable
def _mark(part: Bytes, cards: int) -> None:
    while cards:
        part[lowest(cards)] = 1
        cards &= cards - 1


@portable
def _write_cards(state: State, observer: int, seen: Record) -> None:
    hand = state.hand[observer]
    if state.upcard != NONE:
        seen.upcard[state.upcard] = 1
        if state.alone and state.maker == partner_of(observer) and observer == state.dealer:
            # The kernel lends this dealer the upcard to give. It is no part of the hand.
            hand &= ~(1 << state.upcard)
    _mark(seen.hand, hand)
    _mark(seen.buried, state.buried[observer])


@portable
def _write_table(state: State, observer: int, seen: Record) -> None:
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
def _write_history(state: State, page: Record, observer: int, seen: Record) -> None:
    trick = on_table = 0
    for step in range(page.steps):
        phase, seat, action = page.phase[step], page.seat[step], page.action[step]
        place = _place(state, seat, observer)
        if phase == k.PLAY:
            seen.plays[trick, place, action] = 1
            seen.trick[place, action] = state.table >> action & 1
            if not on_table:
                seen.leaders[trick, place] = 1
            on_table += 1
            if on_table == count(state.active):
                winner = page.seat[step + 1] if step + 1 < page.steps else state.turn
                seen.winners[trick, _place(state, winner, observer)] = 1
                trick, on_table = trick + 1, 0
        elif phase <= k.BID and action == k.PASS:
            seen.passed[int(phase == k.NAME), place] = 1
        elif phase == k.BID:
            seen.bids[place, action - k.FIRST_BID] = 1
        elif phase == k.GIVE and (observer == seat or observer == partner_of(seat)):
            seen.gift[action] = 1
