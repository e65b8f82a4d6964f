"""Checks on arguments. NumPy's integers count as whole numbers, and booleans do not."""

import operator
from collections.abc import Sequence
from typing import Any

import numpy as np

from jucker.errors import JuckerError
from jucker.game.view import View
from jucker.text import printable


def whole_number(value: Any) -> int | None:  # noqa: ANN401
    try:
        return None if isinstance(value, bool | np.bool_) else operator.index(value)
    except TypeError:
        return None


def index_below(limit: int, value: object) -> int | None:
    number = whole_number(value)
    return number if number is not None and 0 <= number < limit else None


def checked_count(name: str, value: object) -> int:
    number = whole_number(value)
    if number is None or number < 1:
        raise JuckerError("env_count", name=name)
    return number


def check_choice(name: str, value: object, allowed: Sequence[str | None]) -> None:
    if value not in allowed:
        shown = ", ".join(map(str, allowed))
        raise JuckerError("env_choice", name=name, value=printable(value), allowed=shown)


def check_view(view: object) -> None:
    if not isinstance(view, View):
        raise TypeError("This needs a seat's view: give it env.view() or game.view().")
