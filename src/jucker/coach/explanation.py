"""Chooses what an action is set against, so that its reason answers the player's own question."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from jucker.bots import Bot
from jucker.coach.action_prices import Analysis, Price
from jucker.coach.natural_cards import natural_cards
from jucker.coach.reasons import (
    closeness,
    needless_risks,
    nothing_at_stake,
    reasons_for,
    reasons_of_the_game,
)
from jucker.coach.reasons.comparison import Comparison
from jucker.coach.reasons.score import CLEAR_POINTS, with_the_score
from jucker.game.actions import PASS, Action
from jucker.text import Message, message

TEMPTING_LONER = 0.15
"""A loner that marches this often is worth a word, even when it is wrong."""
MAX_SENTENCES = 2
_BAD_CHOICES_WEIGHED = 2


class Explainer:
    def __init__(self, analysis: Analysis, played: Action | None = None) -> None:
        """If `played` is a worse action, the right ones are set against it."""
        self._analysis, self._view, self._prices = analysis, analysis.view, analysis.prices
        self._played = next((one for one in self._prices if one.action == played), None)

    def sentences(self, one: Price) -> list[Message]:
        """Says why a right action is good, and why any other falls short of the best."""
        if len(self._prices) == 1:
            return [message("why.forced")]
        if self._any_will_do:
            return [self._any_will_do]
        against_best = Comparison(self._analysis, self._prices[0], one)
        if not one.close or needless_risks.applies(against_best):
            return [with_the_score(against_best, next(reasons_for(against_best)))]
        told: list[Message] = []
        for other in self.alternatives(one):
            two = Comparison(self._analysis, one, other)
            reason = _contrast(two, in_brief=bool(told))
            has_score = any(sentence.code == "why.with_score" for sentence in told)
            told.append(reason if has_score else with_the_score(two, reason))
            if reason.code == "why.narrow_gap":  # A closer one would get the same cause again.
                break
        return told

    def alternatives(self, one: Price) -> list[Price]:
        """Returns the actions that a right one is set against, in the order of its sentences."""
        others = [other for other in self._prices if other.canonical != one.canonical]
        if not others:
            return [next(other for other in self._prices if other is not one)]
        is_call = one.action.verb in ("call", "bid")
        find = _alternatives_to_a_call if is_call else self._other_alternatives
        found = list(find(one, others))
        if (played := self._played) and not played.close:
            rest = (other for other in found if other is not played and not one.action.card)
            found = [played, *rest]
        return found[:MAX_SENTENCES] or others[:1]

    def _other_alternatives(self, one: Price, others: Sequence[Price]) -> Iterator[Price]:
        """Yields the most tempting bad choice, and then another that is as good.

        Of the cards that nobody would think of, the best is used only if there is no other.
        """
        plain = _without_rash_loners(others)
        plain = [other for other in plain if other.action in self._natural] or plain[:1]
        plain.sort(key=lambda other: other.action != self._clubs_choice)
        bad = [other for other in plain if not other.close][:_BAD_CHOICES_WEIGHED]
        two = (Comparison(self._analysis, one, other) for other in bad)
        yield from ([pair.worse for pair in two if any(reasons_of_the_game(pair))] or bad)[:1]
        yield from [other for other in plain if other.close][:1]

    @cached_property
    def _clubs_choice(self) -> Action:
        return Bot("club", 0).choose(self._view)

    @cached_property
    def _natural(self) -> set[Action]:
        """The actions that a decent player would weigh."""
        legal = self._view.legal
        if not any(action.verb in ("play", "discard", "give") for action in legal):
            return set(legal)
        cards = natural_cards(self._view)
        return {self._clubs_choice, *(action for action in legal if action.card in cards)}

    @cached_property
    def _any_will_do(self) -> Message | None:
        two = Comparison(self._analysis, self._prices[0], self._prices[-1])
        if proof := next(nothing_at_stake.proofs(two), None):
            return proof
        return next(nothing_at_stake.why_all_alike(two)) if self._are_all_alike else None

    @property
    def _are_all_alike(self) -> bool:
        """Whether there are several distinct cards, which all have the same price."""
        is_play = len({one.canonical for one in self._prices}) > 1 and self._prices[0].action.card
        # Sums in another order differ in their last digits.
        values = {(round(one.win, 9), round(one.points, 9)) for one in self._prices}
        return bool(is_play) and len(values) == 1


def _without_rash_loners(prices: Sequence[Price]) -> list[Price]:
    """Leaves out dominated actions, and loners that are worse than the same call together."""
    wins = {one.action: one.win for one in prices}
    return [
        one
        for one in prices
        if not one.dominated and one.win >= wins.get(Action(one.action.removesuffix(" alone")), 0)
    ]


def _contrast(two: Comparison, in_brief: bool = False) -> Message:
    if two.worse.canonical == two.better.canonical:
        return two.says("equals")
    if not two.worse.close or needless_risks.applies(two):
        return next(reasons_for(two))
    # A card that is no worse and does something more is still the better habit, and so is a call
    # that would be clearly better at another score.
    gain = two.better.points - two.worse.points
    is_habit = gain >= (0 if two.card else CLEAR_POINTS)
    has_edge = is_habit and two.better.win > two.worse.win and not in_brief
    if has_edge and (edge := next(reasons_of_the_game(two), None)):
        return closeness.slight_edge(two, edge)
    return closeness.why_close(two, in_brief)


def _alternatives_to_a_call(one: Price, others: Sequence[Price]) -> Iterator[Price]:
    """Yields a pass or else the next best suit, and then the call with or without the partner."""
    suit, is_bid = one.action.suit, one.action.verb == "bid"
    elsewhere = [other for other in others if other.action.suit not in (None, suit)]
    yield from ([other for other in others if other.action == PASS] or elsewhere)[:1]
    in_suit = [other for other in others if other.action != PASS and other.action.suit == suit]
    for other in in_suit[:1]:
        if is_bid or one.action.alone or other.close or other.shares["march"] >= TEMPTING_LONER:
            yield other
