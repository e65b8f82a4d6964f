"""Help, and what is refused before a command does any work."""

import os
import re
import sys

import pytest
import typer.main

from jucker import JuckerError, write_record
from jucker.cli import app, main
from jucker.formats.files import write_file
from support.games import played_out, stacked


@pytest.fixture
def jucker(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JUCKER_LANG", "en")

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["jucker", *arguments])
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("command", ["", *typer.main.get_command(app).commands])
def test_help_shows_no_python_and_cuts_nothing_short(jucker, command):
    status, page, _ = jucker(*command.split(), "--help")
    assert status == 0
    assert "Show this message" in page
    assert not re.search(r"[<{]|\[\[|\[default|\w\.\.\.", page)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("plya",), "Did you mean 'play', 'replay'? See jucker --help."),
        (("--port", "x"), "'--port': it must be a whole number. See"),
        (("--port", "70000"), "it must be at most 65535."),
        (("play", "--move-time", "1,5"), "it must be a number, such as 2.5."),
        (("arena", "club", "club", "--games", "0"), "at least 1. See jucker arena --help."),
        (("arena", "gone.py:Bot", "master"), "Your bot (gone.py:Bot) cannot play: There is no"),
        (("arena", "club", "club", "--checkpoint", os.devnull), "not an ordinary file"),
        (("train", ""), "'FOLDER': The name of a file or folder cannot be empty."),
        (("play", "--save", "game.EGN"), "end the name in .json"),
        (("play", "--save", "."), "Cannot write .: it is a folder."),
        (("advise", "--hand", "JH", "JD", "AH"), "A value with spaces needs quotes"),
    ],
)
def test_a_slip_gets_one_line_and_leaves_no_file(jucker, tmp_path, arguments, words):
    status, printed, complaint = jucker(*arguments)
    assert (status, printed, complaint.count("\n")) == (2, "", 1)
    assert words in complaint
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("request.json", '{"hand": []}', "Give it to jucker advise."),
        ("notes.jsonl", "one\ntwo", "Line 1: Not valid JSON"),
    ],
)
def test_another_kind_of_file_is_named_as_such(jucker, tmp_path, name, text, words):
    (tmp_path / name).write_text(text)
    assert words in jucker("review", name)[2]


@pytest.mark.parametrize(
    ("target", "words"),
    [
        ("old.egn", "add --force"),
        ("gone/new.egn", "there is no such file or folder"),
        ("new.json", "end the name in .egn"),
    ],
)
def test_a_bad_file_to_annotate_is_refused_before_the_review(jucker, tmp_path, target, words):
    (tmp_path / "game.json").write_text(write_record(played_out(stacked(kitty="QH").act("call H"))))
    (tmp_path / "old.egn").write_text("mine")
    (complaint,) = jucker("review", "game.json", "--annotate", target)[2].splitlines()
    assert words in complaint
    assert (tmp_path / "old.egn").read_text() == "mine"


def test_a_read_only_file_is_not_replaced(tmp_path, monkeypatch):
    (path := tmp_path / "game.json").write_text("mine")
    monkeypatch.setattr(os, "access", lambda *_: False)  # Root may write to any file.
    with pytest.raises(JuckerError, match="permission was denied"):
        write_file(path, "other")
    assert path.read_text() == "mine"
