"""The novice bot's rules of thumb."""

import pytest
from bot_positions import TURNED_DOWN, novice

SPADES = f"{TURNED_DOWN}, call S"


def test_calls_on_three_trumps_however_small():
    assert novice("9H TH QH 9C TS", "JH") == "call H"
    assert novice("JH JD AC AS KS", "9H") == "pass"


def test_the_dealer_counts_the_upcard():
    assert novice("9H TH QC 9C TS", "KH", "pass, pass, pass") == "call H"


def test_goes_alone_only_without_a_loser():
    assert novice("JH JD AH KH AC", "9H") == "call H alone"
    assert novice("JH JD AH KH KC", "9H") == "call H"


def test_calls_no_trump_on_three_aces():
    assert novice("AC AD AS 9H TH", "QH", TURNED_DOWN, no_trump=True) == "call NT"


def test_discards_the_lowest_card_without_a_thought_for_voids():
    assert novice("JD AD KD AS 9S QH", "KD", "call D") == "discard 9S"


def test_plays_high_to_win_and_low_to_lose():
    assert novice("AH KH TD QD 9C", "9D", f"{SPADES}, QH TH JH") == "play AH"
    assert novice("KH QH TD QD 9C", "9D", f"{SPADES}, AH") == "play QH"


def test_leaves_the_partners_trick_alone():
    assert novice("9S KS TD QD 9C", "9D", f"{SPADES}, AH 9H") == "play 9C"


def test_leads_trump_only_as_the_maker():
    assert novice("JS KS 9S AH TD", "9D", SPADES) == "play JS"
    assert novice("JS KS 9S AH TD", "9D", f"{TURNED_DOWN}, pass, call S") == "play AH"


@pytest.mark.parametrize(
    ("option", "action"), [("farmers_hand", "redeal"), ("going_under", "under")]
)
def test_gets_rid_of_a_poor_hand(option, action):
    assert novice("9C TC 9D TS 9S", "QH", **{option: True}).verb == action


def test_exchanges_the_worst_card_for_the_partners_best():
    story = "call S alone, discard ??"
    assert novice("JK JS JC AH 9D", "9S", story, preset="railroad") == "discard 9D"
    assert novice("QS KC AH 9D TD", "9S", f"{story}, discard ??", preset="railroad") == "give QS"


@pytest.mark.parametrize(
    ("hand", "action"), [("JH AS 9C TC QD", "stay"), ("TH KS 9C TC QD", "drop")]
)
def test_stays_in_buck_with_some_winners(hand, action):
    assert novice(hand, "9H", "call H, discard ??", preset="buck") == action


@pytest.mark.parametrize(
    ("hand", "action"),
    [
        ("9H TH QC KC 9S TD", "pass"),
        ("JH KH 9H AC 9S TD", "bid 3"),
        ("JH JD AH KH AC AS", "bid moon"),
    ],
)
def test_bids_by_counting_trumps_and_aces(hand, action):
    assert novice(hand, None, preset="bid") == action
