"""`jucker bot`: a built-in bot on the line protocol."""

import json
from typing import Annotated

import typer

from jucker.bots import BOT_NAMES, new_bot
from jucker.cli.common import SeedFlag
from jucker.errors import JuckerError
from jucker.formats.files import read_lines, standard_input
from jucker.formats.request import read_request


def bot(
    name: Annotated[str, typer.Argument(metavar="NAME", help=f"One of {', '.join(BOT_NAMES)}.")],
    seed: SeedFlag = None,
) -> None:
    """Answer each JSON request on stdin with a bot's action."""
    player = new_bot(name, seed=seed)
    for _, line in read_lines(standard_input()):
        try:
            answer = {"action": str(player.choose(read_request(line)))}
        except JuckerError as error:
            answer = {"error": str(error)}
        print(json.dumps(answer), flush=True)
