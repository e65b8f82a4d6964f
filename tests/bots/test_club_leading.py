"""The club bot's leads."""

from bot_positions import TURNED_DOWN, club

DEALER_CALLS = "pass, pass, pass, call S, discard ??"
DEALER_GOES_ALONE = "pass, pass, pass, call S alone, discard ??"
PARTNER_CALLS = "pass, pass, call S, discard ??"


def test_the_maker_draws_trumps_with_the_highest():
    assert club("JS KS 9S AH TD", "TS", "call S, discard ??") == "play JS"


def test_leads_trump_to_a_partner_who_called():
    assert club("QS AH KD 9D TC", "TS", PARTNER_CALLS) == "play QS"


def test_shows_a_partner_who_called_the_bower():
    assert club("JC 9S AH KD TC", "TS", PARTNER_CALLS) == "play JC"


def test_a_defender_leads_an_ace_and_not_a_trump():
    assert club("JS 9S AH 9D TC", "TS", DEALER_CALLS) == "play AH"


def test_a_defender_leads_a_singleton_to_ruff_later():
    assert club("9S QH TH 9H TD", "TS", DEALER_CALLS) == "play TD"


def test_a_defender_draws_the_last_trump_for_the_euchre():
    story = f"{DEALER_CALLS}, 9H TH QH AH, JC 9S QS 9C, 9D AD TD QD"
    assert club("JS KC", "TS", story) == "play JS"


def test_returns_the_partners_suit():
    opening = "pass, call S, discard ??, 9C TC AC QC"
    assert club("9H TD JS", "TS", f"{opening}, QH KH AH JH") == "play 9H"
    assert club("9H TD JS", "TS", f"{opening}, QD KD AD JD") == "play TD"


def test_stops_leading_trumps_when_the_opponents_have_none():
    opening = f"{TURNED_DOWN}, call S"
    assert club("JC AS AH 9D", "TH", f"{opening}, JS 9S QS TS") == "play JC"
    assert club("JC AS AH 9D", "TH", f"{opening}, JS 9C QS TC") == "play AH"


def test_knows_that_a_king_is_good_once_the_ace_is_turned_down():
    story = f"{TURNED_DOWN}, pass, call S"
    assert club("KH 9H KD 9D 9S", "AH", story) == "play KH"
    assert club("KH 9H KD 9D 9S", "AD", story) == "play KD"


def test_knows_that_the_left_bower_is_good_when_the_partner_picked_up_the_right():
    story = "pass, call S, discard ??, 9H AH TH QH"
    assert club("JC 9S 9C TD", "JS", story) == "play JC"
    assert club("JC 9S 9C TD", "TS", story) in ("play 9C", "play TD")


def test_a_loner_cashes_every_winner_before_the_loser():
    story = "pass, pass, pass, call S alone, discard 9D, KD TD 9S, JS QS TS, JC KS 9C"
    assert club("AS KH", "AS", story) == "play AS"


def test_keeps_a_single_ace_against_a_loner():
    assert club("AH KD 9D TC 9C", "TS", DEALER_GOES_ALONE) != "play AH"


def test_leads_one_of_two_aces_against_a_loner():
    assert club("AH AD 9D TC 9C", "TS", DEALER_GOES_ALONE) in ("play AH", "play AD")


def test_runs_the_long_suit_at_no_trump():
    story = f"{TURNED_DOWN}, call NT"
    assert club("AC KC QC AH JK", "TS", story, no_trump=True, joker=True) == "play AC"
