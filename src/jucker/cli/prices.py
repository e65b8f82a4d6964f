"""What `advise` and `review` share: the coach's figures as text and as JSON."""

import sys
import textwrap
import threading
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from jucker.bots import prepare
from jucker.text import message, say

if TYPE_CHECKING:
    from jucker.coach.advice import Option

CoachSeedFlag = Annotated[
    int, typer.Option("--seed", metavar="N", help="Sample other deals than the usual ones.")
]
_QUIET_SECONDS = 4.0
_WIDTH = 96


def compile_coach(language: str) -> None:
    """Says so at a terminal if it takes long, as it does the first time."""
    notice = threading.Timer(
        _QUIET_SECONDS, lambda: print(say(message("advice.compiling"), language), file=sys.stderr)
    )
    if sys.stderr.isatty():
        notice.start()
    try:
        prepare("master")
    finally:
        notice.cancel()


def number(value: float, form: str, language: str) -> str:
    text = format(value, "z" + form if form[0] != "+" else "+z" + form[1:])
    return text.replace(".", say(message("word.decimal_mark"), language))


def percent(chance: float, language: str, form: str = ".1f") -> str:
    return say(message("word.percent", number=number(100 * chance, form, language)), language)


def paragraph(text: str, indent: int) -> str:
    return textwrap.fill(text, _WIDTH, initial_indent=" " * indent, subsequent_indent=" " * indent)


def plain_option(option: "Option", language: str) -> dict[str, object]:
    kept = {key: value for key, value in option.items() if key not in ("label", "cards")}
    return {**kept, "why": say(option["why"], language)}


def price_lines(options: Sequence["Option"], language: str) -> Iterator[str]:
    heads = [say(message(f"advice.{name}"), language) for name in ("action", "win", "points")]
    rows = [
        (one["action"], percent(one["win"], language), number(one["points"], "+.2f", language))
        for one in options
    ]
    widths = [max(map(len, column)) for column in zip(heads, *rows, strict=True)]
    for action, win, points in (heads, *rows):
        yield f"{action:<{widths[0]}}  {win:>{widths[1]}}  {points:>{widths[2]}}"
    yield ""
    yield paragraph(say(options[0]["why"], language), 0)
