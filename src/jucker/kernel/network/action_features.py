"""The network's output encoding: each action is described by up to eight *action features*.

An action's vector is the sum of its features' rows in an embedding table, and its logit is the dot
product of that vector with the last hidden layer. So what is learnt of one card or call carries
over to others like it. Index 0 is padding, for an action with fewer features.

Blocks are numbered as in `state_features`, and likewise one can be added at the end.
"""

from itertools import accumulate

from jucker.kernel.backends.portable import portable
from jucker.kernel.network.canonical import (
    LANES,
    TRUMP_LANE,
    SuitMap,
    canonical,
    cards_above,
    lane_of,
    own_cards,
    unseen_cards,
)
from jucker.kernel.network.state_features import beats_trick, lanes_in, place_of
from jucker.kernel.network.tactics import (
    LEAD,
    LOSE,
    PLAY_USES,
    TACTICS_BLOCKS,
    WIN,
    Outlook,
    tactics_of,
)
from jucker.kernel.rules import state as k
from jucker.kernel.rules.cards import (
    ACES,
    NO_TRUMP,
    RANKED_CARDS,
    RANKED_LEFT,
    RANKED_TRUMPS,
    count,
    highest,
    lane_with,
    lowest,
    ranked,
)
from jucker.kernel.rules.legal_actions import going_under
from jucker.kernel.rules.state import DealState

FEATURES_PER_ACTION = 8
_BURY, _GIVE, _USES = range(PLAY_USES, PLAY_USES + 3)
"""A card's *use* is one of those in the play (see `tactics`), or to be discarded or given."""
_BLOCKS = {
    # An action that is not a card. A call names its suit by canonical lane.
    "action": k.UNDER + 1 - k.PASS,
    # The use, by the canonical card.
    "card": _USES * RANKED_CARDS,
    # The use, by whether it is a trump, by the unseen cards above it, by whether the hand has a
    # lower and a higher card of its suit.
    "card's standing": _USES * 2 * 5 * 4,
    # The use, by the lane, by the cards held in it.
    "suit's length": _USES * LANES * 4,
    # One of the three uses in play, by whether it is a trump, by the unseen cards of its suit, by
    # a bit for each other place that is void in that suit.
    "who can follow": 3 * 2 * 4 * 8,
    # Whether the call is alone, by the number of trumps, by a bit each for the ace, the bowers
    # and the joker.
    "trumps held": 2 * 7 * 16,
    # Whether it is alone, by the number of trumps, by the side aces, by the side suits held.
    "side suits": 2 * 7 * 5 * 5,
    # Whether it is alone, by whether it is no trump, by the unseen cards above each side card,
    # counting up to three for each.
    "side losers": 2 * 2 * 16,
}
_ACTION, _CARD, _STANDING, _LENGTH, _FOLLOW, _TRUMPS, _SIDE, _LOSERS, _TACTICS = accumulate(
    _BLOCKS.values(), initial=1
)
ACTION_BLOCKS = _BLOCKS | TACTICS_BLOCKS
ACTION_FEATURES = 1 + sum(ACTION_BLOCKS.values())

_Four = tuple[int, int, int, int]


@portable
def features_of_action(
    state: DealState, suit_map: SuitMap, outlook: Outlook, action: int
) -> tuple[int, ...]:
    tactics = (0, 0, 0, 0)
    if action >= k.PASS:
        return _other_features(state, suit_map, action) + tactics
    use, card = _use_of(state, action), lowest(canonical(suit_map, 1 << action))
    if state.phase == k.PLAY:
        tactics = tactics_of(outlook, card, use, count(state.table), _TACTICS)
    return _card_features(state, suit_map, action, card, use) + tactics


@portable
def _other_features(state: DealState, suit_map: SuitMap, action: int) -> _Four:
    """Describes an action that is no card. Going under is the action and its three cards."""
    if k.CALL <= action < k.DEFEND_ALONE:
        return _call_features(state, suit_map, action)
    if action < k.UNDER:
        return _ACTION + action - k.PASS, 0, 0, 0
    cards = canonical(suit_map, going_under(state.hand[state.turn], action))
    first = _CARD + _BURY * RANKED_CARDS
    return (
        _ACTION + k.UNDER - k.PASS,
        first + lowest(cards),
        first + lowest(cards & cards - 1),
        first + highest(cards),
    )


@portable
def _use_of(state: DealState, card: int) -> int:
    if state.phase != k.PLAY:
        return _GIVE if state.phase == k.GIVE else _BURY
    if not state.table:
        return LEAD
    return WIN if beats_trick(state, 1 << card) else LOSE


@portable
def _card_features(state: DealState, suit_map: SuitMap, action: int, card: int, use: int) -> _Four:
    """Describes a card: which it is, how high it stands, its suit's length, and who can follow."""
    suit, lane = lane_with(card), lane_of(card)
    held = canonical(suit_map, own_cards(state)) & suit
    unseen = canonical(suit_map, unseen_cards(state)) & suit
    kind = 2 * use + (lane == TRUMP_LANE)
    neighbours = 2 * (card != lowest(held)) + (card != highest(held))
    follow = 0
    if state.phase == k.PLAY:
        void = 0
        for seat in range(state.seats):
            void |= (state.voids[seat] >> action & 1) << place_of(state, seat)
        # The shift drops place 0, which is the seat itself.
        follow = _FOLLOW + 32 * kind + 8 * min(count(unseen), 3) + (void >> 1)
    return (
        _CARD + RANKED_CARDS * use + card,
        _STANDING + 20 * kind + 4 * min(cards_above(card, unseen), 4) + neighbours,
        _LENGTH + 4 * (LANES * use + lane) + min(count(held), 4) - 1,
        follow,
    )


@portable
def _call_features(state: DealState, suit_map: SuitMap, action: int) -> _Four:
    """Describes a call by the hand that it would make: its trumps, side aces and losers."""
    alone, trump = divmod(action - k.CALL, 5)
    # The suit's seven shows its lane. `& 3` folds the trump lane onto lane 0, its printed suit.
    lane = trump if trump == NO_TRUMP else lowest(canonical(suit_map, 1 << 8 * trump)) >> 3 & 3
    own = ranked(own_cards(state), trump)
    side, unseen = own & ~RANKED_TRUMPS, ranked(unseen_cards(state), trump)
    length = 7 * alone + count(own & RANKED_TRUMPS)
    # The trump ace lies just below the left bower, so this keeps the top four trumps.
    honours = own >> RANKED_LEFT - 1
    aces, suits = count(side & ACES), count(lanes_in(side))
    losers = 0
    while side:
        losers += min(cards_above(lowest(side), unseen), 3)
        side &= side - 1
    return (
        _ACTION + k.CALL - k.PASS + 5 * alone + lane,
        _TRUMPS + 16 * length + honours,
        _SIDE + 25 * length + 5 * aces + suits,
        _LOSERS + 32 * alone + 16 * (trump == NO_TRUMP) + min(losers, 15),
    )
