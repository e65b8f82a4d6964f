"""The lessons: a few exercises for each of the eight tips. None of them needs a search.

The answers are model-labelled: the coach and `master` chose them.
"""

from typing import NamedTuple

from jucker.coach.diagrams import position_diagram
from jucker.errors import JuckerError
from jucker.formats.fields import JsonObject
from jucker.formats.position import read_position
from jucker.game.view import View

YOU, WEST, PARTNER, EAST = range(4)
PASS = ("pass",)


class Exercise(NamedTuple):
    """One position in a lesson, with its answers. The learner has seat 0 in the standard game."""

    hand: str
    upcard: str
    dealer: int
    calls: str
    """The actions before the first lead, with commas between them."""
    answers: tuple[str, ...]
    tempting: tuple[str, ...]
    """The mistakes that it warns of. In an exception to a tip, they are what the tip says."""
    played: str = ""
    """The cards so far, with a slash after each trick."""
    score: tuple[int, int] = (0, 0)

    def view(self) -> View:
        calls = [call for call in self.calls.split(",") if call.strip()]
        actions = [*calls, *play(self.played.replace("/", " "))]
        cards = {"hand": self.hand, "upcard": self.upcard, "dealer": self.dealer}
        return read_position({"rules": {}, **cards, "score": [*self.score], "actions": actions})


def play(cards: str) -> tuple[str, ...]:
    return tuple(f"play {card}" for card in cards.split())


def passes(count: int) -> str:
    return "pass, " * count


def _call(suit: str) -> tuple[str]:
    return (f"call {suit}",)


def _alone(suit: str) -> tuple[str]:
    return (f"call {suit} alone",)


# The columns: hand, upcard, dealer, calls; answers, tempting mistakes; cards played, score.
# fmt: off
LESSONS = {
    "upcard": {
        "third": Exercise("KH 9H AS TC 9D", "JH", YOU, passes(3), _call("H"), PASS),
        "alone": Exercise("JS JC AD KD 9H", "AS", YOU, passes(3), _alone("S"), _call("S")),
        "exception": Exercise("JS JC KS QS 9H", "TH", YOU, passes(3), PASS, _call("H")),
    },
    "trumps": {
        "three": Exercise("JS KS 9S AH TD", "TS", PARTNER, passes(1), _call("S"), PASS),
        "one": Exercise("JS KH QH KD QC", "TS", WEST, passes(2), PASS, _call("S")),
        "exception": Exercise(
            "QS TD AH AS AC", "JH", EAST, passes(4), _call("D"), PASS + _call("S")),
    },
    "alone": {
        "strong": Exercise("JH JD AH AS KS", "9H", EAST, "", _alone("H"), _call("H")),
        "good": Exercise("JC QC 9C KH TD", "TC", PARTNER, passes(1), _call("C"), _alone("C")),
        "exception": Exercise("JH KH AS KS 9C", "TH", YOU, passes(3), _alone("H"), _call("H")),
    },
    "lead": {
        "bowers": Exercise(
            "JS JC 9S TH TD", "AS", EAST, "call S, discard ??", play("JS JC"), play("9S TH TD")),
        "ace": Exercise(
            "JC QC AD JD 9D", "TD", EAST, passes(4) + "call C", play("JC"), play("AD")),
        "exception": Exercise(
            "JC KS TC 9C", "QS", YOU, passes(3) + "call S, discard 9D", play("TC 9C"), play("JC"),
            "AH TH 9H QS /"),
    },
    "count": {
        "gone": Exercise(
            "AS 9D AC", "KS", YOU, "call S, discard JH", play("AS"), play("AC"),
            "JS QS JC TS / AH 9H QH KS /"),
        "out": Exercise(
            "AC QS", "QC", EAST, "pass, call C, discard ??", play("QS"), play("AC"),
            "KS 9H 9C AS / 9D QC KD TD / KC JC TC TH /"),
        "buried": Exercise(
            "AH JC AD QD", "JD", EAST, passes(4) + "call H", play("AH"), play("AD"),
            "JH 9H 9C TH /"),
        "exception": Exercise(
            "AD QS TS", "KD", PARTNER, "pass, call D, discard ??", play("QS TS"), play("AD"),
            "QC JC AC KC / TD QD JH JD /"),
    },
    "defend": {
        "draw": Exercise(
            "JD AC 9C TD", "AH", EAST, "pass, call H, discard ??", play("JD"), play("AC"),
            "JH 9H QH KH /"),
        "plan": Exercise(
            "JS QH KD", "KC", WEST, passes(5) + "call S", play("JS"), play("KD"),
            "AD QD JD 9S / QS AS TS JC /"),
        "exception": Exercise(
            "JC 9S 9C", "KS", WEST, passes(3) + "call S, discard ??", play("9S"), play("JC"),
            "JH AH 9H TC / AD KD AC 9D / QS", (8, 8)),
    },
    "partner": {
        "trump": Exercise(
            "9S 9H AC KC AD", "KS", EAST, "pass, pass, call S, discard ??", play("9S"),
            play("AC KC AD")),
        "return": Exercise(
            "TC TD", "QS", WEST, passes(3) + "call S, discard ??", play("TD"), play("TC"),
            "JD 9D KD 9S / QS 9C JC JS / AS TS 9H QC /"),
        "keep": Exercise(
            "AS AC", "JH", WEST, passes(3) + "call H alone, discard ??", play("AC"), play("AS"),
            "TD KD TH / JH 9H AH / JD 9S AD / QH 9D"),
        "exception": Exercise(
            "AS AH JH TH", "AS", YOU, "pass, call S, discard QC", play("AH"), play("AS"),
            "TS 9S QH QS /"),
    },
    "score": {
        "behind": Exercise(
            "AS JS KS TC 9C", "9S", EAST, passes(4), _alone("C"), _call("C"), score=(6, 9)),
        "block": Exercise("9C TC QD 9D KH", "JS", EAST, "", _call("S"), PASS, score=(9, 7)),
        "exception": Exercise(
            "JC AC KC AH 9H", "9S", EAST, passes(4), _call("C"), _alone("C"), score=(8, 8)),
    },
}
# fmt: on

NAMES = tuple(LESSONS)
"""The lessons' names, in the order of the tips."""


def lesson(name: str) -> JsonObject:
    """A lesson as JSON. Each exercise's `key` finds its text in the catalogue's lessons.toml."""
    if name not in LESSONS:
        raise JuckerError("no_such_page")
    exercises = [
        {
            **position_diagram(exercise.view()),
            "key": f"{name}_{key}",
            "answers": exercise.answers,
            "tempting": exercise.tempting,
            "exception": key == "exception",
        }
        for key, exercise in LESSONS[name].items()
    ]
    tip = NAMES.index(name) + 1
    following = NAMES[tip] if tip < len(NAMES) else None
    return {"name": name, "tip": tip, "next": following, "exercises": exercises}
