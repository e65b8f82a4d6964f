"""The club bot under house rules and in the other variants."""

import pytest
from bot_positions import TURNED_DOWN, club

LONE_CALL = "call S alone, discard ??"
BUCK_CALL = "call H, discard ??"


def test_the_joker_counts_as_the_best_trump():
    assert club("JK JH AH AC KC", "9H", preset="joker") == "call H alone"


def test_the_right_bower_is_not_sure_while_the_joker_is_out():
    story = f"{TURNED_DOWN}, call S"
    assert club("JS 9S 9H TH 9C", "9D", story) == "play JS"
    assert club("JS 9S 9H TH 9C", "9D", story, preset="joker") != "play JS"


def test_calls_no_trump_on_aces():
    assert club("AC AD AS KS 9H", "TH", TURNED_DOWN, no_trump=True).suit == "NT"


def test_a_canadian_loner_needs_more_than_an_assist():
    assert club("AH QH AC 9S TS", "KH", "pass", canadian_loner=True) == "pass"
    assert club("JH JD AH AC TS", "KH", "pass", canadian_loner=True) == "call H alone"


def test_natural_trump_leaves_the_best_suit_that_is_allowed():
    hand = "JD JK AC KC AS"
    assert club(hand, "9S", TURNED_DOWN, natural_trump=True, joker=True).suit == "C"


def test_goes_under_with_three_useless_cards():
    assert club("9C 9D TS JH AH", "QH", going_under=True) == "under 9C 9D TS"


def test_does_not_go_under_with_trumps_that_it_needs():
    assert club("9H TH 9S JH AC", "QH", "pass", going_under=True) == "call H"


def test_claims_a_redeal_on_a_farmers_hand():
    assert club("9C TC 9D TS 9S", "QH", farmers_hand=True, going_under=True) == "redeal"


def test_gives_up_a_redeal_for_a_sound_call():
    assert club("AH TH 9H 9S TS", "JH", "pass, pass, pass", ace_no_face=True).suit == "H"


def test_a_loner_exchanges_a_loser_but_not_a_winner():
    assert club("JK JS JC AH 9D", "9S", LONE_CALL, preset="railroad") == "discard 9D"
    assert club("JK JS JC AH KH", "9S", LONE_CALL, preset="railroad") == "pass"


@pytest.mark.parametrize(("hand", "gift"), [("JC QS AH 9D TD", "JC"), ("KC QC AH 9D TD", "AH")])
def test_gives_the_best_trump_or_else_an_ace(hand, gift):
    assert club(hand, "9S", f"{LONE_CALL}, discard ??", preset="railroad") == f"give {gift}"


def test_a_dealer_gives_the_upcard_if_it_is_the_best():
    story = "pass, call S alone, discard ??"
    assert club("9S QC AH 9D TD", "JS", story, preset="railroad") == "give JS"


def test_defends_alone_on_a_strong_hand_if_four_points_are_of_use():
    story = "call S, discard ??"
    assert club("JS JC AS AH 9H", "9S", story, defend_alone="always") == "defend alone"
    assert club("JS JC AS AH 9H", "9S", story, [0, 8], defend_alone="always") == "pass"
    assert club("QS TS KD AH 9H", "9S", story, defend_alone="always") == "pass"


def test_three_player_defenders_do_not_trump_each_other():
    story = "pass, pass, call S, discard ??, AH"
    assert club("9S QS TD QD 9C", "TS", story, preset="three-player") == "play 9C"


def test_lets_the_maker_win_when_a_euchre_gives_the_other_defender_the_game():
    story = "call S, discard ??, QH"
    hand = "AH 9H TD QD 9C"
    assert club(hand, "TS", story, [2, 3, 5], preset="three-player") == "play AH"
    assert club(hand, "TS", story, [2, 3, 8], preset="three-player") == "play 9H"


def test_two_players_call_on_less_than_three():
    hand = "AH 9C KC KS QD"
    assert club(hand, "QH", "pass", preset="two-player") == "call H"
    assert club(hand, "QH", "pass, pass", preset="three-player") == "pass"


def test_buck_calls_only_with_three_tricks_in_sight():
    assert club("JH JD KH AS 9C", "9H", preset="buck") == "call H"
    assert club("KH QH TH TS 9C", "9H", preset="buck") == "pass"


@pytest.mark.parametrize(
    ("hand", "action"),
    [("JH 9C TC 9S TD", "stay"), ("JD TH 9C 9S TD", "stay"), ("TH AS 9C TC QD", "drop")],
)
def test_buck_stays_with_a_likely_trick(hand, action):
    assert club(hand, "9H", BUCK_CALL, preset="buck") == action


def test_buck_stays_when_dropping_hands_the_maker_the_game():
    story = f"{BUCK_CALL}, drop, drop"
    assert club("9H AS 9C TC QD", "9H", story, [6, 9, 9, 9], preset="buck") == "drop"
    assert club("9H AS 9C TC QD", "9H", story, [5, 9, 9, 9], preset="buck") == "stay"


def test_buck_takes_a_trick_from_the_seat_opposite():
    story = f"{BUCK_CALL}, stay, stay, stay, AS 9S"
    assert club("TH AC 9C TC QD", "9H", story, preset="buck") == "play TH"


@pytest.mark.parametrize(
    ("hand", "action"),
    [
        ("9H TH QC KC 9S TD", "pass"),
        ("JH KH 9H TC 9S TD", "bid 3"),
        ("JH JD 9H AC 9S TS", "bid 4"),
        ("JH JD AH KH AC KC", "bid moon"),
        ("AH KH QH AC KC QC", "bid moon"),
    ],
)
def test_bids_by_the_strength_of_the_hand(hand, action):
    assert club(hand, None, preset="bid") == action


def test_the_dealer_bids_no_more_than_it_takes():
    assert club("JH JD 9H AC 9S TS", None, "pass, pass, pass", preset="bid") == "bid 3"


def test_outbids_an_opponent_sooner_than_the_partner():
    hand = "JH KH 9H AC 9S TD"
    assert club(hand, None, "pass, bid 3", preset="bid") == "bid 4"
    assert club(hand, None, "bid 3, pass", preset="bid") == "pass"


def test_stretches_to_outbid_opponents_who_would_win_the_game():
    hand = "JH KH 9H TC 9S TD"
    assert club(hand, None, "bid 3", [10, 10], preset="bid") == "pass"
    assert club(hand, None, "bid 3", [30, 10], preset="bid") == "bid 4"


def test_no_moon_when_a_plain_bid_wins_the_game():
    assert club("JH JD AH KH AC KC", None, score=[29, 0], preset="bid") == "bid 5"


@pytest.mark.parametrize(
    ("hand", "suit"), [("JH JD 9H AC 9S TS", "H"), ("AH KH AC AS AD 9D", "NT")]
)
def test_the_high_bidder_names_the_best_trump(hand, suit):
    assert club(hand, None, "bid 4, pass, pass, pass", preset="bid") == f"call {suit}"
