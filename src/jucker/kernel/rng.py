"""Random numbers (SplitMix64), and the shuffle."""

import numpy as np

from jucker.kernel.backends.portable import portable
from jucker.kernel.rules.cards import JOKER, count, lowest
from jucker.kernel.rules.state import Ints, State
from jucker.kernel.rules.transitions import open_deal

Luck = Ints
"""A generator's one word of state, and then room for a pack being shuffled."""

_STEP = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX, _SECOND_MIX = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)
DICE_BITS = 56
DICE = (1 << DICE_BITS) - 1
_SEED, _PACK = JOKER + 1, JOKER + 2


def new_luck(seed: int) -> Luck:
    luck = np.zeros(_PACK + 1, np.int64)
    luck[_SEED] = seed % (1 << 63)
    return luck


@portable
def scrambled(bits: np.uint64) -> np.uint64:
    bits = (bits ^ bits >> np.uint64(30)) * _FIRST_MIX
    bits = (bits ^ bits >> np.uint64(27)) * _SECOND_MIX
    return bits ^ bits >> np.uint64(31)


@portable
def new_dice(luck: Luck) -> int:
    """Random bits. Times a small number, those above `DICE_BITS` are a roll and the rest remain."""
    luck[_SEED] = seed = np.uint64(luck[_SEED]) + _STEP
    return int(np.int64(scrambled(seed))) & DICE


@portable
def below(luck: Luck, limit: int) -> int:
    """For a limit up to 127."""
    return new_dice(luck) * limit >> DICE_BITS


@portable
def fraction(luck: Luck) -> float:
    return new_dice(luck) / (1 << DICE_BITS)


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
    left = count(state.pack)
    if luck[_PACK] != state.pack:
        luck[_PACK] = cards = state.pack
        for place in range(left):
            luck[place], cards = cards & -cards, cards & cards - 1
    for seat in range(state.seats):
        state.hand[seat] = _take(luck, left, state.hand_size)
        left -= state.hand_size
    if left:
        state.upcard = lowest(_take(luck, left, 1))
        state.under_upcard = _take(luck, left - 1, 3)
    open_deal(state)


@portable
def _take(luck: Luck, left: int, number: int) -> int:
    """Some steps of a Fisher-Yates shuffle."""
    dice, cards = new_dice(luck), 0
    for size in range(left, left - number, -1):
        dice *= size
        place, top = np.uint64(dice >> DICE_BITS), np.uint64(size - 1)
        dice &= DICE
        cards |= luck[place]
        luck[place], luck[top] = luck[top], luck[place]
    return cards
