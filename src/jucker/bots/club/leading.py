"""Choosing the card to lead to a trick."""

from jucker.bots.club.knowledge import Knowledge
from jucker.game.cards import NO_TRUMP, Card, bower

LONG_TRUMPS = 3
LAST_TRICKS = 2
TRUMPS_WORTH_DRAWING = 0.2
"""Leading trumps costs this side two, so the opponents must be likelier than this to have one."""
WINNERS_TO_CASH_AGAINST_LONER = 2

# Adjustments that `_lead_score` adds to a side suit's chance of winning the trick.
TOP_OF_ITS_SUIT = 0.5
PARTNERS_SUIT = 0.3
PARTNER_MAY_RUFF = 0.5
MAKES_A_VOID = 0.2
UNGUARDS_A_KING = -0.2
LENGTH_AT_NO_TRUMP = 0.1


def lead(known: Knowledge) -> Card:
    if not known.side_suits or _is_time_for_trumps(known):
        return _trump_to_lead(known)
    suits = list(known.side_suits.values())
    if known.must_stop_loner:
        return max(_suits_against_loner(known), key=lambda held: _lead_score(known, held))[-1]
    held = max(suits, key=lambda held: _lead_score(known, held))
    return held[-1] if _leads_high(known, held) else held[0]


def _trump_to_lead(known: Knowledge) -> Card:
    trumps = known.trumps
    # A bower shows a partner who called where it is, and saves the partner's own.
    to_the_maker = known.view.maker in known.allies and bower(trumps[-1], known.trump)
    high = to_the_maker or known.is_sure(trumps[-1]) or _leads_high(known, trumps)
    return trumps[-1] if high else trumps[0]


def _leads_high(known: Knowledge, held: list[Card]) -> bool:
    """Whether to lead a suit's top card. A low one is led only if an ally can try for the trick."""
    in_sequence = len(held) > 1 and known.above(held[-2]) == known.above(held[-1])
    return known.is_boss(held[-1]) or in_sequence or known.needs_every_trick or not known.allies


def _is_time_for_trumps(known: Knowledge) -> bool:
    view = known.view
    # At no-trump the joker is kept, since it wins back the lead whenever that is wanted.
    if not known.trumps or view.trump == NO_TRUMP:
        return False
    if not known.allies and _can_run_trumps(known):
        return True
    if known.chance_of_rival_trumps <= (TRUMPS_WORTH_DRAWING if known.allies else 0):
        return False
    if view.seat == view.maker:
        return _maker_draws_trumps(known)
    if view.maker in known.allies:
        return not known.trump_was_led or _top_trump_is_worth_cashing(known)
    return _defender_draws_trumps(known)


def _can_run_trumps(known: Knowledge) -> bool:
    """Whether every trump is a sure winner, with at most one side loser to follow.

    Cashing them all then costs nothing, and makes the others discard before the loser is led.
    """
    return all(map(known.is_sure, known.trumps)) and _side_losers(known) <= 1


def _maker_draws_trumps(known: Knowledge) -> bool:
    plays_for_march = known.tricks_wanted <= 0 and not known.allies
    if known.needs_every_trick or plays_for_march or _top_trump_is_worth_cashing(known):
        return True
    if len(known.trumps) >= LONG_TRUMPS:
        return True
    # A lone defender is long in trumps, so two that may lose are better kept for ruffing.
    if len(known.trumps) == 1 or known.view.board.lone_defender is not None:
        return False
    return not known.allies or (_has_side_winner(known) and not known.trump_was_led)


def _top_trump_is_worth_cashing(known: Knowledge) -> bool:
    """A last trump is kept to regain the lead, unless a side winner is ready to follow it."""
    ending = len(known.view.hand) <= LAST_TRICKS
    can_spare_it = len(known.trumps) > 1 or _has_side_winner(known) or ending
    return known.is_sure(known.trumps[-1]) and can_spare_it


def _defender_draws_trumps(known: Knowledge) -> bool:
    """Defenders keep their trumps for ruffing, unless drawing the maker's frees their winners."""
    if not known.is_sure(known.trumps[-1]):
        return known.needs_every_trick and not known.allies
    if known.needs_every_trick or not _side_losers(known):
        return True
    if known.view.rules.family == "buck" and known.trump_was_led:
        return True
    spares_allys_trumps = known.trump_was_led or not known.allies
    return _has_side_winner(known) and spares_allys_trumps


def _side_losers(known: Knowledge) -> int:
    return sum(not known.is_boss(card) for held in known.side_suits.values() for card in held)


def _has_side_winner(known: Knowledge) -> bool:
    return any(known.is_boss(held[-1]) for held in known.side_suits.values())


def _suits_against_loner(known: Knowledge) -> list[list[Card]]:
    """The suits to consider leading. One ace is kept for the last trick, but one of two is led."""
    suits = list(known.side_suits.values())
    winners = [held for held in suits if known.is_boss(held[-1])]
    if len(winners) >= WINNERS_TO_CASH_AGAINST_LONER:
        return winners
    return [held for held in suits if held not in winners] or suits


def _lead_score(known: Knowledge, held: list[Card]) -> float:
    """How good a side suit is to lead: mostly, the chance that this side takes the trick."""
    top, suit = held[-1], known.suit(held[-1])
    score = known.chance_stands(top, suit, known.rivals)
    if known.trump == NO_TRUMP:
        score += LENGTH_AT_NO_TRUMP * len(held)
    if known.is_boss(top):
        # A winner that is sure to be ruffed is no better than any other card.
        return score + TOP_OF_ITS_SUIT * (score > 0)
    if suit in known.suits_led_by(known.allies):
        score += PARTNERS_SUIT
    for ally in known.allies:
        score += PARTNER_MAY_RUFF * known.chance_ruffs(ally, suit, known.unseen_in(known.trump))
    if len(held) == 1 and known.trumps:
        score += MAKES_A_VOID
    if len(known.above(top)) == 1 and not _leads_high(known, held):
        score += UNGUARDS_A_KING
    return score
