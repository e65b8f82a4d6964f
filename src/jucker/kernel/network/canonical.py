"""The cards as the seat on turn sees them, with the suits renamed so that like cases look alike.

Cards here are ranked sets whose side suits have changed lanes. Lane 0 is the printed suit of the
trumps (or of the upcard), lane 3 the other of its colour, lane 1 the longer of the remaining two,
and lane 4 the trumps. Nothing here reads another seat's hand.
"""

from typing import NamedTuple

from jucker.kernel.backends.portable import portable
from jucker.kernel.rules import state as k
from jucker.kernel.rules.cards import (
    LANE,
    NO_TRUMP,
    NONE,
    RANKED_TRUMPS,
    SAME_COLOUR,
    count,
    lane_with,
    lowest,
    ranked,
    trumps,
)
from jucker.kernel.rules.legal_actions import legal, offered_suit
from jucker.kernel.rules.state import State

LANES = 5
TRUMP_LANE = 4


class Frame(NamedTuple):
    trump: int
    lane_0: int
    lane_1: int


@portable
def framed(frame: Frame, cards: int) -> int:
    cards = ranked(cards, frame.trump)
    return (
        cards & RANKED_TRUMPS
        | cards >> 8 * frame.lane_0 & LANE
        | (cards >> 8 * frame.lane_1 & LANE) << 8
        | (cards >> 8 * (frame.lane_1 ^ SAME_COLOUR) & LANE) << 16
        | (cards >> 8 * (frame.lane_0 ^ SAME_COLOUR) & LANE) << 24
    )


@portable
def lane_of(framed_card: int) -> int:
    return min(framed_card >> 3, TRUMP_LANE)


@portable
def cards_above(framed_card: int, cards: int) -> int:
    return count((cards & lane_with(framed_card)) >> framed_card + 1)


@portable
def all_played(state: State) -> int:
    return state.played[0] | state.played[1] | state.played[2] | state.played[3]


@portable
def own_cards(state: State) -> int:
    """A dealer counts the upcard as long as it is on offer."""
    on_offer = state.phase == k.ORDER and state.turn == state.dealer
    return state.hand[state.turn] | (1 << state.upcard if on_offer else 0)


@portable
def upcard_is_live(state: State) -> bool:
    return state.phase == k.ORDER or state.upcard_taken == 1


@portable
def unseen_cards(state: State) -> int:
    """Those that another seat could still play."""
    cards = state.pack & ~(own_cards(state) | state.buried[state.turn] | all_played(state))
    return cards if state.upcard == NONE or upcard_is_live(state) else cards & ~(1 << state.upcard)


@portable
def frame_of(state: State) -> Frame:
    own = state.hand[state.turn] | state.played[state.turn]
    trump = first = state.trump
    if trump in (NONE, NO_TRUMP):
        first = _best_suit(own) if state.upcard == NONE else offered_suit(state)
        trump = NO_TRUMP if trump == NO_TRUMP or state.phase == k.NAME else first
    second, played = first ^ 1, all_played(state)
    if _weight(own, played, second ^ SAME_COLOUR) > _weight(own, played, second):
        second ^= SAME_COLOUR
    return Frame(trump, first, second)


@portable
def _weight(own: int, played: int, suit: int) -> int:
    held = own >> 8 * suit & LANE
    return count(held) << 16 | held << 8 | played >> 8 * suit & LANE


@portable
def _best_suit(hand: int) -> int:
    best = 0
    for suit in range(4):
        held = ranked(hand & trumps(suit), suit)
        best = max(best, count(held) << 44 | held | suit)
    return best & 3


@portable
def stand_in(state: State, action: int) -> int:
    """Of cards that are as good as each other, the one that a person would pick.

    That is the highest to lead or give, and otherwise the lowest. A network chooses among these
    alone, which saves search and leaves it no room for signals of its own.
    """
    if action >= k.PASS:
        return action
    trump, hand = state.trump, legal(state) & (1 << k.PASS) - 1
    return _stand_in(state, hand, ranked(unseen_cards(state) | state.best, trump), action)


@portable
def _stand_in(state: State, hand: int, rivals: int, card: int) -> int:
    upwards = state.phase == k.GIVE or (state.phase == k.PLAY and not state.table)
    own = ranked(1 << card, state.trump)
    lane, chosen, chosen_bit = lane_with(lowest(own)), card, own
    while hand:
        other = ranked(hand & -hand, state.trump) & lane
        further = other > chosen_bit if upwards else 0 < other < chosen_bit
        if further and not rivals & abs(other - own):
            chosen, chosen_bit = lowest(hand), other
        hand &= hand - 1
    return chosen


@portable
def choices(state: State) -> int:
    """The legal actions, less the cards that have a stand-in."""
    actions = legal(state)
    hand = rest = actions & (1 << k.PASS) - 1
    if hand & hand - 1:
        rivals = ranked(unseen_cards(state) | state.best, state.trump)
        while rest:
            if _stand_in(state, hand, rivals, lowest(rest)) != lowest(rest):
                actions ^= rest & -rest
            rest &= rest - 1
    return actions
