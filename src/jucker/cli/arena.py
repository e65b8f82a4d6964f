"""`jucker arena`: a duplicate match between two bots."""

import json
import math
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from jucker.bots import BOT_NAMES
from jucker.cli.common import (
    JsonFlag,
    OptionFlags,
    PresetFlag,
    SeedFlag,
    rules_from_flags,
    system_language,
)
from jucker.errors import JuckerError
from jucker.text import Message, message, printable, say

if TYPE_CHECKING:
    from jucker.arena.duplicate import Match
    from jucker.arena.statistics import Report

MAX_GAMES = 10_000_000
MAX_MOVE_SECONDS = 3600
_BOT_HELP = f"{', '.join(BOT_NAMES)}, or cmd:COMMAND for your own program."


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=_BOT_HELP)],
    b: Annotated[str, typer.Argument(metavar="B", help="The same.")],
    games: Annotated[
        int, typer.Option(min=1, max=MAX_GAMES, metavar="N", help="Rounded up to whole sets.")
    ] = 200,
    preset: PresetFlag = None,
    options: OptionFlags = None,
    seed: SeedFlag = None,
    move_time: Annotated[
        float, typer.Option(metavar="SECONDS", help="How long an outside bot may think.")
    ] = 10.0,
    max_deals: Annotated[
        int, typer.Option(min=1, metavar="N", help="Stop a game here, as unfinished.")
    ] = 500,
    workers: Annotated[
        int | None, typer.Option(min=1, max=61, metavar="N", help="Processes; all cores if unset.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play two bots against each other on duplicate deals."""
    from jucker.arena.duplicate import Match
    from jucker.arena.running import check_bot_name, default_workers

    if not 0 < move_time <= MAX_MOVE_SECONDS:
        raise JuckerError("bad_move_time", most=MAX_MOVE_SECONDS)
    check_bot_name(a)
    check_bot_name(b)
    match = Match(a, b, rules_from_flags(preset, options), seed, move_time, max_deals)
    report = _play(match, math.ceil(games / match.rules.sides), workers or default_workers())
    if as_json:
        print(json.dumps({"a": a, "b": b, "rules": match.rules.spelled_out(), **report}))
    else:
        for line in _account(match, report):
            print(say(line, system_language()))


def _play(match: "Match", sets: int, workers: int) -> "Report":
    from jucker.arena.running import play_sets
    from jucker.arena.statistics import report
    from jucker.cli.progress import progress

    results = []
    with progress(say(message("arena.games"), system_language()), sets * match.rules.sides) as add:
        for result in play_sets(match, sets, workers):
            results.append(result)
            add(result.games)
    return report(results)


def _account(match: "Match", report: "Report") -> Iterator[Message]:
    low, high = report["win_rate_ci95"]
    yield message(
        "arena.won",
        a=printable(match.a, 80),
        b=printable(match.b, 80),
        wins=report["wins"],
        games=report["games"],
        rate=f"{report['win_rate']:.1%}",
        low=f"{low:.1%}",
        high=f"{high:.1%}",
    )
    points = f"{report['points_per_deal']:+.3f}"
    if interval := report["points_per_deal_ci95"]:
        points += f" ± {(interval[1] - interval[0]) / 2:.3f}"
    counts_down = match.rules.family == "buck"
    yield message(
        "arena.points_down" if counts_down else "arena.points", points=points, deals=report["deals"]
    )
    if report["unfinished"]:
        yield message("arena.unfinished", count=report["unfinished"], limit=match.max_deals)
