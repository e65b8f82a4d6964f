"""What a card would do in the play, worked out for the network as four more action features.

A network learns such counting only slowly from the cards alone. Cards and sets are canonical.
Nothing here reads another seat's hand.
"""

from itertools import accumulate
from typing import NamedTuple

from jucker.kernel.backends.portable import portable
from jucker.kernel.network.canonical import SuitMap, canonical, cards_above, unseen_cards
from jucker.kernel.rules import state as k
from jucker.kernel.rules.cards import (
    NONE,
    RANKED_TRUMPS,
    TRUMPS_AT,
    beaten_by,
    count,
    highest,
    lane_with,
)
from jucker.kernel.rules.scoring import MAJORITY, team_of, tricks_of
from jucker.kernel.rules.state import DealState

LEAD, WIN, LOSE, PLAY_USES = range(4)
"""A card's *use* in the play: it is led, wins the trick so far, or loses it."""
_PATTERN_CARDS = 5
TACTICS_BLOCKS = {
    # The use, by whether it is a trump, by `_pattern`, by the seat's own cards above it.
    "suit's pattern": PLAY_USES * 2 * (2 << _PATTERN_CARDS) * 5,
    # The use, by whether it is a trump, by `_threats`.
    "threats": PLAY_USES * 2 * 216,
    # The use, by `_cards_kept`.
    "cards kept": PLAY_USES * 432,
    # The use, by whether it is a trump, by `_goal`, by the unseen cards above it, by the cards on
    # the table.
    "goal": PLAY_USES * 2 * 24 * 3 * 4,
}
_PATTERN, _THREATS, _KEPT, _GOAL, _ = accumulate(TACTICS_BLOCKS.values(), initial=0)


class Outlook(NamedTuple):
    """What the features of all the seat's cards have in common."""

    own: int
    unseen: int
    tops: int
    """The seat's cards that have no unseen card above them."""
    led: int
    best: int
    goal: int
    opponents: int
    """How many are still to play to the trick."""
    ally: int
    """Whether one is still to play."""
    any_may_hold: int
    all_may_hold: int
    """The unseen cards that some of those opponents could hold, and that each of them could."""


@portable
def outlook_of(state: DealState, suit_map: SuitMap) -> Outlook:
    if state.phase != k.PLAY:
        return Outlook(0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
    own, unseen = (
        canonical(suit_map, state.hand[state.turn]),
        canonical(suit_map, unseen_cards(state)),
    )
    team, opponents, ally, none_holds, one_lacks = team_of(state, state.turn), 0, 0, -1, 0
    for seat in range(state.seats):
        if seat == state.turn or not state.active >> seat & 1 or state.played[seat] & state.table:
            continue
        if team >> seat & 1:
            ally = 1
            continue
        lacks = state.voids[seat]
        if state.upcard_taken and seat != state.dealer:
            lacks |= 1 << state.upcard
        opponents, none_holds, one_lacks = opponents + 1, none_holds & lacks, one_lacks | lacks
    return Outlook(
        own,
        unseen,
        own & ~beaten_by(unseen),
        canonical(suit_map, state.suit_led),
        canonical(suit_map, state.best),
        _goal(state, team),
        opponents,
        ally,
        unseen & ~canonical(suit_map, none_holds & state.pack),
        unseen & ~canonical(suit_map, one_lacks),
    )


@portable
def tactics_of(
    outlook: Outlook, card: int, use: int, on_table: int, first: int
) -> tuple[int, int, int, int]:
    """Returns a card's features, given the index at which their blocks start."""
    own, unseen, suit = outlook.own, outlook.unseen, lane_with(card)
    kind = 2 * use + (card >= TRUMPS_AT)
    pattern = (kind << _PATTERN_CARDS + 1) + _pattern(own & suit, unseen & suit)
    led, best = outlook.led if on_table else suit, outlook.best if use == LOSE else 1 << card
    standing = 3 * (24 * kind + outlook.goal) + min(cards_above(card, unseen), 2)
    return (
        first + _PATTERN + 5 * pattern + min(cards_above(card, own), 4),
        first + _THREATS + 216 * kind + _threats(outlook, led, best),
        first + _KEPT + 432 * use + _cards_kept(outlook, own ^ 1 << card),
        first + _GOAL + 4 * standing + on_table,
    )


@portable
def _pattern(own: int, unseen: int) -> int:
    """Returns a 1, and then a bit for each of a suit's top cards in play: is it the seat's own?"""
    cards, pattern = own | unseen, 1
    while cards and pattern < 1 << _PATTERN_CARDS:
        pattern = 2 * pattern + (own >> highest(cards) & 1)
        cards ^= 1 << highest(cards)
    return pattern


@portable
def _threats(outlook: Outlook, led: int, best: int) -> int:
    """Describes what the seats still to play could do to the `best` card, in 3x3x3x4x2 cells.

    The axes are the opponents to come, their possible higher cards of the suit, their possible
    ruffs, the cards of the suit that each of them could hold, and whether an ally is to come.
    """
    higher = outlook.any_may_hold & -2 * best
    beats, ruffs = min(count(higher & led), 2), min(count(higher & RANKED_TRUMPS & ~led), 2)
    follows = min(count(outlook.all_may_hold & led), 3) if outlook.opponents else 3
    return 72 * min(outlook.opponents, 2) + 24 * beats + 8 * ruffs + 2 * follows + outlook.ally


@portable
def _cards_kept(outlook: Outlook, kept: int) -> int:
    """Describes the rest of the hand, in 3x3x3x4x4 cells.

    The axes are its top trumps, its other trumps, its top side cards, the unseen trumps, its size.
    """
    tops, trumps = kept & outlook.tops, kept & RANKED_TRUMPS
    sure, other = min(count(trumps & tops), 2), min(count(trumps & ~tops), 2)
    side, out = min(count(tops & ~trumps), 2), min(count(outlook.unseen & RANKED_TRUMPS), 3)
    return 144 * sure + 48 * other + 16 * side + 4 * out + min(max(count(kept) - 1, 0), 3)


@portable
def _goal(state: DealState, team: int) -> int:
    """Returns a cell of 2x4x3: does the team make, the tricks that it lacks, the others' tricks."""
    makes = state.maker != NONE and team >> state.maker & 1 == 1
    goal = state.bid if state.family == k.BID_EUCHRE else MAJORITY
    if not makes:
        goal = 1 if state.family == k.BUCK else state.hand_size + 1 - goal
    lacking = min(max(goal - tricks_of(state.won, team), 0), 3)
    return 12 * makes + 3 * lacking + min(tricks_of(state.won, ~team), 2)
