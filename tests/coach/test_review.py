"""Reviews (grades, skill and luck), and what is built on them: statistics and practice deals."""

import json
from dataclasses import replace

import pytest

import jucker
from jucker.coach import guided_deal
from jucker.coach.action_prices import Effort
from jucker.coach.practice import deal_around, replay_from
from jucker.coach.review import MARKS, review_deal
from jucker.coach.review_outline import outline, reviewed_deal
from jucker.coach.seat_stats import seat_stats
from jucker.game.presets import PRESETS
from jucker.text import say
from support.coach import played_by, sensible_spots
from support.games import after, stacked

LONER = stacked("JH JD AH KH AS", "9C TC JC QC KC", "9D TD QD KD AD", "9S TS JS QS KS", kitty="QH")
RUBBISH = stacked(
    "9C TC 9D TS QS", "JH JD AH KS AS", "9S JS QD KD AD", "9H TH JC QC KC", kitty="KH", score=[8, 8]
)


def with_guesses(game, *cards):
    record = json.loads(jucker.write_record(game))
    record["deals"][0]["guessed"] = cards
    return jucker.read_record(json.dumps(record))


def test_a_blunder_is_priced_and_is_no_bad_luck():
    review = review_deal(played_by("expert", RUBBISH.act("call H alone")))
    first, (ours, theirs) = review["decisions"][0], review["sides"]
    assert (first["grade"], first["options"][0]["action"]) == ("blunder", "pass")
    assert first["cost"] == pytest.approx(first["options"][0]["win"] - first["options"][-1]["win"])
    assert ours["own"] == pytest.approx(-first["cost"], abs=0.01)
    assert theirs["others"] == pytest.approx(-ours["own"], abs=1e-4)
    assert abs(ours["luck"]) < abs(ours["own"])


def test_a_suit_that_was_picked_blind_is_never_blamed():
    rules = {"joker": True, "turned_joker": "dealer-makes"}
    game = stacked("", "", "", "JH JD AH KH 9S", kitty="JK", **rules)
    first = review_deal(game.act("call C"))["decisions"][0]
    assert [one["action"] for one in first["options"]] == ["call C", "call C alone"]
    assert (first["grade"], first["cost"]) == ("good", 0)
    timid = played_by(
        "club", stacked("", "", "", "JH JD AH KH QH", kitty="JK", **rules).act("call H")
    )
    stats = seat_stats(timid, 3)
    assert stats.counts["blunder"] == 1
    assert not stats.mistakes


def test_a_last_deal_is_graded_by_the_lead_and_a_draw_is_half_a_win():
    game = stacked("JH JD AH KH QH", kitty="9H", deals=1, score=[11, 13])
    game = played_by("club", game.act("call H"))
    review = review_deal(game, [0])
    prices = {one["action"]: one["win"] for one in review["decisions"][0]["options"]}
    assert game.drawn
    assert (prices["call H alone"], prices["call H"]) == (1, 0.5)
    assert review["decisions"][0]["grade"] == "blunder"
    assert [side["after"] for side in review["sides"]] == [0.5, 0.5]


def test_a_practice_deal_keeps_the_deals_left():
    view = replace(jucker.new_game(seed=1, deals=8).deal().view(), deals_left=2)
    assert deal_around(view, 1).view() == view


def test_a_good_call_that_fails_is_bad_luck():
    unlucky = stacked(
        "AH KH JD AS AC", "JH TH 9H 9D TD", "9S TS 9C TC JC", "QD KD AD QS KS", kitty="QH"
    )
    game = played_by("expert", unlucky.act("call H"))
    review = review_deal(game, [0])
    assert game.score == (0, 2)
    assert not [one for one in review["decisions"] if one["grade"] in MARKS]
    assert review["sides"][0]["luck"] < -0.05


def test_a_grade_does_not_depend_on_cards_that_the_seat_could_not_see():
    game = RUBBISH.act("call H")
    (other,) = jucker.sample_games(RUBBISH.view(), 1, seed=1)
    assert other.current.hands != RUBBISH.current.hands
    assert review_deal(other.act("call H"))["decisions"] == review_deal(game)["decisions"]
    assert review_deal(game)["sides"][0]["luck"] is None


@pytest.mark.parametrize("preset", PRESETS)
def test_luck_and_skill_add_up_in_every_preset(preset, monkeypatch):
    monkeypatch.setattr("jucker.coach.review.REVIEW", Effort(100, 100))
    game = played_by("random", jucker.new_game(preset, seed=3).deal())
    review = reviewed_deal(game, [], 1)
    assert [one["action"] for one in review["decisions"]] == [a for _, a in game.current.history]
    assert len(review["steps"]) == len(review["decisions"]) + 1
    assert all(say(text, "nb") for step in review["steps"] for text in step["told"])
    for ledger in review["sides"]:
        change = ledger["luck"] + ledger["own"] + ledger["others"]
        assert ledger["before"] + change == pytest.approx(ledger["after"])
        assert ledger["own"] <= 0
    assert sum(ledger["luck"] for ledger in review["sides"]) == pytest.approx(0, abs=0.01)
    assert any(ledger["own"] for ledger in review["sides"])


def test_master_is_hardly_ever_marked():
    games = [played_by("master", jucker.new_game(seed=seed).deal()) for seed in range(3)]
    grades = [one["grade"] for game in games for one in review_deal(game, seed=9)["decisions"]]
    assert grades.count("good") > 25
    assert sum(map(grades.count, MARKS)) <= 1


def test_a_guessed_card_is_never_shown_and_its_holder_is_not_graded():
    game = played_by("club", after(LONER, "call H alone, discard 9S"))
    guessed = ("9S", "AC", "9H", "TH", *LONER.current.hands[2])
    review = reviewed_deal(with_guesses(game, *guessed), [], None)
    ungraded = [(one["seat"], one["action"]) for one in review["decisions"] if not one["options"]]
    assert ungraded == [(3, "discard ??")]
    assert [card for card in guessed if card in json.dumps(review)] == []
    assert review["steps"][0]["hands"][2] == [{"card": None, "bower": None}] * 5
    with pytest.raises(jucker.JuckerError, match="unknown"):
        replay_from(with_guesses(game, *guessed), 2)
    assert replay_from(with_guesses(game, *guessed), 3) == game.rewound(2)


def test_nothing_is_graded_once_a_guessed_card_has_been_played():
    game = after(LONER, "call H alone, discard 9S, play 9C, play TS, play AS")
    review = reviewed_deal(with_guesses(game, "9C"), [], None)
    assert [one["grade"] for one in review["decisions"][2:]] == ["unknown"] * 3
    assert "9C" not in json.dumps(review)


def test_each_deal_of_an_outline_stands_alone():
    game = jucker.new_game(seed=1, target=4, score=[1, 0])
    while game.winner is None:
        game = played_by("club", game.deal())
    deals = [jucker.read_record(json.dumps(one["record"])) for one in outline(game, [], 0)["deals"]]
    assert len(deals) > 1
    assert [one.opening_score for one in deals] == [(1, 0), *(one.score for one in deals[:-1])]
    assert (deals[-1].score, deals[-1].winner) == (game.score, game.winner)
    assert replace(game.rewound(99), draw=None) == game


def test_a_report_card_counts_calls_and_keeps_the_mistakes():
    counts, slips, leaks, graded_by = seat_stats(
        played_by("expert", RUBBISH.act("call H alone")), 0
    )
    wanted = {"calls": 1, "euchred": 1, "loners": 1, "lone_marches": 0, "blunder": 1}
    assert {name: counts[name] for name in wanted} == wanted
    assert [(slip["played"], slip["position"]["history"]) for slip in slips] == [
        ("call H alone", ())
    ]
    assert leaks[0] == {"kind": "calling_too_much", "count": 1, "cost": slips[0]["cost"]}
    assert graded_by.startswith("standard ")
    won = played_by("expert", LONER.act("call H alone"))
    assert [seat_stats(won, seat).counts["lone_marches"] for seat in (0, 2)] == [1, 0]


def test_a_position_is_played_out_in_a_deal_that_fits_it():
    view = next(g for g in sensible_spots("standard", 1) if g.current.board.trick).view()
    game = deal_around(view, seed=1)
    assert game.view() == view
    assert game.current.hands != deal_around(view, seed=2).current.hands


def test_the_guide_shows_the_bowers_and_master_agrees_with_it():
    game, said = guided_deal.first_deal(), []
    bot, master = jucker.new_bot(guided_deal.BOTS, seed=0), jucker.new_bot("master", seed=0)
    while game.legal:
        action = bot.choose(game.view())
        if game.turn == guided_deal.LEARNER:
            guide = guided_deal.guide(game.view())
            assert guide["action"] == action == master.choose(game.view())
            said.append(guide["text"].code.removeprefix("guide."))
        game = game.act(action)
    assert said == [
        "order",
        "discard",
        "left_bower",
        "partner_wins",
        "partner_wins",
        "only_trumps",
        "lead_top_trump",
    ]
    assert game.score == (1, 0)


def test_the_guide_tells_a_loner_of_no_partner():
    game = after(guided_deal.first_deal(), "pass, pass, pass, call H alone")
    assert guided_deal.guide(game.view())["text"].code == "guide.discard_alone"


def test_the_guide_has_words_wherever_the_learner_strays():
    bot, games, codes = jucker.new_bot(guided_deal.BOTS, seed=0), [guided_deal.first_deal()], set()
    for game in games:
        if game.turn == guided_deal.LEARNER:
            guide = guided_deal.guide(game.view())
            assert guide["action"] in game.legal
            assert say(guide["text"], "nb")
            codes.add(guide["text"].code)
            games += map(game.act, game.legal if len(game.current.history) < 11 else game.legal[:1])
        elif game.legal:
            games.append(game.act(bot.choose(game.view())))
    assert len(codes) >= 10
