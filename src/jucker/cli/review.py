"""`jucker review`: grades every decision of a game."""

import json
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from jucker.cli.coaching import CoachSeedFlag, compile_coach
from jucker.cli.common import GameFlag, JsonFlag, WorkersFlag, complain, system_language
from jucker.cli.output_files import check_target
from jucker.errors import JuckerError
from jucker.formats.files import is_json_lines, read_file_lines, user_path, write_file
from jucker.narration.names import numbered_names, typed_names
from jucker.text import message, say


def review(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", parser=user_path, help="A record, or an .egn, .emn or .jsonl file."
        ),
    ],
    seat: Annotated[
        int | None, typer.Option("--seat", metavar="N", help="Grade this seat alone, from 0.")
    ] = None,
    number: GameFlag = None,
    annotate: Annotated[
        Path | None,
        typer.Option(
            metavar="OUT", parser=user_path, help="Also write the game, with its marks, as .egn."
        ),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace OUT if it exists.")] = False,
    workers: WorkersFlag = None,
    seed: CoachSeedFlag = 0,
    as_json: JsonFlag = False,
) -> None:
    """Grade each decision of a game, or sum up the leaks of many."""
    if (
        number is None
        and annotate is None
        and is_json_lines(file)
        and len(list(islice(read_file_lines(file), 2))) > 1
    ):
        _review_all(file, seat, seed, workers, as_json)
        return
    from jucker.coach.review_outline import check_reviewable
    from jucker.formats.egn import write_egn
    from jucker.formats.game_files import read_game_file
    from jucker.formats.gaps import notes, numbered_deals
    from jucker.formats.player_names import disambiguated

    (transcript, _), language = read_game_file(file, number), system_language()
    game, players, gaps, _ = transcript
    rules = game.rules
    check_reviewable(game, players, seat, "--seat")
    seats = range(rules.seats) if seat is None else [seat]
    if annotate:  # Whatever is wrong with it is told before the wait.
        if annotate.suffix.lower() != ".egn":
            raise JuckerError("annotate_suffix")
        check_target(file, annotate, force)
        write_egn(transcript)

    compile_coach(language)
    from jucker.cli.progress import progress
    from jucker.coach.annotating import with_grades
    from jucker.coach.review_text import plain_review, review_lines
    from jucker.coach.transcript_review import guessed_decisions, review_shown

    deals = []
    with progress(say(message("grading.progress"), language), len(game.deals)) as advance:
        for one in numbered_deals(game, gaps):
            deals.append(review_shown(one, seats, seed))
            deals[-1]["decisions"] += guessed_decisions(one, seats)
            advance(1)
    if annotate:
        write_file(annotate, write_egn(with_grades(transcript, deals, language)).encode())
    if as_json:
        for note in notes(game, gaps):
            complain(say(note, language))
        print(json.dumps(plain_review(transcript, deals, seats, language)))
        return
    names = typed_names(rules, disambiguated(players)) if players else numbered_names(rules)
    print("\n".join(review_lines(transcript, deals, seats, names, language)))


def _review_all(
    file: Path, seat: int | None, seed: int, workers: int | None, as_json: bool
) -> None:
    from jucker.cli.progress import progress
    from jucker.coach.many_games import by_player, review_seats
    from jucker.coach.review_outline import check_reviewable
    from jucker.coach.review_text import player_lines
    from jucker.formats.game_files import read_all_games
    from jucker.workers import in_order, worker_pool

    total, language, games = 0, system_language(), []
    for transcript in read_all_games(file):  # A bad line is found before the wait.
        check_reviewable(transcript.game, transcript.players, seat, "--seat")
        total += 1
    compile_coach(language)
    work = partial(review_seats, seat=seat, seed=seed)
    title = say(message("grading.games"), language)
    with worker_pool(workers, None) as pool, progress(title, total) as advance:
        for game in in_order(pool, work, read_all_games(file)):
            games.append(game)
            advance(1)
    players = by_player(games)
    if as_json:
        print(json.dumps({"games": total, "players": players}))
    else:
        print("\n\n".join("\n".join(player_lines(player, language)) for player in players))
