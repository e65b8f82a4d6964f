"""Reasons that hold for any two actions: what most often went differently in the tried deals."""

from collections.abc import Iterator

from jucker.coach.reasons.comparison import Contrast
from jucker.text import Message, message

WORTH = {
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
"""Roughly the points that hang on each, to pick the one that explains the most."""
_LEAST_GAP = 2
_AMONG_SEVERAL = {"they_euchred": "maker_euchred", "they_march": "maker_march"}
_OWN_WORDS = {
    "bid": {"euchred": "set", "they_euchred": "they_set"},
    "buck": {**_AMONG_SEVERAL, "ahead": "count_down"},
    "three-player": _AMONG_SEVERAL,
}


def reasons(two: Contrast) -> Iterator[Message]:
    happening = max(WORTH, key=lambda name: WORTH[name] * two.gain(name))
    if WORTH[happening] * two.gain(happening) >= _LEAST_GAP * abs(WORTH[happening]):
        names = _OWN_WORDS.get(two.view.rules.preset, {})
        what = message(f"happening.{names.get(happening, happening)}")
        yield two.says("happens", what=what, **two.rates(happening))
    if (more := round(100 * (two.better.points - two.worse.points))) > 0:
        yield two.says("more_points", count=more)
    else:
        yield two.says("the_score")
