"""Helpers for sorting and grouping the cards of a hand, shared by the bots and the coach."""

from collections.abc import Iterable

from jucker.game.board import Hand, Phase
from jucker.game.cards import Card, Suit, power, suit_of
from jucker.game.view import View


def height(card: Card, trump: Suit | None) -> tuple[bool, int]:
    """A sort key for cards of any suits: by rank, with the trumps above the rest."""
    return suit_of(card, trump) == trump, power(card, trump)


def low_to_high(cards: Iterable[Card], trump: Suit | None) -> list[Card]:
    return sorted(cards, key=lambda card: height(card, trump))


def trumps_in(cards: Iterable[Card], trump: Suit | None) -> list[Card]:
    """The trumps among the cards, from low to high."""
    return low_to_high((card for card in cards if suit_of(card, trump) == trump), trump)


def side_suits(cards: Iterable[Card], trump: Suit | None) -> dict[Suit, list[Card]]:
    """The cards that are not trumps, by suit and from low to high."""
    suits: dict[Suit, list[Card]] = {}
    for card in low_to_high(cards, trump):
        if (suit := suit_of(card, trump)) != trump:
            suits.setdefault(suit, []).append(card)
    return suits


def side_aces(cards: Iterable[Card], trump: Suit | None) -> int:
    return sum(card[0] == "A" and card[1] != trump for card in cards)


def with_upcard(view: View) -> Hand:
    """The hand, and the upcard too for a dealer who can still take it or give it away."""
    on_offer = view.phase is Phase.ORDER or view.board.upcard_is_for_giving
    if view.upcard and on_offer and view.seat == view.dealer:
        return (*view.hand, view.upcard)
    return view.hand


def legal_cards(view: View) -> list[Card]:
    """The cards that may be played, discarded or given, from low to high."""
    return low_to_high((action.card for action in view.legal if action.card), view.trump)


def allies(view: View) -> tuple[int, ...]:
    """The other seats whose tricks count with this seat's: a partner, or a fellow defender."""
    rules = view.rules
    if (partner := rules.partner_of(view.seat)) is not None:
        return (partner,)
    if rules.family == "buck" or view.seat == view.maker:
        return ()
    return tuple(seat for seat in range(rules.seats) if seat not in (view.seat, view.maker))
