"""The coach's commands, run in this process so that the kernel loads only once."""

import json
import re
import sys

import pytest

import jucker
from jucker.cli import main
from jucker.formats.bot_request import write_request
from support.coach import played_by
from support.egn import HANDS, TRICKS, deal, egn
from support.games import after, played_out, stacked

RUBBISH = stacked("9C TC 9D TS QS", "JH JD AH KS AS", kitty="KH", score=[7, 8])
FLAGS = ("--hand", "9c, 10♣ 9D ts qs", "--upcard", "kh", "--score", "7-8")


@pytest.fixture
def command(monkeypatch, capsys):
    def run(*arguments, language="en"):
        monkeypatch.setenv("JUCKER_LANG", language)
        monkeypatch.setattr(sys, "argv", ["jucker", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        assert stop.value.code in (None, 0, 2)
        return err if stop.value.code else out

    return run


def test_a_file_and_flags_give_the_same_advice(command, tmp_path):
    (file := tmp_path / "spot.json").write_text(write_request(RUBBISH.view()), encoding="utf-16")
    printed = command("advise", file, "--json")
    assert printed == command("advise", *FLAGS, "--json")
    best, *_ = actions = json.loads(printed)["actions"]
    assert [one["action"] for one in actions] == ["pass", "call H", "call H alone"]
    assert best["points"] > actions[-1]["points"]
    assert best["why"].startswith("With no trumps and no side ace, you are euchred")


def test_a_seat_means_that_those_before_it_passed(command):
    by_seat = command("advise", *FLAGS, "--seat", 1, "--dealer", 1)
    assert by_seat == command("advise", *FLAGS, "--dealer", 1, "--history", "pass Pass;pass,")
    assert by_seat.splitlines()[0].split() == ["Action", "Wins", "the", "game", "Points"]
    assert "ingen sideess" in " ".join(command("advise", *FLAGS, language="nb").split())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "either as a file or as flags"),
        (("spot.json", *FLAGS), "either as a file or as flags"),
        (FLAGS[:2], "needs --upcard"),
        (FLAGS[2:], "needs --hand"),
        ((*FLAGS, "--score", "three"), '"three" is not a score'),
        ((*FLAGS, "--score", "1,2,3"), "must be 2 whole numbers"),
        ((*FLAGS, "--seat", 7), "from 0 to 3"),
        ((*FLAGS, "--history", "pass, call Q"), 'entry 2: "call Q" is not an action'),
        ((*FLAGS, "--history", "pass, odrer, pass"), 'entry 2: "odrer" is not an action'),
        ((*FLAGS, "--history", "call H"), "picked up KH, so it must be in the hand"),
        ((*FLAGS, "--preset", "bid"), "has no upcard"),
    ],
)
def test_a_bad_position_gets_its_cause(command, arguments, cause):
    (line,) = command("advise", *arguments).splitlines()
    assert cause in line


def test_review_grades_every_decision_and_names_the_mistakes(command, tmp_path):
    game = played_by("expert", after(RUBBISH, "call H alone"))
    (file := tmp_path / "game.json").write_text(jucker.write_record(game))
    review = json.loads(command("review", file, "--json"))
    ((first, *rest),) = [one["decisions"] for one in review["deals"]]
    assert len(rest) + 1 == len(game.current.history)
    assert (first["grade"], first["action"], first["best"]) == ("blunder", "call H alone", "pass")
    assert [seat["blunder"] for seat in review["seats"]] == [1, 0, 0, 0]
    text = command("review", file, "--seat", 0)
    assert "Blunder by Seat 0 at action 1" in text
    assert first["why"] in " ".join(text.split())
    assert "Seat 1:" not in text
    assert "from 0 to 3" in command("review", file, "--seat", 4)


def test_one_game_of_an_arenas_file_is_reviewed_with_its_seats_told_apart(command, tmp_path):
    records = [json.loads(jucker.write_record(RUBBISH.act(one))) for one in RUBBISH.legal]
    lines = (json.dumps({**record, "players": ["mine", "club"] * 2}) for record in records)
    (file := tmp_path / "games.JSONL").write_text("\n\n".join(lines))
    assert "1. Calling too much" in command("review", file)
    assert "no game number 4" in command("review", file, "--game", 4)
    assert "Blunder by mine (0) at action 1" in command("review", file, "--game", 3)


def test_a_file_for_another_command_is_named_as_such(command, tmp_path):
    (record := tmp_path / "game.json").write_text(jucker.write_record(RUBBISH))
    assert "Give it to jucker review" in command("advise", record)
    command("convert", record, converted := tmp_path / "game.egn")
    assert "This is Euchre Game Notation" in command("replay", converted)


def test_the_deals_left_change_the_chance_to_win(command):
    def chance(*flags):
        printed = command("advise", *FLAGS[:4], "--score", "0,6", "-o", "deals=8", *flags, "--json")
        return json.loads(printed)["actions"][0]["win"]

    assert chance("--deals-left", 1) == 0 < chance()


def test_a_review_grades_no_guessed_play_and_says_what_it_left_out(command, tmp_path):
    thrown_in = deal(tricks=TRICKS.rsplit(",", 1)[0], hands=HANDS, discard="9s")
    games = [egn(deal()), egn(deal("Fold"), thrown_in, finalScore=[1, 2])]
    match = {
        "fileType": "Euchre Match Notation",
        "games": [{"gameData": json.loads(one)} for one in games],
    }
    (file := tmp_path / "match.emn").write_text(json.dumps(match))
    assert "match of 2 games" in command("review", file)
    command("convert", file, record := tmp_path / "game.json", "--game", 2)
    review = json.loads(command("review", record, "--seat", 0, "--json"))
    (graded,) = review["deals"]
    *shown, guessed = graded["decisions"]
    assert "unknown" not in [decision["grade"] for decision in shown]
    assert (graded["number"], guessed["action"], guessed["grade"]) == (2, "play ??", "unknown")
    assert graded["sides"][0]["after"] > graded["sides"][0]["before"]
    assert review["notes"][0].startswith("Deal 1 is left out.")
    text = command("review", file, "--game", 2, "--seat", 0)
    assert "Deal 2, at 0 : 2. Ann and Cy scored" in text
    assert 'Deal 1 is left out. Call 1, "Fold", is not a call.' in text


def test_advise_gives_holdings_and_takes_the_others_styles(command):
    flags = ("advise", "--hand", "KH QH 9S TC 9D", "--upcard", "9H", "--seat", 2, "--json")
    tight, loose = (
        json.loads(command(*flags, "--partner", style))["holdings"] for style in ("Tight", "loose")
    )
    assert len(tight) == 19
    # The partner has passed, which a loose one seldom does with trumps.
    assert sum(tight[card][0] - loose[card][0] for card in ("JH", "JD", "AH", "TH")) > 0.05
    assert "Choose from: loose" in command(*flags, "--opponents", "wild")


def test_a_file_of_games_gives_each_players_leaks_and_a_game_can_carry_its_marks(command, tmp_path):
    deal = stacked("9C TC 9D TS QS", kitty="JH").act("call H alone")
    record = json.loads(jucker.write_record(played_out(deal))) | {
        "players": ["Rash", "B", "C", "B"]
    }
    (games := tmp_path / "games.jsonl").write_text(f"{json.dumps(record)}\n" * 2)
    summary = json.loads(command("review", games, "--json", "--workers", 1))
    rash, *others = summary["players"]
    assert [(one["player"], one["games"]) for one in others] == [("B", 2), ("C", 2)]
    assert (rash["leaks"][0]["kind"], rash["leaks"][0]["count"]) == ("calling_too_much", 2)

    first, second = tmp_path / "first.egn", tmp_path / "second.egn"
    assert "1. Calling too much" in command("review", games, "--game", 1, "--annotate", first)
    command("review", first, "--annotate", second)
    for path in (first, second):
        (mark,) = json.loads(path.read_text())["deals"][0]["phases"][0]["callAnnotations"]["0"]
        assert re.match(r"\[\?[?!]?\] Jucker: It costs", mark)

    games.write_text(f"{json.dumps(record)}\n{{}}\n")
    assert "Line 2" in command("review", games)
