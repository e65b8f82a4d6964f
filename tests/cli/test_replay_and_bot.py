import json
import subprocess

import pytest

import jucker
from jucker.formats.bot_request import write_request
from support.command import complaint, jucker_command
from support.games import played_out, stacked
from support.server import JUCKER

MARCH = jucker.write_record(played_out(stacked("JH JD AH KH QH", kitty="9H").act("call H")))
RESULT = {
    "deals": [{"points": [2, 0], "tricks": [5, 0, 0, 0]}],
    "score": [2, 0],
    "winner": None,
    "turn": None,
    "legal": [],
}
REQUESTS = [write_request(jucker.new_game(seed=seed).deal().view()) for seed in range(12)]


def lines_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_replay_prints_one_line_of_json_or_an_account(tmp_path):
    (path := tmp_path / "game.json").write_text(MARCH, encoding="utf-16")
    assert lines_of(jucker_command("replay", path, "--json")) == [RESULT]
    assert "All five is a march: 2 points." in jucker_command("replay", path).stdout
    assert "marsj" in jucker_command("replay", path, env={"JUCKER_LANG": "nn"}).stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_jsonl_goes_on_past_bad_lines(tmp_path, encoding):
    text = "\r\n".join([MARCH, "", "{", " " * 5 + "x" * 10_000_001, "  ", MARCH])
    (path := tmp_path / "GAMES.JSONL").write_bytes(text.encode(encoding))
    done = jucker_command("replay", path, "--json")
    first, cut_off, huge, last = lines_of(done)
    assert first == last == RESULT
    assert cut_off["error"].startswith("Line 3: Not valid JSON")
    assert "10 MB" in huge["error"]
    assert done.returncode == 2
    assert done.stderr.startswith("jucker: 2 of 4 records are bad.")


def test_a_line_in_another_encoding_spoils_only_itself(tmp_path):
    (path := tmp_path / "games.jsonl").write_bytes(b'{"by": "\xf8"}\n' + MARCH.encode())
    bad, good = lines_of(jucker_command("replay", path, "--json"))
    assert "UTF-8" in bad["error"]
    assert good == RESULT


def test_files_that_cannot_be_read_get_one_line(tmp_path):
    (empty := tmp_path / "empty.jsonl").touch()
    assert "no such file" in complaint("replay", tmp_path / "missing.json")
    assert "no such file" in complaint("replay", tmp_path / "missing.jsonl")
    assert "Cannot read" in complaint("replay", tmp_path)
    assert "empty" in complaint("replay", empty)
    empty.write_text(json.dumps(json.loads(MARCH), indent=1))
    assert "must be named .json." in complaint("replay", empty)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["plya"], "No such command 'plya'"),
        (["replay"], "FILE"),
        (["serve", "--port", "99999"], "--port"),
        (["--port", "1", "play"], "go after 'serve'"),
        (["bot", "genius"], "random, novice, club"),
        (["arena", "club", "club", "--games", "0"], "--games"),
        (["arena", "club", "club", "--move-time", "nan"], "--move-time"),
        (["arena", "club", "club", "--preset", "bid", "-o", "joker"], "does not apply"),
        (["arena", "./mybot", "club"], "cmd:COMMAND"),
        (["play", "--preset", ""], "no preset"),
        (["replay", "~no-such-user/game.json"], "no such file"),
        (["arena", "club", "cmd:"], "must be followed by the command"),
        (["play", "-o", "target=ten"], "a whole number from 1 to 100"),
        (["play", "--lang", "fr"], "en or nb"),
        (["play", "--lang", "no", "--partner", "x"], "finnes ikke"),
    ],
)
def test_bad_arguments_get_one_line(arguments, words):
    assert words in complaint(*arguments)


def test_help_loads_no_heavy_library():
    done = jucker_command("--help", env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "arena" in done.stdout
    assert "typer" in imported
    assert not imported & {"fastapi", "uvicorn", "rich", "pydantic"}


def test_the_bot_answers_each_line_before_the_next_and_survives_bad_ones():
    pipe = subprocess.PIPE
    with subprocess.Popen([*JUCKER, "bot", "club"], stdin=pipe, stdout=pipe, text=True) as bot:
        answers = []
        for line in (REQUESTS[0], "nonsense", REQUESTS[1]):
            print(line, file=bot.stdin, flush=True)
            answers.append(json.loads(bot.stdout.readline()))
    assert answers[0]["action"] in json.loads(REQUESTS[0])["legal"]
    assert [list(answer) for answer in answers] == [["action"], ["error"], ["action"]]
    assert bot.returncode == 0


def test_a_seeded_bot_answers_each_request_on_its_own():
    def answers(requests, seed, encoding="utf-8"):
        stdin = "\r\n".join(requests).encode(encoding)
        return lines_of(jucker_command("bot", "random", "--seed", seed, stdin=stdin))

    forwards = answers(REQUESTS, 1)
    assert answers(REQUESTS[::-1], 1, "utf-16")[::-1] == forwards != answers(REQUESTS, 2)
