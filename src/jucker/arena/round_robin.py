"""A round robin: a duplicate match for each pair of bots, all on the same deals."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, permutations
from typing import TypedDict

from jucker.arena.duplicate import Match, SetResult, new_seed
from jucker.arena.ratings import Estimate, Ratings
from jucker.arena.statistics import Report, report
from jucker.errors import JuckerError
from jucker.game.dealing import derived_seed
from jucker.text import printable


class Standing(TypedDict):
    bot: str
    rating: float
    rating_ci95: tuple[float, float]
    lead: float | None
    """Rating points over the next bot in the standings."""
    lead_ci95: tuple[float, float] | None


class MatchReport(Report):
    a: str
    b: str


class RoundRobinReport(TypedDict):
    games: int
    ratings: list[Standing]
    """Best first."""
    matches: list[MatchReport]


class RoundRobin:
    def __init__(self, bots: Sequence[str], settings: Match) -> None:
        """Every match is a copy of `settings`, with other bots."""
        for place, bot in enumerate(bots):
            if bot in bots[:place]:
                raise JuckerError("bot_twice", name=printable(bot, 80))
        self.bots, self._sides = bots, settings.rules.sides
        self.seed = new_seed() if settings.seed is None else settings.seed
        # With over two sides, one A among Bs differs from one B among As, so both are played.
        self._matches_a_pair = 1 if self._sides == 2 else 2
        pairing = combinations if self._sides == 2 else permutations
        self._pairs = [(a, b) for a, b in pairing(range(len(bots)), 2)]
        self.matches = [
            replace(settings, a=bots[a], b=bots[b], seed=self.seed, labels=(f"{a + 1}", f"{b + 1}"))
            for a, b in self._pairs
        ]

    def sets_for(self, games_a_pair: int) -> int:
        return math.ceil(games_a_pair / (self._sides * self._matches_a_pair))

    def report(self, results: Sequence[SetResult]) -> RoundRobinReport:
        """`results` has set 1 of every match, then set 2, and so on."""
        count = len(self.matches)
        wins = [one.score + one.unfinished / self._sides for one in results]
        by_set = [wins[start : start + count] for start in range(0, len(wins), count)]
        ratings = Ratings(self._pairs, by_set, self._sides, derived_seed(self.seed, "bootstrap"))
        order = sorted(range(len(self.bots)), key=lambda bot: -round(ratings.of(bot).value, 3))
        standings = []
        for bot, below in zip(order, [*order[1:], None], strict=True):
            rating = _rounded(ratings.of(bot))
            lead = (None, None) if below is None else _rounded(ratings.lead(bot, below))
            standings.append(
                Standing(
                    bot=self.bots[bot],
                    rating=rating.value,
                    rating_ci95=rating.ci95,
                    lead=lead[0],
                    lead_ci95=lead[1],
                )
            )
        matches: list[MatchReport] = [
            {"a": match.a, "b": match.b, **report(results[place::count])}
            for place, match in enumerate(self.matches)
        ]
        return RoundRobinReport(
            games=len(results) * self._sides, ratings=standings, matches=matches
        )


def _rounded(estimate: Estimate) -> Estimate:
    value, low, high = (round(points, 1) + 0.0 for points in (estimate.value, *estimate.ci95))
    return Estimate(value, (low, high))
