"""The `@portable` decorator, for functions that run as plain Python and in compiled code too.

It lets `expert` encode a position with the same code that trained it, without importing Numba.
"""

from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

_waiting: list[Callable[..., Any]] = []
_register: Callable[[Callable[..., Any]], object] = _waiting.append


def portable(function: Function) -> Function:
    """Registers a function with the back end, once there is one, and returns it unchanged."""
    _register(function)
    return function


def register_with(compiler: Callable[[Callable[..., Any]], object]) -> None:
    """Passes every portable function, whether defined already or later, to a back end."""
    global _register  # noqa: PLW0603
    _register = compiler
    for function in _waiting:
        compiler(function)
