"""Every legal action with its price and one sentence of why."""

from collections.abc import Sequence
from typing import TypedDict

from jucker.coach.prices import HINT, Effort, Price, price
from jucker.coach.reasons import explain
from jucker.coach.wording import label
from jucker.game.actions import Action
from jucker.game.cards import Card
from jucker.game.view import View
from jucker.text import Message


class PricedAction(TypedDict):
    action: Action
    label: Message
    cards: tuple[Card, ...]
    points: float
    win: float
    error: float
    close: bool
    """It is the best, or within sampling error of the best."""
    why: Message
    chances: dict[str, float]


def advise(view: View, effort: Effort = HINT, seed: int = 0) -> list[PricedAction]:
    """Best first."""
    return options_of(view, price(view, effort, seed=seed))


def options_of(view: View, prices: Sequence[Price]) -> list[PricedAction]:
    return [
        PricedAction(
            action=one.action,
            label=label(view.board, one.action),
            cards=one.action.cards,
            points=one.points,
            win=one.win,
            error=0.0 if one.twin == prices[0].twin else round(one.error, 5),
            close=one.close,
            why=explain(view, prices, one),
            chances={name: round(share, 3) for name, share in one.shares.items()},
        )
        for one in prices
    ]
