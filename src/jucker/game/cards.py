"""Cards, and how trump changes their suit and rank."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal

Card = str
"""A rank and a suit, such as `JH` or `TD`."""
Suit = str

RANKS = "789TJQKA"
SUITS = ("C", "D", "H", "S")
JOKER = "JK"
NO_TRUMP = "NT"
"""Used in place of a trump suit. At no-trump the joker is the only card of this "suit"."""
SAME_COLOUR = {"C": "S", "S": "C", "D": "H", "H": "D"}

_BOWER_POWER = {"left": len(RANKS), "right": len(RANKS) + 1, "best": len(RANKS) + 2}


@cache
def pack(size: int, joker: bool) -> tuple[Card, ...]:
    """The `size` highest cards of a full pack, plus the joker if it is used."""
    ranks = RANKS[-size // len(SUITS) :]
    return tuple(rank + suit for suit in SUITS for rank in ranks) + (JOKER,) * joker


def bower(card: Card, trump: Suit | None) -> Literal["best", "right", "left"] | None:
    """Which bower a card is, if any. The joker is the best bower."""
    if card == JOKER:
        return "best"
    if trump not in SAME_COLOUR or card[0] != "J":
        return None
    if card[1] == trump:
        return "right"
    return "left" if card[1] == SAME_COLOUR[trump] else None


def left_bower(trump: Suit) -> Card:
    return "J" + SAME_COLOUR[trump]


@cache
def suit_of(card: Card, trump: Suit | None) -> Suit:
    """The suit that a card counts as: the left bower and the joker are trumps."""
    return (trump or NO_TRUMP) if bower(card, trump) else card[1]


def offered_suit(upcard: Card) -> Suit:
    """The suit that an upcard offers as trump. A turned-up joker offers spades."""
    return "S" if upcard == JOKER else upcard[1]


def is_low(card: Card) -> bool:
    """Whether a card is a 10 or lower."""
    return card[0] in "789T"


@cache
def power(card: Card, trump: Suit | None) -> int:
    """A card's rank within the suit that it counts as. The higher number wins."""
    kind = bower(card, trump)
    return _BOWER_POWER[kind] if kind else RANKS.index(card[0])


@cache
def beats(card: Card, best: Card, trump: Suit | None) -> bool:
    """Whether `card` takes a trick that `best` was winning."""
    suit = suit_of(card, trump)
    if suit == suit_of(best, trump):
        return power(card, trump) > power(best, trump)
    return suit == trump


def sort_hand(hand: Iterable[Card], trump: Suit | None) -> tuple[Card, ...]:
    """Sort for display: trumps first, each suit high to low, and alternating colours if it can."""
    return _sorted(tuple(hand), trump)


@lru_cache(maxsize=8192)  # Each move at a table shows every hand again.
def _sorted(cards: tuple[Card, ...], trump: Suit | None) -> tuple[Card, ...]:
    held = {suit_of(card, trump) for card in cards}
    waiting = [suit for suit in "SHCD" if suit in held]
    order: list[Suit] = []
    while waiting:
        if order:
            chosen = min(waiting, key=lambda suit: suit == SAME_COLOUR[order[-1]])
        else:
            chosen = max(waiting, key=lambda suit: (suit == trump, SAME_COLOUR[suit] in waiting))
        order.append(chosen)
        waiting.remove(chosen)
    order.insert(0, NO_TRUMP)
    return tuple(
        sorted(cards, key=lambda card: (order.index(suit_of(card, trump)), -power(card, trump)))
    )
