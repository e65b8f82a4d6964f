"""The solver against a plain minimax on the referee's cards."""

import random
import subprocess
import sys
from functools import cache

import pytest

from jucker.game.cards import JOKER, NO_TRUMP, RANKS, SUITS, beats, pack, suit_of
from jucker.kernel.rules import cards as bits
from jucker.kernel.search.alpha_beta import most_tricks

TRUMPS = (*SUITS, NO_TRUMP)
SEATINGS = [(0, 1), (0, 1, 2), (1, 2, 3), (0, 2, 3), (0, 1, 3), (0, 3), (0, 1, 2, 3)]
NOTHING = (0, 0, 0, 0)


def ranked(cards, trump):
    numbers = (
        bits.JOKER if card == JOKER else 8 * SUITS.index(card[1]) + RANKS.index(card[0])
        for card in cards
    )
    return bits.ranked(sum(1 << number for number in numbers), TRUMPS.index(trump))


def solve(hands, trick, leader, team, trump):
    """`trick` is the pairs of seat and card played so far."""
    table = [[card for player, card in trick if player == seat] for seat in range(4)]
    return most_tricks(
        tuple(ranked(hand, trump) for hand in hands),
        tuple(ranked(cards, trump) for cards in table),
        leader,
        team,
    )


def legal(hand, trick, trump):
    led = suit_of(trick[0][1], trump) if trick else None
    return [card for card in hand if suit_of(card, trump) == led] or hand


def play(hands, trick, seat, card, seats):
    """The hands, the trick and the next seat."""
    rest = tuple(other for other in hands[seat] if other != card)
    following = seats[(seats.index(seat) + 1) % len(seats)]
    return (*hands[:seat], rest, *hands[seat + 1 :]), (*trick, (seat, card)), following


def minimax(hands, trick, seat, seats, team, trump):
    @cache
    def takes(need, hands, trick, seat):
        if len(trick) == len(seats):
            winner, best = trick[0]
            for player, card in trick[1:]:
                if beats(card, best, trump):
                    winner, best = player, card
            return takes(need - (team >> winner & 1), hands, (), winner)
        if not 0 < need <= len(hands[seat]):
            return need <= 0
        choose = any if team >> seat & 1 else all
        cards = legal(hands[seat], trick, trump)
        return choose(takes(need, *play(hands, trick, seat, card, seats)) for card in cards)

    return next(taken for taken in range(7) if not takes(taken + 1, hands, trick, seat))


def check_random_position(rng, seats, size, team):
    trump = rng.choice(TRUMPS)
    cards = rng.sample(pack(rng.choice((24, 28, 32)), rng.random() < 0.5), 4 * size)
    hands = tuple(tuple(cards[seat::4]) if seat in seats else () for seat in range(4))
    leader = seat = rng.choice(seats)
    trick = ()
    for _ in range(rng.choice((0, rng.randrange(len(seats))))):
        card = rng.choice(legal(hands[seat], trick, trump))
        hands, trick, seat = play(hands, trick, seat, card, seats)
    expected = minimax(hands, trick, seat, seats, team, trump)
    assert solve(hands, trick, leader, team, trump) == expected, (hands, trick, leader, team, trump)


@pytest.mark.parametrize("seats", SEATINGS, ids=str)
@pytest.mark.parametrize(("size", "rounds"), [(1, 4), (2, 12), (3, 12), (4, 3)])
def test_endings_match_minimax_for_every_team(seats, size, rounds):
    rng = random.Random(f"{seats} {size}")
    for team in list(range(16)) * rounds:
        check_random_position(rng, seats, size, team)


@pytest.mark.parametrize(
    ("seats", "size", "deals"),
    [
        ((0, 1), 5, 60),
        ((0, 1), 6, 30),
        ((0, 1, 2), 5, 30),
        ((0, 1, 3), 6, 5),
        ((0, 1, 2, 3), 5, 10),
        ((0, 1, 2, 3), 6, 2),
    ],
    ids=str,
)
def test_whole_deals_match_minimax(seats, size, deals):
    rng = random.Random(f"{seats} {size}")
    for _ in range(deals):
        check_random_position(rng, seats, size, rng.choice((0b0101, 0b1010, 0b0001, 0b0110)))


@pytest.mark.parametrize("team", [0, 0b0101, 0b1010, 0b1111])
def test_no_cards_take_no_tricks(team):
    assert most_tricks(NOTHING, NOTHING, 2, team) == 0


def test_an_ace_and_the_seven_of_the_next_lane_are_not_one_card():
    assert solve((("8C",), ("AC", "7D"), (), ()), ((0, "AS"),), 0, 0b0010, "H") == 1
    assert solve((("8S",), ("AS", "7H"), (), ()), ((0, "AD"),), 0, 0b0010, "H") == 2


def test_a_partner_left_with_only_trumps_takes_the_lead_away():
    hands = (("AC", "AD"), ("9C", "9D"), ("9H", "TH"), ("TC", "JH"))
    assert solve(hands, (), 0, 0b0101, "H") == 1


def test_a_second_process_loads_the_solver_from_the_cache():
    script = (
        "from jucker.kernel.search.alpha_beta import most_tricks as solve;"
        "print(solve((9, 6, 0, 0), (0, 0, 0, 0), 0, 1), len(solve.stats.cache_hits))"
    )
    if most_tricks.stats.cache_path is None:
        pytest.skip("there is no folder to cache in")
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert done.stdout.split() == [b"1", b"1"]
