"""Reading and writing game records, including broken ones."""

import copy
import json

import pytest
from hypothesis import given, settings, strategies

import jucker
from jucker.formats.game_files import read_transcript
from jucker.formats.record import summarise

RECORD = {
    "format": "jucker/1",
    "rules": {"preset": "standard"},
    "score": [2, 7],
    "deals": [
        {
            "dealer": 1,
            "hands": [
                ["AS", "KS", "9H", "TD", "QC"],
                ["9S", "TH", "JD", "AC", "KC"],
                ["JS", "JC", "QS", "AH", "9D"],
                ["KH", "QH", "AD", "KD", "9C"],
            ],
            "kitty": ["TS", "JH", "QD", "TC"],
            "actions": ["call S", "discard TH", "play JS", "play 9C"],
        }
    ],
}
TEXT = json.dumps(RECORD, indent=1)


def edited(path, value):
    record = copy.deepcopy(RECORD)
    *parents, last = path
    holder = record
    for key in parents:
        holder = holder[key]
    holder[last] = value
    return json.dumps(record)


def error_in(data):
    with pytest.raises(jucker.JuckerError) as refused:
        jucker.read_record(data)
    return str(refused.value)


def test_an_unfinished_deal_gives_its_turn_and_legal_actions():
    assert summarise(jucker.read_record(TEXT)) == {
        "deals": [],
        "score": (2, 7),
        "winner": None,
        "turn": 0,
        "legal": ("play AS", "play KS"),
    }


def test_a_written_record_spells_out_every_option_that_applies():
    assert len(json.loads(jucker.write_record(jucker.read_record(TEXT)))["rules"]) == 14
    written = json.loads(jucker.write_record(jucker.new_game("buck")))
    assert written["rules"] == {"preset": "buck", "target": 25, "deck": 24, "joker": False}


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        ("\ufeff" + TEXT).encode("utf-16-be"),
        "\ufeff" + TEXT,
        "\n\n" + TEXT.replace("\n", "\r\n\r\n"),
        TEXT.upper(),
        TEXT.lower(),
        edited(("deals", 0, "hands", 0), "a♠, K♠ 9h 10d qc"),
        edited(("deals", 0, "kitty"), "10s jh qd 10c"),
        edited(("comment",), {"by": "anyone"}),
        TEXT.replace("{", '{"note": 1, "note": 2,', 1),
    ],
    ids=range(11),
)
def test_a_record_as_people_save_it_is_the_same_game(data):
    assert jucker.read_record(data) == jucker.read_record(TEXT)


def test_guessed_cards_survive_a_rewrite():
    game = jucker.read_record(edited(("deals", 0, "guessed"), "jh qd"))
    assert json.loads(jucker.write_record(game))["deals"][0]["guessed"] == ["JH", "QD"]


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        (("format",), "jucker/2", 'format "jucker/2" is unknown'),
        (("rules",), "standard", '"rules" must be an object'),
        (("rules", "speed"), 3, 'no option "speed"'),
        (("score",), [10, 0], "already ended"),
        (("score",), float("nan"), '"score" must be a list'),
        (("rules", "target"), {"a": 1, "A": 2}, 'not {"a": "..."}'),
        (("rules", "preset"), None, 'no preset "null"'),
        (("deals",), [7], "Deal 1: This must be a JSON object"),
        (("deals",), [{}], 'Deal 1: The key "dealer" is missing.'),
        (("deals",), RECORD["deals"] * 2, "Deal 2: The previous deal is not finished."),
        (("deals", 0, "dealer"), True, '"dealer" must be a seat number from 0 to 3'),
        (("deals", 0, "hands"), ["AS"], "4 hands, not 1"),
        (("deals", 0, "hands", 2), "JS JC", "Seat 2 has 2 cards, and should have 5"),
        (("deals", 0, "hands", 2, 0), "AS", "AS, the ace of spades, appears twice"),
        (("deals", 0, "hands", 2, 0), "8S", "8S is not in the 24-card pack"),
        (("deals", 0, "hands", 2, 0), "1X", 'Seat 2\'s hand: "1X" is not a card'),
        (("deals", 0, "kitty"), [], "The kitty has 0 cards, and should have 4"),
        (("deals", 0, "actions", 1), "discard ??", '"??" is not a card'),
        (("deals", 0, "actions", 1), "\x1b[2J\n", '"\\x1b[2J\\n" is not an action'),
        (
            ("deals", 0, "actions", 1),
            "discard TS",
            'Deal 1, action 2 ("discard TS" by seat 1): You must keep the upcard',
        ),
    ],
)
def test_a_broken_record_says_what_is_wrong_and_where(path, value, words):
    assert words in error_in(edited(path, value))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b" \n", "empty"),
        (TEXT[:-9], "ends too soon"),
        (TEXT.replace('"score"', "score"), "line 6, column 2, near: score"),
        (TEXT * 2, "in a file named .jsonl"),
        (TEXT.replace("{", '{"score": [0, 0],', 1), '"score" is given twice'),
        (TEXT.encode("utf-16-le"), "not text in UTF-8"),
        (b'{"by": "\xf8"}', "not text in UTF-8"),
        ("[" * 200_000, "nested more than 64"),
        ('{"x":' + "[" * 64 + "]" * 64 + "}", "nested more than 64"),
        ('{"x": ' + "9" * 5000 + "}", "too long"),
        (TEXT + " " * 10_000_000, "over the limit of 10 MB"),
    ],
    ids=range(11),
)
def test_a_file_that_is_no_record_is_refused(data, words):
    assert words in error_in(data)


@pytest.mark.parametrize("rules", [{"preset": "bid"}, {"deals": 8}])
def test_a_game_that_takes_any_score_takes_nine_digits(rules):
    record = RECORD | {"rules": rules, "deals": []}
    longest = jucker.read_record(json.dumps(record | {"score": [10**9 - 1, 0]}))
    assert longest.score == (999_999_999, 0)
    assert "at most 9 digits" in error_in(json.dumps(record | {"score": [10**9, 0]}))


@pytest.mark.parametrize(
    ("left_out", "words"),
    [
        ([{"deal": 1, "points": [10**30, 0]}], "at most 9 digits"),
        ([{"deal": number} for number in range(1, 102)], "does not fit"),
    ],
)
def test_deals_that_are_left_out_have_limits(left_out, words):
    with pytest.raises(jucker.JuckerError, match=f'"left_out": .*{words}'):
        read_transcript(edited(("left_out",), left_out))


def test_nothing_may_follow_the_end_of_a_deal_or_the_game():
    record = json.loads(edited(("rules",), {"preset": "buck"})) | {"score": [9, 9, 5, 9]}
    deal = record["deals"][0]
    deal["actions"][2:] = ["drop"] * 3
    assert jucker.read_record(json.dumps(record)).winner == 2
    assert "Deal 2: The game is already over" in error_in(
        json.dumps(record | {"deals": [deal] * 2})
    )
    deal["actions"].append("pass")
    assert "action 6: The deal is already over" in error_in(json.dumps(record))


JUNK = strategies.recursive(
    strategies.none() | strategies.booleans() | strategies.integers() | strategies.floats()
    | strategies.text(max_size=8),
    lambda inner: strategies.lists(inner, max_size=5)
    | strategies.dictionaries(strategies.text(max_size=3), inner, max_size=2),
    max_leaves=6,
)  # fmt: skip
PLACES = [
    *((key,) for key in RECORD),
    *(("rules", key) for key in ("preset", "target", "deck", "lone_lead")),
    *(("deals", 0, key) for key in ("dealer", "hands", "kitty", "actions", "guessed")),
    *(("deals", 0, key, 0) for key in ("hands", "kitty", "actions")),
]


@settings(max_examples=400)
@given(strategies.sampled_from(PLACES), JUNK)
def test_junk_anywhere_is_read_or_gets_one_printable_line(path, junk):
    try:
        outcome = repr(jucker.read_record(edited(path, junk)))
    except jucker.JuckerError as error:
        outcome = str(error)
    assert outcome.isprintable()
