"""`jucker advise`: ranks the legal actions of one position."""

import json
import re
from pathlib import Path
from typing import Annotated

import typer

from jucker.cli.coaching import CoachSeedFlag, compile_coach
from jucker.cli.common import JsonFlag, OptionFlags, PresetFlag, rules_from_flags, system_language
from jucker.errors import JuckerError
from jucker.formats.fields import JsonObject, parse_object
from jucker.formats.files import MAX_BYTES, read_file, standard_input, user_path
from jucker.formats.position import read_position
from jucker.game.rules import Rules
from jucker.text import printable

_VERBS = "pass|call|discard|play|give|defend|bid|stay|drop|under|redeal"
# Commas may also separate the cards of one action, but no card has three letters in a row.
_ACTION_STARTS = re.compile(rf"\s*[,;][\s,;]*(?=[a-z]{{3}})|\s+(?=(?:{_VERBS})\b)", re.I)


def _text(flag: str, metavar: str, description: str) -> object:
    return typer.Option(flag, metavar=metavar, help=description)


def advise(
    file: Annotated[
        Path | None,
        typer.Argument(
            metavar="FILE",
            parser=user_path,
            help="A bot request, or - for stdin. Or use the flags.",
        ),
    ] = None,
    hand: Annotated[str | None, _text("--hand", "CARDS", 'Such as "JH JD AH AS 9C".')] = None,
    upcard: Annotated[str | None, _text("--upcard", "CARD", "The card turned up.")] = None,
    seat: Annotated[int | None, _text("--seat", "N", "Yours, from 0.")] = None,
    dealer: Annotated[int | None, _text("--dealer", "N", "Default: the last seat.")] = None,
    score: Annotated[str | None, _text("--score", "A,B", "By side; side 0 has seat 0.")] = None,
    history: Annotated[
        str | None, _text("--history", "ACTIONS", 'The deal so far, such as "pass, call H".')
    ] = None,
    preset: PresetFlag = None,
    options: OptionFlags = None,
    seed: CoachSeedFlag = 0,
    as_json: JsonFlag = False,
) -> None:
    """Rank every legal action of a position.

    \b
    jucker advise --hand "JH JD AH 9S 9C" --upcard QH --seat 2
    jucker advise request.json
    """
    flags = (hand, upcard, seat, dealer, score, history, preset, options)
    if (file is None) == all(flag is None for flag in flags):
        raise JuckerError("file_or_flags")
    if file:
        data = standard_input().read(MAX_BYTES + 1) if str(file) == "-" else read_file(file)
        position = parse_object(data)
    else:
        rules = rules_from_flags(preset, options)
        position = _from_flags(rules, hand, upcard, seat, dealer, score, history)
    view, language = read_position(position), system_language()

    compile_coach(language)
    from jucker.coach.advice import advise as advice_for
    from jucker.coach.advice_text import plain_option, price_lines

    ranked = advice_for(view, seed=seed)
    if as_json:
        print(json.dumps({"actions": [plain_option(option, language) for option in ranked]}))
    else:
        print("\n".join(price_lines(ranked, language)))


def _from_flags(
    rules: Rules,
    hand: str | None,
    upcard: str | None,
    seat: int | None,
    dealer: int | None,
    score: str | None,
    history: str | None,
) -> JsonObject:
    if hand is None or (upcard is None and rules.kitty_size):
        raise JuckerError("flag_missing", flag="--hand" if hand is None else "--upcard")
    dealer = rules.seats - 1 if dealer is None else dealer
    if history is None:
        actions = ["pass"] * (0 if seat is None else (seat - dealer - 1) % rules.seats)
    else:
        actions = [text for text in _ACTION_STARTS.split(history.strip(" ,;")) if text]
    position = {"rules": rules.spelled_out(), "hand": hand, "upcard": upcard, "dealer": dealer}
    given = {"actions": actions, "score": None if score is None else _points(score)}
    return position | given | ({} if seat is None else {"seat": seat})


def _points(text: str) -> list[int]:
    """A dash straight after a digit separates two scores; any other is a minus."""
    parts = re.split(r"(?<=\d)[-\u2013]|\s*[,:;/]\s*|\s+", text.strip())
    if not all(re.fullmatch(r"-?[0-9]{1,9}", part) for part in parts):
        raise JuckerError("not_a_score", text=printable(text))
    return list(map(int, parts))
