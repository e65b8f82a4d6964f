"""A sum of floats that comes out the same in every version of Python."""

from collections.abc import Iterable
from functools import reduce
from operator import add


def sum_in_order(terms: Iterable[float]) -> float:
    """Adds from left to right. The built-in `sum` has compensated for rounding since 3.12."""
    return reduce(add, terms, 0.0)
