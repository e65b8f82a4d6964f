"""The coach's advice as plain text for the terminal, and as JSON for programs."""

import shutil
import textwrap
from collections.abc import Iterator

from jucker.coach.action_prices import Analysis
from jucker.coach.advice import Advice, PricedAction, priced_actions
from jucker.coach.table_reading import read_table
from jucker.formats.fields import JsonObject
from jucker.text import message, number, percent, say

_MAX_WIDTH = 96


def paragraph(text: str, indent: int) -> str:
    width = min(shutil.get_terminal_size((_MAX_WIDTH, 0)).columns, _MAX_WIDTH)
    return textwrap.fill(text, width, initial_indent=" " * indent, subsequent_indent=" " * indent)


def plain_option(option: PricedAction, language: str) -> dict[str, object]:
    """A priced action as JSON, with its reason written out as a sentence."""
    kept = {key: value for key, value in option.items() if key not in ("label", "cards")}
    return {**kept, "why": say(option["why"], language)}


def plain_advice(analysis: Analysis, language: str) -> JsonObject:
    clues = read_table(analysis.view, analysis.holdings)["clues"]
    return {
        "actions": [plain_option(option, language) for option in priced_actions(analysis)],
        "holdings": analysis.holdings.by_card(),
        "clues": [say(clue, language) for clue in clues],
    }


def advice_lines(advice: Advice, language: str, in_words: bool = False) -> Iterator[str]:
    """A table of the priced actions, the reason for the best one, and the clues to the cards.

    Actions are in the notation that programs and flags take, unless `in_words` is true.
    """
    options = advice["options"]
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
    yield from (paragraph(say(clue, language), 0) for clue in advice["reading"]["clues"])
