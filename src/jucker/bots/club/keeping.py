"""What a card is worth for later tricks, and so which one to throw away."""

from jucker.bots.club.knowledge import Knowledge
from jucker.bots.hands import height
from jucker.game.cards import Card

RUFF_WORTH = 0.1
"""The least that a trump is worth, since even the smallest may take a trick by ruffing."""
SIDE_WINNER_WORTH = 0.35
"""The best card of a side suit is worth under a trick: it may be ruffed, or never be led to."""
WORTH_KEPT_PER_HIGHER_CARD = 0.35
"""A side card's value is multiplied by this for each unseen card that beats it."""
GUARD_WORTH = 0.06
VOID_WORTH = 0.07
LONG_CARD_SHARE = 0.5
"""The part of its value that a card keeps when the hand has a higher one of the same suit."""
STOP_KEPT_PER_HIGHER_CARD = 0.6
"""The factor for each higher unseen card when defending against a loner, who keeps high cards."""
PARTNER_THREW_IT = 1.3
"""Against a loner, a suit that the partner throws away is left for this seat to stop."""


def worth(known: Knowledge, card: Card) -> float:
    """Roughly the tricks that this seat gives up by parting with a card."""
    if known.suit(card) == known.trump:
        return _trump_worth(known, card)
    if known.must_stop_loner:
        return _stopper_worth(known, card)
    return _side_worth(known, card)


def least_useful(known: Knowledge, cards: list[Card]) -> Card:
    """The card to play when it is not meant to win. `cards` run from low to high."""
    lowest_of_suits = {known.suit(card): card for card in reversed(cards)}.values()
    side_cards = [card for card in lowest_of_suits if known.suit(card) != known.trump]
    if not side_cards:
        return cards[0]
    return min(side_cards, key=lambda card: (worth(known, card), height(card, known.trump)))


def _trump_worth(known: Knowledge, card: Card) -> float:
    unbeaten = known.chance_stands(card, known.suit(card), known.rivals)
    return RUFF_WORTH + (1 - RUFF_WORTH) * unbeaten


def _side_worth(known: Knowledge, card: Card) -> float:
    held = known.side_suits[known.suit(card)]
    value = SIDE_WINNER_WORTH * WORTH_KEPT_PER_HIGHER_CARD ** len(known.above(card))
    if len(held) == 1:
        can_ruff = known.trumps and known.unseen_in(known.suit(card))
        return value - VOID_WORTH if can_ruff else value
    if card == held[-1]:
        return value
    guards_top_card = len(known.above(held[-1])) == len(held) - 1
    return value * LONG_CARD_SHARE + GUARD_WORTH * guards_top_card


def _stopper_worth(known: Knowledge, card: Card) -> float:
    """The chance that a card beats the one that the loner keeps for last."""
    loner, suit = known.view.maker, known.suit(card)
    assert loner is not None
    beaten = [other for other in known.unseen_in(suit) if other not in known.above(card)]
    value = known.chance_holds(loner, beaten) * STOP_KEPT_PER_HIGHER_CARD ** len(known.above(card))
    held = known.side_suits[suit]
    if card != held[-1]:
        # A second card of a suit matters only if the loner has two of it.
        return value * known.chance_holds(loner, known.unseen_in(suit)[1:]) * LONG_CARD_SHARE
    return value * PARTNER_THREW_IT if suit in known.suits_thrown_by(known.allies) else value
