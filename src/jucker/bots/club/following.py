"""Playing to a trick that another seat has led."""

from jucker.bots.club.keeping import least_useful, worth
from jucker.bots.club.knowledge import Knowledge
from jucker.bots.hands import legal_cards
from jucker.game.cards import Card, beats
from jucker.game.tricks import winning_play

THRIFT = 0.6
"""How much a card's value in later tricks counts against the chance of winning this one."""
GAIN_TO_OVERTAKE = 0.2
"""How much safer a trick must become to be worth taking from an ally."""
AS_SAFE = 0.05
"""A higher card that adds less than this to the chance of the trick is not worth playing."""


def follow(known: Knowledge) -> Card:
    view = known.view
    cards = legal_cards(view)
    holder, best = winning_play(view.trick, view.trump)
    spare = least_useful(known, cards)
    winners = [card for card in cards if beats(card, best, view.trump)]
    if not winners:
        return spare
    if not _still_to_play(known, known.rivals):
        return spare if holder in known.allies else winners[0]

    chances = {card: _chance_of_trick(known, view.seat, card) for card in winners}
    winner = _best_buy(known, chances)
    if holder in known.allies and not _is_worth_overtaking(known, best, chances[winner]):
        return spare
    if spare in winners or (holder in known.rivals and not _may_leave_to_ally(known, best, winner)):
        return winner
    left_alone = _chance_of_trick(known, holder, best)
    is_bargain = _merit(known, winner, chances[winner]) > _merit(known, spare, left_alone)
    return winner if is_bargain else spare


def _still_to_play(known: Knowledge, seats: list[int]) -> list[int]:
    played = [seat for seat, _ in known.view.trick]
    return [seat for seat in seats if seat not in played]


def _merit(known: Knowledge, card: Card, chance: float) -> float:
    """The chance of winning this trick, less the cost of using up the card."""
    return chance - THRIFT * worth(known, card)


def _best_buy(known: Knowledge, chances: dict[Card, float]) -> Card:
    """The lowest card that is about as likely to win the trick as the best-valued one.

    `chances` has the cards that beat the trick so far, from low to high.
    """
    choice = max(chances, key=lambda card: _merit(known, card, chances[card]))
    return next(card for card in chances if chances[card] >= chances[choice] - AS_SAFE)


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
