"""A transcriber's title, comments and alternative lines survive every conversion."""

import json

import pytest

from jucker.coach.review_outline import outline
from jucker.formats.egn import omissions, write_egn
from jucker.formats.fields import parse_object
from jucker.formats.game_files import read_transcript, write_transcript
from jucker.text import say
from support.egn import deal, egn

LINE = {
    "branchIndex": 0,
    "phases": [
        {
            "phaseNumber": 0,
            "type": "EUCHRE_BIDDING",
            "calls": ["Pass", "Order"],
            "isAlone": True,
            "callAnnotations": {"1": ["Why not?"]},
        },
        {"phaseNumber": 1, "type": "TRICK_PLAY", "tricks": [["Ah", "Xx", "9h"]]},
    ],
}
ABOUT = {"title": "Finalen på Ås", "description": "<b>Wet</b>.", "date": "2026-03-01T19:30:00"}


def commented():
    entry = deal(callAnnotations={"0": ["[!]", "Bold"]})
    entry["phases"][1]["playAnnotations"] = {"2": ["Low?"]}
    return entry | {"alternativeLines": [LINE]}


def test_all_of_it_comes_back_through_a_record():
    text = egn(commented(), **ABOUT)
    transcript = read_transcript(text)
    assert not list(omissions(parse_object(text), transcript.commentary))
    written = json.loads(write_egn(read_transcript(write_transcript(transcript))))
    assert written["metadata"].items() >= ABOUT.items()
    (entry,) = written["deals"]
    assert entry["alternativeLines"] == [LINE]
    assert entry["phases"][0]["callAnnotations"] == {"0": ["[!]", "Bold"]}
    assert entry["phases"][1]["playAnnotations"] == {"2": ["Low?"]}


def test_the_page_gets_each_comment_at_its_action_though_egn_does_not_count_the_discard():
    game, players, gaps, commentary = read_transcript(egn(commented(), **ABOUT))
    (shown,) = outline(game, players, None, gaps, commentary)["deals"]
    plays = [at for at, (_, action) in enumerate(game.current.history, 1) if action.verb == "play"]
    assert shown["comments"] == {1: ["[!]", "Bold"], plays[2]: ["Low?"]}
    (line,) = shown["lines"]
    assert list(map(say, line["calls"])) == ["Pass", "Order up alone"]
    assert (line["place"], line["tricks"], line["comments"]) == (
        1,
        [["AH", None, "9H"]],
        ["Why not?"],
    )


@pytest.mark.parametrize(
    "odd", [7, "text", [1], {"x": ["a"]}, {"0": 5}, {"99": ["late"]}, {"²": ["a"]}]
)
def test_a_note_in_another_form_never_costs_the_game(odd):
    entry = deal(callAnnotations=odd) | {
        "alternativeLines": [odd, {"branchIndex": 1, "phases": [odd]}]
    }
    game, players, gaps, commentary = transcript = read_transcript(egn(entry, title=odd))
    assert read_transcript(write_egn(transcript)).game == game == read_transcript(egn(deal())).game
    assert outline(game, players, None, gaps, commentary)["deals"]


def test_half_an_emoji_becomes_a_question_mark():
    text = egn(deal(callAnnotations={"0": ["Bold \ud83d"]}), title="\ude00 Final")
    written = json.loads(write_egn(read_transcript(text)).encode())
    assert written["metadata"]["title"] == "? Final"
    assert written["deals"][0]["phases"][0]["callAnnotations"] == {"0": ["Bold ?"]}


def test_an_alternative_line_keeps_only_values_of_a_usual_size():
    phase = {"calls": ["Order"], "discard": "9" * 5000, "aloneDefender": 10**30}
    entry = deal() | {"alternativeLines": [{"branchIndex": 0, "phases": [phase]}]}
    ((kept,),) = (line["phases"] for line in read_transcript(egn(entry)).commentary.lines[1])
    assert (kept["discard"], kept.get("aloneDefender")) == ("9" * 30, None)


def test_the_notes_on_a_deal_that_is_left_out_are_counted():
    broken = commented() | {"initialState": {}}
    text = egn(deal(), broken, deal())
    notes = omissions(parse_object(text), read_transcript(text).commentary)
    assert [say(note).removeprefix("Not carried over: ") for note in notes] == [
        "3 comments.",
        "1 alternative line.",
    ]
