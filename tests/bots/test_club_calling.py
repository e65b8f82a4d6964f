"""The club bot's calls and discards."""

import pytest
from bot_positions import TURNED_DOWN, club

TO_DEALER = "pass, pass, pass"
TO_STUCK_DEALER = f"{TURNED_DOWN}, {TO_DEALER}"


def test_the_dealer_counts_the_upcard():
    hand = "KH TH AC 9S TD"
    assert club(hand, "JH", TO_DEALER) == "call H"
    assert club(hand, "JH") == "pass"


def test_one_trump_is_too_few_even_with_three_aces():
    assert club("JH AC AS AD 9C", "QH", "pass") == "pass"


def test_three_good_trumps_are_a_call():
    assert club("JH KH TH 9C TS", "QH", "pass") == "call H"


def test_the_dealers_partner_calls_on_less_than_the_dealers_opponents():
    hand = "AH QH AC 9S TS"
    assert club(hand, "KH", "pass") == "call H"
    assert club(hand, "KH", "pass, pass") == "pass"


def test_first_seat_waits_for_a_better_suit_but_third_seat_cannot():
    assert club("JD TH 9H AD KD", "KH") == "pass"
    assert club("JH JD AH KD QS", "9H", "pass, pass").suit == "H"


def test_first_seat_calls_next_on_a_hand_that_would_not_cross():
    hand = "KD QD AC 9S 9H"
    assert club(hand, "KH", TURNED_DOWN) == "call D"
    assert club(hand, "KC", TURNED_DOWN) == "pass"


def test_second_seat_crosses_on_a_hand_that_would_not_call_next():
    hand = "KD QD AC 9S 9H"
    assert club(hand, "KC", f"{TURNED_DOWN}, pass") == "call D"
    assert club(hand, "KH", f"{TURNED_DOWN}, pass") == "pass"


def test_a_stuck_dealer_names_the_best_suit_and_a_free_one_passes():
    hand = "KC QC 9S TD 9H"
    assert club(hand, "AH", TO_STUCK_DEALER) == "call C"
    assert club(hand, "AH", TO_STUCK_DEALER, stick_the_dealer=False) == "pass"


@pytest.mark.parametrize("preset", ["standard", "railroad"])
def test_length_without_a_bower_keeps_the_partner(preset):
    assert club("KD QD TD 9D AS", "AD", "pass, pass, pass", preset=preset) == "call D"


def test_in_a_large_pack_length_alone_is_enough():
    assert club("KD QD TD 9D AS", "AD", "pass, pass, pass", preset="32-card") == "call D alone"


def test_both_bowers_and_the_ace_go_alone():
    assert club("JH JD AH AC 9C", "9H") == "call H alone"


def test_a_merely_good_hand_takes_its_partner_along():
    assert club("JH QH TH 9C KS", "9H", "pass") == "call H"


def test_no_loner_when_an_opponent_picks_up_the_best_trump():
    hand = "JC AS KS QS AH"
    assert club(hand, "9S") == "call S alone"
    assert club(hand, "JS") == "call S"


@pytest.mark.parametrize(("ours", "action"), [(7, "call H alone"), (8, "call H"), (9, "call H")])
def test_no_loner_when_a_march_would_do(ours, action):
    assert club("JH JD AH AC 9C", "9H", score=[ours, 4]) == action


@pytest.mark.parametrize(
    ("score", "action"),
    [([9, 6], "call S"), ([9, 7], "call S"), ([9, 8], "pass"), ([9, 5], "pass"), ([6, 6], "pass")],
)
def test_blocks_at_nine_against_six_or_seven(score, action):
    assert club("9S TH QH KD 9C", "JS", score=score) == action


@pytest.mark.parametrize("hand", ["JC 9S QH KD 9C", "9S AH QH KD 9C"])
def test_does_not_block_with_a_card_that_may_stop_the_loner(hand):
    assert club(hand, "JS", score=[9, 6]) == "pass"


def test_takes_more_risk_when_a_single_point_loses_the_game_anyway():
    hand = "QH 9C TC KS 9D"
    assert club(hand, "AH", TO_DEALER) == "pass"
    assert club(hand, "AH", TO_DEALER, score=[9, 9]) == "call H"


def test_takes_less_risk_when_only_a_euchre_loses_the_game():
    hand = "KH QH AC 9S TD"
    assert club(hand, "9H", "pass") == "call H"
    assert club(hand, "9H", "pass", score=[8, 4]) == "pass"


def test_calls_as_usual_when_the_target_is_far_off():
    assert club("JH KH TH 9C TS", "QH", "pass", [99, 0], target=100) == "call H"


def test_discards_to_make_a_void():
    assert club("JD AD KD AS 9S QH", "KD", "call D") == "discard QH"


def test_keeps_a_lone_ace_rather_than_make_a_void():
    assert club("JD AD KD AS TH QH", "KD", "call D") == "discard TH"


def test_discards_the_lowest_trump_from_six():
    assert club("JD JH AD KD 9D TD", "KD", "call D") == "discard 9D"
