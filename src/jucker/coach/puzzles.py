"""Positions from the bots' own games in which one action is clearly the best."""

from collections.abc import Iterator
from random import Random

from jucker.bots import Bot
from jucker.coach.advice import PricedAction, options_of
from jucker.coach.prices import REVIEW, SURE, Effort, Price, price
from jucker.game.game import start_game
from jucker.game.rules import Rules
from jucker.game.view import View

CLEAR_LEAD = 0.02
"""In chance of the game."""
_GLANCE = Effort(100, 100)
_MOST_TRIES = 300
_CALLS_KEPT = 0.15
"""Most clear decisions are calls, so most of them are passed over."""


def find_puzzle(rules: Rules, seed: int) -> tuple[View, list[PricedAction]]:
    """If none is clear enough in time, the clearest of those seen."""
    rng = Random(seed)
    positions, seen = _tempting_positions(rules, rng), []
    for _ in range(_MOST_TRIES):
        view = next(positions)
        seen.append((lead(price(view, _GLANCE)), view))
        if seen[-1][0] >= CLEAR_LEAD / 2 and lead(price(view, REVIEW)) >= CLEAR_LEAD:
            break
    else:
        view = max(seen, key=lambda pair: pair[0])[1]
    return view, options_of(view, price(view))


def lead(prices: list[Price]) -> float:
    """What the best action is sure to gain on any other that is not its equal."""
    best = prices[0]
    gaps = [best.win - one.win - SURE * one.error for one in prices if one.twin != best.twin]
    return min(gaps, default=0.0)


def _tempting_positions(rules: Rules, rng: Random) -> Iterator[View]:
    """Those in which a weaker player would choose otherwise than `expert` does."""
    seed = rng.getrandbits(64)
    expert, others = Bot("expert", seed), [Bot(name, seed) for name in ("novice", "club")]
    while True:
        game = start_game(rules, seed=rng.getrandbits(64))
        while game.winner is None:
            game, found = game.deal(), []
            while game.legal:
                view = game.view()
                action = expert.choose(view)
                wanted = action.card or rng.random() < _CALLS_KEPT
                if wanted and any(other.choose(view) != action for other in others):
                    found.append(view)
                game = game.act(action)
            if found and rng.random() < 1 / 2:
                yield rng.choice(found)
