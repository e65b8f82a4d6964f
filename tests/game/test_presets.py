"""The variants that change the game itself: two and three players, Buck Euchre and Bid Euchre."""

import numpy as np
import pytest

import jucker
from support.games import after, played_out, refusal, stacked

ALL_PASS = "pass, pass, pass, pass"


@pytest.mark.parametrize(("preset", "score"), [("three-player", (3, 0, 0)), ("two-player", (2, 0))])
def test_without_partners_there_are_no_loners_and_the_maker_scores_alone(preset, score):
    game = stacked("JH JD AH KH QH", kitty="9H", preset=preset)
    assert refusal(game, "call H alone").code == "no_loners"
    assert played_out(game.act("call H")).score == score


def test_in_buck_a_turned_club_is_trump_at_once():
    view = stacked(kitty="9C", preset="buck").view()
    assert (view.phase, view.trump, view.maker, view.seat) == ("play", "C", None, 0)
    assert view.score == (25, 25, 25, 25)


def test_in_buck_all_play_no_trump_after_eight_passes():
    view = after(stacked(kitty="9H", preset="buck"), f"{ALL_PASS}, {ALL_PASS}").view()
    assert (view.phase, view.trump, view.maker) == ("play", "NT", None)


def test_in_buck_the_others_stay_or_drop_and_the_first_one_in_leads():
    game = after(stacked("", "", "", "9S", kitty="9H", preset="buck"), "pass, call H, discard 9S")
    assert (game.turn, game.legal) == (2, ("stay", "drop"))
    view = after(game, "stay, stay, drop").view()
    assert (view.seat, view.sitting_out) == (1, (0,))
    assert after(game, "drop, drop, drop").score == (25, 20, 25, 25)


def test_bids_must_rise_and_the_high_bidder_calls_and_leads():
    game = stacked(preset="bid")
    assert (len(game.view().hand), game.view().upcard) == (6, None)
    game = after(game, "bid 3, bid 5")
    assert game.legal == ("pass", "bid 6", "bid moon")
    assert str(refusal(game, "bid 5")) == "You must bid more than 5, or pass."
    game = after(game, "pass, pass")
    assert (game.turn, game.legal) == (1, ("call C", "call D", "call H", "call S", "call NT"))
    assert refusal(game, "call H alone").code == "only_moon_is_alone"
    assert game.act("call NT").turn == 1


def test_the_dealer_must_bid_after_three_passes():
    game = after(stacked(preset="bid"), "pass, pass, pass")
    assert refusal(game, "pass").code == "dealer_must_bid"


def test_a_moon_ends_the_bidding_and_is_played_alone():
    game = after(stacked("JH JD AH KH QH TH", preset="bid"), "bid moon, call H")
    assert (game.turn, game.view().sitting_out) == (0, (2,))
    assert played_out(game).score == (12, 0)


def test_numpys_whole_numbers_are_whole_numbers():
    game = jucker.new_game(target=np.int64(5), score=np.array([1, 2]))
    assert jucker.read_record(jucker.write_record(game)) == jucker.new_game(target=5, score=[1, 2])
