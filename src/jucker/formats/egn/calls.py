"""A bidding phase's `calls`, as Jucker's actions."""

import json

from jucker.errors import JuckerError
from jucker.formats.egn.keys import SEATS
from jucker.game import actions
from jucker.game.actions import PASS, Action
from jucker.game.cards import JOKER, NO_TRUMP, SUITS, Card, Suit
from jucker.text import printable

_SUIT_BY_CALL = {"n": NO_TRUMP} | {suit.lower(): suit for suit in SUITS}


def read_words(calls: list[object], play_follows: bool) -> list[str]:
    """The calls in lower case. An unknown call, `x`, becomes the only one that it can have been."""
    words = []
    for place, value in enumerate(calls, 1):
        word = value.strip().lower() if isinstance(value, str) else None
        if word not in ("pass", "order", "x", *_SUIT_BY_CALL):
            text = value if isinstance(value, str) else json.dumps(value, default=repr)
            raise JuckerError("egn_not_a_call", place=place, text=printable(text))
        if word == "x" and place == len(calls) and not (play_follows and place <= SEATS):
            raise JuckerError("egn_unknown_call", place=place)
        words.append(word if word != "x" else "order" if place == len(calls) else "pass")
    return words


def suit_named(words: list[str]) -> Suit | None:
    """The trump suit, if the last call names it outright."""
    return _SUIT_BY_CALL.get(words[-1]) if words else None


def read_call(word: str, upcard: Card, alone: bool) -> Action:
    if word == "pass":
        return PASS
    if word == "order" and upcard == JOKER:
        raise JuckerError("egn_joker_ordered")
    return actions.call(_SUIT_BY_CALL.get(word, upcard[1]), alone)


def write_call(action: Action, first_round: bool) -> str:
    if action.suit is None:
        return "Pass"
    return "Order" if first_round else action.suit[0].lower()
