"""Reasons that fit any two actions: what most often went differently in the rollouts."""

from collections.abc import Iterator

from jucker.coach.reasons.comparison import Comparison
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
_LEAST_GAP = 2
_AMONG_SEVERAL = {"they_euchred": "maker_euchred", "they_march": "maker_march"}
_OWN_WORDS = {
    "bid": {"euchred": "set", "they_euchred": "they_set"},
    "buck": {**_AMONG_SEVERAL, "ahead": "count_down"},
    "three-player": _AMONG_SEVERAL,
}


def reasons(two: Comparison) -> Iterator[Message]:
    flag = max(FLAG_POINTS, key=lambda name: FLAG_POINTS[name] * two.gain(name))
    if FLAG_POINTS[flag] * two.gain(flag) >= _LEAST_GAP * abs(FLAG_POINTS[flag]):
        names = _OWN_WORDS.get(two.view.rules.preset, {})
        what = message(f"happening.{names.get(flag, flag)}")
        yield two.says("happens", what=what, **two.rates(flag))
    if (more := round(100 * (two.better.points - two.worse.points))) > 0:
        yield two.says("more_points", count=more)
    else:
        yield two.says("the_score")
