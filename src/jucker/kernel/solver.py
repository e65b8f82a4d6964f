"""The exact result of the play when every hand is open.

Hands are ranked sets, and a card is a set of one. The search answers only yes or no, a trick to a
call, with the seats renumbered from the leader. A seat that is not playing plays the empty set.
"""

from jucker.kernel.cards import RANKED_TRUMPS, count, highest, lane_with, lowest
from jucker.kernel.compiling import compiled
from jucker.kernel.portable import portable

Seats = tuple[int, int, int, int]

_ALL_SEATS = 0b1111
_ABOVE_A_SEVEN = ~0x0101010101


@portable
def _distinct(cards: int, live: int) -> int:
    """The lowest of each run: cards with no other live card between them are as good as one."""
    gaps = ~live & _ABOVE_A_SEVEN
    # Adding carries each card's bit up through the gaps, to the next live card of its suit.
    return cards & ~((cards << 1 & _ABOVE_A_SEVEN) + gaps & _ABOVE_A_SEVEN)


@portable
def _replies(hand: int, suit: int, live: int, table: int) -> int:
    return hand & table or _distinct(hand & suit or hand, live)


@portable
def _next_reply(cards: int, winners: int) -> int:
    chosen = cards & winners or cards
    return chosen & -chosen


@portable
def _sure_trumps(hand: int, opponents: int) -> int:
    """The trumps left over when each opposing trump has captured one: tricks however it goes."""
    mine = hand & RANKED_TRUMPS
    sure = 0
    while mine:
        card = mine & -mine
        sure = max(sure, count(mine) - count(opponents & -card))
        mine ^= card
    return sure


@portable
def _seen_from(seat: int, team: int) -> int:
    """The seats on the same side as `seat`, numbered from it."""
    side = team if team >> seat & 1 else team ^ _ALL_SEATS
    return (side | side << 4) >> seat & _ALL_SEATS


@compiled("boolean(int64, int64, int64, int64, int64, int64, int64)")
def _takes(
    hand0: int, hand1: int, hand2: int, hand3: int, side: int, need: int, table: int
) -> bool:
    """Whether the leader's `side` takes `need` tricks. The hands still hold the `table` cards."""
    tricks = count(hand0)
    if need <= 0 or need > tricks:
        return need <= 0
    ally1, ally2, ally3 = side & 2 != 0, side & 4 != 0, side & 8 != 0
    live = hand0 | hand1 | hand2 | hand3
    ours = hand0 | hand1 * ally1 | hand2 * ally2 | hand3 * ally3
    theirs = live ^ ours
    if _sure_trumps(hand0, theirs) >= need:
        return True
    for hand in (hand1, hand2, hand3):
        if hand & ours:
            if _sure_trumps(hand, theirs) >= need:
                return True
        elif _sure_trumps(hand, ours) > tricks - need:
            return False
    made = False
    leads = hand0 & table or _distinct(hand0, live)
    while leads and not made:
        card0 = 1 << highest(leads)
        leads ^= card0
        suit = lane_with(lowest(card0))
        strong = suit | RANKED_TRUMPS
        cards1 = _replies(hand1, suit, live, table)
        while True:
            card1 = _next_reply(cards1, strong & -card0)
            cards1 ^= card1
            best1 = max(card0, card1 & strong)
            cards2 = _replies(hand2, suit, live, table)
            while True:
                card2 = _next_reply(cards2, strong & -best1 * ((best1 & ours != 0) != ally2))
                cards2 ^= card2
                best2 = max(best1, card2 & strong)
                cards3 = _replies(hand3, suit, live, table)
                while True:
                    card3 = _next_reply(cards3, strong & -best2 * ((best2 & ours != 0) != ally3))
                    cards3 ^= card3
                    best = max(best2, card3 & strong)
                    winner = (best == card1) + 2 * (best == card2) + 3 * (best == card3)
                    rest = (hand0 ^ card0, hand1 ^ card1, hand2 ^ card2, hand3 ^ card3)
                    won = best & ours != 0
                    made = won == _takes(
                        rest[winner],
                        rest[winner + 1 & 3],
                        rest[winner + 2 & 3],
                        rest[winner + 3 & 3],
                        _seen_from(winner, side),
                        need - 1 if won else tricks - need,
                        table,
                    )
                    if made == ally3 or not cards3:
                        break
                if made == ally2 or not cards2:
                    break
            if made == ally1 or not cards1:
                break
    return made


@compiled("int64(UniTuple(int64, 4), UniTuple(int64, 4), int64, int64)")
def most_tricks(hands: Seats, table: Seats, leader: int, team: int) -> int:
    """The tricks that the seats in the mask `team` take from here, against all the others.

    `table` has each seat's card in the unfinished trick that `leader` leads, or 0. It counts too.
    """
    held = (hands[0] | table[0], hands[1] | table[1], hands[2] | table[2], hands[3] | table[3])
    played = table[0] | table[1] | table[2] | table[3]
    first, second = held[leader], held[leader + 1 & 3]
    third, fourth = held[leader + 2 & 3], held[leader + 3 & 3]
    side = _seen_from(leader, team)
    tricks = count(first)
    least, most = 0, tricks
    while least < most:
        need = (least + most + 1) >> 1
        if _takes(first, second, third, fourth, side, need, played):
            least = need
        else:
            most = need - 1
    return least if team >> leader & 1 else tricks - least
