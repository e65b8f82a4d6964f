"""EGN's spelling of cards. One spelling may stand for several cards: `Xc` is any club."""

import json

from jucker.errors import JuckerError
from jucker.game.cards import JOKER, RANKS, SAME_COLOUR, SUITS, Card, Suit, suit_of
from jucker.game.notation import plain_words
from jucker.game.rules import Rules
from jucker.text import printable

Choices = frozenset[Card]
"""The cards that a written card may stand for. `Jh` is one card, and `Xc` is any club."""

UNKNOWN = "Xx"
_LONGEST_SPELLING = 20
_SYNONYMS = {"": "XX", "X": "XX", "R": "JT", "L": "JN", "B": JOKER, "JOKER": JOKER}


def write_card(card: Card) -> str:
    return "B" if card == JOKER else card[0] + card[1].lower()


def read_card(value: object, rules: Rules, trump: Suit | None) -> Choices:
    if not isinstance(value, str) or len(value) > _LONGEST_SPELLING:
        raise _not_a_card(value)
    word = "".join(plain_words(value)).replace("10", "T")
    word = _SYNONYMS.get(word, word)
    if word != JOKER:
        if len(word) != 2 or word[0] not in RANKS + "NX" or word[1] not in "CDHSXTNG":
            raise _not_a_card(value)
        word = word[0].replace("N", "9") + _real_suit(word[1], trump, value)
    if choices := frozenset(card for card in rules.pack if _fits(word, card, trump)):
        return choices
    raise JuckerError("not_in_pack", card=printable(value), size=len(rules.pack))


def only_card(choices: Choices) -> Card | None:
    return next(iter(choices)) if len(choices) == 1 else None


def named_cards(cards: tuple[Choices, ...]) -> list[Card]:
    """The cards of a list that are written in full, with both rank and suit."""
    return [card for card in map(only_card, cards) if card]


def _real_suit(letter: str, trump: Suit | None, written: str) -> str:
    """Resolve a suit that is written relative to trump: `t` (trump), `n` (next) or `g` (green)."""
    if letter in (*SUITS, "X"):
        return letter
    if trump in SAME_COLOUR and letter != "G":
        return trump if letter == "T" else SAME_COLOUR[trump]
    if trump in ("C", "S"):  # The two off-colour suits are `g` and `h`, and here `h` is hearts.
        return "D"
    raise JuckerError("egn_abstract_suit", text=printable(written))


def _fits(word: str, card: Card, trump: Suit | None) -> bool:
    rank, suit = word[0], word[1]
    if rank == "X":
        return suit in ("X", card[1], suit_of(card, trump))
    return word == card or (suit == "X" and rank == card[0] and card != JOKER)


def _not_a_card(value: object) -> JuckerError:
    text = value if isinstance(value, str) else json.dumps(value, default=repr)
    return JuckerError("egn_not_a_card", text=printable(text))
