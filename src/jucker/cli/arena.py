"""`jucker arena`: a duplicate match between two bots."""

import json
import math
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from jucker.bots import BOT_NAMES
from jucker.cli.common import (
    JsonFlag,
    OptionFlags,
    PresetFlag,
    SchedulerFlag,
    SeedFlag,
    WorkersFlag,
    complain,
    rules_from_flags,
    system_language,
)
from jucker.errors import JuckerError
from jucker.formats.files import user_path
from jucker.text import Message, message, printable, say

if TYPE_CHECKING:
    from jucker.arena.duplicate import Match, SetResult
    from jucker.arena.statistics import Report

MAX_GAMES = 10_000_000
MAX_MOVE_SECONDS = 3600
_BOT_HELP = (
    f"{', '.join(BOT_NAMES)}; two as partners, such as master+club;"
    " or cmd:COMMAND for your own program."
)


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
    workers: WorkersFlag = None,
    scheduler: SchedulerFlag = None,
    checkpoint: Annotated[
        Path | None,
        typer.Option(
            parser=user_path, metavar="FILE", help="Save results here, and go on from it."
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play two bots against each other on duplicate deals."""
    from jucker.arena.checkpoint import open_checkpoint
    from jucker.arena.duplicate import Match
    from jucker.arena.sides import read_side
    from jucker.arena.statistics import report

    if not 0 < move_time <= MAX_MOVE_SECONDS:
        raise JuckerError("bad_move_time", most=MAX_MOVE_SECONDS)
    rules = rules_from_flags(preset, options)
    match = Match(read_side(a, rules), read_side(b, rules), rules, seed, move_time, max_deals)
    sets = math.ceil(games / rules.sides)
    if checkpoint is None:
        results: list[SetResult] = []
        _play(match, range(sets), results.append, workers, scheduler)
    else:
        with open_checkpoint(checkpoint, match) as saved:
            results = saved.results
            try:
                _play(
                    saved.match, range(min(len(results), sets), sets), saved.add, workers, scheduler
                )
            except KeyboardInterrupt:
                path, done = printable(checkpoint, 300), len(results) * rules.sides
                complain(say(message("arena.stopped", games=done, path=path), system_language()))
                raise
    figures = report(results[:sets])
    if as_json:
        print(json.dumps({"a": a, "b": b, "rules": rules.spelled_out(), **figures}))
    else:
        for line in _account(match, figures):
            print(say(line, system_language()))


def _play(
    match: "Match",
    sets: range,
    keep: Callable[["SetResult"], None],
    workers: int | None,
    scheduler: str | None,
) -> None:
    from jucker.arena.running import play_sets
    from jucker.cli.progress import progress

    label, sides = say(message("arena.games"), system_language()), match.rules.sides
    with (
        progress(label, sets.stop * sides) as add,
        closing(play_sets(match, sets, workers, scheduler)) as results,
    ):
        add(sets.start * sides)
        for result in results:
            keep(result)
            add(result.games)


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
