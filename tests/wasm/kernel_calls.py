"""Calls that test_under_pyodide.py makes there, most of them with a wrong argument."""

import sys

import numpy as np

from jucker import new_game
from jucker.kernel.backends.active import compiled
from jucker.kernel.rng import new_rng
from jucker.kernel.rules.state import STATE_DTYPE
from jucker.kernel.search.alpha_beta import most_tricks
from jucker.kernel.search.evidence import PILES, evidence_of
from jucker.kernel.search.sampler import _sample

_EVIDENCE = evidence_of(new_game(seed=0).deal().view())
_CHANGES = {
    "nothing": {},
    "default integers": {"piles": np.zeros(PILES, int)},
    "dimensions": {"actions": np.zeros(1, np.int64)},
    "strides": {"piles": np.zeros(2 * PILES, np.int64)[::2]},
    "fields": {"nows": np.zeros(1, STATE_DTYPE.descr[::-1])},
    "list": {"piles": [0] * PILES},
    "tuple's member": {"evidence": _EVIDENCE._replace(seat=0.0)},
    "tuple's length": {"evidence": _EVIDENCE[:2]},
    "huge integer": {"evidence": _EVIDENCE._replace(unknown=1 << 63)},
    "count": {"extra": 0},
}


def sample_with_changed(what):
    arguments = {
        "evidence": _EVIDENCE,
        "rng": new_rng(0),
        "piles": np.zeros(PILES, np.int64),
        "starts": np.zeros(1, STATE_DTYPE),
        "nows": np.zeros(1, STATE_DTYPE),
        "actions": np.zeros((1, 0), np.int64),
    }
    return _sample(*(arguments | _CHANGES[what]).values())


def solve_with_numpy_integers():
    return most_tricks(tuple(np.array([9, 6, 0, 0])), (0, 0, 0, 0), 0, 1)


@compiled()
def never_built():
    pass


def back_ends():
    return sorted({name.split(".")[3] for name in sys.modules if ".kernel.backends." in name})
