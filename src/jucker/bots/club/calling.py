"""The two rounds of calling: pass, call or go alone, and the claims of a poor hand."""

from jucker.bots.club.chances import chance_of_game, mean_points, points_needed, typical_deal
from jucker.bots.club.pars import par_for
from jucker.bots.club.prospects import USUAL_DECK, Prospect, outlook_of_call, prospect
from jucker.bots.club.strength import scale_for, without
from jucker.bots.hands import side_aces, trumps_in
from jucker.game import actions
from jucker.game.actions import PASS, REDEAL, Action
from jucker.game.board import Phase
from jucker.game.cards import NO_TRUMP, SUITS
from jucker.game.scoring import EUCHRE_POINTS, LONE_POINTS, MADE_POINTS
from jucker.game.view import View

POINTS_WORTH_KEEPING = 35.0
"""A suit with this point count may be called later, so its trumps are kept when going under."""
FEWEST_TRUMPS = 2
LEAST_HOPE_OF_LONE_MARCH = 0.23
"""The lowest chance of taking all five tricks at which the bot goes alone."""
LEAST_HOPE_WITH_SHORT_TRUMPS = 0.45


def call_or_pass(view: View) -> Action:
    suits = dict.fromkeys(action.suit for action in view.legal if action.suit)
    best = max((prospect(view, suit) for suit in suits), key=lambda hand: hand.points, default=None)
    call = _call(view, best) if best else PASS
    if call == PASS and REDEAL in view.legal:
        return REDEAL
    return _going_under(view, call) or call


def _call(view: View, hand: Prospect) -> Action:
    if view.rules.family == "buck":
        return actions.call(hand.suit) if hand.points >= par_for(view, hand) else PASS
    call = actions.call(hand.suit, alone=_goes_alone(view, hand))
    if PASS not in view.legal or _blocks(view, hand):
        return call
    if hand.trumps < FEWEST_TRUMPS and hand.suit != NO_TRUMP:
        return PASS
    # On average a pass scores as much as a call at the threshold. Its points are distributed
    # differently, though, and that matters near the end of the game.
    par = par_for(view, hand)
    at_par = outlook_of_call(view.rules, hand._replace(points=par), alone=False)
    passing = chance_of_game(view, typical_deal(mean_points(at_par)))
    calling = chance_of_game(view, outlook_of_call(view.rules, hand, call.alone))
    return call if calling > passing else PASS


def _goes_alone(view: View, hand: Prospect) -> bool:
    rules = view.rules
    if actions.call(hand.suit) not in view.legal:
        return True
    if not rules.partnerships or points_needed(view)[0] <= rules.march_points:
        return False
    # A larger pack leaves the bowers in the kitty so often that long trumps are enough.
    if not hand.has_top_trump and hand.suit != NO_TRUMP and rules.deck == USUAL_DECK:
        return False
    alone, together = (outlook_of_call(rules, hand, alone) for alone in (True, False))
    is_short = hand.trumps <= FEWEST_TRUMPS
    least_hope = LEAST_HOPE_WITH_SHORT_TRUMPS if is_short else LEAST_HOPE_OF_LONE_MARCH
    if alone[LONE_POINTS] < least_hope:
        return False
    return chance_of_game(view, alone) > chance_of_game(view, together)


def _blocks(view: View, hand: Prospect) -> bool:
    """Whether to order up at 9 against 6 or 7, risking a euchre to rule out a lone march.

    It pays only from first seat, with nothing in the hand that could stop a loner.
    """
    rules = view.rules
    ours, theirs = points_needed(view)
    first_to_speak = view.phase is Phase.ORDER and view.seat == rules.left_of(view.dealer)
    at_risk = rules.partnerships and ours == MADE_POINTS and EUCHRE_POINTS < theirs <= LONE_POINTS
    if not (first_to_speak and at_risk) or rules.defend_alone == "always":
        return False
    has_stopper = scale_for(view, hand.suit).has_sure_trick(view.hand)
    return not (has_stopper or side_aces(view.hand, hand.suit))


def _going_under(view: View, call: Action) -> Action | None:
    """The swap to make, if any. Three low cards go under unless the hand needs them as trumps."""
    swaps = [action for action in view.legal if action.verb == "under"]
    if not swaps:
        return None
    suit = call.suit or max(SUITS, key=lambda suit: scale_for(view, suit).points(view.hand))
    scale = scale_for(view, suit)
    swap = max(swaps, key=lambda swap: scale.points(without(view.hand, *swap.cards)))
    worth_keeping = call != PASS or scale.points(view.hand) >= POINTS_WORTH_KEEPING
    return None if worth_keeping and trumps_in(swap.cards, suit) else swap
