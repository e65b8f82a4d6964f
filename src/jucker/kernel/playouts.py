"""Whole deals of random actions, as fast as they can be played."""

import numpy as np

from jucker.kernel.backends.active import compiled
from jucker.kernel.backends.portable import portable
from jucker.kernel.rng import DICE, DICE_BITS, Luck, below, deal_cards, new_dice, nth
from jucker.kernel.rules import state as k
from jucker.kernel.rules.cards import RANKED_TRUMPS, count, lane_with, lowest, ranked
from jucker.kernel.rules.legal_actions import legal
from jucker.kernel.rules.scoring import outcome
from jucker.kernel.rules.state import STATE, Ints, State, States
from jucker.kernel.rules.transitions import act


def random_deals(fresh: States, number: int, luck: Luck) -> Ints:
    """The outcomes of shuffling, dealing and playing one fresh state again and again."""
    outcomes = np.zeros(number, np.int64)
    _random_deals(fresh, np.zeros(1, STATE), luck, outcomes)
    return outcomes


@compiled()
def _random_deals(fresh: States, copy: States, luck: Luck, outcomes: Ints) -> None:
    for deal in range(len(outcomes)):
        copy[0] = fresh[0]
        state = copy[0]
        deal_cards(state, luck)
        while state.phase < k.PLAY:
            actions = legal(state)
            act(state, lowest(nth(actions, below(luck, count(actions)))))
        outcomes[deal] = outcome(state, _random_tricks(state, luck) if state.phase == k.PLAY else 0)


@portable
def _random_tricks(state: State, luck: Luck) -> int:
    """From the first lead. A seat that sits out plays the empty set, which spares a branch."""
    hand = state.hand
    for seat in range(4):
        hand[seat] = ranked(hand[seat], state.trump) * (state.active >> seat & 1)
    leader, won = state.leader & 3, 0
    for _ in range(state.hand_size):
        dice = new_dice(luck)
        best, dice = _any_of(hand[leader], dice)
        hand[leader] ^= best
        suit, winner = lane_with(lowest(best)), leader
        for place in range(1, 4):
            seat = leader + place & 3
            following = hand[seat] & suit
            card, dice = _any_of(following | hand[seat] * (following == 0), dice)
            hand[seat] ^= card
            card &= suit | RANKED_TRUMPS
            winner ^= (winner ^ seat) * (card > best)
            best = max(best, card)
        leader = winner & 3
        won += 1 << 8 * leader
    return won


@portable
def _any_of(cards: int, dice: int) -> tuple[int, int]:
    """One of up to six cards, and what is left of the dice."""
    dice *= max(count(cards), 1)
    place = dice >> DICE_BITS
    for passed in range(5):
        cards &= cards - (passed < place)
    return cards & -cards, dice & DICE
