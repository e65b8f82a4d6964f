"""Where the unseen cards probably lie, going by the deals that a search has sampled."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from jucker.bots.win_chances import Chances
from jucker.game.board import Phase
from jucker.game.cards import Card, Suit, beats, suit_of
from jucker.game.view import View
from jucker.kernel.rng import new_rng
from jucker.kernel.rules.state import Ints
from jucker.kernel.rules.translation import card_set
from jucker.kernel.search.evidence import evidence_of
from jucker.kernel.search.sampler import sample

_UNWEIGHTED_DEALS = 1000


class Holdings:
    def __init__(self, view: View, hands: Ints, weights: Chances, seed: int) -> None:
        """`hands` has each sampled deal's four hands, as bit sets."""
        self._view, self._hands, self._seed = view, hands, seed
        self._shares = weights / weights.sum()

    @cached_property
    def unseen(self) -> list[Card]:
        """The cards that the seat does not hold, and has not seen played or buried."""
        view = self._view
        acts = (action for _, action in view.history if action.verb != "give")
        gone = {*view.hand, *(card for action in acts for card in action.cards)}
        if view.phase is not Phase.ORDER and view.upcard and not self._may_be_held(view.upcard):
            gone.add(view.upcard)
        return [card for card in view.rules.pack if card not in gone]

    def by_card(self) -> dict[Card, list[float]]:
        """Returns each unseen card's chance of being in each seat's hand."""
        seats = range(self._view.rules.seats)
        return {
            card: [round(self.chance([seat], [card]), 3) for seat in seats] for card in self.unseen
        }

    def chance(self, seats: Iterable[int], cards: Iterable[Card]) -> float:
        """Returns the chance that any of the seats holds any of the cards."""
        return float(self._shares[_hold_any(self._hands, seats, cards)].sum())

    def prior(self, seats: Iterable[int], cards: Iterable[Card]) -> float:
        """As `chance`, but from the cards alone: it infers nothing from what the others chose."""
        return float(_hold_any(self._unweighted_hands, seats, cards).mean())

    def chance_to_trump(self, seats: Iterable[int], led: Suit) -> float:
        """Returns the chance that any of the seats is out of a suit, and has a trump."""
        return float(self._shares[self._can_trump(seats, led)].sum())

    def chance_to_beat(self, seats: list[int], card: Card) -> float:
        """Returns the chance that any of the seats could beat a card, if it were led now."""
        pack, trump = self._view.rules.pack, self._view.trump
        led = suit_of(card, trump)
        higher = [c for c in pack if suit_of(c, trump) == led and beats(c, card, trump)]
        able = _hold_any(self._hands, seats, higher) | self._can_trump(seats, led)
        return float(self._shares[able].sum())

    def _can_trump(self, seats: Iterable[int], led: Suit) -> np.ndarray:
        pack, trump = self._view.rules.pack, self._view.trump
        suit, trumps = ([c for c in pack if suit_of(c, trump) == one] for one in (led, trump))
        able = np.zeros(len(self._hands), bool)
        for seat in seats:
            able |= _hold_any(self._hands, [seat], trumps) & ~_hold_any(self._hands, [seat], suit)
        return able

    def _may_be_held(self, upcard: Card) -> bool:
        return self._view.board.picked_up or self.prior(range(4), [upcard]) > 0

    @cached_property
    def _unweighted_hands(self) -> Ints:
        _, deals, _ = sample(evidence_of(self._view), _UNWEIGHTED_DEALS, new_rng(self._seed))
        hands: Ints = deals["hand"]
        return hands


def _hold_any(hands: Ints, seats: Iterable[int], cards: Iterable[Card]) -> np.ndarray:
    return np.asarray((hands[:, list(seats)] & card_set(set(cards))).any(axis=1))
