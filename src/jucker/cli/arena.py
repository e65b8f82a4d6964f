"""`jucker arena`: a duplicate match between two bots, or a round robin among more."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer

from jucker.bots import BOT_NAMES
from jucker.bots.outside.specs import OWN_FORMS
from jucker.cli.common import (
    DEFAULT_MOVE_SECONDS,
    JsonFlag,
    MoveTimeFlag,
    OptionFlags,
    PresetFlag,
    SchedulerFlag,
    SeedFlag,
    WorkersFlag,
    check_move_time,
    rules_from_flags,
    system_language,
)
from jucker.errors import JuckerError
from jucker.formats.files import user_path
from jucker.text import say

MAX_GAMES = 10_000_000
_BOT_HELP = (
    f"{', '.join(BOT_NAMES)}; your own, as {', '.join(OWN_FORMS)};"
    " or two as partners, such as master+club."
)


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=_BOT_HELP)],
    b: Annotated[str, typer.Argument(metavar="B", help="Any of the same.")],
    more: Annotated[
        list[str] | None,
        typer.Argument(metavar="MORE", help="More bots make it a round robin, with ratings."),
    ] = None,
    games: Annotated[
        int,
        typer.Option(
            min=1, max=MAX_GAMES, metavar="N", help="Games for each pair, rounded up to whole sets."
        ),
    ] = 200,
    preset: PresetFlag = None,
    options: OptionFlags = None,
    seed: SeedFlag = None,
    move_time: MoveTimeFlag = DEFAULT_MOVE_SECONDS,
    max_deals: Annotated[
        int, typer.Option(min=1, metavar="N", help="Stop a game after this many deals.")
    ] = 500,
    workers: WorkersFlag = None,
    scheduler: SchedulerFlag = None,
    checkpoint: Annotated[
        Path | None,
        typer.Option(
            parser=user_path, metavar="FILE", help="Save results here, and go on from it."
        ),
    ] = None,
    records: Annotated[
        Path | None,
        typer.Option(
            parser=user_path, metavar="FILE", help="Save every game in a new .jsonl file."
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play bots against each other on duplicate deals.

    \b
    jucker arena expert club --games 1000
    jucker arena mybot.py:MyBot random novice club
    """
    from jucker.arena.duplicate import Match
    from jucker.arena.entrants import check_own_bots, read_side
    from jucker.arena.round_robin import RoundRobin
    from jucker.cli.arena_run import ArenaRun
    from jucker.cli.arena_text import match_lines, round_robin_lines

    check_move_time(move_time)
    if checkpoint and more:
        raise JuckerError("round_robin_checkpoint")
    if checkpoint and records and os.path.realpath(checkpoint) == os.path.realpath(records):
        raise JuckerError("records_are_checkpoint")
    rules, language = rules_from_flags(preset, options), system_language()
    bots = [read_side(text, rules) for text in (a, b, *(more or ()))]
    match = Match(bots[0], bots[1], rules, seed, move_time, max_deals, records is not None)
    if scheduler is None:
        check_own_bots(bots, move_time, seed)
    run = ArenaRun(games, workers, scheduler, records)
    if more:
        tournament = RoundRobin(bots, match)
        outcome = run.round_robin(tournament)
        figures = {"bots": bots, "rules": rules.spelled_out(), "seed": tournament.seed, **outcome}
        lines = list(round_robin_lines(match, outcome, language))
    else:
        report = run.match(match, checkpoint)
        figures = {"a": a, "b": b, "rules": rules.spelled_out(), **report}
        lines = [say(line, language) for line in match_lines(match, report, language)]
    print(json.dumps(figures) if as_json else "\n".join(lines))
