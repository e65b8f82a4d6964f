"""Parses cards and actions as people type them."""

import re

from jucker.errors import JuckerError
from jucker.game import actions
from jucker.game.actions import UNSEEN, Action
from jucker.game.cards import JOKER, NO_TRUMP, SUITS, Card
from jucker.text import printable

# Suit symbols become letters. Phone keyboards add a variation selector after them.
_PLAIN = str.maketrans("♣♦♥♠♧♢♡♤,;", "CDHSCDHS  ", "\ufe0e\ufe0f\u200b\ufeff")
_CARD = re.compile(r"JOKER|JK|(?:10|[789TJQKA])[CDHS]")
_WITHOUT_CARDS = re.compile(r"PASS|STAY|DROP|REDEAL|DEFEND ALONE|BID (?:[3-6]|MOON)")
_CARDS_TAKEN = {"PLAY": 1, "DISCARD": 1, "GIVE": 1, "UNDER": 3}
_LONGEST_TEXT = 400


def plain_words(text: str) -> list[str]:
    """Split text into upper-case words, with suit symbols replaced by letters."""
    return text.translate(_PLAIN).upper().split()


def parse_cards(text: str) -> tuple[Card, ...]:
    """Parse cards that have commas, spaces or nothing between them, such as `10h, J♥ as`."""
    if len(text) > _LONGEST_TEXT:
        raise JuckerError("not_a_card", text=printable(text))
    cards: list[Card] = []
    for word in plain_words(text):
        found = _CARD.findall(word)
        if "".join(found) != word:
            raise JuckerError("not_a_card", text=printable(word))
        cards += (JOKER if card == "JOKER" else card.replace("10", "T") for card in found)
    return tuple(cards)


def parse_card(text: str) -> Card:
    cards = parse_cards(text)
    if len(cards) != 1:
        raise JuckerError("not_a_card", text=printable(text))
    return cards[0]


def parse_action(text: str) -> Action:
    """Parse an action of any variant. Whether it is legal is for the referee to decide."""
    words = plain_words(text) if len(text) <= _LONGEST_TEXT else []
    match words:
        case ["CALL", suit, *alone] if suit in (*SUITS, NO_TRUMP) and alone in ([], ["ALONE"]):
            return actions.call(suit, bool(alone))
        case [verb, *rest] if verb in _CARDS_TAKEN:
            unseen = set(rest) == {UNSEEN}
            cards = rest if unseen else sorted(parse_cards(" ".join(rest)))
            if len(cards) == _CARDS_TAKEN[verb] and not (unseen and verb == "PLAY"):
                return Action(" ".join([verb.lower(), *cards]))
        case _ if _WITHOUT_CARDS.fullmatch(" ".join(words)):
            return Action(" ".join(words).lower())
    raise JuckerError("not_an_action", text=printable(text))
