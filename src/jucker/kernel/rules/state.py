"""A deal's state, and the numbers that stand for its phases and actions."""

from dataclasses import dataclass, field, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from jucker.kernel.rules.cards import NONE

CLASSIC, BUCK, BID_EUCHRE = range(3)
ORDER, NAME, BID, DECLARE, DISCARD, EXCHANGE, GIVE, DEFEND, STAY_OR_DROP, PLAY, OVER = range(11)

SWITCHES = 11
(
    DEALER_MAY_PASS,
    LEAD_LEFT_OF_DEALER,
    DEFEND_AGAINST_LONER,
    DEFEND_ALWAYS,
    PARTNERS_BEST,
    CANADIAN_LONER,
    NATURAL_TRUMP,
    NO_TRUMP_CALL,
    GOING_UNDER,
    FARMERS_HAND,
    ACE_NO_FACE,
) = (1 << bit for bit in range(SWITCHES))

# Actions 0 to 32 are the cards, which the phase says to play, discard or give.
PASS = 33
CALL = 34
"""Plus the suit, or `NO_TRUMP`."""
CALL_ALONE = 39
DEFEND_ALONE, STAY, DROP, REDEAL = range(44, 48)
FIRST_BID, LOWEST_BID = 48, 3
MOON = 52
UNDER = 53
"""Plus the number of one of the ten ways to pick three of five cards."""
ACTIONS = 63
MOST_CHOICES = 16
MOST_STEPS = 40


def _by_seat() -> list[int]:
    return [0] * 4


@dataclass(slots=True)
class State:
    """In compiled code this is a NumPy record with the same fields."""

    family: int
    seats: int
    sides: int
    hand_size: int
    march_points: int
    pack: int
    switches: int
    need: list[int] = field(default_factory=_by_seat)
    """By side, the points still to go."""
    dealer: int = 0
    upcard: int = NONE
    under_upcard: int = 0
    """The three cards that going under takes."""
    hand: list[int] = field(default_factory=_by_seat)
    buried: list[int] = field(default_factory=_by_seat)
    """What each seat has put away face down."""

    phase: int = ORDER
    turn: int = NONE
    trump: int = NONE
    maker: int = NONE
    alone: int = 0
    bid: int = 0
    last_bid: list[int] = field(default_factory=_by_seat)
    """As an action."""
    lone_defender: int = NONE
    ordered_up: int = 0
    upcard_taken: int = 0
    """A dealer who may give the upcard to a lone partner takes it too."""
    swapped: int = 0
    """The seats that went under, as bits; then those that exchanged."""
    redeal: int = 0
    active: int = 0
    """The seats that are not sitting out, as bits."""

    played: list[int] = field(default_factory=_by_seat)
    leads: list[int] = field(default_factory=_by_seat)
    voids: list[int] = field(default_factory=_by_seat)
    """The cards of the suits that each seat has failed to follow."""
    table: int = 0
    """The cards of the trick being played."""
    leader: int = NONE
    suit_led: int = 0
    best: int = 0
    """The set of the card that is winning the trick."""
    holder: int = NONE
    won: int = 0
    """The tricks, in a byte for each seat."""


_FIELDS = [(each.name, each.type is not int) for each in fields(State)]
STATE = np.dtype([(name, np.int64, (4,) if by_seat else ()) for name, by_seat in _FIELDS])
States = NDArray[Any]
Ints = NDArray[np.int64]


def packed(state: State) -> States:
    """An array of this one state, for compiled code."""
    return np.array([tuple(getattr(state, name) for name, _ in _FIELDS)], STATE)
