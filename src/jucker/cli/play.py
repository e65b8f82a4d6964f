"""`jucker play`: a game in the terminal."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from jucker.bots import BOT_NAMES, is_built_in
from jucker.bots.lineup import DEFAULT_OPPONENTS, DEFAULT_PARTNER, solo_bots
from jucker.bots.outside.specs import OWN_FORMS, read_spec
from jucker.cli.common import (
    BAD_INPUT,
    DEFAULT_MOVE_SECONDS,
    MoveTimeFlag,
    OptionFlags,
    PresetFlag,
    SeedFlag,
    check_move_time,
    complain,
    rules_from_flags,
    system_language,
)
from jucker.cli.output_files import target_exists
from jucker.errors import JuckerError
from jucker.formats.fields import parse_object
from jucker.formats.files import file_errors, read_file, user_path
from jucker.formats.record import has_notes, read_record
from jucker.game.game import Game, start_game
from jucker.text import language_of, printable

if TYPE_CHECKING:
    from jucker.bots.outside.roster import Roster

_LEVELS = ", ".join((*BOT_NAMES, *OWN_FORMS))


def play(
    preset: PresetFlag = None,
    options: OptionFlags = None,
    partner: Annotated[
        str, typer.Option(metavar="BOT", help=f"If you have one: {_LEVELS}.")
    ] = DEFAULT_PARTNER,
    opponents: Annotated[
        str, typer.Option(metavar="BOT", help="Any of the same.")
    ] = DEFAULT_OPPONENTS,
    lang: Annotated[
        str | None, typer.Option(metavar="CODE", help="en or nb. Default: your system's.")
    ] = None,
    seed: SeedFlag = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", parser=user_path, help="Write the record after every move."),
    ] = None,
    resume: Annotated[
        Path | None,
        typer.Option(metavar="FILE", parser=user_path, help="Go on from a record, as seat 0."),
    ] = None,
    fast: Annotated[bool, typer.Option("--fast", help="No pauses between moves.")] = False,
    move_time: MoveTimeFlag = DEFAULT_MOVE_SECONDS,
) -> None:
    """Play a game in the terminal.

    \b
    jucker play --preset joker -o target=5 --opponents expert
    jucker play --resume game.json --save game.json
    """
    from jucker.bots.outside.roster import Roster
    from jucker.terminal.session import Session

    language = language_of(lang) if lang else system_language()
    if language is None:
        raise JuckerError("unknown_language", name=printable(lang))
    try:
        if resume and (preset or options):
            raise JuckerError("resume_has_rules")
        game = (
            _resumed(resume, seed)
            if resume
            else start_game(rules_from_flags(preset, options), seed=seed)
        )
        if save:
            _check_can_save(save, resume)
        roster = Roster(check_move_time(move_time), seed, language)
        specs = {"partner": read_spec(partner), "opponents": read_spec(opponents)}
        levels = [_level(flag, spec, roster) for flag, spec in specs.items()]
        Session(game, solo_bots(game.rules, *levels), roster, language, save, fast).run()
    except JuckerError as error:
        complain(error.text(language))
        raise typer.Exit(BAD_INPUT) from None


def _level(flag: str, spec: str, roster: "Roster") -> str:
    """An outside bot is named after its flag, since two files may have classes of one name."""
    if is_built_in(spec):
        return spec
    roster.add([f"{flag}={spec}"])
    return flag


def _resumed(path: Path, seed: int | None) -> Game:
    game = read_record(read_file(path))
    if game.over:
        raise JuckerError("game_is_over")
    if game.turn is not None and game.current and game.current.layout.guessed:
        raise JuckerError("resume_guessed")
    return replace(game, seed=seed)


def _check_can_save(save: Path, resume: Path | None) -> None:
    if save.suffix.lower() == ".egn":
        raise JuckerError("save_is_no_egn")
    if not target_exists(save):
        return
    with file_errors("cannot_write", save):
        if not (resume and save.samefile(resume)):
            raise JuckerError("would_overwrite", path=printable(save, 300))
    if has_notes(parse_object(read_file(save))):
        raise JuckerError("would_lose_notes", path=printable(save, 300))
