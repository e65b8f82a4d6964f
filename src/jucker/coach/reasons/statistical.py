"""Reasons that fit any two actions: what most often went differently in the rollouts."""

from collections.abc import Iterator

from jucker.coach.action_prices import Price
from jucker.coach.reasons.comparison import Comparison
from jucker.game.view import View
from jucker.text import Message, message

FLAG_POINTS = {
    "game_won": 4,
    "game_lost": -4,
    "penalty": -3.5,
    "euchred": -3,
    "they_euchred": 3,
    "lone_march": 3,
    "they_lone_march": -3,
    "ahead": 2.5,
    "march": 1,
    "they_march": -1,
}
"""Roughly the points that hang on each outcome flag, to pick the one that explains the most."""
_LEAST_GAP, _LEAST_TRADE = 2, 3
_AMONG_SEVERAL = {"they_euchred": "maker_euchred", "they_march": "maker_march"}
_OWN_WORDS = {
    "bid": {"euchred": "set", "they_euchred": "they_set"},
    "buck": {**_AMONG_SEVERAL, "ahead": "count_down"},
    "three-player": _AMONG_SEVERAL,
}


def reasons(two: Comparison) -> Iterator[Message]:
    if outcome := telling_outcome(two):
        # A card comes here only when nothing plainer can be said for it.
        yield two.says("no_simple_rule" if two.card else "happens", **outcome)
    if (more := round(100 * (two.better.points - two.worse.points))) > 0:
        yield two.says("small_and_subtle" if two.card and two.other else "more_points", count=more)
    else:
        yield two.says("the_score")


def telling_outcome(two: Comparison) -> dict[str, object]:
    """Returns the outcome that most favours the better action, as `what`, with its two rates."""
    flag = _telling_flag(two, 1, _LEAST_GAP)
    return {"what": happening(two.view, flag), **two.rates(flag)} if flag else {}


def trade_off(two: Comparison) -> Message | None:
    """Says what each of two equally good actions has going for it, if they differ at all."""
    gain, loss = (_telling_flag(two, sign, _LEAST_TRADE) for sign in (1, -1))
    if not (gain and loss):
        return None
    gains, losses = (
        message("trade.rates", what=happening(two.view, flag), **two.rates(flag))
        for flag in (gain, loss)
    )
    return two.says("trade_off", gains=gains, losses=losses)


def certain_flag(one: Price) -> str | None:
    """The weightiest outcome that every sampled deal had after an action."""
    return next((flag for flag in FLAG_POINTS if one.shares[flag] > 1 - 1e-9), None)


def _telling_flag(two: Comparison, sign: int, least_gap: int) -> str | None:
    """The flag that speaks most for the better action, or with a `sign` of -1, for the other."""
    worth = {flag: sign * points * two.gain(flag) for flag, points in FLAG_POINTS.items()}
    clear = [flag for flag in worth if worth[flag] >= least_gap * abs(FLAG_POINTS[flag])]
    return max(clear, key=worth.__getitem__, default=None)


def happening(view: View, flag: str) -> Message:
    return message(f"happening.{_OWN_WORDS.get(view.rules.preset, {}).get(flag, flag)}")
