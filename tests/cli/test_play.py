import io
import sys

import pytest

import jucker
from jucker.background.searcher import BackgroundSearcher
from jucker.cli.play import play
from jucker.coach.advice_text import paragraph
from jucker.game.presets import PRESETS
from jucker.terminal.input_parser import interpret
from jucker.terminal.screen import joined
from jucker.text import LANGUAGES, catalogue
from support.command import complaint, jucker_command
from support.games import after, played_out, stacked

# A stuck dealer in Bid Euchre has no choice 1.
FIRST_CHOICES = "1\n3\n" * 3000
PLAY = ("play", "--partner", "club")  # The default partner needs a worker.
HAND = "JH JD TH AS 9C"
CALLING = stacked(HAND, kitty="QH")
NAMING = after(stacked(HAND, kitty="QH", no_trump=True), "pass, pass, pass, pass")
PLAYING = after(stacked(HAND, "", "", "9S", kitty="QH"), "call H, discard 9S")
DISCARDING = stacked(HAND, kitty="QH", dealer=0).act("call H")
STAYING = after(stacked("", "", "", "9S", kitty="QH", preset="buck"), "call H, discard 9S")
DEFENDING = after(stacked(kitty="QH", defend_alone="always"), "pass, pass, pass, pass, call S")


@pytest.mark.parametrize(
    ("game", "lines", "action"),
    [
        (CALLING, "1|1)|p|Pass|no|nei|passe|turn it down", "pass"),
        (CALLING, "2|order it up|yes|ja|h|♥|hearts|call H|bestill opp|Pick it up!", "call H"),
        (
            CALLING,
            "3.|yes alone|alone|go alone|hjerter alene|order up alone|spille alene",
            "call H alone",
        ),
        (NAMING, "s|spades|call spades|meld spar", "call S"),
        (NAMING, "nt|no trump|call no-trump|grand|uten trumf", "call NT"),
        (
            PLAYING,
            "TH|10h|10♥|♥10|h10|10 h|ten of hearts|hjerter ti|hjerterti|10|play th",
            "play TH",
        ),
        (PLAYING, "as|A|ace|s|spar ess|sparess|spill spar ess", "play AS"),
        (PLAYING, "9|c|kløver 9|KLØVER NI", "play 9C"),
        (PLAYING, "left bower|left|venstre bonde", "play JD"),
        (stacked(kitty="QH", canadian_loner=True).act("pass"), "yes", "call H"),
        (DISCARDING, "9c|discard 9c|kast kløver ni", "discard 9C"),
        (STAYING, "2|drop|no|stå over", "drop"),
        (STAYING, "stay|y|bli med", "stay"),
        (DEFENDING, "defend alone|alone|yes|forsvar alene", "defend alone"),
        (stacked(preset="bid"), "4|bid 4|by 4", "bid 4"),
        (stacked(preset="bid"), "7|moon|bid the moon|månen", "bid moon"),
        (stacked(HAND, going_under=True), "under 9c 10h 9d|gå under 9d, th, 9c", "under 9C 9D TH"),
    ],
)
def test_what_people_type(game, lines, action):
    for line in lines.split("|"):
        assert interpret(line, game.view()) == action, line


@pytest.mark.parametrize(
    ("game", "line", "words"),
    [
        (PLAYING, "jack", "more than one card: JH JD"),
        (PLAYING, "banana", "not a choice"),
        (PLAYING, "6", "not a choice"),
        (PLAYING, "king", "no such card"),
        (NAMING, "alone", "Which suit"),
        (DEFENDING, "defend together", "not a choice"),
        (DEFENDING, "forsvar ikke", "not a choice"),
        (STAYING, "jeg står", "not a choice"),
        (stacked(preset="bid"), "no moon", "not a choice"),
        (stacked(preset="bid"), "bid 2", "A bid is 3, 4, 5 or 6"),
    ],
)
def test_unclear_input_is_never_guessed(game, line, words):
    with pytest.raises(jucker.JuckerError, match=words):
        interpret(line, game.view())


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(("lang", "ending"), [("en", "won the game"), ("nb", "vant spillet")])
def test_a_piped_game_is_played_to_its_end(tmp_path, preset, lang, ending):
    record = tmp_path / "game.json"
    flags = ("--preset", preset, "--lang", lang, "--seed", 2, "--save", record)
    done = jucker_command(*PLAY, *flags, stdin=FIRST_CHOICES)
    assert (done.returncode, done.stderr) == (0, "")
    assert ending in done.stdout
    assert "\x1b" not in done.stdout
    assert jucker.read_record(record.read_bytes()).winner is not None


def test_mistakes_are_explained_and_cost_nothing(tmp_path):
    game = after(
        stacked("JD 9C TC QC KC", "", "", "AH", kitty="AS", dealer=2), "pass, " * 4 + "call H"
    )
    (record := tmp_path / "game.json").write_text(jucker.write_record(game.act("play AH")))
    typed = "\ufeff9c\r\n\x1b[31m\nlast\nhelp\nrules\nquit\n"
    done = jucker_command(*PLAY, "--resume", record, stdin=typed)
    assert "The upcard is the ace of spades." in done.stdout
    assert "East calls hearts." in done.stdout
    assert "J♦ (left bower)" in done.stdout
    assert "You must follow hearts: the jack of diamonds is a heart now." in done.stdout
    assert '"\\x1b[31m" is not a choice' in done.stdout
    assert "No trick has been played" in done.stdout
    assert "Juckerspiel" in done.stdout
    assert "You left the game before its end.\nIt was not saved." in done.stdout
    assert done.returncode == 0


def test_a_saved_game_resumes_as_if_it_had_not_stopped(tmp_path):
    whole, parts = tmp_path / "whole.json", tmp_path / "parts.json"
    jucker_command(*PLAY, "--seed", 4, "--save", whole, stdin="1\n" * 300)
    jucker_command(*PLAY, "--seed", 4, "--save", parts, stdin="1\n" * 9)
    assert "already exists" in complaint("play", "--save", parts)
    jucker_command(*PLAY, "--seed", 4, "--resume", parts, "--save", parts, stdin="1\n" * 300)
    assert parts.read_bytes() == whole.read_bytes()
    assert "already over" in complaint("play", "--resume", parts)


def test_a_dealer_who_turns_the_joker_picks_the_suit_blind_and_then_alone_or_not(tmp_path):
    game = stacked(HAND, kitty="JK", dealer=0, joker=True, turned_joker="dealer-makes", deals=8)
    (record := tmp_path / "game.json").write_text(jucker.write_record(game))
    typed = "hint\npass\n7\nhearts alone\nspades\nyes\nquit\n"
    done = jucker_command(*PLAY, "--resume", record, "--save", record, stdin=typed)
    blind, seeing = done.stdout.split("> hearts alone")
    assert "Deal 1 of 8" in blind
    assert "1) Clubs   2) Diamonds   3) Hearts   4) Spades\n" in blind
    assert "must call one of the four suits" in blind
    assert '"7" is not a choice' in blind
    assert "J♥" not in blind
    assert "Action" not in blind
    assert "J♥" in seeing.split("> spades")[0]
    assert "You have picked hearts." in seeing
    assert jucker.read_record(record.read_bytes()).view().history == ((0, "call H alone"),)


def test_a_drawn_game_is_announced_and_is_over(tmp_path):
    # Each side holds the top trumps in one of the two deals.
    game = played_out(stacked("JH JD AH KH QH", kitty="9H", deals=2).act("call H"))
    hands = stacked("", "JH JD AH KH QH", kitty="9H", dealer=0).current.layout
    game = game.deal_as(hands).act("call H")
    (record := tmp_path / "game.json").write_text(jucker.write_record(game))
    flags = ("--resume", record, "--save", record)
    played = jucker_command(*PLAY, *flags, "--lang", "nb", stdin=FIRST_CHOICES).stdout
    assert "Runde 2 av 2" in played
    assert "Spillet endte uavgjort." in played
    assert jucker_command("replay", record).stdout.endswith("2 : 2\nThe game is drawn.\n")
    assert "already over" in complaint(*PLAY, *flags)


def test_saving_keeps_a_link_and_never_erases_notes(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.write_text(jucker.write_record(CALLING))
    link.symlink_to(real)
    jucker_command(*PLAY, "--resume", link, "--save", link, stdin="pass\n")
    assert link.is_symlink()
    assert "pass" in real.read_text()

    real.write_text(noted := real.read_text().replace('"dealer"', '"note": "hm", "dealer"'))
    assert "Save under another name" in complaint("play", "--resume", real, "--save", real)
    assert real.read_text() == noted
    assert "Cannot write" in complaint("play", "--save", tmp_path / ("x" * 300))


def test_an_endless_pipe_of_nonsense_ends():
    assert "1000 lines in a row" in complaint(*PLAY, stdin="x\n" * 2000)


def test_a_terminal_gets_colour():
    assert "\x1b[" in jucker_command(*PLAY, env={"FORCE_COLOR": "1", "TERM": "xterm"}).stdout


def test_a_hint_prices_each_choice_and_leaves_the_turn_alone():
    lines = jucker_command(*PLAY, "--seed", 1, stdin="Hint\nquit\n").stdout.splitlines()
    table = lines[lines.index("> Hint") + 1 :]
    assert table[0].startswith("Action")
    assert [line.split("  ")[0] for line in table[1:4]] == ["Pass", "Order up", "Order up alone"]
    assert "right bower" in " ".join(table)


def test_a_coach_that_fails_after_warming_up_says_so(monkeypatch, capsys):
    codes = ["coach_waking", "coach_waking", "coach_failed"]

    async def hint(*_):
        raise jucker.JuckerError(codes.pop(0))

    monkeypatch.setattr(BackgroundSearcher, "hint", hint)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(b"hint\n"))))
    play(partner="club", lang="en", seed=1)
    told = [catalogue("en")[f"error.{code}"] for code in ("coach_waking", "coach_failed")]
    assert capsys.readouterr().err.splitlines() == told


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_help_and_the_coach_fit_a_terminal_of_80_columns(language, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    words = catalogue(language)
    texts = words["terminal.hint"], words["terminal.help"], paragraph(words["why.bagging"], 4)
    assert max(len(line) for text in texts for line in text.splitlines()) <= 80


def test_a_narrow_terminal_breaks_the_status_between_facts():
    facts = ["Trump: clubs", "Dealer: You", "Score: Us 0, Them 0"]
    assert joined(facts, 40) == ["Trump: clubs | Dealer: You", "Score: Us 0, Them 0"]
