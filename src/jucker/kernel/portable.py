"""Functions that run as plain Python, and that compiled code can call too.

So `expert` reads a position with the very code that trained it, yet never imports Numba.
"""

from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

marked: list[Callable[..., Any]] = []
"""`compiling` takes them from here."""


def portable(function: Function) -> Function:
    marked.append(function)
    return function
