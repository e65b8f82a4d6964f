"""Random numbers (SplitMix64), and the shuffle."""

import numpy as np
from numpy.typing import NDArray

from jucker.kernel.cards import count, lowest
from jucker.kernel.portable import portable
from jucker.kernel.state import State
from jucker.kernel.steps import open_deal

Luck = NDArray[np.uint64]
"""A generator's one word of state."""

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX, _SECOND_MIX = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)
SPAN = 1 << 32


def new_luck(seed: int) -> Luck:
    return np.array([seed % (1 << 64)], np.uint64)


@portable
def scrambled(word: np.uint64) -> np.uint64:
    word = (word ^ word >> np.uint64(30)) * _FIRST_MIX
    word = (word ^ word >> np.uint64(27)) * _SECOND_MIX
    return word ^ word >> np.uint64(31)


@portable
def below(luck: Luck, limit: int) -> int:
    luck[0] += _STEP
    return int(np.int64(scrambled(luck[0]) >> np.uint64(32))) * limit >> 32


@portable
def fraction(luck: Luck) -> float:
    return below(luck, 1 << 30) / (1 << 30)


@portable
def nth(bits: int, place: int) -> int:
    """The set of just one member, counting from the lowest."""
    for _ in range(place):
        bits &= bits - 1
    return bits & -bits


@portable
def draw(luck: Luck, cards: int, number: int) -> int:
    drawn = 0
    for _ in range(number):
        drawn |= nth(cards ^ drawn, below(luck, count(cards ^ drawn)))
    return drawn


@portable
def deal_cards(state: State, luck: Luck) -> None:
    """Deals into a fresh state, and opens it."""
    stock = state.pack
    for seat in range(state.seats):
        state.hand[seat] = draw(luck, stock, state.hand_size)
        stock ^= state.hand[seat]
    if stock:
        state.upcard = lowest(draw(luck, stock, 1))
        state.under_upcard = draw(luck, stock ^ 1 << state.upcard, 3)
    open_deal(state)
