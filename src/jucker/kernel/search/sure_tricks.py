"""Quick tricks: bounds that open hands prove without a search, for the solver's cutoffs.

Every set here is a ranked set. A *plain* suit is one that is not trumps.
"""

import numpy as np

from jucker.kernel.backends.portable import portable
from jucker.kernel.rules.cards import ACES, LANE, RANKED_CARDS, RANKED_TRUMPS, TRUMPS_AT, count

Others = tuple[int, int, int]
"""The hands of one side among the three seats after the leader. The other side's are empty."""

SEVENS = 0x01010101
PLAIN = SEVENS * LANE

# For each holding of trumps, ten six-bit counters: its cards at or above each rank.
_RANKS = range(RANKED_CARDS - TRUMPS_AT)
_AT_OR_ABOVE = np.array(
    [sum(count(held >> rank) << 6 * rank for rank in _RANKS) for held in range(1 << len(_RANKS))],
    dtype=np.int64,
)
_ONES = sum(1 << 6 * rank for rank in _RANKS)
_TOP_BITS = 32 * _ONES


@portable
def plain_suits(cards: int) -> int:
    """Returns the whole lane of each plain suit in which `cards` has a card.

    Adding 0x7F to a lane's low seven bits carries into its top bit if any of them is set.
    """
    below_aces = PLAIN ^ ACES
    return (((cards & below_aces) + below_aces | cards) >> 7 & SEVENS) * LANE


@portable
def _voids_with_trumps(hand: int) -> int:
    return (PLAIN ^ plain_suits(hand)) * (hand > PLAIN)


@portable
def ruffed_by(side: Others) -> int:
    """Returns the plain suits that one of these hands can trump."""
    return _voids_with_trumps(side[0]) | _voids_with_trumps(side[1]) | _voids_with_trumps(side[2])


@portable
def most_trumps(side: Others) -> int:
    return max(
        count(side[0] >> TRUMPS_AT), count(side[1] >> TRUMPS_AT), count(side[2] >> TRUMPS_AT)
    )


@portable
def _counters(cards: int) -> int:
    # An unsigned index spares the test for a negative one.
    return int(_AT_OR_ABOVE[np.uint64(cards >> TRUMPS_AT)])


@portable
def trumps_take(need: int, hand: int, side: Others, opposing: int) -> bool:
    """Tells whether the trumps of `hand`, or of one hand of `side`, are sure of `need` tricks.

    An opposing trump captures at most one of them. So it is enough to hold, at or above some rank,
    `need` more trumps than the opponents do. All ten ranks are tested in one addition: each counter
    starts so that it reaches its top bit in just that case.
    """
    start = _TOP_BITS - need * _ONES - _counters(opposing)
    reached = start + _counters(hand) | start + _counters(side[0])
    reached |= start + _counters(side[1]) | start + _counters(side[2])
    return (need <= 0) | (reached & _TOP_BITS != 0)


@portable
def after_drawing_trumps(hand: int, tops: int, opponents: Others) -> int:
    """Returns the leader's sure tricks if its `tops` can draw the opposing trumps, and else 0.

    `tops` are the cards of `hand` that no other hand can beat in their suit.
    """
    draws = count(tops & RANKED_TRUMPS) >= most_trumps(opponents)
    return count(tops | hand & RANKED_TRUMPS) * draws


@portable
def plain_tricks(hand: int, tops: int, safe_suits: int, opponents_have_trumps: bool) -> int:
    """Returns the plain tricks that the leader's side can cash at once, if no ally has to ruff.

    In `safe_suits` the side has the top card, and the opponents cannot ruff the first round.
    """
    topped = plain_suits(tops)
    cashed = count(topped & safe_suits & SEVENS if opponents_have_trumps else tops & PLAIN)
    last_lead_to_an_ally = hand & safe_suits & ~topped != 0
    return cashed + last_lead_to_an_ally
