"""The two rounds of calling: when to pass, call, go alone, go under or claim a redeal."""

from typing import NamedTuple

from jucker.bots.club.call_evaluation import (
    USUAL_DECK,
    CandidateCall,
    call_distribution,
    evaluate_call,
    next_or_cross_sign,
)
from jucker.bots.club.hand_evaluation import evaluator_for, without
from jucker.bots.club.score_heuristic import (
    mean_points,
    points_needed,
    typical_deal,
    win_probability,
)
from jucker.bots.fixed_deals import is_decided, lead
from jucker.bots.hands import side_aces, trumps_in
from jucker.bots.score_dominance import pass_discount, undominated, worst_euchre
from jucker.game import actions
from jucker.game.actions import PASS, REDEAL, Action
from jucker.game.board import Phase
from jucker.game.cards import NO_TRUMP, SUITS, suit_of
from jucker.game.rules import Rules
from jucker.game.scoring import EUCHRE_POINTS, LONE_POINTS, MADE_POINTS
from jucker.game.view import View

POINTS_WORTH_KEEPING = 35.0
"""A suit with this point count may be called later, so its trumps are kept when going under."""
FEWEST_TRUMPS = 2
LONG_TRUMPS = 3
MIN_LONE_MARCH_CHANCE = 0.23
"""The lowest chance of taking all five tricks at which the bot goes alone, for the usual points."""
MIN_LONE_MARCH_CHANCE_WITH_SHORT_TRUMPS = 0.45
VALUE_SPAN = 5
"""`call_values` measures a point over so many points won and lost, which spans any deal."""


class _Thresholds(NamedTuple):
    """The point count at which a call is as good as a pass, when the score is level.

    Each round has one for each seat, from the dealer's left to the dealer.
    """

    first_round: tuple[float, ...]
    second_round: tuple[float, ...]


PARTNERSHIP_THRESHOLDS = _Thresholds((39, 35, 41, 30), (33, 34, 32, 37))
THREE_PLAYER_THRESHOLDS = _Thresholds((44, 46, 37), (46, 50, 46))
TWO_PLAYER_THRESHOLDS = _Thresholds((36, 19), (28, 35))
BUCK_THRESHOLDS = _Thresholds((42, 42, 42, 42), (47, 47, 47, 47))

# Adjustments to the threshold, in points.
LENGTH_ADJUSTMENT = 4.0
"""Long trumps lower the threshold: unlike bowers and aces, they win only if this seat calls."""
OFF_JACK_ADJUSTMENT = 3.0
"""A jack of the other colour raises the threshold: it is a bower if someone calls that colour."""
NEXT_OR_CROSS_ADJUSTMENT = 4.0
"""In round 2, how far the threshold moves for a suit that is right or wrong for this seat.

A suit that is wrong for this seat is one that the next seat is waiting to call.
"""
DECENT_OTHER_SUIT = 31.0
WAITING_SHARE = 0.5
"""In round 1, the share of another suit's points above `DECENT_OTHER_SUIT` that is added."""
MAX_WAITING_ADJUSTMENT = 6.0


def call_or_pass(view: View) -> Action:
    best = max(_candidates(view), key=lambda hand: hand.points, default=None)
    call = _call(view, best) if best else PASS
    if call == PASS and REDEAL in view.legal:
        return REDEAL
    return _going_under(view, call) or call


def call_values(view: View) -> dict[Action, float]:
    """What each legal call and a pass do for the chance of a classic game, counted in points."""
    hands = _candidates(view)
    best = max(hands, key=lambda hand: hand.points, default=None)
    if best is None:
        return {PASS: 0.0}
    chances = {PASS: _chance_by_passing(view, best)}
    for hand in hands:
        for alone in (False, True):
            if (call := actions.call(hand.suit, alone)) in view.legal:
                chances[call] = _chance_by_calling(view, hand, alone)
    won, lost = (win_probability(view, {points: 1}) for points in (VALUE_SPAN, -VALUE_SPAN))
    point = (won - lost) / (2 * VALUE_SPAN)
    return {action: chance / point for action, chance in chances.items()}


def _candidates(view: View) -> list[CandidateCall]:
    suits = dict.fromkeys(action.suit for action in view.legal if action.suit)
    return [evaluate_call(view, suit) for suit in suits]


def _call(view: View, hand: CandidateCall) -> Action:
    if view.rules.family == "buck":
        is_safe = view.deals_left == 1 and lead(view) > view.rules.hand_size
        is_strong = hand.points >= _call_threshold(view, hand)
        return actions.call(hand.suit) if is_strong and not is_safe else PASS
    call = actions.call(hand.suit, alone=_goes_alone(view, hand))
    if PASS not in view.legal or _blocks(view, hand):
        return call
    # On a last deal a euchre may cost nothing, and then any hand will do.
    if hand.trumps < FEWEST_TRUMPS and hand.suit != NO_TRUMP and view.deals_left != 1:
        return PASS
    is_better = _chance_by_calling(view, hand, call.alone) > _chance_by_passing(view, hand)
    return call if is_better else PASS


def _chance_by_calling(view: View, hand: CandidateCall, alone: bool) -> float:
    results = call_distribution(view.rules, hand, alone)
    euchred = min(results)
    # Defenders whom a plain euchre does not save will defend alone, if they may.
    if view.deals_left == 1 and lead(view) + euchred > 0:
        results[-worst_euchre(view.rules, alone)] = results.pop(euchred)
    return win_probability(view, results)


def _chance_by_passing(view: View, hand: CandidateCall) -> float:
    # On average a pass scores as much as a call at the threshold. Its points are distributed
    # differently, though, and that matters near the end of the game.
    rules, threshold = view.rules, _call_threshold(view, hand)
    at_threshold = call_distribution(rules, hand._replace(points=threshold), alone=False)
    # A last deal turns on whether a lead can be lost at all, so it needs the true top score.
    has_no_loners = view.deals_left and not rules.partnerships
    top_score = rules.march_points if has_no_loners else rules.lone_points
    passing = typical_deal(mean_points(at_threshold), top_score)
    return win_probability(view, passing) * pass_discount(view)


def _goes_alone(view: View, hand: CandidateCall) -> bool:
    rules = view.rules
    if actions.call(hand.suit) not in view.legal:
        return True
    if not rules.partnerships:
        return False
    gains = _chance_by_calling(view, hand, True) > _chance_by_calling(view, hand, False)
    if view.deals_left == 1 and not is_decided(view):
        return undominated(view, actions.call(hand.suit, gains)).alone
    if not view.deals_left and points_needed(view)[0] <= rules.march_points:
        return False
    # A larger pack leaves the bowers in the kitty so often that long trumps are enough.
    if not hand.has_top_trump and hand.suit != NO_TRUMP and rules.deck == USUAL_DECK:
        return False
    is_short = hand.trumps <= FEWEST_TRUMPS
    min_chance = MIN_LONE_MARCH_CHANCE_WITH_SHORT_TRUMPS if is_short else MIN_LONE_MARCH_CHANCE
    return gains and _usual_march_chance(rules, hand) >= min_chance


def _usual_march_chance(rules: Rules, hand: CandidateCall) -> float:
    """The chance of a lone march that would pay as well if loners had their usual points."""
    alone = call_distribution(rules, hand, alone=True)
    usual_prize = LONE_POINTS - MADE_POINTS
    prize = (rules.lone_points - MADE_POINTS) / usual_prize
    extra_cost = (rules.lone_euchre_points - EUCHRE_POINTS) / usual_prize
    return alone[rules.lone_points] * prize - alone.get(-rules.lone_euchre_points, 0) * extra_cost


def _blocks(view: View, hand: CandidateCall) -> bool:
    """Whether to order up at 9 against 6 or 7, risking a euchre to rule out a lone march.

    It pays only from first seat, with nothing in the hand that could stop a loner.
    """
    rules = view.rules
    ours, theirs = points_needed(view)
    first_to_speak = view.phase is Phase.ORDER and view.seat == rules.left_of(view.dealer)
    at_risk = (
        rules.partnerships and ours == MADE_POINTS and EUCHRE_POINTS < theirs <= rules.lone_points
    )
    if not (first_to_speak and at_risk) or rules.defend_alone == "always":
        return False
    has_stopper = evaluator_for(view, hand.suit).has_sure_trick(view.hand)
    return not (has_stopper or side_aces(view.hand, hand.suit))


def _going_under(view: View, call: Action) -> Action | None:
    """The swap to make, if any. Three low cards go under unless the hand needs them as trumps."""
    swaps = [action for action in view.legal if action.verb == "under"]
    if not swaps:
        return None
    suit = call.suit or max(SUITS, key=lambda suit: evaluator_for(view, suit).points(view.hand))
    evaluator = evaluator_for(view, suit)
    swap = max(swaps, key=lambda swap: evaluator.points(without(view.hand, *swap.cards)))
    worth_keeping = call != PASS or evaluator.points(view.hand) >= POINTS_WORTH_KEEPING
    return None if worth_keeping and trumps_in(swap.cards, suit) else swap


def _call_threshold(view: View, hand: CandidateCall) -> float:
    """The point count that this seat needs for a call, when the score is level."""
    thresholds = _thresholds_for(view.rules)
    place = (view.seat - view.dealer - 1) % view.rules.seats
    if view.phase is Phase.ORDER:
        return (
            thresholds.first_round[place]
            + _defence_adjustment(view, hand)
            + _waiting_adjustment(view, hand)
        )
    threshold = thresholds.second_round[place]
    if view.seat == view.dealer:
        return threshold
    return (
        threshold
        + _defence_adjustment(view, hand)
        - NEXT_OR_CROSS_ADJUSTMENT * next_or_cross_sign(view, hand.suit)
    )


def _thresholds_for(rules: Rules) -> _Thresholds:
    if rules.family == "buck":
        return BUCK_THRESHOLDS
    by_seats = {2: TWO_PLAYER_THRESHOLDS, 3: THREE_PLAYER_THRESHOLDS, 4: PARTNERSHIP_THRESHOLDS}
    return by_seats[rules.seats]


def _defence_adjustment(view: View, hand: CandidateCall) -> float:
    """The adjustment for defence: a hand that would defend well has less reason to call."""
    if hand.suit == NO_TRUMP or view.rules.family == "buck":
        return 0
    jacks = sum(card[0] == "J" and suit_of(card, hand.suit) != hand.suit for card in view.hand)
    for_length = -LENGTH_ADJUSTMENT if hand.trumps >= LONG_TRUMPS else LENGTH_ADJUSTMENT
    return OFF_JACK_ADJUSTMENT * jacks + for_length / 2


def _waiting_adjustment(view: View, hand: CandidateCall) -> float:
    """The adjustment for a good second suit, which may be worth waiting for round 2 to call."""
    other = max(evaluator_for(view, suit).points(view.hand) for suit in SUITS if suit != hand.suit)
    waiting = WAITING_SHARE * max(other - DECENT_OTHER_SUIT, 0)
    # Only the first seat can count on a second turn, if the dealer turns the upcard down.
    has_better_call = view.seat == view.rules.left_of(view.dealer) and other > hand.points
    return waiting if has_better_call else min(waiting, MAX_WAITING_ADJUSTMENT)
