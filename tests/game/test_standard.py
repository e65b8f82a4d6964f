"""The standard game, and the errors for illegal actions and misuse of the API."""

import dataclasses

import pytest

import jucker
from support.games import after, played_out, refusal, stacked

HANDS = ("JH JD AH AS 9C", "9H KS QS AC TD", "KH TS KC AD KD", "TH 9S JS QC QD")
ALL_PASS = "pass, pass, pass, pass"


def table(actions="", **rules):
    return after(stacked(*HANDS, kitty="QH JC TC 9D", **rules), actions)


def test_round_one_offers_only_the_upcards_suit():
    assert (table().turn, table().legal) == (0, ("pass", "call H", "call H alone"))


def test_round_two_offers_the_other_suits():
    game = table(ALL_PASS)
    assert game.turn == 0
    assert {action.suit for action in game.legal} == {None, "C", "D", "S"}


def test_the_dealer_picks_up_and_discards_a_dealt_card():
    game = table("call H")
    assert game.view().hand == ("QH", "TH", "JS", "9S", "QD", "QC")
    assert {action.card for action in game.legal} == set(HANDS[3].split())
    assert game.act("discard 9S").turn == 0


def test_a_second_round_call_has_no_pick_up():
    game = table(f"{ALL_PASS}, call S")
    assert game.view().phase == "play"
    assert "QH" not in game.view(3).hand


def test_a_dealer_whose_partner_goes_alone_does_not_pick_up():
    game = table("pass, call H alone")
    assert (game.view().phase, game.view().sitting_out) == ("play", (3,))
    assert "QH" not in game.view(3).hand


@pytest.mark.parametrize(
    ("calls", "lone_lead", "leader"),
    [
        ("call H alone, discard 9S", "left-of-loner", 1),
        ("call H alone, discard 9S", "left-of-dealer", 0),
        ("pass, pass, call H alone, discard 9S", "left-of-loner", 3),
        ("pass, pass, call H alone, discard 9S", "left-of-dealer", 1),
        ("pass, pass, call H, discard 9S", "left-of-loner", 0),
    ],
)
def test_who_leads(calls, lone_lead, leader):
    assert table(calls, lone_lead=lone_lead).turn == leader


def test_the_highest_trump_wins_and_leads():
    game = table("call H, discard QC, play 9C, play AC, play KC, play TH")
    assert (game.turn, game.view().tricks[0].winner) == (3, 3)


def test_unstuck_the_deal_passes_left_without_score():
    game = table(f"{ALL_PASS}, {ALL_PASS}", stick_the_dealer=False)
    assert (game.results[0].points, game.results[0].tricks) == ((0, 0), (0, 0, 0, 0))
    assert game.deal().view().dealer == 0


@pytest.mark.parametrize(
    ("before", "action", "words"),
    [
        ("", "call S", "only order up the upcard's suit, hearts"),
        ("", "play JH", "Trump is not made yet"),
        ("", "under 9C 9H TD", "do not allow going under"),
        ("", "redeal", "do not allow claiming a redeal"),
        (ALL_PASS, "call H", "cannot call hearts: that suit was turned down"),
        (ALL_PASS, "call NT", "no no-trump call"),
        (f"{ALL_PASS}, pass, pass, pass", "pass", "stick the dealer"),
        ("call H", "discard QH", "must keep the upcard"),
        ("call H", "play 9S", "must discard first"),
        ("call H", "discard AS", "do not hold the ace of spades"),
        ("call H, discard 9S", "pass", "play a card"),
        ("call H, discard 9S", "play KH", "do not hold the king of hearts"),
        ("call H, discard 9S", "play 7H", "7H is not in the 24-card pack"),
        ("call H, discard 9S, play AS", "play 9H", "You must follow spades."),
    ],
)
def test_errors_name_the_rule(before, action, words):
    assert words in str(refusal(table(before), action))


@pytest.mark.parametrize(
    ("lead", "hand", "action", "led"),
    [
        ("AH", "JD 9C TC QC KC", "play 9C", "hearts"),
        ("JD", "9H 9D TC QC KC", "play 9D", "hearts"),
        ("AD", "JD 9D TC QC KC", "play JD", "diamonds"),
    ],
)
def test_the_left_bower_is_a_trump_when_following(lead, hand, action, led):
    game = after(stacked(lead, hand, kitty="AS"), f"{ALL_PASS}, call H, play {lead}")
    error = refusal(game, action)
    assert str(error) == f"You must follow {led}: the jack of diamonds is a heart now."
    assert error.text("no").endswith("ruter knekt er hjerter nå.")


def test_the_left_bower_does_not_have_to_follow_its_printed_suit():
    game = after(stacked("AD", "JD 9C TC QC KC", kitty="AS"), f"{ALL_PASS}, call H, play AD")
    assert len(game.legal) == 5


def test_a_whole_deal_is_scored_and_can_end_the_game():
    game = stacked("JH JD AH KH QH", kitty="9H", score=(8, 9)).act("call H")
    game = played_out(game)
    assert (game.results[0].tricks, game.score, game.winner) == ((5, 0, 0, 0), (10, 9), 0)
    assert refusal(game, "pass").code == "deal_is_over"
    with pytest.raises(jucker.JuckerError, match="game is already over"):
        game.deal()


def test_likely_mix_ups_of_type_are_explained(tmp_path):
    with pytest.raises(TypeError, match=r"game\.view"):
        jucker.new_bot().choose(table())
    with pytest.raises(TypeError, match="str or bytes"):
        jucker.read_record(tmp_path)


def test_a_game_never_changes():
    game = table()
    game.act("call H")
    assert game == table()
    with pytest.raises(dataclasses.FrozenInstanceError):
        game.score = (9, 0)


@pytest.mark.parametrize(
    ("misuse", "words"),
    [
        (lambda: jucker.new_game().act("pass"), "not dealt"),
        (lambda: jucker.new_game().view(0), "not dealt"),
        (lambda: table().deal(), "not finished"),
        (lambda: table().view(4), "from 0 to 3"),
        (lambda: table().act(None), "not an action"),
        (lambda: jucker.new_bot("club").choose(table().view(1)), "not your turn"),
        (lambda: jucker.new_bot("grandmaster"), "random, novice, club"),
    ],
)
def test_misusing_the_api_is_explained(misuse, words):
    with pytest.raises(jucker.JuckerError, match=words):
        misuse()
