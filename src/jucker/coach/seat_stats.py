"""How one seat played one deal, for a player's statistics and puzzles."""

from collections.abc import Container, Iterable
from typing import NamedTuple, NotRequired, TypedDict

from jucker.coach.leaks import Leak
from jucker.coach.review import MARKS, review_deal, seat_leaks, seat_totals
from jucker.formats.bot_request import request_of
from jucker.formats.fields import JsonObject
from jucker.game.deal import History
from jucker.game.game import Game

COUNTS = ("deals", "calls", "euchred", "loners", "lone_marches", "decisions", "cost", *MARKS)


class Mistake(TypedDict):
    """A decision that the review graded as an inaccuracy, a mistake or a blunder."""

    position: JsonObject
    played: str
    cost: float
    kind: NotRequired[str | None]
    """The grades of 0.1.0 lack it."""


class SeatStats(NamedTuple):
    counts: dict[str, float]
    mistakes: list[Mistake]
    leaks: list[Leak]
    network: str | None = None
    """The `network_label` of the network that graded it."""


def turn_key(history: History) -> str:
    """Names a turn of a deal by all that led to it, so that an undo cannot confuse two turns."""
    return ",".join(action for _, action in history)


def seat_stats(game: Game, seat: int, aided: Container[str] = ()) -> SeatStats:
    """Reviews one seat in a game's last deal, which must be over. `aided` turns are left out."""
    from jucker.bots.networks import network_label  # It loads NumPy.

    rules, board, result = game.rules, game.deals[-1].board, game.results[-1]
    review, history = review_deal(game, [seat]), game.deals[-1].history
    own = [one for one in review["decisions"] if turn_key(history[: one["place"] - 1]) not in aided]
    review["decisions"] = own
    # In Bid Euchre the bid is the call, and naming trump only follows from it.
    verb = "bid" if rules.family == "bid" else "call"
    called = board.maker == seat and any(one["action"].verb == verb for one in own)
    counts = {
        "deals": 1,
        "calls": called,
        "euchred": called and rules.side_of(seat) not in result.won_by,
        "loners": called and board.alone,
        "lone_marches": called and board.alone and result.tricks[seat] == rules.hand_size,
        **seat_totals([review], seat),
    }
    # A position cannot say which suit was picked blind, so that call makes no puzzle.
    mistakes = [
        Mistake(
            position=request_of(view),
            played=decision["action"],
            cost=decision["cost"],
            kind=decision["kind"],
        )
        for decision in review["decisions"]
        if decision["grade"] in MARKS
        and not (view := game.rewound(decision["place"] - 1).view()).board.dealer_makes
    ]
    return SeatStats(counts, mistakes, seat_leaks([review], seat), network_label(rules))


def summed_counts(counts: Iterable[dict[str, float]]) -> dict[str, float]:
    rows = list(counts)
    return {name: round(sum(row[name] for row in rows), 5) for name in COUNTS}
