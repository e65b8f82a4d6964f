"""The club bot's play to a trick that another seat has led."""

from bot_positions import TURNED_DOWN, club

SPADES = f"{TURNED_DOWN}, call S"
AGAINST_LONER = "pass, pass, pass, call S alone, discard ??"


def test_does_not_trump_the_partners_ace():
    assert club("9S KS TD QD 9C", "9D", f"{SPADES}, AH 9H") == "play 9C"


def test_does_not_trump_a_king_that_has_become_the_best():
    assert club("9S KS TD QD 9C", "AH", f"{SPADES}, KH 9H") == "play 9C"


def test_does_not_overtake_the_partner_from_last_seat():
    assert club("AH 9H TD QD 9C", "9D", f"{SPADES}, TH KH QH") == "play 9H"


def test_does_not_overtake_with_the_card_just_above_the_partners():
    assert club("JS 9S TD QD 9C", "9D", f"{SPADES}, JC TS") == "play 9S"


def test_helps_a_partner_whose_low_card_will_not_hold():
    assert club("AH 9H TD QD 9C", "9D", f"{SPADES}, JH TH") == "play AH"


def test_wins_as_cheaply_as_it_can_from_last_seat():
    assert club("AH KH 9H QD 9C", "9D", f"{SPADES}, QH TH JH") == "play KH"


def test_wins_high_enough_when_an_opponent_is_still_to_play():
    assert club("AH QH TD QD 9C", "9D", f"{SPADES}, 9H TH") == "play AH"


def test_tries_for_a_trick_that_the_partner_has_lost_even_if_a_ruff_is_likely():
    assert club("AH QH 9H QD 9C", "9D", f"{SPADES}, TH KH") == "play AH"


def test_ruffs_low():
    assert club("JS 9S TD QD 9C", "9D", f"{SPADES}, AH") == "play 9S"


def test_does_not_waste_a_trump_under_a_higher_one():
    assert club("9S TD QD KD 9C", "9D", f"{SPADES}, AH KS") == "play 9C"


def test_remembers_which_bowers_have_gone():
    story = f"{SPADES}, JS 9S JC 9C, TS"
    assert club("AS KS 9H TH", "9D", story) == "play KS"


def test_ruffs_over_the_upcard_that_the_dealer_is_known_to_hold():
    story = "call S, discard ??, AH 9H TH 9D, QH KH"
    assert club("AS TS 9C TC", "KS", story) == "play AS"


def test_throws_a_loser_and_keeps_an_ace_and_a_guarded_king():
    assert club("AD KC 9C TH JH", "9D", f"{SPADES}, JS") == "play TH"


def test_keeps_the_suit_that_the_partner_throws_against_a_loner():
    opening = f"{AGAINST_LONER}, 9C TC 9S, JS QS KS, JC"
    assert club("AH AD", "AS", f"{opening} QC TS, AS 9D") == "play AH"
    assert club("AH AD", "AS", f"{opening} QC TS, AS 9H") == "play AD"


def test_gives_up_the_ace_of_a_suit_that_the_loner_has_ruffed():
    story = f"{AGAINST_LONER}, 9H TH 9S, JS QS KS, JC QC TS, AS 9C"
    assert club("AH QD", "AS", story) == "play AH"
