"""Playing to a trick that another seat has led: when to win it, and what to throw away."""

from jucker.bots.club.knowledge import Knowledge
from jucker.bots.hands import height, legal_cards
from jucker.game.cards import Card, beats
from jucker.game.tricks import winning_play

FUTURE_VALUE_WEIGHT = 0.6
"""How much a card's value in later tricks counts against the chance of winning this one."""
GAIN_TO_OVERTAKE = 0.2
"""How much safer a trick must become to be worth taking from an ally."""
NEGLIGIBLE_GAIN = 0.05
"""A higher card that adds less than this to the chance of the trick is not worth playing."""

RUFF_VALUE = 0.1
"""The least that a trump is worth, since even the smallest may take a trick by ruffing."""
SIDE_WINNER_VALUE = 0.35
"""The best card of a side suit is worth under a trick: it may be ruffed, or never be led to."""
HIGHER_CARD_FACTOR = 0.35
"""A side card's value is multiplied by this for each unseen card that beats it."""
GUARD_VALUE = 0.06
VOID_VALUE = 0.07
LOWER_CARD_FACTOR = 0.5
"""The part of its value that a card keeps when the hand has a higher one of the same suit."""
STOPPER_HIGHER_CARD_FACTOR = 0.6
"""The factor for each higher unseen card when defending against a loner, who keeps high cards."""
PARTNERS_DISCARD_FACTOR = 1.3
"""Against a loner, a suit that the partner throws away is left for this seat to stop."""


def follow(known: Knowledge) -> Card:
    view = known.view
    cards = legal_cards(view)
    holder, best = winning_play(view.trick, view.trump)
    spare = _least_useful(known, cards)
    winners = [card for card in cards if beats(card, best, view.trump)]
    if not winners:
        return spare
    if not _still_to_play(known, known.rivals):
        return spare if holder in known.allies else winners[0]

    chances = {card: _chance_of_trick(known, view.seat, card) for card in winners}
    winner = _cheapest_safe_winner(known, chances)
    if holder in known.allies and not _is_worth_overtaking(known, best, chances[winner]):
        return spare
    if spare in winners or (holder in known.rivals and not _may_leave_to_ally(known, best, winner)):
        return winner
    left_alone = _chance_of_trick(known, holder, best)
    is_worth_winning = _net_value(known, winner, chances[winner]) > _net_value(
        known, spare, left_alone
    )
    return winner if is_worth_winning else spare


def _still_to_play(known: Knowledge, seats: list[int]) -> list[int]:
    played = [seat for seat, _ in known.view.trick]
    return [seat for seat in seats if seat not in played]


def _net_value(known: Knowledge, card: Card, chance: float) -> float:
    """The chance of winning this trick, less the cost of using up the card."""
    return chance - FUTURE_VALUE_WEIGHT * _future_value(known, card)


def _cheapest_safe_winner(known: Knowledge, chances: dict[Card, float]) -> Card:
    """The lowest card that is about as likely to win the trick as the best-valued one.

    `chances` has the cards that beat the trick so far, from low to high.
    """
    choice = max(chances, key=lambda card: _net_value(known, card, chances[card]))
    return next(card for card in chances if chances[card] >= chances[choice] - NEGLIGIBLE_GAIN)


def _may_leave_to_ally(known: Knowledge, best: Card, winner: Card) -> bool:
    """Whether to consider saving a trump, because an ally to come may still beat `best`."""
    ally_to_come = bool(_still_to_play(known, known.allies))
    return known.suit(winner) == known.trump and ally_to_come and not known.is_boss(best)


def _is_worth_overtaking(known: Knowledge, allys_card: Card, chance: float) -> bool:
    """Whether to take the trick from an ally. The best card of a suit is never overtaken."""
    as_it_is = _chance_of_trick(known, known.view.seat, allys_card)
    return not known.is_boss(allys_card) and chance >= as_it_is + GAIN_TO_OVERTAKE


def _chance_of_trick(known: Knowledge, holder: int, best: Card) -> float:
    """This side's chance of the trick, if `holder` is winning with `best` after this play."""
    led = known.suit(known.view.trick[0][1])
    stands = known.chance_stands(best, led, _still_to_play(known, known.rivals))
    ally_tops_it = 1 - known.chance_stands(best, led, _still_to_play(known, known.allies))
    # When an ally and an opponent can both top a card, each has the higher half of the time.
    contested = ally_tops_it * (1 - stands) / 2
    return contested + stands * (ally_tops_it if holder in known.rivals else 1)


def _future_value(known: Knowledge, card: Card) -> float:
    """Roughly the tricks that this seat gives up by parting with a card."""
    if known.suit(card) == known.trump:
        return _trump_value(known, card)
    if known.must_stop_loner:
        return _stopper_value(known, card)
    return _side_value(known, card)


def _least_useful(known: Knowledge, cards: list[Card]) -> Card:
    """The card to play when it is not meant to win. `cards` run from low to high."""
    lowest_of_suits = {known.suit(card): card for card in reversed(cards)}.values()
    side_cards = [card for card in lowest_of_suits if known.suit(card) != known.trump]
    if not side_cards:
        return cards[0]
    return min(side_cards, key=lambda card: (_future_value(known, card), height(card, known.trump)))


def _trump_value(known: Knowledge, card: Card) -> float:
    unbeaten = known.chance_stands(card, known.suit(card), known.rivals)
    return RUFF_VALUE + (1 - RUFF_VALUE) * unbeaten


def _side_value(known: Knowledge, card: Card) -> float:
    held = known.side_suits[known.suit(card)]
    value = SIDE_WINNER_VALUE * HIGHER_CARD_FACTOR ** len(known.above(card))
    if len(held) == 1:
        can_ruff = known.trumps and known.unseen_in(known.suit(card))
        return value - VOID_VALUE if can_ruff else value
    if card == held[-1]:
        return value
    guards_top_card = len(known.above(held[-1])) == len(held) - 1
    return value * LOWER_CARD_FACTOR + GUARD_VALUE * guards_top_card


def _stopper_value(known: Knowledge, card: Card) -> float:
    """The chance that a card beats the one that the loner keeps for last."""
    loner, suit = known.view.maker, known.suit(card)
    assert loner is not None
    beaten = [other for other in known.unseen_in(suit) if other not in known.above(card)]
    value = known.chance_holds(loner, beaten) * STOPPER_HIGHER_CARD_FACTOR ** len(known.above(card))
    held = known.side_suits[suit]
    if card != held[-1]:
        # A second card of a suit matters only if the loner has two of it.
        return value * known.chance_holds(loner, known.unseen_in(suit)[1:]) * LOWER_CARD_FACTOR
    return value * PARTNERS_DISCARD_FACTOR if suit in known.suits_thrown_by(known.allies) else value
