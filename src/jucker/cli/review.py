"""`jucker review`: grades every decision of a game."""

import json
from pathlib import Path
from typing import Annotated

import typer

from jucker.cli.coaching import CoachSeedFlag, compile_coach
from jucker.cli.common import JsonFlag, system_language
from jucker.formats.files import user_path
from jucker.narration.names import numbered_names, typed_names
from jucker.text import message, say


def review(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", parser=user_path, help="A record, an .egn file or a .jsonl file."
        ),
    ],
    seat: Annotated[
        int | None, typer.Option("--seat", metavar="N", help="Grade this seat alone, from 0.")
    ] = None,
    number: Annotated[
        int | None,
        typer.Option("--game", min=1, max=10**9, metavar="N", help="Which game of a .jsonl file."),
    ] = None,
    seed: CoachSeedFlag = 0,
    as_json: JsonFlag = False,
) -> None:
    """Grade every decision of a game, and price its mistakes."""
    from jucker.coach.review_outline import check_reviewable
    from jucker.formats.player_names import disambiguated
    from jucker.formats.transcript import read_game_file

    (game, players), language = read_game_file(file, number), system_language()
    rules = game.rules
    check_reviewable(game, players, seat, "--seat")
    seats = range(rules.seats) if seat is None else [seat]

    compile_coach(language)
    from jucker.cli.progress import progress
    from jucker.coach.review import review_deal
    from jucker.coach.review_text import plain_review, review_lines

    deals = []
    with progress(say(message("grading.progress"), language), len(game.deals)) as advance:
        for one in game.each_deal():
            deals.append(review_deal(one, seats, seed))
            advance(1)
    if as_json:
        print(json.dumps(plain_review(deals, seats, language)))
        return
    names = typed_names(rules, disambiguated(players)) if players else numbered_names(rules)
    print("\n".join(review_lines(game, deals, seats, names, language)))
