"""Advice for one position: every legal action, with its price and the reason for it."""

from functools import reduce
from typing import TypedDict

from jucker.bots import position_key
from jucker.bots.styles import UNKNOWN_STYLES, Styles
from jucker.coach.action_prices import HINT, Analysis, Effort, Price
from jucker.coach.calculator_link import calculator_query
from jucker.coach.explanation import Explainer
from jucker.coach.reasons.conventions import CONVENTIONS
from jucker.coach.table_reading import Reading, read_table
from jucker.errors import JuckerError
from jucker.formats.bot_request import request_of
from jucker.formats.fields import JsonObject
from jucker.game.actions import Action
from jucker.game.cards import Card
from jucker.game.dealing import derived_seed
from jucker.game.view import View
from jucker.narration.speech import label
from jucker.text import Message, message


class PricedAction(TypedDict):
    """One action as the page and `--json` get it. docs/coach.md describes the keys."""

    action: Action
    label: Message
    cards: tuple[Card, ...]
    points: float
    win: float
    win_error: float
    error: float
    close: bool
    """Whether it is the best, or within sampling error of the best."""
    why: Message
    against: Action | None
    """The better action, if this is a worse one. Otherwise the worse one that `why` speaks of."""
    convention: str | None
    chances: dict[str, float]


class Advice(TypedDict):
    options: list[PricedAction]
    reading: Reading
    position: JsonObject
    link: str
    """The query that opens the position in the calculator."""


def advice_for(view: View, styles: Styles = UNKNOWN_STYLES, played: Action | None = None) -> Advice:
    return advice_in(analyse(view, styles=styles, played=played), played)


def advise(view: View, effort: Effort = HINT, seed: int = 0) -> list[PricedAction]:
    """Prices and explains every legal action, best first."""
    return priced_actions(analyse(view, effort, seed=seed))


def price(view: View, effort: Effort = HINT, *, seed: int = 0) -> list[Price]:
    """Prices every legal action, best first."""
    return analyse(view, effort, seed=seed).prices


def analyse(
    view: View,
    effort: Effort = HINT,
    *,
    played: Action | None = None,
    seed: int = 0,
    styles: Styles = UNKNOWN_STYLES,
) -> Analysis:
    """The action that was `played` is measured for as long as the best."""
    if not view.legal:
        raise JuckerError("not_your_turn")
    # This loads Numba, which the server's own process must never import.
    from jucker.coach.price_estimation import measure

    return measure(view, effort, played, position_seed(view, seed), styles)


def position_seed(view: View, seed: int = 0) -> int:
    return derived_seed(seed, f"coach {position_key(view)}") >> 65


def advice_in(analysis: Analysis, played: Action | None = None) -> Advice:
    view = analysis.view
    return Advice(
        options=priced_actions(analysis, played),
        reading=read_table(view, analysis.holdings),
        position=request_of(view),
        link=calculator_query(view),
    )


def priced_actions(analysis: Analysis, played: Action | None = None) -> list[PricedAction]:
    """Adds a label and a reason to each price."""
    explainer = Explainer(analysis, played)
    return [_priced_action(analysis, explainer, one) for one in analysis.prices]


def _priced_action(analysis: Analysis, explainer: Explainer, one: Price) -> PricedAction:
    (best, *others), sentences = analysis.prices, explainer.sentences(one)
    codes = (_plain(sentence).code.removeprefix("why.") for sentence in sentences)
    worse = (other for other in (explainer.alternatives(one) if others else ()) if not other.close)
    against = next(worse, None) if one.close else best
    return PricedAction(
        action=one.action,
        label=label(analysis.view.board, one.action),
        cards=one.action.cards,
        points=one.points,
        win=one.win,
        win_error=round(one.win_error, 5),
        error=0.0 if one.canonical == best.canonical else round(one.error, 5),
        close=one.close,
        why=reduce(lambda first, then: message("word.then", first=first, then=then), sentences),
        against=against.action if against else None,
        convention=next((code for code in codes if code in CONVENTIONS), None),
        chances={name: round(share, 3) for name, share in one.shares.items()},
    )


def _plain(sentence: Message) -> Message:
    """Returns a reason without the remarks that were added to it."""
    inner = sentence.args.get("reason")
    return _plain(inner) if isinstance(inner, Message) else sentence
