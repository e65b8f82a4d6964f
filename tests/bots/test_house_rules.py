"""The bots play for the right goal under the rules that tournaments use."""

from dataclasses import replace

import pytest
from bot_positions import TURNED_DOWN, position

import jucker
from jucker.bots.club.knowledge import Knowledge
from jucker.bots.fixed_deals import as_target_game
from jucker.bots.networks import network_for
from jucker.coach.trump_tracker import tracked_trumps
from jucker.game.rules import make_rules
from support.games import QUICK_BOTS, after, stacked

THINKERS = ("novice", "club", "expert", "master:64", "pimc:8")
FAIR, UNBEATABLE, RUBBISH = "JH AH TH AS 9C", "JH JD AH KH AS", "9C TC 9D TS QS"
BRITISH = {"joker": True, "turned_joker": "dealer-makes"}
every_bot = pytest.mark.parametrize("name", THINKERS)


def choice(name, view):
    return jucker.new_bot(name, seed=1).choose(view)


def last_deal(hand, lead, actions="", upcard="9H", **rules):
    """Side 0 leads by `lead`, at a score that would have ended a game to 10."""
    return position(hand, upcard, actions, [20 + lead, 20], deals_left=1, deals=8, **rules)


@every_bot
def test_on_the_last_deal_only_a_loner_makes_up_three_points(name):
    # With all the cards open, this loner may march in none of a few samples.
    good = ("call H alone", "pass") if name == "pimc:8" else ("call H alone",)
    assert choice(name, last_deal("JH JD KH KS QS", -3)) in good
    stuck = last_deal(RUBBISH, 3, f"{TURNED_DOWN}, pass, pass, pass")
    assert choice(name, stuck).alone


@every_bot
def test_on_the_last_deal_nobody_goes_alone_for_points_that_are_not_needed(name):
    assert choice(name, last_deal("JH JD AH KH 9C", 1)) in ("call H", "pass")
    assert choice(name, last_deal("JH JD AH KH QH", -2)) == "call H alone"


@every_bot
def test_a_lead_that_a_euchre_cannot_lose_is_kept_by_calling_on_anything(name):
    assert choice(name, last_deal(RUBBISH, 3)) == "call H"


@pytest.mark.parametrize("name", ["club", "expert", "master:64"])
def test_the_lead_counts_and_not_the_target(name):
    assert choice(name, last_deal(RUBBISH, 3, defend_alone="always")) == "pass"
    assert choice(name, last_deal(RUBBISH, 1)) == "pass"
    assert choice(name, position(UNBEATABLE, "9H", "", [9, 9], 5, deals=8)) == "call H alone"
    for decided in (-9, 9):  # Then only the points are left to play for.
        assert choice(name, last_deal(UNBEATABLE, decided)) == "call H alone"
        assert choice(name, last_deal(RUBBISH, decided)) == "pass"


@every_bot
def test_a_last_deal_in_the_other_games(name):
    assert choice(name, last_deal("JH JD AH KH AS 9C", -9, upcard=None, preset="bid")) in (
        "bid moon",
        "pass",
    )
    assert choice(name, last_deal(f"{RUBBISH} 9H", 9, "pass, pass, pass", None, preset="bid")) == (
        "bid moon"
    )

    def in_buck(hand, own):
        called = "call H, discard ??"
        return position(hand, "9H", called, [20, own, 20, 20], 1, deals=8, preset="buck")

    assert choice(name, in_buck("AH KH AS AC 9C", 14)) == "drop"
    assert choice(name, in_buck(RUBBISH, 26)) == "stay"


@every_bot
def test_defending_alone_is_for_points_that_two_defenders_cannot_score(name):
    asked, rules = "call H alone, discard ??", {"defend_alone": "against-loner"}
    assert choice(name, position(UNBEATABLE, "9H", asked, **rules)) == "defend alone"
    assert choice(name, position(UNBEATABLE, "9H", asked, lone_euchre_points=4, **rules)) == "pass"
    assert choice(name, last_deal("9H TC 9D TS QS", 3, f"{asked}, pass", **rules)) == "defend alone"


@pytest.mark.parametrize("name", ["club", "expert"])
def test_loners_come_and_go_with_what_they_win_and_risk(name):
    def loners(**rules):
        games = (jucker.new_game(seed=seed, **rules).deal() for seed in range(300))
        return sum(choice(name, after(game, "pass, pass, pass").view()).alone for game in games)

    usual = loners()
    assert loners(lone_points=3) < usual < loners(lone_points=5)
    assert loners(lone_euchre_points=4) < usual


def test_club_blocks_at_the_scores_from_which_a_loner_wins():
    for points, blocked in ((3, [7]), (4, [6, 7]), (5, [5, 6, 7])):
        views = {n: position(RUBBISH, "JH", score=[9, n], lone_points=points) for n in range(4, 9)}
        assert [n for n, view in views.items() if choice("club", view) != "pass"] == blocked


def test_the_networks_are_shown_the_nearest_game_to_a_target():
    def needs(view):
        shown = as_target_game(view)
        return [shown.rules.target - points for points in shown.score]

    assert needs(last_deal(FAIR, 3)) == [1, 4]
    assert needs(replace(last_deal(FAIR, -1), deals_left=8)) == [7, 6]
    assert needs(last_deal(FAIR, 9)) == [10, 10]
    rules = make_rules({"deals": 8, "lone_points": 5, "lone_euchre_points": 3, "bury_upcard": True})
    assert network_for(rules) == "standard"


@pytest.mark.parametrize("preset", ["standard", "three-player"])
@pytest.mark.parametrize("name", QUICK_BOTS)
def test_a_dealer_who_turns_the_joker_picks_without_regard_to_the_hand(name, preset):
    hands = ("JC JS AC KC QC", "JD JH AD KD QD", "JH JD AH KH QH", "JS JC AS KS QS", RUBBISH)
    views = [position(hand, "JK", preset=preset, **BRITISH) for hand in hands]
    assert len({choice(name, view).suit for view in views}) == 1
    for suit in "CDHS":
        assert choice(name, replace(views[0], picked_suit=suit)).suit == suit


@every_bot
def test_after_the_pick_the_hand_decides_whether_to_go_alone(name):
    view = position("JH JD AH KH QH", "JK", **BRITISH)
    assert choice(name, replace(view, picked_suit="H")) == "call H alone"
    assert choice(name, replace(view, picked_suit="C")) == "call C"


def test_an_upcard_that_may_be_buried_is_out_until_the_dealer_shows_no_trump():
    game = stacked("JH JD AH KH QH", "", "", "9C TC JC QC KC", kitty="9H", bury_upcard=True)
    game = after(game, "call H, discard 9H")

    def tracked(seat):
        trumps = tracked_trumps(game.view(seat))
        return next(one["state"] for one in trumps if one["rank"] == "9")

    chances = [Knowledge(game.view(0)).chance_holds(seat, ["9H"]) for seat in (1, 2, 3)]
    assert chances[0] == chances[1] == 0 < chances[2] < 1
    assert (tracked(0), tracked(3)) == ("out", "gone")
    game = game.act("play JH")
    while game.view(0).trick:
        game = game.act(game.legal[0])
    assert tracked(0) == "gone"
