"""The double-dummy solver: the exact number of tricks when every hand is open.

It is a null-window alpha-beta search with move ordering, merging of equivalent cards, and cutoffs
from `sure_tricks`.

Hands are ranked sets and a card is a set of one. So of two sets that share no card, the greater
number holds the highest card, and `-card` is the mask of that card and all above it. A seat that
sits out has no cards, and plays the empty set.
"""

from jucker.kernel.backends.active import compiled
from jucker.kernel.backends.portable import portable
from jucker.kernel.rules.cards import (
    RANKED_LEFT,
    RANKED_TRUMPS,
    TRUMPS_AT,
    beaten_by,
    count,
    highest,
    lane_with,
)
from jucker.kernel.search.sure_tricks import (
    PLAIN,
    SEVENS,
    after_drawing_trumps,
    most_trumps,
    plain_suits,
    plain_tricks,
    ruffed_by,
    trumps_take,
)

Seats = tuple[int, int, int, int]

_ABOVE_SEVENS = ~(SEVENS | 1 << TRUMPS_AT)
_TRUMP_ACE = RANKED_LEFT - 1


@portable
def _distinct(cards: int, live: int) -> int:
    """Keeps the lowest card of each run, since cards with no live card between are equivalent."""
    # Adding carries each card's bit up through the gaps, to the next live card of its suit.
    carried = (cards << 1 & _ABOVE_SEVENS) + (~live & _ABOVE_SEVENS)
    return cards & ~(carried & _ABOVE_SEVENS)


@portable
def _replies(hand: int, suit: int, live: int, table: int) -> int:
    """Returns a follower's cards to try: the one it has played, or its distinct legal ones."""
    return hand & table or _distinct(hand & suit or hand, live)


@portable
def _next_lead(leads: int, winning_suits: int, good: int) -> int:
    """Picks the lead to try next: the highest, preferring winning suits and plain winners."""
    winning = leads & winning_suits
    if winning:
        return 1 << highest(winning & good & PLAIN or winning & good or winning)
    return 1 << highest(leads & good & PLAIN or leads & PLAIN or leads)


@portable
def _next_reply(cards: int, first: int, second: int, third: int) -> int:
    """Picks the card to try next: the lowest in the first of the three masks that has any."""
    chosen = cards & first or cards & second or cards & third or cards
    return chosen & -chosen


@portable
def _winners(rivals: int, opposing: int) -> int:
    """Returns the mask above every opposing card in `rivals`, or 0 if an ally's card is on top."""
    threats = rivals & opposing
    return (-2 << highest(threats | 1)) * (threats > rivals ^ threats)


@portable
def _from_seat(hands: Seats, odd: bool, far: bool) -> Seats:
    """Rotates the hands to start at seat `odd + 2 * far`. Indexing a tuple would branch."""
    if odd:
        hands = hands[1], hands[2], hands[3], hands[0]
    return (hands[2], hands[3], hands[0], hands[1]) if far else hands


@portable
def _wins_last_trick(cards: Seats, ours: int) -> bool:
    strong = lane_with(highest(cards[0])) | RANKED_TRUMPS
    rivals = (cards[0] | cards[1] | cards[2] | cards[3]) & strong
    return rivals & ours > rivals & ~ours


@portable
def _trump_strength(cards: int) -> int:
    """Estimates the tricks that these trumps take, in quarters of a trick."""
    return 2 * count(cards >> TRUMPS_AT) + count(cards >> _TRUMP_ACE)


@compiled("boolean(UniTuple(int64, 4), int64, int64, int64)")
def _takes(hands: Seats, ours: int, need: int, table: int) -> bool:
    """Tells whether the side that holds `ours` takes `need` tricks, from one up to all of them.

    The first hand is the leader's, and is on that side. Each hand still holds its `table` card. One
    call plays one trick, with a loop for each seat, which stops at the first card that succeeds.
    """
    hand0, hand1, hand2, hand3 = hands
    tricks = count(hand0)
    live = hand0 | hand1 | hand2 | hand3
    ours, theirs = live & ours, live & ~ours
    allies = hand1 & ours, hand2 & ours, hand3 & ours
    opponents = hand1 & theirs, hand2 & theirs, hand3 & theirs
    if trumps_take(tricks - need + 1, 0, opponents, ours):
        return False
    good = ours & ~beaten_by(theirs)
    safe_suits = plain_suits(good) & ~ruffed_by(opponents)
    if not table & live:
        tops = hand0 & ~beaten_by(live ^ hand0)
        if after_drawing_trumps(hand0, tops, opponents) >= need:
            return True
        cashed = plain_tricks(hand0, tops, safe_suits, theirs > PLAIN)
        # An ally who has run out of plain cards must ruff, which spends a trump and takes the lead.
        if trumps_take(need - min(cashed, tricks - most_trumps(allies)), hand0, allies, theirs):
            return True

    ally1, ally2, ally3 = allies[0] != 0, allies[1] != 0, allies[2] != 0
    spare = PLAIN & ~good & beaten_by(ours)
    winning_suits = safe_suits | ruffed_by(allies) & ~ruffed_by(opponents)
    leads = hand0 & table or _distinct(hand0, live)
    if need == tricks and not table & live:
        leads &= safe_suits | ruffed_by(allies) | RANKED_TRUMPS
    if good > PLAIN and theirs > PLAIN:
        winning_suits |= RANKED_TRUMPS

    # A discard that worked against one card is likely to work against the next.
    discard2 = discard3 = 0
    made = False
    while leads and not made:
        card0 = _next_lead(leads, winning_suits, good)
        leads ^= card0
        suit = lane_with(highest(card0))
        strong = suit | RANKED_TRUMPS
        rivals2, rivals3 = hand2 & suit or hand2 & strong, hand3 & suit or hand3 & strong
        cards1 = _replies(hand1, suit, live, table)
        winners1 = strong & _winners(card0 | rivals2 | rivals3, theirs if ally1 else ours)
        covers1 = strong & -card0 * (winners1 != 0)
        while True:
            card1 = _next_reply(cards1, winners1, covers1, spare)
            cards1 ^= card1
            best1 = max(card0, card1 & strong)
            cards2 = _replies(hand2, suit, live ^ card0 ^ card1 | best1, table)
            winners2 = strong & _winners(best1 | rivals3, theirs if ally2 else ours)
            covers2 = strong & -best1 * ((best1 & ours != 0) != ally2)
            while True:
                card2 = _next_reply(cards2, winners2, covers2, cards2 & discard2 or spare)
                cards2 ^= card2
                best2 = max(best1, card2 & strong)
                cards3 = _replies(hand3, suit, live ^ card0 ^ card1 ^ card2 | best2, table)
                winners3 = strong & -best2 * ((best2 & ours != 0) != ally3)
                while True:
                    card3 = _next_reply(cards3, winners3, discard3, spare)
                    cards3 ^= card3
                    best = max(best2, card3 & strong)
                    won = best & ours != 0
                    rest = _from_seat(
                        (hand0 ^ card0, hand1 ^ card1, hand2 ^ card2, hand3 ^ card3),
                        best & (card1 | card3) != 0,
                        best & (card2 | card3) != 0,
                    )
                    if not 0 < need - won < tricks:
                        made = won and need == 1
                    elif tricks == 2:
                        made = _wins_last_trick(rest, ours)
                    else:
                        side, goal = (ours, need - 1) if won else (theirs, tricks - need)
                        # No hand holds a `table` card now. A literal 0 would break Numba's cache.
                        made = _takes(rest, side, goal, table) == won
                    if made == ally3:
                        discard3 = card3 & ~strong
                    if made == ally3 or not cards3:
                        break
                if made == ally2:
                    discard2 = card2 & ~strong
                if made == ally2 or not cards2:
                    break
            if made == ally1 or not cards1:
                break
    return made


@compiled("int64(UniTuple(int64, 4), UniTuple(int64, 4), int64, int64)")
def most_tricks(hands: Seats, table: Seats, leader: int, team: int) -> int:
    """Returns the tricks that the seats in the mask `team` take from here, against the others.

    `table` has each seat's card in the current trick, or 0. `leader` leads that trick, which
    counts.
    """
    held = hands[0] | table[0], hands[1] | table[1], hands[2] | table[2], hands[3] | table[3]
    played = table[0] | table[1] | table[2] | table[3]
    team_leads = team >> leader & 1
    ours = theirs = 0
    for seat in range(4):
        ours |= held[seat] * (team >> seat & 1 == team_leads)
        theirs |= held[seat] * (team >> seat & 1 != team_leads)
    in_order = _from_seat(held, leader & 1 != 0, leader & 2 != 0)

    # Null-window searches prune best. Few are needed when the first guess is close.
    tricks = count(in_order[0])
    guess = 2 * tricks + 4 + _trump_strength(ours) - _trump_strength(theirs) >> 2
    least, most = 0, tricks
    while least < most:
        need = max(least + 1, min(guess, most))
        if _takes(in_order, ours, need, played):
            least = need
        else:
            most = need - 1
    return least if team_leads else tricks - least
