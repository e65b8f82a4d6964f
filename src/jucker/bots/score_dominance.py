"""Choices that the score alone settles, whatever the hand, under the house rules for scoring.

Going alone is *dominated* when a march with the partner does as well, and calling with the partner
is when even a march loses the game. The moon, defending alone and staying in are much the same.
A pass is dominated when a call wins the game even if it is euchred.
"""

from jucker.bots.fixed_deals import chance_after_gain, is_decided, lead
from jucker.bots.hands import trumps_in
from jucker.game import actions
from jucker.game.actions import DEFEND_ALONE, DROP, MOON, PASS, STAY, Action
from jucker.game.board import Phase
from jucker.game.rules import Rules
from jucker.game.scoring import BUCK_PENALTY, EUCHRE_POINTS, LONE_POINTS, MOON_POINTS
from jucker.game.view import View

MISSED_BLOCK = 0.25
"""The chance allowed for an opponent overlooking a call that cannot lose."""


def undominated(view: View, action: Action) -> Action:
    """Returns the action, or else its bolder or safer counterpart if the score calls for that."""
    rules = view.rules
    euchre_points = _euchre_points(rules, view.alone)
    if action == DEFEND_ALONE and euchre_points == LONE_POINTS:
        return PASS
    if view.deals_left is None or is_decided(view):
        return action
    choice = action
    if action.suit and view.phase is not Phase.DECLARE:
        calls = actions.call(action.suit), actions.call(action.suit, alone=True)
        choice = _settled(view, *calls, rules.march_points, rules.lone_points) or action
    elif view.phase in (Phase.ORDER, Phase.NAME):
        choice = _call_that_cannot_lose(view) or action
    elif action.verb == "bid":
        lowest = next(one for one in view.legal if one.verb == "bid")
        modest = lowest if action == MOON else action
        choice = _settled(view, modest, MOON, rules.hand_size, MOON_POINTS) or action
    elif view.phase is Phase.DEFEND:
        # The first defender to be asked may leave it to the partner.
        if action == DEFEND_ALONE or rules.left_of(view.seat) == view.maker:
            choice = _settled(view, PASS, DEFEND_ALONE, euchre_points, LONE_POINTS) or action
    elif view.phase is Phase.STAY and view.deals_left == 1:
        choice = _settled_in_buck(view) or action
    return choice if choice in view.legal else action


def pass_discount(view: View) -> float:
    """Returns the share of its usual chance that a pass keeps, as the next seat may then block.

    The networks and `club`'s typical deal do not foresee a call that wins even if it is euchred.
    """
    rules = view.rules
    is_last_call = view.phase is Phase.NAME and view.seat == view.dealer
    is_calling = view.phase in (Phase.ORDER, Phase.NAME) and not is_last_call
    if not (view.deals_left and rules.partnerships and is_calling) or is_decided(view):
        return 1.0
    return 1.0 if chance_after_gain(view, worst_euchre(rules, alone=False)) else MISSED_BLOCK


def worst_euchre(rules: Rules, alone: bool) -> int:
    """Returns the most that a call can give away."""
    return LONE_POINTS if rules.allows_lone_defence(alone) else _euchre_points(rules, alone)


def _settled(
    view: View, modest: Action, bold: Action, modest_gain: int, bold_gain: int
) -> Action | None:
    """Compares two actions by the most that each can gain. None if the hand must decide."""
    modest_chance, bold_chance = (chance_after_gain(view, g) for g in (modest_gain, bold_gain))
    if bold_chance <= modest_chance:
        return modest
    return None if modest_chance else bold


def _call_that_cannot_lose(view: View) -> Action | None:
    if view.rules.family != "classic":
        return None
    calls = [
        call
        for call in view.legal
        if call.suit and chance_after_gain(view, -worst_euchre(view.rules, call.alone)) == 1
    ]
    return max(calls, key=lambda call: len(trumps_in(view.hand, call.suit)), default=None)


def _euchre_points(rules: Rules, alone: bool) -> int:
    return rules.lone_euchre_points if alone else EUCHRE_POINTS


def _settled_in_buck(view: View) -> Action | None:
    """Dropping scores nothing, while the others move by five points at most."""
    if lead(view) > view.rules.hand_size:
        return DROP
    return STAY if lead(view) < -BUCK_PENALTY else None
