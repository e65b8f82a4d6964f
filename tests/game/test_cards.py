"""Card ranks, sorting, parsing, the draw for dealer and the shuffle."""

import random
from collections import Counter
from itertools import pairwise, permutations
from types import SimpleNamespace

import pytest

import jucker
from jucker.game.cards import beats, sort_hand
from jucker.game.dealing import draw_for_dealer, packets, randomness, shuffled
from jucker.game.notation import parse_action, parse_cards
from jucker.game.rules import make_rules

STANDARD = make_rules({})


@pytest.mark.parametrize(
    ("trump", "from_the_top"),
    [
        ("H", "JK JH JD AH KH QH TH 9H 8H 7H"),
        ("C", "JC JS AC KC QC TC 9C"),
        ("H", "AS KS QS JS TS 9S"),
        ("H", "AD KD QD TD 9D"),
        ("NT", "JK AH KH QH JH TH 9H"),
    ],
)
def test_rank(trump, from_the_top):
    for higher, lower in pairwise(from_the_top.split()):
        assert beats(higher, lower, trump)
        assert not beats(lower, higher, trump)


def test_only_a_trump_beats_another_suit():
    assert beats("9H", "AS", "H")
    assert beats("JD", "AD", "H")
    assert not beats("AC", "9S", "H")


@pytest.mark.parametrize(
    ("trump", "order"),
    [("H", "JH JD AH 9S AD"), ("S", "JK JC 9S AH KC"), (None, "JH JS AD JD"), (None, "JK AS 9H")],
)
def test_hands_sort_with_the_bowers_among_the_trumps(trump, order):
    assert sort_hand(sorted(order.split()), trump) == tuple(order.split())


@pytest.mark.parametrize(
    "text", ["TH JS JK", "10h, j♠,joker", "th;js\tjk", "10♥️ J♠️ Joker", "10HJSJK", " 10♡  j♤ jk "]
)
def test_cards_as_people_type_them(text):
    assert parse_cards(text) == ("TH", "JS", "JK")


@pytest.mark.parametrize(
    ("typed", "spelled"),
    [
        ("PASS", "pass"),
        (" Call  ♥  Alone ", "call H alone"),
        ("call nt", "call NT"),
        ("play 10d", "play TD"),
        ("under 10d, 9h 9c", "under 9C 9H TD"),
        ("Bid Moon", "bid moon"),
    ],
)
def test_actions_as_people_type_them(typed, spelled):
    assert parse_action(typed) == spelled


@pytest.mark.parametrize(
    "text",
    ["", "play", "play 1H", "play JH JD", "play ??", "call X", "bid 7", "pass it", "J" * 999],
)
def test_nonsense_is_not_an_action(text):
    with pytest.raises(jucker.JuckerError, match="is not a"):
        parse_action(text)


def test_the_lowest_card_deals_and_ties_draw_again():
    draws = [draw_for_dealer(STANDARD, random.Random(seed)) for seed in range(400)]
    for draw in draws:
        for cards, following in pairwise([*draw.rounds, [(draw.dealer, None)]]):
            lowest = min("9TJQKA".index(card[0]) for _, card in cards)
            tied = [seat for seat, card in cards if card[0] == "9TJQKA"[lowest]]
            assert [seat for seat, _ in following] == tied
    assert any(len(draw.rounds) > 1 for draw in draws)
    assert min(Counter(draw.dealer for draw in draws).values()) > 70


def test_the_deal_goes_round_twice_in_one_pattern():
    assert packets(STANDARD, 0) == [(1, 3), (2, 3), (3, 3), (0, 3), (1, 2), (2, 2), (3, 2), (0, 2)]
    assert packets(STANDARD, 3) == [(0, 2), (1, 2), (2, 2), (3, 2), (0, 3), (1, 3), (2, 3), (3, 3)]
    assert {size for _, size in packets(make_rules({"preset": "bid"}), 1)} == {3}


def test_every_order_of_the_pack_comes_from_exactly_one_random_number():
    numbers = iter(range(120))
    counting = SimpleNamespace(randrange=lambda size: next(numbers) % size)
    orders = [tuple(shuffled("ABCDE", counting)) for _ in range(120)]
    assert sorted(orders) == list(permutations("ABCDE"))


def test_shuffles_come_from_the_os_unless_seeded():
    def first_deal(seed):
        return jucker.new_game(seed=seed).deal().current.layout

    assert isinstance(randomness(None, "deal 1"), random.SystemRandom)
    assert first_deal(None) != first_deal(None)
    assert first_deal(0) == first_deal(0) != first_deal(1)
