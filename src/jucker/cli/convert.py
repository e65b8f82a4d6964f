"""`jucker convert`: between a game record and Euchre Game Notation."""

from pathlib import Path
from typing import Annotated

import typer

from jucker.cli.common import GameFlag, complain, system_language
from jucker.cli.output_files import check_target
from jucker.errors import JuckerError
from jucker.formats.files import user_path, write_file
from jucker.text import message, printable, say


def convert(
    source: Annotated[
        Path, typer.Argument(metavar="IN", parser=user_path, help="A record, .egn or .emn file.")
    ],
    target: Annotated[
        Path,
        typer.Argument(metavar="OUT", parser=user_path, help="A name that ends in .json or .egn."),
    ],
    force: Annotated[bool, typer.Option("--force", help="Replace OUT if it exists.")] = False,
    number: GameFlag = None,
) -> None:
    """Convert between a record (.json) and EGN (.egn)."""
    from jucker.formats.egn import omissions, write_egn
    from jucker.formats.game_files import read_game_file, write_transcript
    from jucker.formats.gaps import notes

    suffix = target.suffix.lower()
    if suffix not in (".json", ".egn"):
        raise JuckerError("convert_suffix", path=printable(target, 300))
    transcript, document = read_game_file(source, number)
    text = write_egn(transcript) if suffix == ".egn" else write_transcript(transcript) + "\n"
    content = text.encode()
    check_target(source, target, force, content)
    write_file(target, content)

    told = [*notes(transcript.game, transcript.gaps), *omissions(document, transcript.commentary)]
    if count := sum(len(deal.layout.guessed) for deal in transcript.game.deals):
        code = "egn.guesses_dropped" if suffix == ".egn" else "egn.guessed"
        told.append(message(code, count=count))
    for note in told:
        complain(say(note, system_language()))
