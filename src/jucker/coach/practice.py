"""Deals to play on from a spot: one of a record, or a position with no hidden cards."""

from jucker.bots import Bot
from jucker.bots.analysis import sample_games
from jucker.coach.replay import moments, without_guesses
from jucker.errors import JuckerError
from jucker.game.game import Game
from jucker.game.view import View

_CANDIDATES = 60


def replay_from(game: Game, place: int) -> Game:
    """The last deal before its action at `place`."""
    deal = game.deals[-1]
    if not 1 <= place <= len(deal.history) + (game.turn is not None):
        raise JuckerError("no_such_place", place=place)
    spot = game.rewound(place - 1)
    if without_guesses(spot.view(), deal.layout.guessed) is None:
        raise JuckerError("spot_has_guesses")
    return spot


def deal_around(view: View, seed: int | None) -> Game:
    """Hidden cards with which the others' calls and plays make sense, as far as any tried do."""
    expert = Bot("expert", seed)

    def oddness(game: Game) -> int:
        return sum(
            (1 if action.card else 3) * (expert.choose(moment.view()) != action)
            for moment, action in moments(game)
            if moment.turn != view.seat
        )

    return min(sample_games(view, _CANDIDATES, seed=seed), key=oddness)
