"""The coach's figures as plain text, and as JSON for programs."""

import textwrap
from collections.abc import Iterator, Sequence

from jucker.coach.advice import PricedAction
from jucker.text import message, say
from jucker.text.numbers import number, percent

_WIDTH = 96


def paragraph(text: str, indent: int) -> str:
    return textwrap.fill(text, _WIDTH, initial_indent=" " * indent, subsequent_indent=" " * indent)


def plain_option(option: PricedAction, language: str) -> dict[str, object]:
    kept = {key: value for key, value in option.items() if key not in ("label", "cards")}
    return {**kept, "why": say(option["why"], language)}


def price_lines(
    options: Sequence[PricedAction], language: str, in_words: bool = False
) -> Iterator[str]:
    """Actions are in their notation, which programs and flags take, or else `in_words`."""
    heads = [say(message(f"advice.{name}"), language) for name in ("action", "win", "points")]
    rows = [
        (
            say(one["label"], language) if in_words else one["action"],
            percent(one["win"], language),
            number(one["points"], "+z.2f", language),
        )
        for one in options
    ]
    widths = [max(map(len, column)) for column in zip(heads, *rows, strict=True)]
    for action, win, points in (heads, *rows):
        yield f"{action:<{widths[0]}}  {win:>{widths[1]}}  {points:>{widths[2]}}"
    yield ""
    yield paragraph(say(options[0]["why"], language), 0)
