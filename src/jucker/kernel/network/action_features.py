"""A network's output: each action is four traits, and its score is the sum of theirs.

So what is learnt of one card or call carries over to others like it. Number 0 is no trait.
"""

from itertools import accumulate

from jucker.kernel.backends.portable import portable
from jucker.kernel.network.canonical import (
    LANES,
    TRUMP_LANE,
    Frame,
    cards_above,
    framed,
    lane_of,
    own_cards,
    unseen_cards,
)
from jucker.kernel.network.state_features import lanes_in, place_of, takes_the_lead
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
from jucker.kernel.rules.state import State

TRAITS_EACH = 4
_LEAD, _WIN, _LOSE, _BURY, _GIVE, _USES = range(6)
_SIZES = {
    "action": k.UNDER + 1 - k.PASS,
    "card": _USES * RANKED_CARDS,
    "card's standing": _USES * 2 * 5 * 4,
    "suit's length": _USES * LANES * 4,
    "who can follow": 3 * 2 * 4 * 8,
    "trumps held": 2 * 7 * 16,
    "side suits": 2 * 7 * 5 * 5,
    "side losers": 2 * 2 * 16,
}
_ACTION, _CARD, _STANDING, _LENGTH, _FOLLOW, _TRUMPS, _SIDE, _LOSERS, TRAITS = accumulate(
    _SIZES.values(), initial=1
)

Traits = tuple[int, int, int, int]


@portable
def traits_of(state: State, frame: Frame, action: int) -> Traits:
    if action < k.PASS:
        return _card_traits(state, frame, action)
    if k.CALL <= action < k.DEFEND_ALONE:
        return _call_traits(state, frame, action)
    if action < k.UNDER:
        return _ACTION + action - k.PASS, 0, 0, 0
    cards, first = framed(frame, going_under(state.hand[state.turn], action)), _BURY * RANKED_CARDS
    first += _CARD
    return (
        _ACTION + k.UNDER - k.PASS,
        first + lowest(cards),
        first + lowest(cards & cards - 1),
        first + highest(cards),
    )


@portable
def _use_of(state: State, card: int) -> int:
    if state.phase != k.PLAY:
        return _GIVE if state.phase == k.GIVE else _BURY
    if not state.table:
        return _LEAD
    return _WIN if takes_the_lead(state, 1 << card) else _LOSE


@portable
def _card_traits(state: State, frame: Frame, action: int) -> Traits:
    use, card = _use_of(state, action), lowest(framed(frame, 1 << action))
    suit, lane = lane_with(card), lane_of(card)
    held, unseen = framed(frame, own_cards(state)) & suit, framed(frame, unseen_cards(state)) & suit
    kind = 2 * use + (lane == TRUMP_LANE)
    neighbours = 2 * (card != lowest(held)) + (card != highest(held))
    follow = 0
    if state.phase == k.PLAY:
        void = 0
        for seat in range(state.seats):
            void |= (state.voids[seat] >> action & 1) << place_of(state, seat)
        follow = _FOLLOW + 32 * kind + 8 * min(count(unseen), 3) + (void >> 1)
    return (
        _CARD + RANKED_CARDS * use + card,
        _STANDING + 20 * kind + 4 * min(cards_above(card, unseen), 4) + neighbours,
        _LENGTH + 4 * (LANES * use + lane) + min(count(held), 4) - 1,
        follow,
    )


@portable
def _call_traits(state: State, frame: Frame, action: int) -> Traits:
    alone, trump = divmod(action - k.CALL, 5)
    lane = trump if trump == NO_TRUMP else lowest(framed(frame, 1 << 8 * trump)) >> 3 & 3
    own = ranked(own_cards(state), trump)
    side, unseen = own & ~RANKED_TRUMPS, ranked(unseen_cards(state), trump)
    length = 7 * alone + count(own & RANKED_TRUMPS)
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
