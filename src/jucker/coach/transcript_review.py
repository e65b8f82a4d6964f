"""Reviews a deal of which a file may show only a part. Guessed play is never graded."""

from collections.abc import Container

from jucker.coach.review import UNKNOWN_PLAY, DealReview, Decision, review_deal, ungraded
from jucker.formats.gaps import NumberedDeal
from jucker.narration.names import Names
from jucker.narration.results import DealReport, report_deal
from jucker.text import message


def review_shown(
    deal: NumberedDeal,
    seats: Container[int] | None = None,
    seed: int = 0,
    whole_advice: bool = False,
) -> DealReview:
    """The decisions that the file shows, and the chances up to the deal's real end."""
    review = review_deal(deal.as_shown, seats, seed, whole_advice)
    if deal.stops_early:
        for side, whole in zip(review["sides"], review_deal(deal.game, ())["sides"], strict=True):
            if (after := whole["after"]) is not None:
                side["after"] = after
                side["luck"] = after - side["before"] - side["own"] - side["others"]
    return review


def guessed_decisions(deal: NumberedDeal, seats: Container[int]) -> list[Decision]:
    """An entry with no card and no grade for each play after the file stops."""
    return [
        ungraded(place, seat, UNKNOWN_PLAY)
        for place, (seat, _) in enumerate(deal.game.deals[-1].history, 1)
        if place > deal.shown and seat in seats
    ]


def report_shown(deal: NumberedDeal, names: Names) -> DealReport | None:
    """A finished deal's result, which counts no trick that was only guessed."""
    game, board = deal.game, deal.game.deals[-1].board
    if not board.result:
        return None
    result = board.result._replace(tricks=deal.as_shown.deals[-1].board.tricks_won)
    report = report_deal(game.rules, board.contract, result, game.score, names, board.trump)
    return report | {"reason": message("gap.settled")} if deal.stops_early else report
