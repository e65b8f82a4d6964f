"""Functions that run as plain Python, and that compiled code can call too.

So `expert` reads a position with the very code that trained it, yet never imports Numba.
"""

from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

_waiting: list[Callable[..., Any]] = []
_register: Callable[[Callable[..., Any]], object] = _waiting.append


def portable(function: Function) -> Function:
    _register(function)
    return function


def register_with(compiler: Callable[[Callable[..., Any]], object]) -> None:
    """Hands over the portable functions so far, and those to come."""
    global _register  # noqa: PLW0603
    _register = compiler
    for function in _waiting:
        compiler(function)
