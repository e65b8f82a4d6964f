"""EGN files with house rules, odd deals and several games: what opens, and what is said."""

import json
from pathlib import Path

import pytest

from jucker import JuckerError, read_record
from jucker.formats.egn import write_egn
from jucker.formats.game_files import read_game_file, read_transcript, write_transcript
from jucker.formats.gaps import at_the_end, notes, numbered_deals
from jucker.text import say
from support.egn import ALONE, HANDS, TRICKS, deal, egn

CASES = Path(__file__).with_name("cases")
REVOKE = deal(tricks=TRICKS.replace("Kh Th", "Ts Th").replace("Ts Qh", "Kh Qh"))
FOUR_TRICKS, THREE_TRICKS = TRICKS.rsplit(",", 1)[0], TRICKS.rsplit(",", 2)[0]


def case(name):
    return read_transcript((CASES / name).read_bytes())


def said(transcript):
    told = notes(transcript.game, transcript.gaps)
    assert all(say(note, "nb") != say(note) for note in told)
    return " ".join(map(say, told))


def written_tricks(transcript, index=0):
    return json.loads(write_egn(transcript))["deals"][index]["phases"][1]["tricks"]


@pytest.mark.parametrize(
    ("name", "option", "value", "score"),
    [
        ("eight-deals.egn", "deals", 8, (0, 1)),
        ("loner-set-for-four.egn", "lone_euchre_points", 4, (0, 1)),
        ("buried-upcard.egn", "bury_upcard", True, (2, 0)),
        ("benny-turned-up.egn", "turned_joker", "dealer-makes", (0, 1)),
    ],
)
def test_house_rules_are_read_from_the_ruleset_or_the_play(name, option, value, score):
    transcript = case(name)
    assert (getattr(transcript.game.rules, option), transcript.game.score) == (value, score)
    assert read_transcript(write_egn(transcript)).game.rules == transcript.game.rules


def test_other_ways_to_show_those_rules():
    never_played = read_transcript(egn(deal(), deal(tricks=TRICKS.replace("Qh", "9s"))))
    assert never_played.game.current.history[1] == (3, "discard QH")
    assert "A dealer discards the upcard" in said(never_played)
    one_call = read_transcript(egn(deal("d", "", upcard="B"), ruleset={"joker": True}))
    assert one_call.game.current.history == ((3, "call D"),)
    ruleset = {"num_deals": 1, "winning_score": 0, "loner_march_score": 5}
    sweep = deal(tricks=ALONE.replace("9c Ac", "Ac 9c"), isAlone=True)
    game = read_transcript(egn(sweep, ruleset=ruleset, initialScore=[7, 12], finalScore=[12, 12]))
    assert (game.game.drawn, said(game)) == (True, "")


def test_a_thrown_in_deal_scores_and_its_guessed_play_is_never_written():
    transcript = case("thrown-in.egn")
    assert [result.points for result in transcript.game.results] == [(2, 0), (1, 0)]
    for again in (transcript, read_transcript(write_transcript(transcript))):
        first, _ = numbered_deals(again.game, again.gaps)
        assert len(first.as_shown.current.board.plays) == 12
        assert said(again).startswith("Deal 1 stops early")
        assert len(written_tricks(again)) == 3


@pytest.mark.parametrize("later", [(), (deal(),)], ids=["last", "first"])
@pytest.mark.parametrize(
    ("written", "points"),
    [
        (deal(tricks=FOUR_TRICKS), (1, 0)),
        (deal(tricks=TRICKS[:-3]), (1, 0)),
        (deal(tricks=FOUR_TRICKS + ", Xx Xx Xx Xx"), (1, 0)),
        (deal(tricks=THREE_TRICKS + ", 9c Ac"), None),
        (deal(tricks=THREE_TRICKS), None),
        (deal(tricks="Jh 9h Kh Th"), None),
    ],
)
def test_a_deal_that_stops_early_scores_only_if_its_points_are_sure(written, points, later):
    transcript = read_transcript(egn(written, *later))
    results = [result.points for result in transcript.game.results]
    assert results == [points] * bool(points) + [(1, 0)] * len(later)
    assert ("Deal 1 is left out" in said(transcript)) == bool(later and not points)


def test_known_hands_can_make_the_points_sure_and_stay_facts():
    hands = ["Jh Jd Ah Kh As", HANDS[1], "9c Ts Kc Ad Kd", HANDS[3]]
    tricks = "Jh 9h 9c Th, Jd Td Ts Qh, Ah Qs Kd Qd"
    transcript = read_transcript(egn(deal(tricks=tricks, hands=hands, discard="9s")))
    # Either order of the last two cards takes both tricks.
    assert transcript.game.score == (2, 0)
    assert set(transcript.game.current.layout.guessed) == {"JC", "TC", "9D"}
    assert written_tricks(transcript)[3:] == [["Xx"] * 4] * 2
    assert read_transcript(write_egn(transcript)).game.score == (2, 0)


def test_an_unseen_card_is_guessed_and_stays_unknown():
    transcript = case("one-card-unseen.egn")
    last = transcript.game.current
    assert transcript.game.score == (0, 1)
    assert [card for _, card in last.board.plays if card in last.layout.guessed] == [
        last.board.plays[17][1]
    ]
    assert written_tricks(transcript)[4] == ["As", "Xx", "Qs", "Ks"]
    assert "1 card that was played is unknown" in said(transcript)


def test_an_unseen_upcard_or_call_is_guessed_or_deduced():
    naming = "Pass Pass Pass Pass "
    tricks = TRICKS.replace("Qh", "9s")
    unseen = read_transcript(egn(deal(naming + "h", tricks, upcard="Xx"))).game.current
    assert unseen.board.upcard in unseen.layout.guessed
    assert unseen.result.points == (1, 0)
    deduced = read_transcript(egn(deal(naming + "x", tricks, HANDS, upcard="Tc"))).game.current
    assert deduced.board.trump == "H"


@pytest.mark.parametrize(
    "written",
    [
        deal(tricks=TRICKS.replace("Kd", "Kc")),
        deal(tricks=TRICKS.replace("Kd", "Kk")),
        deal(tricks=TRICKS + " 9d"),
        deal(discard="Js"),
        deal(hands=["Jh", "Jh"]),
    ],
)
def test_a_slip_that_cannot_change_the_points_does_not_cost_its_deal(written):
    transcript = read_transcript(egn(written, deal()))
    assert transcript.game.score == (2, 0)
    assert said(transcript).startswith("Deal 1 is read without its doubtful part")


def test_a_revoke_is_left_out_and_the_score_is_said_to_lack_it():
    transcript = case("renege.egn")
    assert (transcript.game.score, transcript.gaps.numbers(transcript.game)) == ((1, 0), [2])
    assert said(transcript).startswith("Deal 1 is left out. Revoke in trick 2: seat 3 (Di)")
    assert "the score lacks those points" in said(read_transcript(write_transcript(transcript)))


@pytest.mark.parametrize(
    ("written", "ruleset"),
    [
        (deal("", "", state={"dealer": 1}), {"farmers": True}),
        (deal("Pass Order", ""), {}),
        (deal("Pass " * 8, "", state={"dealer": 2}), {}),
    ],
    ids=["farmer", "misdeal", "passed out"],
)
def test_a_deal_that_is_not_played_scores_nothing_and_does_not_count(written, ruleset):
    transcript = read_transcript(egn(written, deal(), ruleset={"num_deals": 1, **ruleset}))
    assert (transcript.game.score, transcript.game.winner) == ((1, 0), 0)
    assert said(transcript).endswith("It scores nothing, and is left out.")


def test_the_final_score_gives_the_points_of_what_is_left_out():
    transcript = read_transcript(egn(deal(), REVOKE, deal(), finalScore=[2, 2]))
    assert read_record(write_transcript(transcript)).score == (2, 2)
    for again in (transcript, read_transcript(write_transcript(transcript))):
        deals = numbered_deals(again.game, again.gaps)
        assert [(one.number, one.game.opening_score) for one in deals] == [(1, (0, 0)), (3, (1, 2))]
        assert "scored 0\u20132. The score counts that." in said(again)


@pytest.mark.parametrize("last", [REVOKE, deal(tricks=THREE_TRICKS)], ids=["revoke", "claim"])
def test_a_deal_that_is_left_out_may_end_the_game(last):
    transcript = read_transcript(egn(deal(), deal(), last, initialScore=[7, 0], finalScore=[11, 0]))
    end = at_the_end(transcript.game, transcript.gaps)
    assert (transcript.game.score, end.score, end.winner) == ((9, 0), (11, 0), 0)
    assert "and ended the game" in said(transcript)


def test_a_deal_that_is_left_out_counts_towards_a_fixed_number():
    def ending(**metadata):
        game, _, gaps, _ = read_transcript(
            egn(REVOKE, deal(), ruleset={"num_deals": 2}, **metadata)
        )
        assert numbered_deals(game, gaps)[0].game.rewound(0).deals_left == 1
        return at_the_end(game, gaps)

    assert ending(finalScore=[1, 1]).drawn
    assert not ending().over


def test_deals_after_the_end_and_a_wrong_final_score_are_only_remarked_on():
    late = read_transcript(egn(deal(), deal(), deal(), initialScore=[9, 0]))
    assert (late.game.winner, len(late.game.deals)) == (0, 1)
    assert said(late).startswith("Deal 2 and any later ones are left out")
    wrong = read_transcript(egn(deal(), finalScore=[2, 0]))
    assert said(wrong).startswith('"finalScore" is [2, 0], but the deals give [1, 0].')


@pytest.mark.parametrize(
    "change",
    [
        {"left_out": [{"deal": 9}]},
        {"left_out": [{"deal": 1}, {"deal": 1}]},
        {"left_out": [{"deal": 1, "points": [1]}]},
        {"left_out": [{"deal": 1, "points": [10, 0]}]},
        {"left_out": "x"},
        {"guessed_actions": [1]},
        {"guessed_actions": 7},
    ],
    ids=str,
)
def test_gaps_that_do_not_fit_a_record_are_refused_by_key(change):
    record = json.loads(write_transcript(read_transcript(egn(deal()))))
    (key,) = change
    (record if key == "left_out" else record["deals"][0]).update(change)
    with pytest.raises(JuckerError, match=key):
        read_transcript(json.dumps(record))


def test_a_match_opens_one_game_at_a_time(tmp_path):
    assert case("match.emn").game.score == (0, 1)
    match = json.loads((CASES / "match.emn").read_bytes())
    ids = ["p-04", "p-03", "p-02", "p-01"]
    second = {"gameIndex": 1, "playersOverride": ids, "gameData": json.loads(egn(deal()))}
    match["games"] = [second, *match["games"], {"gameIndex": 2}]
    (path := tmp_path / "match.emn").write_text(json.dumps(match))
    assert read_game_file(path, 1)[0].game.score == (0, 1)
    assert read_game_file(path, 2)[0].players == ("Di", "Cy", "Bo", "Ann")
    for number, cause in [(None, "match of 3 games"), (3, "is missing"), (4, "no game number 4")]:
        with pytest.raises(JuckerError, match=cause):
            read_game_file(path, number)


@pytest.mark.parametrize("header", [b"\x01", b"\x00", b""])
def test_the_binary_form_is_refused_with_the_way_to_text(header):
    with pytest.raises(JuckerError, match=r"binary form.*egn-convert game\.egnb game\.egn"):
        read_transcript(header + (CASES / "binary.egnb").read_bytes()[1:])
