"""A network's input: the numbers of the facts that hold for the seat on turn.

Seats count from the seat on turn, and cards are framed (see `sight`). There are facts for the
rules and for every phase, so one layout serves all presets. Number 0 is no fact.
"""

from collections.abc import MutableSequence
from itertools import accumulate

from jucker.kernel.backends.portable import portable
from jucker.kernel.network.canonical import (
    LANES,
    Frame,
    all_played,
    cards_above,
    framed,
    lane_of,
    own_cards,
    unseen_cards,
    upcard_is_live,
)
from jucker.kernel.rules import state as k
from jucker.kernel.rules.cards import (
    JOKER,
    LANE,
    NO_TRUMP,
    NONE,
    RANKED_CARDS,
    count,
    lane_with,
    lowest,
    ranked,
    trumps,
)
from jucker.kernel.rules.legal_actions import legal_plays
from jucker.kernel.rules.scoring import side_of, team_of, tricks_of
from jucker.kernel.rules.state import State

MOST_FACTS = 96
_NEED_STEPS = 16
_SIZES = {
    "phase and dealer": 10 * 4,
    "rules": k.SWITCHES + 8,
    "need": 4 * _NEED_STEPS,
    "contract": 4 * 4 * 4,
    "seat": 4 * 12,
    "upcard": 6 * RANKED_CARDS,
    "own card": 3 * RANKED_CARDS,
    "own card's standing": LANES * 6,
    "suit's shape": LANES * 5 * 8,
    "buried": RANKED_CARDS,
    "played": 4 * RANKED_CARDS,
    "on the table": 4 * RANKED_CARDS,
    "led": 4 * LANES,
    "void": 4 * LANES,
    "tricks": 2 * 7 * 7,
    "trick": LANES * 4 * 4,
    "best card": 2 * 4 * 2 * 2,
}
(
    _PHASE,
    _RULES,
    _NEED,
    _CONTRACT,
    _SEAT,
    _UPCARD,
    _OWN,
    _STANDING,
    _SHAPE,
    _BURIED,
    _PLAYED,
    _TABLE,
    _LED,
    _VOID,
    _TRICKS,
    _TRICK,
    _BEST,
    FACTS,
) = accumulate(_SIZES.values(), initial=1)

Facts = MutableSequence[int]


@portable
def place_of(state: State, seat: int) -> int:
    """0 for the seat on turn, 1 for the one to its left, and so on."""
    return seat - state.turn if seat >= state.turn else seat - state.turn + state.seats


@portable
def write_facts(state: State, frame: Frame, facts: Facts) -> int:
    """Gives their number."""
    end = _write_setting(state, frame, facts)
    end = _write_hand(state, frame, facts, end)
    return _write_play(state, frame, facts, end) if state.phase == k.PLAY else end


@portable
def _add_each(facts: Facts, end: int, first: int, bits: int) -> int:
    while bits:
        facts[end] = first + lowest(bits)
        bits &= bits - 1
        end += 1
    return end


@portable
def _write_setting(state: State, frame: Frame, facts: Facts) -> int:
    dealer = place_of(state, state.dealer)
    facts[0] = _PHASE + 4 * state.phase + dealer
    end = _add_each(facts, 1, _RULES, state.switches | _kind_of_game(state) << k.SWITCHES)
    for place in range(state.sides):
        need = max(1, state.need[side_of(state, (state.turn + place) % state.seats)])
        step = need - 1 if need <= 10 else min(10 + (need - 11) // 4, _NEED_STEPS - 1)
        facts[end] = _NEED + _NEED_STEPS * place + step
        end += 1
    if state.maker != NONE:
        call = 2 * state.ordered_up + state.alone
        facts[end] = _CONTRACT + 16 * place_of(state, state.maker) + 4 * dealer + call
        end += 1
    for seat in range(state.seats):
        end = _add_each(facts, end, _SEAT + 12 * place_of(state, seat), _doings(state, seat))
    if state.upcard != NONE:
        where = dealer if upcard_is_live(state) else 4
        if all_played(state) >> state.upcard & 1:
            where = 5
        end = _add_each(
            facts, end, _UPCARD + RANKED_CARDS * where, framed(frame, 1 << state.upcard)
        )
    return end


@portable
def _kind_of_game(state: State) -> int:
    """A bit for each way in which it is unlike a standard game with a trump suit."""
    return (
        state.pack & 3
        | (state.pack >> JOKER) << 2
        | 1 << 2 + state.family & 0b11000
        | 1 << 3 + state.seats & 0b1100000
        | (state.trump == NO_TRUMP) << 7
    )


@portable
def _doings(state: State, seat: int) -> int:
    bits = (
        (1 - (state.active >> seat & 1))
        | (state.swapped >> seat & 1) << 1
        | (state.swapped >> 4 + seat & 1) << 2
    )
    if state.last_bid[seat] >= k.FIRST_BID:
        bits |= 8 << state.last_bid[seat] - k.FIRST_BID
    if state.family == k.BUCK:
        bits |= 0x80 << min(state.won >> 8 * seat & 0xFF, 4) & 0xF00
    return bits


@portable
def _write_hand(state: State, frame: Frame, facts: Facts, end: int) -> int:
    own, unseen = framed(frame, own_cards(state)), framed(frame, unseen_cards(state))
    stage = 2 if state.phase == k.PLAY else 1 if state.phase == k.NAME else 0
    end = _add_each(facts, end, _OWN + RANKED_CARDS * stage, own)
    end = _add_each(facts, end, _BURIED, framed(frame, state.buried[state.turn]))
    if state.phase == k.NAME:
        return end
    for lane in range(0 if frame.trump == NO_TRUMP else 1, LANES):
        suit = lane_with(8 * lane)
        held, out = min(count(own & suit), 4), min(count(unseen & suit), 7)
        facts[end] = _SHAPE + 40 * lane + 8 * held + out
        end += 1
    while own:
        card = lowest(own)
        facts[end] = _STANDING + 6 * lane_of(card) + min(cards_above(card, unseen), 5)
        own &= own - 1
        end += 1
    return end


@portable
def lanes_in(framed_cards: int) -> int:
    """A bit for each lane that holds any."""
    lanes = int(framed_cards >> 32 != 0) << 4
    for lane in range(4):
        lanes |= (framed_cards >> 8 * lane & LANE != 0) << lane
    return lanes


@portable
def _write_play(state: State, frame: Frame, facts: Facts, end: int) -> int:
    for seat in range(state.seats):
        place, played = place_of(state, seat), state.played[seat]
        if played:
            first = RANKED_CARDS * place
            end = _add_each(facts, end, _PLAYED + first, framed(frame, played & ~state.table))
            end = _add_each(facts, end, _TABLE + first, framed(frame, played & state.table))
            first = LANES * place
            end = _add_each(facts, end, _LED + first, lanes_in(framed(frame, state.leads[seat])))
            end = _add_each(facts, end, _VOID + first, lanes_in(framed(frame, state.voids[seat])))
    team = team_of(state, state.turn)
    makes = state.maker != NONE and team >> state.maker & 1 == 1
    ours, theirs = tricks_of(state.won, team), tricks_of(state.won, ~team)
    facts[end] = _TRICKS + 49 * makes + 7 * ours + theirs
    if not state.table:
        return end + 1
    led, best = lane_of(lowest(framed(frame, state.suit_led))), lowest(framed(frame, state.best))
    facts[end + 1] = _TRICK + 16 * led + 4 * count(state.table) + place_of(state, state.holder)
    threats = min(cards_above(best, framed(frame, unseen_cards(state))), 3)
    ruffed, ours_to_lose = not state.best & state.suit_led, team >> state.holder & 1
    can_win = takes_the_lead(state, legal_plays(state))
    facts[end + 2] = _BEST + 16 * ruffed + 4 * threats + 2 * ours_to_lose + can_win
    return end + 3


@portable
def takes_the_lead(state: State, cards: int) -> bool:
    """Whether any of them beats the trick so far."""
    counting = cards & (state.suit_led | trumps(state.trump))
    return ranked(counting, state.trump) > ranked(state.best, state.trump)
