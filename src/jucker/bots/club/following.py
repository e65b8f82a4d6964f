"""Playing to a trick that another seat has led."""

from jucker.bots.club.keeping import least_useful, worth
from jucker.bots.club.knowledge import Knowledge
from jucker.bots.hands import legal_cards
from jucker.game.cards import Card, beats
from jucker.game.tricks import winning_play

THRIFT = 0.6
"""How much a card's worth for later counts against the trick in hand."""
GAIN_TO_OVERTAKE = 0.2
"""How much safer a trick must become to be worth taking from an ally."""
AS_SAFE = 0.03
"""A higher card that adds less than this to the chance of the trick is not worth playing."""


def follow(known: Knowledge) -> Card:
    view = known.view
    cards = legal_cards(view)
    holder, best = winning_play(view.trick, view.trump)
    spare = least_useful(known, cards)
    winners = [card for card in cards if beats(card, best, view.trump)]
    if not winners:
        return spare
    behind = _still_to_play(known)
    if not any(seat in known.rivals for seat in behind):
        return spare if holder in known.allies else winners[0]
    if holder in known.allies and known.is_boss(best):
        return spare

    chances = {card: _chance_of_trick(known, view.seat, card) for card in winners}
    if spare not in chances:
        chances = {spare: _chance_of_trick(known, holder, best), **chances}
    merit = {card: chances[card] - THRIFT * worth(known, card) for card in chances}
    choice = max(merit, key=merit.__getitem__)
    if holder in known.allies and chances[choice] < chances[spare] + GAIN_TO_OVERTAKE:
        return spare
    if choice not in winners:
        return choice
    return next(card for card in winners if chances[card] >= chances[choice] - AS_SAFE)


def _still_to_play(known: Knowledge) -> list[int]:
    return known.others[: len(known.others) - len(known.view.trick)]


def _chance_of_trick(known: Knowledge, holder: int, best: Card) -> float:
    """That this side takes the trick, if `holder` is winning with `best` after this seat's play."""
    led = known.suit(known.view.trick[0][1])
    behind = _still_to_play(known)
    rivals = [seat for seat in behind if seat in known.rivals]
    friends = [seat for seat in behind if seat in known.allies]
    stands = known.chance_stands(best, led, rivals)
    rescued = 1 - known.chance_stands(best, led, friends)
    if holder in known.rivals:
        return rescued * (1 + stands) / 2
    # An ally who plays last tops about half of the cards that top this one.
    return stands + (1 - stands) * rescued / 2
