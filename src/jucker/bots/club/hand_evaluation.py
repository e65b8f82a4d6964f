"""Hand evaluation by a point count, in which a small trump or a side ace is about ten points."""

from functools import cache
from typing import NamedTuple

from jucker.bots.hands import height, side_suits, trumps_in
from jucker.game.board import Hand, Phase
from jucker.game.cards import NO_TRUMP, Card, Suit, beats, suit_of
from jucker.game.view import View

SMALL_TRUMP = 10.0
TOP_TRUMPS = (21.5, 15.5, 13.0, 11.5)
"""The points for the highest trumps in play, from the best downwards."""
SIDE_SUIT_TOPS = (9.0, 2.5, 1.0)
"""The points for a side suit whose highest card is an ace, a king or a queen."""
VOID = 3.5

NO_TRUMP_BASE = 4.0
"""Added to put the no-trump count on the same scale as the count for a suit."""
NO_TRUMP_TOPS = (14.0, 5.0, 1.0)
NO_TRUMP_NEXT_IN_RUN = 10.0
"""The points for each further card in sequence from the top, such as a king with its ace."""
NO_TRUMP_LONG_CARD = 3.0

LONE_LOSER_PENALTIES = (0.0, 5.0, 10.0, 12.0)
"""The points that a loner loses for a side suit, by how many cards beat its highest."""


@cache
def _cards_above(pack: Hand, out_of_play: Card | None, trump: Suit) -> dict[Card, int]:
    live = [card for card in pack if card != out_of_play]
    return {
        card: sum(
            suit_of(other, trump) == suit_of(card, trump) and beats(other, card, trump)
            for other in live
        )
        for card in pack
    }


class HandEvaluator(NamedTuple):
    """Evaluates hands with one suit as trump."""

    trump: Suit
    above: dict[Card, int]
    """For each card, how many of its suit beat it. A turned-down jack promotes those below it."""

    def trump_points(self, card: Card) -> float:
        return _entry(TOP_TRUMPS, self.above[card], SMALL_TRUMP)

    def points(self, hand: Hand) -> float:
        trumps = trumps_in(hand, self.trump)
        suits = side_suits(hand, self.trump).values()
        points = sum(map(self.trump_points, trumps))
        if self.trump == NO_TRUMP:
            return NO_TRUMP_BASE + points + sum(map(self._no_trump_points, suits))
        points += sum(_entry(SIDE_SUIT_TOPS, self.above[held[-1]], 0) for held in suits)
        return points + VOID * min(3 - len(suits), len(trumps))

    def lone_points(self, hand: Hand) -> float:
        """The point count for taking every trick, with no partner to cover a weak suit."""
        tops = [held[-1] for held in side_suits(hand, self.trump).values()]
        losers = (
            _entry(LONE_LOSER_PENALTIES, self.above[top], LONE_LOSER_PENALTIES[-1]) for top in tops
        )
        return self.points(hand) - sum(losers)

    def _top_run(self, held: list[Card]) -> int:
        """How many of one suit's cards, given low to high, are in sequence from the suit's best."""
        return sum(self.above[card] == place for place, card in enumerate(reversed(held)))

    def has_no_side_loser(self, hand: Hand) -> bool:
        suits = side_suits(hand, self.trump).values()
        return all(self._top_run(held) == len(held) for held in suits)

    def has_sure_trick(self, hand: Hand) -> bool:
        """Whether a trump is guarded by a lower one for each trump that beats it."""
        trumps = trumps_in(hand, self.trump)
        return any(self.above[card] <= guards for guards, card in enumerate(trumps))

    def worst_card(self, hand: Hand, candidates: Hand) -> Card:
        """The candidate that the hand can best do without. Making a void often decides it."""
        return max(
            candidates,
            key=lambda card: (
                suit_of(card, self.trump) != self.trump,
                self.above[card] > 0,
                self.points(without(hand, card)),
                -height(card, self.trump)[1],
            ),
        )

    def _no_trump_points(self, held: list[Card]) -> float:
        points = _entry(NO_TRUMP_TOPS, self.above[held[-1]], 0)
        if run := self._top_run(held):
            points += NO_TRUMP_NEXT_IN_RUN * (run - 1) + NO_TRUMP_LONG_CARD * (len(held) - run)
        return points


def evaluator_for(view: View, trump: Suit | None) -> HandEvaluator:
    assert trump is not None
    on_offer = view.phase is Phase.ORDER or view.board.ordered_up
    return HandEvaluator(
        trump, _cards_above(view.rules.pack, None if on_offer else view.upcard, trump)
    )


def without(hand: Hand, *cards: Card) -> Hand:
    return tuple(card for card in hand if card not in cards)


def _entry(table: tuple[float, ...], index: int, beyond: float) -> float:
    return table[index] if index < len(table) else beyond
