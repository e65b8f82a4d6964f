"""Sets of cards as bits of an integer.

A card's number is eight times its suit (C D H S) plus its rank (7 to A), and the joker's is 32. A
set has the bits of its cards, so each suit fills one byte, called its *lane*.

A *ranked* set has the trumps moved to a fifth lane, bits 32 to 41, in the order 7 8 9 T Q K A, left
bower, right bower, joker. A card then follows suit if it is in the lane led, and the higher bit
wins.

Two idioms recur in the kernel: `x & -x` is the lowest member of a set, and `x & x - 1` is the set
without it.
"""

from jucker.kernel.backends.portable import portable

NONE = -1
JOKER = 32
NO_TRUMP = 4
JACK = 4
LANE = 0xFF
LOW_CARDS = 0x0F0F0F0F
"""The sevens to tens of every suit."""
ACES = 0x80808080
SAME_COLOUR = 3
"""`suit ^ SAME_COLOUR` is the other suit of the same colour."""

TRUMPS_AT = 32
RANKED_LEFT, RANKED_RIGHT, RANKED_JOKER = 39, 40, 41
RANKED_CARDS = 42
RANKED_TRUMPS = 0x3FF << TRUMPS_AT


def count(cards: int) -> int:
    return cards.bit_count()


def lowest(cards: int) -> int:
    """Returns the number of the lowest member. The set must not be empty."""
    return (cards & -cards).bit_length() - 1


def highest(cards: int) -> int:
    return cards.bit_length() - 1


def members(bits: int) -> list[int]:
    return [place for place in range(bits.bit_length()) if bits >> place & 1]


@portable
def nth_bit(bits: int, place: int) -> int:
    """Returns the set of the one member at index `place`, or 0 if there are too few."""
    for _ in range(place):
        bits &= bits - 1
    return bits & -bits


@portable
def trumps(trump: int) -> int:
    """Returns the set of all trumps, with the left bower and the joker."""
    if trump == NO_TRUMP:
        return 1 << JOKER
    return 1 << JOKER | LANE << 8 * trump | 1 << 8 * (trump ^ SAME_COLOUR) + JACK


@portable
def suit_with(card: int, trump: int) -> int:
    """Returns every card of the suit that `card` counts as."""
    all_trumps = trumps(trump)
    return all_trumps if all_trumps >> card & 1 else LANE << (card & 24) & ~all_trumps


@portable
def ranked(cards: int, trump: int) -> int:
    """Converts a set of cards to a ranked set."""
    moved = cards & ~trumps(trump) | (cards >> JOKER) << RANKED_JOKER
    if trump == NO_TRUMP:
        return moved
    own = cards >> 8 * trump & LANE
    left = cards >> 8 * (trump ^ SAME_COLOUR) + JACK & 1
    # The queen, king and ace move down one bit, into the gap that the jack leaves.
    plain = own & 0x0F | own >> 1 & 0x70
    return moved | plain << TRUMPS_AT | left << RANKED_LEFT | (own >> JACK & 1) << RANKED_RIGHT


@portable
def lane_with(ranked_card: int) -> int:
    """Returns the ranked set of the whole suit that a ranked card belongs to."""
    return RANKED_TRUMPS if ranked_card >= TRUMPS_AT else LANE << (ranked_card & 24)


@portable
def beaten_by(cards: int) -> int:
    """Returns every card at or below the highest of the ranked `cards` in its suit.

    Each shift smears the bits downwards, and its mask stops them at the edge of their lane.
    """
    cards |= cards >> 1 & 0x1FF_7F7F7F7F
    cards |= cards >> 2 & 0x0FF_3F3F3F3F
    cards |= cards >> 4 & 0x03F_0F0F0F0F
    return cards | cards >> 8 & 0x003_00000000
