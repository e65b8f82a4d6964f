"""Grades each decision of a deal, and splits the deal's result into skill and luck."""

from collections.abc import Container, Sequence
from typing import Literal, NotRequired, TypedDict

from jucker.bots.fixed_deals import chances_at, win_shares
from jucker.bots.summation import sum_in_order
from jucker.coach.action_prices import REVIEW, Price
from jucker.coach.advice import PricedAction, advice_in, analyse, priced_actions
from jucker.coach.leaks import Leak, kind_of_error, summed_leaks
from jucker.coach.replay import faced_view, moments, without_guesses
from jucker.coach.table_reading import Reading
from jucker.formats.fields import JsonObject
from jucker.game.actions import UNSEEN, Action, face_down
from jucker.game.game import Game

Mark = Literal["inaccuracy", "mistake", "blunder"]
MARKS: dict[Mark, float] = {"blunder": 0.08, "mistake": 0.04, "inaccuracy": 0.015}
"""The least that a decision must cost to get each mark, in chance of the game."""
UNKNOWN_PLAY = Action(f"play {UNSEEN}")


class Decision(TypedDict):
    place: int
    """Its position among the deal's actions, from 1."""
    seat: int
    action: Action
    grade: Mark | Literal["good", "forced", "unknown"]
    cost: float
    kind: str | None
    """The kind of error, if it cost anything."""
    options: list[PricedAction]
    """The legal actions, best first. The list is empty if the seat held a guessed card."""
    reading: NotRequired[Reading]
    position: NotRequired[JsonObject]
    link: NotRequired[str]


class ChanceBreakdown(TypedDict):
    """What moved one side's chance in a deal. `own`, `others` and `luck` add up to the change."""

    before: float
    after: float | None
    own: float
    others: float
    luck: float | None


class DealReview(TypedDict):
    decisions: list[Decision]
    sides: list[ChanceBreakdown]


def review_deal(
    game: Game, seats: Container[int] | None = None, seed: int = 0, whole_advice: bool = False
) -> DealReview:
    """Reviews a game's last deal: every seat's decisions, or only those of `seats`.

    With `whole_advice`, a decision with a choice has all the keys of an `Advice`.
    """
    import numpy as np  # Here, since the offline app imports this module before it has NumPy.

    rules, guessed, decisions = game.rules, game.deals[-1].layout.guessed, []
    shifts = np.zeros((rules.sides, rules.sides))  # [who erred, whose chance it moved]
    for place, (moment, action) in enumerate(moments(game), 1):
        view = faced_view(moment, action)
        if seats is not None and view.seat not in seats:
            continue
        decision = ungraded(place, view.seat, action)
        decisions.append(decision)
        if not set(guessed).isdisjoint(action.cards):
            decision["action"] = face_down(action) if action.verb != "play" else UNKNOWN_PLAY
        elif known := without_guesses(view, guessed):
            analysis = analyse(known, REVIEW, played=action, seed=seed)
            prices = analysis.prices
            best, played = prices[0], next(one for one in prices if one.action == action)
            if whole_advice and len(prices) > 1:
                decisions[-1] = decision = {**decision, **advice_in(analysis, action)}
            else:
                decision["options"] = priced_actions(analysis, action)
            decision["grade"], decision["cost"] = _grade(prices, played)
            if decision["cost"]:
                decision["kind"] = kind_of_error(known, best.action, action)
                shifts[rules.side_of(view.seat)] += np.subtract(played.sides, best.sides)
    before, after = _chances_around(game)
    breakdowns = []
    for side, start in enumerate(before):
        own, skill = float(shifts[side, side]), float(shifts[:, side].sum())
        end = after[side] if after else None
        luck = None if end is None else end - start - skill
        breakdowns.append(
            ChanceBreakdown(before=start, after=end, own=own, others=skill - own, luck=luck)
        )
    return DealReview(decisions=decisions, sides=breakdowns)


def ungraded(place: int, seat: int, action: Action) -> Decision:
    return Decision(
        place=place, seat=seat, action=action, grade="unknown", cost=0.0, kind=None, options=[]
    )


def seat_leaks(deals: Sequence[DealReview], seat: int) -> list[Leak]:
    own = (one for deal in deals for one in deal["decisions"] if one["seat"] == seat)
    return summed_leaks(
        [Leak(kind=kind, count=1, cost=one["cost"])] for one in own if (kind := one["kind"])
    )


def seat_totals(deals: Sequence[DealReview], seat: int) -> dict[str, float]:
    """Counts a seat's real choices and its marks, and adds up their cost."""
    own = [one for deal in deals for one in deal["decisions"] if one["seat"] == seat]
    grades: list[str] = [decision["grade"] for decision in own]
    return {
        "seat": seat,
        "decisions": sum(grade not in ("forced", "unknown") for grade in grades),
        "cost": round(sum(decision["cost"] for decision in own), 5),
        **{grade: grades.count(grade) for grade in (*MARKS, "unknown")},
    }


def side_totals(deals: Sequence[DealReview]) -> list[dict[str, float]]:
    """Adds up each side's luck, its own errors and the others' errors."""
    return [
        {
            "luck": sum_in_order(breakdown["luck"] or 0 for breakdown in breakdowns),
            "own": sum_in_order(breakdown["own"] for breakdown in breakdowns),
            "others": sum_in_order(breakdown["others"] for breakdown in breakdowns),
        }
        for breakdowns in zip(*(deal["sides"] for deal in deals), strict=True)
    ]


def _grade(prices: list[Price], played: Price) -> tuple[Mark | Literal["good", "forced"], float]:
    """Returns the grade and the cost. A gap within sampling error costs nothing."""
    if all(one.canonical == played.canonical for one in prices):
        return "forced", 0.0
    cost = 0.0 if played.close else round(prices[0].win - played.win, 5)
    for mark, least in MARKS.items():
        if cost >= least:
            return mark, cost
    return "good", cost


def _chances_around(game: Game) -> tuple[list[float], list[float] | None]:
    """Returns each side's chance before the last deal and, if that is over, after it."""
    import numpy as np

    from jucker.bots.win_chances import chances_before
    from jucker.kernel.rules.translation import fresh_state

    rules, board = game.rules, game.deals[-1].board

    def at(moment: Game, dealer: int) -> list[float]:
        if moment.deals_left is not None:
            return chances_at(rules, moment.score, dealer, moment.deals_left)
        needs = fresh_state(rules, moment.score, dealer).need[: rules.sides]
        chances: list[float] = chances_before(rules, np.array(needs), np.array(dealer)).tolist()
        return chances

    before = at(game.rewound(0), board.dealer)
    if game.turn is not None:
        return before, None
    if game.over:
        return before, win_shares(game)
    return before, at(game, game.deals[-1].next_dealer)
