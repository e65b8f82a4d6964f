"""Histories that agree with all that a seat knows, each as likely as any other.

The unknown cards are shared out as they lie now, and then the deal is undone, step by step, to
the hands that it began with. So the result is whole, hidden discards included.
"""

import numpy as np

from jucker.errors import JuckerError
from jucker.kernel.backends.active import compiled
from jucker.kernel.backends.portable import portable
from jucker.kernel.rng import Luck, below, draw, nth
from jucker.kernel.rules import state as k
from jucker.kernel.rules.cards import NONE, count, lowest
from jucker.kernel.rules.legal_actions import going_under, legal, partner_of
from jucker.kernel.rules.state import STATE, Ints, State, States
from jucker.kernel.rules.transitions import act
from jucker.kernel.search.evidence import DISCARDS, PILES, UNDER_PILE, Evidence

MOST_TRIES = 100_000
"""For one deal. Past that, the history is taken to be impossible."""


def sample(evidence: Evidence, number: int, luck: Luck) -> tuple[States, States, Ints]:
    """The deals as they began, as they are now, and the actions between."""
    starts, nows = np.zeros((2, number), STATE)
    actions = np.zeros((number, len(evidence.events)), np.int64)
    if not _sample(evidence, luck, np.zeros(PILES, np.int64), starts, nows, actions):
        raise JuckerError("impossible_position")
    return starts, nows, actions


@compiled()
def _sample(
    evidence: Evidence, luck: Luck, piles: Ints, starts: States, nows: States, actions: Ints
) -> bool:
    for index in range(len(starts)):
        for attempt in range(MOST_TRIES + 1):
            if attempt == MOST_TRIES:
                return False
            starts[index] = evidence.opening[0]
            if try_deal(evidence, luck, piles, starts[index], actions[index]):
                nows[index] = starts[index]
                if _replay(nows[index], actions[index]):
                    break
    return True


@portable
def _replay(state: State, actions: Ints) -> bool:
    for step in range(len(actions)):
        if not legal(state) >> actions[step] & 1:
            return False
        act(state, actions[step])
    return True


@portable
def try_deal(evidence: Evidence, luck: Luck, piles: Ints, start: State, actions: Ints) -> bool:
    """Deals into an opening state. A step may yet prove illegal, like discarding the upcard."""
    rest = _share_out(evidence, luck, piles)
    if rest == NONE:
        return False
    upcard = 0 if start.upcard == NONE else 1 << start.upcard
    for step in range(len(actions) - 1, -1, -1):
        event = evidence.events[step]
        seat, actions[step] = event.seat, event.action
        if event.takes_upcard:
            if not piles[start.dealer] & upcard:
                return False
            piles[start.dealer] ^= upcard
        if event.action >= k.UNDER:
            start.under_upcard = draw(luck, piles[seat], 3)
            cards = event.cards | piles[UNDER_PILE]
            piles[seat] ^= start.under_upcard | cards
            for action in range(k.UNDER, k.ACTIONS):
                if going_under(piles[seat], action) == cards:
                    actions[step] = action
        elif event.action < k.PASS:
            source = partner_of(seat) if event.phase == k.GIVE else DISCARDS
            card = event.cards or draw(luck, piles[source], 1)
            piles[source] &= ~card
            piles[seat] |= card
            actions[step] = lowest(card)
    for seat in range(start.seats):
        start.hand[seat] = piles[seat]
    if start.switches & k.GOING_UNDER and not start.under_upcard:
        start.under_upcard = draw(luck, rest, 3)
    return True


@portable
def _share_out(evidence: Evidence, luck: Luck, piles: Ints) -> int:
    """Fills the piles and gives the cards left over, or `NONE` to ask for another try."""
    stock, reach, drawn = evidence.unknown, 0, 0
    for index in range(PILES):
        pile = evidence.piles[index]
        cards, missing = pile.known, pile.missing
        if missing < 0:
            return NONE
        # Drawing from as many cards as this pile could ever choose from, and giving up on those
        # that are gone, keeps all deals equally likely whatever the earlier piles took.
        allowed = pile.allowed & evidence.unknown
        reach |= allowed if missing else 0
        most = min(count(allowed), count(reach) - drawn)
        for taken in range(missing):
            card = nth(stock & allowed, below(luck, max(most - taken, 1)))
            if not card:
                return NONE
            cards, stock = cards | card, stock ^ card
        piles[pile.number], drawn = cards, drawn + missing
    return stock
