"""Par: the count at which a call is as good as a pass, when the score is level."""

from typing import NamedTuple

from jucker.bots.club.prospects import Prospect, suits_the_seat
from jucker.bots.club.strength import scale_for
from jucker.game.board import Phase
from jucker.game.cards import NO_TRUMP, SUITS, suit_of
from jucker.game.rules import Rules
from jucker.game.view import View


class Pars(NamedTuple):
    """The point count at which a call is as good as a pass, when the score is level.

    Each round has one for each seat, from the dealer's left to the dealer.
    """

    first_round: tuple[float, ...]
    second_round: tuple[float, ...]


PARTNERSHIP = Pars((39, 35, 41, 30), (33, 34, 32, 37))
THREE_PLAYERS = Pars((44, 46, 37), (46, 50, 46))
TWO_PLAYERS = Pars((36, 19), (28, 35))
BUCK = Pars((42, 42, 42, 42), (47, 47, 47, 47))

LONG_TRUMPS = 3
LENGTH = 4.0
"""Long trumps lower the threshold: unlike bowers and aces, they win only if this seat calls."""
STRAY_JACK = 3.0
"""A jack of the other colour raises the threshold: it is a bower if someone calls that colour."""
NEXT_OR_CROSS = 4.0
"""In round 2, how far the threshold moves for a suit that is right or wrong for this seat.

A suit that is wrong for this seat is one that the next seat is waiting to call.
"""
DECENT_OTHER_SUIT = 31.0
WAITING_SHARE = 0.5
"""In round 1, the share of another suit's points above `DECENT_OTHER_SUIT` that is added."""
MOST_FOR_WAITING = 6.0


def par_for(view: View, hand: Prospect) -> float:
    """The point count that this seat needs for a call, when the score is level."""
    pars = _pars(view.rules)
    place = (view.seat - view.dealer - 1) % view.rules.seats
    if view.phase is Phase.ORDER:
        return pars.first_round[place] + _for_defence(view, hand) + _for_waiting(view, hand)
    par = pars.second_round[place]
    if view.seat == view.dealer:
        return par
    return par + _for_defence(view, hand) - NEXT_OR_CROSS * suits_the_seat(view, hand.suit)


def _pars(rules: Rules) -> Pars:
    if rules.family == "buck":
        return BUCK
    return {2: TWO_PLAYERS, 3: THREE_PLAYERS, 4: PARTNERSHIP}[rules.seats]


def _for_defence(view: View, hand: Prospect) -> float:
    """The adjustment for defence: a hand that would defend well has less reason to call."""
    if hand.suit == NO_TRUMP or view.rules.family == "buck":
        return 0
    jacks = sum(card[0] == "J" and suit_of(card, hand.suit) != hand.suit for card in view.hand)
    return STRAY_JACK * jacks + (-LENGTH if hand.trumps >= LONG_TRUMPS else LENGTH) / 2


def _for_waiting(view: View, hand: Prospect) -> float:
    """The adjustment for a good second suit, which may be worth waiting for round 2 to call."""
    other = max(scale_for(view, suit).points(view.hand) for suit in SUITS if suit != hand.suit)
    waiting = WAITING_SHARE * max(other - DECENT_OTHER_SUIT, 0)
    # Only the first seat can count on a second turn, if the dealer turns the upcard down.
    has_better_call = view.seat == view.rules.left_of(view.dealer) and other > hand.points
    return waiting if has_better_call else min(waiting, MOST_FOR_WAITING)
