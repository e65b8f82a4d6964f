"""The coach's advice as plain text for the terminal, and as JSON for programs."""

import textwrap
from collections.abc import Iterator, Sequence

from jucker.coach.advice import PricedAction
from jucker.text import message, number, percent, say

_WIDTH = 96


def paragraph(text: str, indent: int) -> str:
    return textwrap.fill(text, _WIDTH, initial_indent=" " * indent, subsequent_indent=" " * indent)


def plain_option(option: PricedAction, language: str) -> dict[str, object]:
    """A priced action as JSON, with its reason written out as a sentence."""
    kept = {key: value for key, value in option.items() if key not in ("label", "cards")}
    return {**kept, "why": say(option["why"], language)}


def price_lines(
    options: Sequence[PricedAction], language: str, in_words: bool = False
) -> Iterator[str]:
    """A table of the priced actions, followed by the reason for the best one.

    Actions are in the notation that programs and flags take, unless `in_words` is true.
    """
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
