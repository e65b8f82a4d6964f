"""The kernel's random number generator (SplitMix64), and the shuffle that deals with it."""

import numpy as np

from jucker.kernel.backends.portable import portable
from jucker.kernel.rules.cards import JOKER, count, lowest, nth_bit
from jucker.kernel.rules.state import DealState, Ints
from jucker.kernel.rules.transitions import open_deal

Rng = Ints
"""A generator. The array holds the shuffle's cards, the seed, and the pack that they come from."""

_GOLDEN_GAMMA = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX, _SECOND_MIX = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)
_RANDOM_BITS = 56
_RANDOM_MASK = (1 << _RANDOM_BITS) - 1
_SEED, _PACK = JOKER + 1, JOKER + 2


def new_rng(seed: int) -> Rng:
    rng = np.zeros(_PACK + 1, np.int64)
    rng[_SEED] = seed % (1 << 63)
    return rng


@portable
def mix64(bits: np.uint64) -> np.uint64:
    """Scrambles 64 bits with SplitMix64's finaliser, which also serves as a hash."""
    bits = (bits ^ bits >> np.uint64(30)) * _FIRST_MIX
    bits = (bits ^ bits >> np.uint64(27)) * _SECOND_MIX
    return bits ^ bits >> np.uint64(31)


@portable
def _random_bits(rng: Rng) -> int:
    """Returns a random fixed-point fraction of `_RANDOM_BITS` bits.

    Multiplying it by `n` leaves a random integer below `n` in the high bits and a new fraction in
    the low bits, so one call serves several draws without a division.
    """
    rng[_SEED] = seed = np.uint64(rng[_SEED]) + _GOLDEN_GAMMA
    return int(np.int64(mix64(seed))) & _RANDOM_MASK


@portable
def random_below(rng: Rng, limit: int) -> int:
    """Returns an integer from 0 up to `limit`, exclusive. A limit over 127 would overflow."""
    return _random_bits(rng) * limit >> _RANDOM_BITS


@portable
def random_fraction(rng: Rng) -> float:
    return _random_bits(rng) / (1 << _RANDOM_BITS)


@portable
def draw_cards(rng: Rng, cards: int, number: int) -> int:
    """Returns a random subset of `cards` with `number` members."""
    drawn = 0
    for _ in range(number):
        drawn |= nth_bit(cards ^ drawn, random_below(rng, count(cards ^ drawn)))
    return drawn


@portable
def deal_cards(state: DealState, rng: Rng) -> None:
    """Deals the hands and the kitty into a state from `fresh_state`, and starts the deal."""
    left = count(state.pack)
    if rng[_PACK] != state.pack:
        rng[_PACK] = cards = state.pack
        for place in range(left):
            rng[place], cards = cards & -cards, cards & cards - 1
    for seat in range(state.seats):
        state.hand[seat] = _shuffle_off(rng, left, state.hand_size)
        left -= state.hand_size
    if left:
        state.upcard = lowest(_shuffle_off(rng, left, 1))
        state.under_upcard = _shuffle_off(rng, left - 1, 3)
    open_deal(state)


@portable
def _shuffle_off(rng: Rng, left: int, number: int) -> int:
    """Takes `number` of the first `left` cards, by that many steps of a Fisher-Yates shuffle."""
    bits, cards = _random_bits(rng), 0
    for size in range(left, left - number, -1):
        bits *= size
        place, top = np.uint64(bits >> _RANDOM_BITS), np.uint64(size - 1)
        bits &= _RANDOM_MASK
        cards |= rng[place]
        rng[place], rng[top] = rng[top], rng[place]
    return cards
