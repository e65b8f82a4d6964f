"""Where the coach says that the cards lie, what it sets an action against, and its examples."""

import json
from collections import Counter

import numpy as np
import pytest

import jucker
from jucker.bots.styles import UNKNOWN_STYLES, Styles
from jucker.coach.action_prices import Effort
from jucker.coach.advice import advice_for, advise, analyse, priced_actions
from jucker.coach.diagrams import example_diagrams
from jucker.coach.holdings import Holdings
from jucker.coach.natural_cards import natural_cards
from jucker.coach.table_reading import read_table
from jucker.coach.worked_example import typical_lines
from jucker.game.actions import Action
from jucker.game.presets import PRESETS
from jucker.kernel.rules.translation import card_set
from jucker.text import say
from support.coach import played_by, sensible_spots
from support.games import after, stacked

QUICK = Effort(100, 100)
TURNED_DOWN = "pass, pass, pass, pass"


def reasons(game, played=None):
    options = priced_actions(analyse(game.view(), played=played), played)
    return {option["action"]: say(option["why"]) for option in options}


@pytest.mark.parametrize("preset", PRESETS)
def test_holdings_fill_each_hand_and_never_rule_out_the_truth_by_the_rules(preset):
    for game in list(sensible_spots(preset, 2))[::3]:
        view, hands = game.view(), game.current.hands
        analysis = analyse(view, QUICK)
        chances = analysis.holdings.by_card()
        assert not chances.keys() & {*view.hand, *(card for _, card in view.board.plays)}
        sizes = np.sum(list(chances.values()), axis=0)
        for seat in set(range(view.rules.seats)) - {view.seat}:
            assert sizes[seat] == pytest.approx(len(hands[seat]), abs=0.02)
            assert all(analysis.holdings.prior([seat], [card]) for card in hands[seat])
        assert sizes[view.seat] == 0
        assert all(say(clue, "nb") for clue in read_table(view, analysis.holdings)["clues"])


def test_the_chance_to_beat_a_lead_counts_higher_cards_and_ruffs():
    game = stacked("AS KC AD 9H TH", "AC 9S JH JD AH", "", "9C", kitty="QH")
    game = after(game, "call H, discard 9C")
    hands = np.array([[card_set(set(hand)) for hand in game.current.hands]])
    holdings = Holdings(game.view(), hands, np.ones(1), seed=0)
    assert [holdings.chance_to_beat([1], card) for card in ("AS", "KC", "AD")] == [0, 1, 1]


def test_a_card_that_was_picked_up_is_the_dealers_and_one_turned_down_is_nobodys():
    game = stacked("JS AS 9C TC QD", kitty="KH")
    taken = game.act("call H")
    holdings = jucker.advise(taken.act(taken.legal[0]).view())["holdings"]
    assert holdings["KH"] == [0, 0, 0, 1]
    assert "KH" not in jucker.advise(after(game, TURNED_DOWN).view())["holdings"]


def test_a_dealer_who_turns_down_a_heart_seldom_has_its_jack():
    advice = jucker.advise(after(stacked("JS KS QS AC 9D", kitty="QH"), TURNED_DOWN).view())
    assert advice["holdings"]["JH"][3] < 0.15 < 5 / 18
    assert any(
        clue.startswith("The dealer turned down a heart, so holds the jack of")
        for clue in advice["clues"]
    )


def test_a_call_is_set_against_passing_and_then_alone_against_together():
    first, then = reasons(stacked("JH JD AH KH AS", kitty="9H"))["call H alone"].split(". ")
    assert "if you pass" in first
    assert then.startswith("Alone you take every trick")


def test_a_donation_is_explained_by_the_loner_that_it_stops():
    best, *_ = advise(stacked("QC 9S TS KH 9C", kitty="JD", score=[9, 7]).view())
    assert (best["action"], best["convention"], best["against"]) == ("call D", "donating", "pass")
    assert "stop a loner" in say(best["why"])


def test_the_best_card_is_set_against_the_one_that_was_played():
    game = after(stacked("", "", "", "JH JD AH AS 9C", kitty="9H"), "pass, pass, pass, call H")
    for card, name in (("AS", "ace of spades"), ("JD", "jack of diamonds")):
        assert name in next(iter(reasons(game, Action(f"discard {card}")).values()))


def test_a_right_answer_says_why_a_tempting_one_is_bad_even_if_the_next_is_as_good():
    codes = Counter()
    for game in sensible_spots("standard", 3):
        view = game.view()
        options = advise(view, Effort(250, 250))
        bad = {option["action"] for option in options if not option["close"]}
        if view.phase == "play" and {action.card for action in bad} & natural_cards(view):
            for option in (option for option in options if option["close"]):
                assert option["against"] in bad
                codes[option["why"].code] += 1
    assert codes["word.then"]
    assert not codes["why.close"]


@pytest.mark.parametrize(
    ("hands", "history", "natural"),
    [
        (("", "", "", "JH AS TS KC 9C"), "pass, pass, pass, call H", "TS 9C"),
        (("TH AS TS KC 9C", "", "", "9D"), "pass, call H, discard 9D", "AS KC 9C"),
        (("JH TH AS TS KC", "", "", "9D"), "call H, discard 9D", "JH TH AS KC"),
        (("KD", "JH AH TH AS 9C", "", "9D"), "call H, discard 9D, play KD", "JH TH 9C"),
    ],
)
def test_nobody_thinks_of_throwing_an_ace_or_a_trump_or_of_underleading(hands, history, natural):
    view = after(stacked(*hands, kitty="9H"), history).view()
    assert natural_cards(view) == set(natural.split())


def test_a_discard_is_set_against_another_low_card_and_not_against_a_trump():
    game = after(stacked("", "", "", "KH TH AS QS 9S", kitty="9H"), "pass, pass, pass, call H")
    best, *_ = advise(game.view())
    assert best["action"] == "discard 9S"
    assert "of hearts" not in say(best["why"])


def test_the_score_is_named_only_where_it_decides():
    def pick_it_up(score):
        game = stacked("", "", "", "JD TH AS TC 9C", kitty="QH", score=score)
        return reasons(after(game, "pass, pass, pass"))["call H"]

    assert "An opponent needs only 1 point" in pick_it_up([9, 5])
    assert "need" not in pick_it_up([0, 0])


def test_a_dealer_is_never_told_of_six_cards():
    game = after(stacked("", "", "", "JH JD AH KH QH", kitty="TH"), "pass, pass, pass")
    assert reasons(game)["pass"].startswith("With 5 trumps")


@pytest.mark.parametrize("preset", PRESETS)
def test_an_example_fits_the_view_and_the_better_action_gains_in_it(preset):
    shown = 0
    for game in list(sensible_spots(preset, 1))[:4]:
        view = game.view()
        best, *_, worst = (option["action"] for option in advise(view, QUICK))
        if lines := typical_lines(view, best, worst, UNKNOWN_STYLES, seed=1):
            assert [line[0].view() for line in lines] == [view] * 2
            assert lines[0][0].current.hands == lines[1][0].current.hands
            assert [line[1].current.history[-1][1] for line in lines] == [best, worst]
            side, sign = view.rules.side_of(view.seat), -1 if preset == "buck" else 1
            points = np.array([line[-1].results[-1].points for line in lines]) * sign
            gains = points[:, side] - points.mean(axis=1)
            assert gains[0] > gains[1]
            shown += 1
    assert shown


def test_an_example_can_be_drawn_to_its_end():
    view = stacked("JH JD AH KH AS", kitty="9H").view()
    drawn = example_diagrams(view, Action("call H alone"), Action("call H"), UNKNOWN_STYLES)
    assert [say(line["result"]["headline"]) for line in drawn["lines"]] == [
        "A march, alone!",
        "March!",
    ]
    assert json.dumps(drawn)


def test_a_tight_partners_pass_hides_more_than_a_loose_ones():
    # In first seat any player may wait with a bower, so the partner sits second.
    view = after(stacked("", "", "", "QH 9S TC 9D TS", kitty="9H"), "pass, pass, pass").view()

    def partner_has_a_bower(style):
        return analyse(view, styles=Styles(partner=style)).holdings.chance([1], ["JH", "JD"])

    assert partner_has_a_bower("tight") > partner_has_a_bower("loose") + 0.03
    prices = [
        advice_for(view, Styles(opponents=one))["options"] for one in ("loose", "tight", "club")
    ]
    assert len({options[0]["win"] for options in prices}) == 3


@pytest.mark.parametrize("preset", ["standard", "buck", "bid"])
def test_loose_and_tight_bots_call_as_their_names_say(preset):
    def boldness(name):
        deals = (
            played_by(name, jucker.new_game(preset, seed=seed).deal()).current for seed in range(60)
        )
        return -sum(action in ("pass", "drop") for deal in deals for _, action in deal.history)

    assert boldness("loose") > boldness("expert") > boldness("tight")


def test_an_unknown_style_is_refused_by_name():
    with pytest.raises(jucker.JuckerError, match="Choose from: loose, tight, club"):
        jucker.advise(stacked().view(), partner="wild")
