"""The layout of the public observation of `jucker.env`. The bots' networks do not use it.

It lives in the kernel because compiled code is built from it. Users' programs depend on it and on
the action numbers in `rules/state.py`, so a change to either must raise `VERSION`.
"""

import numpy as np
from numpy.typing import NDArray

from jucker.kernel.rules.cards import JOKER, NO_TRUMP
from jucker.kernel.rules.state import BID_EUCHRE, FIRST_BID, MOON, OVER, RULE_FLAGS

VERSION = 1
_CARDS, _SEATS, _TRICKS = JOKER + 1, 4, 6
FIELDS: dict[str, tuple[int, ...]] = {
    "hand": (_CARDS,),
    "upcard": (_CARDS,),
    "buried": (_CARDS,),
    "gift": (_CARDS,),
    "phase": (OVER + 1,),
    "turn": (_SEATS,),
    "dealer": (_SEATS,),
    "passed": (2, _SEATS),
    "bids": (_SEATS, MOON - FIRST_BID + 1),
    "trump": (NO_TRUMP + 1,),
    "ordered_up": (1,),
    "maker": (_SEATS,),
    "alone": (_SEATS,),
    "sitting_out": (_SEATS,),
    "went_under": (_SEATS,),
    "exchanged": (_SEATS,),
    "trick": (_SEATS, _CARDS),
    "plays": (_TRICKS, _SEATS, _CARDS),
    "leaders": (_TRICKS, _SEATS),
    "winners": (_TRICKS, _SEATS),
    "seats": (_SEATS,),
    "family": (BID_EUCHRE + 1,),
    "pack": (_CARDS,),
    "options": (RULE_FLAGS,),
    "target": (1,),
    "score": (_SEATS,),
}
RECORD = np.dtype([(name, np.int8, shape) for name, shape in FIELDS.items()])
OBSERVATION_SIZE = RECORD.itemsize
Bytes = NDArray[np.int8]
