"""Unpacks EGN's packed deals, which are strings of bits in Base64."""

import base64

from jucker.errors import JuckerError
from jucker.formats.egn.syntax import BIDDING, PLAY, SEATS
from jucker.formats.fields import JsonObject

_VERSION = 1
_END_MARK = 0b1010
_LONGEST_READ = 400
"""How many characters are decoded. No deal without comments is this long."""
_SUITS = "shcd"
_DECK = tuple(rank + suit for rank in "9TJQKA" for suit in _SUITS)


class _Bits:
    """Reads a packed deal's bits from the front."""

    def __init__(self, text: str) -> None:
        digits = text.strip().rstrip("=")[:_LONGEST_READ]
        try:
            data = base64.b64decode(digits + "=" * (-len(digits) % 4), b"-_", validate=True)
        except ValueError:
            raise JuckerError("egn_packed_damaged") from None
        self.rest = "".join(f"{byte:08b}" for byte in data)

    def take(self, count: int) -> int:
        if count > len(self.rest):
            raise JuckerError("egn_packed_damaged")
        taken, self.rest = self.rest[:count], self.rest[count:]
        return int(taken or "0", 2)

    def choose(self, cards: list[str]) -> str:
        """Read an index into `cards`, in as few bits as their number needs."""
        index = self.take((len(cards) - 1).bit_length())
        if index >= len(cards):
            raise JuckerError("egn_packed_damaged")
        return cards[index]

    def refuse_notes(self) -> None:
        if self.take(1):
            raise JuckerError("egn_packed_notes")


def unpack_deal(text: str) -> JsonObject:
    """The deal as a JSON object, with lower-case keys as `parse_object` would give it."""
    bits = _Bits(text)
    if (version := bits.take(4)) != _VERSION:
        raise JuckerError("egn_packing", version=version)
    dealer, upcard = bits.take(2), bits.choose(list(_DECK))
    phases: list[JsonObject] = []
    alone = False
    for _ in range(bits.take(3)):
        if bits.take(1):
            phases.append({"type": PLAY, "tricks": _tricks(bits, SEATS - alone)})
        else:
            calls, alone = _calls(bits, upcard), bool(bits.take(1))
            phases.append({"type": BIDDING, "calls": calls, "isalone": alone})
        bits.refuse_notes()
    bits.refuse_notes()
    if bits.take(4) != _END_MARK or "1" in bits.rest:
        raise JuckerError("egn_packed_damaged")
    return {"initialstate": {"dealer": dealer, "upcard": upcard}, "phases": phases}


def _calls(bits: _Bits, upcard: str) -> list[str]:
    second_round = ("Pass", *_SUITS.replace(upcard[1], ""))
    calls: list[str] = []
    while len(calls) < 2 * SEATS and set(calls) <= {"Pass"}:
        first_round = len(calls) < SEATS
        calls.append(("Pass", "Order")[bits.take(1)] if first_round else second_round[bits.take(2)])
    return calls


def _tricks(bits: _Bits, size: int) -> list[list[str]]:
    unplayed, played = list(_DECK), []
    for _ in range(bits.take(3) * size):
        played.append(bits.choose(unplayed))
        unplayed.remove(played[-1])
    return [played[start : start + size] for start in range(0, len(played), size)]
