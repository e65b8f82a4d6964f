"""Scores a deal.

An *outcome* packs the result into one integer. Each side has a byte, which holds its points plus
`_ZERO` so that they can be negative. Above those lie the flags `ODD_SIDE_WON_BID` and `DEAL_AGAIN`.
"""

from typing import TypeVar

from jucker.game.scoring import BUCK_PENALTY, EUCHRE_POINTS, LONE_POINTS, MADE_POINTS, MOON_POINTS
from jucker.kernel.backends.portable import portable
from jucker.kernel.rules import state as k
from jucker.kernel.rules.cards import NONE, count
from jucker.kernel.rules.state import DealState, Ints

_ZERO = 64
_NO_POINTS = _ZERO * 0x01010101
ODD_SIDE_WON_BID = 1 << 32
DEAL_AGAIN = 1 << 33
MAJORITY = 3

Outcomes = TypeVar("Outcomes", int, Ints)


@portable
def points_of(outcome: Outcomes, side: int) -> Outcomes:
    return (outcome >> 8 * side & 0xFF) - _ZERO


@portable
def side_of(state: DealState, seat: int) -> int:
    return seat & 1 if state.sides == 2 else seat


@portable
def team_of(state: DealState, seat: int) -> int:
    """Returns the seats whose tricks count with this seat's, as bits."""
    if state.sides < state.seats:
        return 0b101 << (seat & 1)
    if state.family == k.BUCK or seat == state.maker or state.maker == NONE:
        return 1 << seat
    return (1 << state.seats) - 1 ^ 1 << state.maker


@portable
def tricks_of(won: int, team: int) -> int:
    total = 0
    for seat in range(4):
        total += (won >> 8 * seat & 0xFF) * (team >> seat & 1)
    return total


@portable
def is_settled(state: DealState) -> bool:
    """Tells whether the deal's points are fixed, however the remaining cards are played."""
    if state.phase != k.PLAY or state.family != k.CLASSIC:
        return state.phase == k.OVER
    makers = team_of(state, state.maker)
    lost = tricks_of(state.won, ~makers)
    return lost >= MAJORITY or (lost > 0 and tricks_of(state.won, makers) >= MAJORITY)


@portable
def outcome(state: DealState, won: int) -> int:
    """Returns the outcome if the seats end with the tricks in `won`, one byte each."""
    if state.family == k.BUCK:
        return _buck_outcome(state, won)
    if state.maker == NONE:
        return _NO_POINTS | DEAL_AGAIN * state.redeal
    makers, taken = side_of(state, state.maker), tricks_of(won, team_of(state, state.maker))
    if state.family == k.BID_EUCHRE:
        made = taken >= state.bid
        stake = MOON_POINTS if state.alone else taken if made else state.bid
        points = (stake if made else -stake) << 8 * makers
        points += state.hand_size - taken << 8 * (1 - makers)
        return _NO_POINTS + points | ODD_SIDE_WON_BID * (makers if made else 1 - makers)
    if taken < MAJORITY:
        defenders = (0x01010101 >> 8 * (4 - state.sides)) - (1 << 8 * makers)
        stake = state.lone_euchre_points if state.alone else EUCHRE_POINTS
        return _NO_POINTS + (stake if state.lone_defender == NONE else LONE_POINTS) * defenders
    march = state.lone_points if state.alone else state.march_points
    return _NO_POINTS + ((march if taken == state.hand_size else MADE_POINTS) << 8 * makers)


@portable
def _buck_outcome(state: DealState, won: int) -> int:
    points = _NO_POINTS
    for seat in range(4):
        if state.active >> seat & 1:
            taken = won >> 8 * seat & 0xFF if count(state.active) > 1 else state.hand_size
            needed = MAJORITY if seat == state.maker else 1
            points += (-taken if taken >= needed else BUCK_PENALTY) << 8 * seat
    return points


@portable
def margin(state: DealState, result: Outcomes, seat: int) -> Outcomes:
    """Returns a seat's leads over the other sides, added up. In Buck Euchre, fewer points lead."""
    lead = points_of(result, side_of(state, seat)) * state.sides
    for side in range(state.sides):
        lead = lead - points_of(result, side)
    return -lead if state.family == k.BUCK else lead
